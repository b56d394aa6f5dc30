// A program is a preset's plan, written out as constants, after the part of the kernel that it reaches.
import type { Declaration, Expression } from './tree';

/** The constant that holds the plan. */
const PLAN = 'PLAN';

/** Lua's parser gives up at 200 levels, so a plan is cut into constants that are no deeper than this. */
const DEEPEST = 32;

/** Each declaration comes after those that it names. `entries` are the functions that a game will call. */
export function programOf(kernel: Declaration[], plan: object, entries: string[]): Declaration[] {
  const declarations = new Map([...kernel, ...constantsOf(plan)].map((each) => [each.name, each]));
  const program: Declaration[] = [];
  const seen = new Set<string>();

  function include(name: string): void {
    if (seen.has(name)) return;
    seen.add(name);
    const declaration = declarations.get(name);
    if (!declaration) throw new Error(`"${name}" is not in the kernel.`);
    declaration.uses.forEach(include);
    program.push(declaration);
  }
  [...entries, PLAN].forEach(include);
  return program;
}

/** What a plan holds twice is written once. */
function constantsOf(plan: object): Declaration[] {
  const counts = countObjects(plan, new Map());
  const names = new Map<object, string>();
  const constants: Declaration[] = [];

  function declare(name: string, data: object): void {
    const uses: string[] = [];
    const value = spell(data, uses, 0);
    const javascript = `let ${name} = ${toJavaScript(value)};`;
    constants.push({ name, comment: [], uses, javascript, definition: { kind: 'constant', value } });
  }

  function spell(data: object, uses: string[], depth: number): Expression {
    if (Array.isArray(data) || ArrayBuffer.isView(data)) {
      return { kind: 'list', items: Array.from(data as unknown[], (item) => express(item, uses, depth + 1)) };
    }
    const fields = Object.entries(data).filter(([, value]) => value !== undefined);
    return { kind: 'record', fields: fields.map(([name, value]) => [name, express(value, uses, depth + 1)]) };
  }

  function express(data: unknown, uses: string[], depth: number): Expression {
    const refer = (name: string): Expression => {
      uses.push(name);
      return { kind: 'global', name };
    };
    if (typeof data === 'function') return refer(data.name);
    if (typeof data === 'string' || typeof data === 'boolean') return { kind: 'literal', value: data };
    if (Number.isSafeInteger(data)) return { kind: 'literal', value: data as number };
    if (typeof data !== 'object' || data === null) throw new Error(`A plan cannot hold ${String(data)}.`);
    if (counts.get(data) === 1 && depth < DEEPEST) return spell(data, uses, depth);
    if (!names.has(data)) {
      names.set(data, `${PLAN}_${names.size + 1}`);
      declare(names.get(data)!, data);
    }
    return refer(names.get(data)!);
  }

  declare(PLAN, plan);
  return constants;
}

function countObjects(data: unknown, counts: Map<object, number>): Map<object, number> {
  if (typeof data !== 'object' || data === null) return counts;
  const members = Object.values(data);
  // An empty list is shorter than any name for it.
  const count = members.length > 0 ? (counts.get(data) ?? 0) + 1 : 1;
  counts.set(data, count);
  if (count === 1) for (const member of members) countObjects(member, counts);
  return counts;
}

function toJavaScript(data: Expression): string {
  if (data.kind === 'list') return `[${data.items.map(toJavaScript).join(', ')}]`;
  if (data.kind === 'record') {
    return `{ ${data.fields.map(([name, value]) => `${name}: ${toJavaScript(value)}`).join(', ')} }`;
  }
  return data.kind === 'global' ? data.name : JSON.stringify((data as { value: unknown }).value);
}
