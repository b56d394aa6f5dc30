// Writes a preset as the source that follows the kit (standalone.ts) in an exported module.
// It is made of numbers and the kit's names alone: none of the designer's text is in it.
import type { ChunkCode, Code } from './expression/code';
import { createCompiler } from './expression/compile';
import { planCave, shapeSource } from './plan';
import { repairRulesOf } from './repair/rules';
import type { CavePreset } from './schema';

/** The properties that a game reads or passes, which the minifier must leave as they are. */
export const CAVE_PUBLIC_NAMES = [
  ...['seed', 'speed', 'start', 'next', 'setSpeed', 'roof', 'floor', 'rocks', 'x', 'y', 'width', 'height'],
  ...['craft', 'gravity', 'lift', 'maxFall', 'maxRise'],
];

export function printCaveEntry(preset: CavePreset): string {
  const compiler = createCompiler(preset.chunks);
  const chunks = new Map<ChunkCode, string>();

  function print(code: Code): string {
    if (code.kind === 'number') return String(code.value);
    if (code.kind === 'read') return code.name;
    if (code.kind === 'make') return `${code.name}(${code.value})`;
    if (code.kind === 'source') return print(code.code);
    const operands = code.operands.map(print);
    if (code.kind === 'apply') return `[${code.name}, ${operands.join()}]`;
    if (code.kind === 'combine') return `${code.name}(${operands.join()})`;
    if (!chunks.has(code.chunk)) chunks.set(code.chunk, `chunk${chunks.size}`);
    return `call(${[chunks.get(code.chunk), code.place, ...operands].join()})`;
  }

  const biomes = planCave(preset).biomes.map(
    ({ name, weight, length, speeds, distance, inTurn, entries }) => {
      const shapes = entries.map(({ weight, index }) => {
        return `{ weight: ${weight}, shape: ${print(compiler.shape(shapeSource(preset, name, index)).code)} }`;
      });
      const settings = JSON.stringify({ weight, length, speeds, distance, inTurn: inTurn || undefined });
      return `{ entries: [${shapes.join()}], ${settings.slice(1)}`;
    },
  );
  const definitions = Array.from(chunks, ([{ roof, floor, rocks }, name]) => {
    return `const ${name} = [${[print(roof), print(floor), ...rocks.map((rock) => `[${rock.map(print).join()}]`)].join()}];`;
  });
  const repair = preset.guarantee.repair ? `repair: repairBy(${JSON.stringify(repairRulesOf(preset))}),` : '';

  return `export function createTerrain({ seed = ${preset.seed ?? 'Date.now()'}, speed = ${preset.speeds[0]} } = {}) {
  ${definitions.join('\n  ')}
  const plan = { height: ${preset.height}, blend: ${preset.blend}, craftHeight: ${preset.craft.height}, ${repair} biomes: [${biomes.join()}] };
  const stream = createStream(plan, seed, speed);
  return { start: stream.start, craft: ${JSON.stringify(preset.craft)}, next: () => nextColumn(stream), setSpeed: stream.setSpeed };
}
`;
}
