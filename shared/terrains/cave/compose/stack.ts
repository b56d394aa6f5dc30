// An expression seen as a stack of layers. There is no model beside the text: each operation edits it.
import type { Expression, Operator, TextRange } from '../expression/parse';
import { expressionOf, splice, spliceAll, textOf } from './text';

/**
 * An operand and the operator before it. As in the text, a layer with `*`, `/` or `%` acts on the layer
 * above it, and not on the whole sum.
 */
export interface Layer extends TextRange {
  operator: Operator;
  muted: boolean;
  /** The operand, inside any `mute(…)` and brackets. */
  body: Expression;
  /** The operand, inside any `mute(…)`. */
  operand: Expression;
  /** What is written between the layer above and this one. */
  lead: string;
}

/** None if the text has a slip in it. */
export function layersOf(text: string): Layer[] {
  const layers: Layer[] = [];

  function add(node: Expression, operator: Operator): void {
    if (node.kind === 'binary') {
      add(node.left, operator);
      add(node.right, node.operator);
    } else if (
      layers.length === 0 &&
      operator === '+' &&
      node.kind === 'negate' &&
      node.operand.kind !== 'number'
    ) {
      add(node.operand, '-');
    } else {
      const muted = node.kind === 'call' && node.name === 'mute' && node.args.length === 1;
      const operand = muted ? node.args[0] : node;
      const body = operand.kind === 'group' ? operand.inner : operand;
      const lead = text.slice(layers.at(-1)?.to ?? 0, node.from);
      layers.push({ from: node.from, to: node.to, operator, muted, operand, body, lead });
    }
  }

  const root = expressionOf(text);
  if (root) add(root, '+');
  return layers;
}

export function isModifier({ operator }: Pick<Layer, 'operator'>): boolean {
  return operator !== '+' && operator !== '-';
}

/** The indices of each added or subtracted layer and of the modifiers under it. */
export function termsOf(layers: readonly Layer[]): number[][] {
  const terms: number[][] = [];
  layers.forEach((layer, index) => (isModifier(layer) ? terms.at(-1)!.push(index) : terms.push([index])));
  return terms;
}

export function addLayer(text: string, operator: Operator, body: string): string {
  return `${text.trimEnd()} ${operator} ${asOperand(body)}`;
}

export function setBody(text: string, index: number, body: string): string {
  const layer = layersOf(text)[index];
  const staysBracketed = layer.body.kind === 'binary' && expressionOf(body)?.kind === 'binary';
  return staysBracketed ? splice(text, layer.body, body) : splice(text, layer.operand, asOperand(body));
}

/** The top layer has nothing to act on, so it can only be added or subtracted. */
export function setOperator(text: string, index: number, operator: Operator): string {
  return rearrange(text, (layers) => layers.with(index, { ...layers[index], operator }));
}

export function setMuted(text: string, index: number, muted: boolean): string {
  const layer = layersOf(text)[index];
  if (layer.muted === muted) return text;
  return splice(text, layer, muted ? `mute(${textOf(text, layer)})` : asOperand(textOf(text, layer.operand)));
}

/** If a modifier is left with nothing to act on, it takes the place of the layer that went. */
export function removeLayer(text: string, index: number): string {
  return rearrange(text, (layers) => {
    const [gone, next] = layers.slice(index);
    const inherits = next !== undefined && isModifier(next) && !isModifier(gone);
    return inherits
      ? layers.toSpliced(index, 2, { ...next, operator: gone.operator })
      : layers.toSpliced(index, 1);
  });
}

export function duplicateLayer(text: string, index: number): string {
  return rearrange(text, (layers) => {
    const copied = isModifier(layers[index]) ? [index] : termsOf(layers).find(([first]) => first === index)!;
    return layers.toSpliced(copied.at(-1)! + 1, 0, ...copied.map((at) => layers[at]));
  });
}

/** Moves a term, with its modifiers. */
export function moveTerm(text: string, from: number, to: number): string {
  return rearrange(text, (layers) => moved(groupsOf(layers), from, to).flat());
}

/** Moves a modifier, which may take it under another term. It cannot go to the top. */
export function moveModifier(text: string, from: number, to: number): string {
  return rearrange(text, (layers) => moved(layers, from, to));
}

/** Brackets the layers down to this one, so that a modifier under them acts on them all. */
export function groupDownTo(text: string, index: number): string {
  const range = { from: expressionOf(text)!.from, to: layersOf(text)[index].to };
  return splice(text, range, `(${textOf(text, range)})`);
}

/**
 * The text with only one term at work. A wave alone has no gap to show itself in, so the top layer stays,
 * held level at its first value.
 */
export function soloTerm(text: string, term: number): string {
  const groups = groupsOf(layersOf(text));
  const base = groups.findIndex(([first]) => !first.muted);
  const swaps = groups.map((layers, index): [TextRange, string] => {
    const range = { from: layers[0].from, to: layers.at(-1)!.to };
    const written = textOf(text, range);
    return [range, index === term ? written : index === base ? `${written} % 0` : `mute(${written})`];
  });
  return spliceAll(text, swaps);
}

export function asOperand(text: string): string {
  return expressionOf(text)?.kind === 'binary' ? `(${text})` : text;
}

function groupsOf(layers: readonly Layer[]): Layer[][] {
  return termsOf(layers).map((term) => term.map((index) => layers[index]));
}

function moved<Item>(items: readonly Item[], from: number, to: number): Item[] {
  return items.toSpliced(from, 1).toSpliced(to, 0, items[from]);
}

/** Writes layers out again, each with its own characters and, where it still fits, its own spacing. */
function rearrange(text: string, change: (layers: Layer[]) => Layer[]): string {
  const before = layersOf(text);
  const pieces = change(before).map((layer, index) => {
    const wasTop = layer.from === before[0].from;
    const fits = wasTop === (index === 0) && (layer.lead.trim() || '+') === layer.operator;
    const plainLead = index > 0 ? ` ${layer.operator} ` : layer.operator === '-' ? '-' : '';
    return (fits ? layer.lead : plainLead) + textOf(text, layer);
  });
  return pieces.join('') + text.slice(before.at(-1)!.to);
}
