// Writes a preset as the source that follows the kit (standalone.ts) in an exported module.
// It is made of numbers and the kit's names alone: none of the designer's text is in it.
import { hundredths, type Range } from '../../core/numbers';
import { SPEED_LIMITS } from '../../preset/common';
import { findHole } from '../../preset/holes';
import { topSpeed } from '../../preset/preset';
import type { ChunkCode, Code } from './expression/code';
import { createCompiler } from './expression/compile';
import { planCave, shapeSource } from './plan';
import { repairRulesOf } from './repair/rules';
import type { CavePreset } from './schema';

/** The properties that a game reads or passes, which the minifier must leave as they are. */
export const CAVE_PUBLIC_NAMES = [
  ...['seed', 'speed', 'start', 'next', 'setSpeed', 'roof', 'floor', 'rocks', 'x', 'y', 'width', 'height'],
  ...['craft', 'gravity', 'lift', 'maxFall', 'maxRise', 'coins'],
];

export function printCaveEntry(preset: CavePreset, { objects }: { objects?: boolean } = {}): string {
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
    ({ weight, length, speeds, distance, inTurn, choices }, biome) => {
      const shapes = choices.map(({ weight, index }) => {
        return `{ weight: ${weight}, shape: ${print(compiler.shape(shapeSource(preset.biomes[biome], index)).code)} }`;
      });
      const settings = JSON.stringify({ weight, length, speeds, distance, inTurn: inTurn || undefined });
      return `{ choices: [${shapes.join()}], ${settings.slice(1)}`;
    },
  );
  const definitions = Array.from(chunks, ([{ roof, floor, rocks }, name]) => {
    return `let ${name} = [${[print(roof), print(floor), ...rocks.map((rock) => `[${rock.map(print).join()}]`)].join()}];`;
  });
  const { height, blend, craft, guarantee, game } = preset;
  const repair = guarantee.repair ? `repair: repairBy(${JSON.stringify(repairRulesOf(preset))}),` : '';
  const { coins, coinSize, coinTicks } = game;
  const scouting = JSON.stringify({ craft, guarantee, game: { coins, coinSize, coinTicks } });
  const onCoin = `(x, y) => coins.push({ x, y, width: ${coinSize}, height: ${coinSize} })`;
  const allowed = allowedSpeeds(preset).map(([low, high]) => `speed >= ${low} && speed <= ${high}`);
  const bare = 'createStream(plan, seed, checked(speed))';

  return `export function createTerrain({ seed = ${preset.seed ?? 'Date.now() >>> 0'}, speed = ${preset.speeds[0]} } = {}) {
  ${definitions.join('\n  ')}
  let plan = { height: ${height}, blend: ${blend}, craftHeight: ${craft.height}, ${repair} biomes: [${biomes.join()}] };
  let checked = (speed) => {
    if (${allowed.join(' || ')}) return speed;
    throw Error('No biome for speed ' + speed);
  };
  let coins = [];
  let stream = ${objects && coins ? `withScout(${bare}, ${scouting}, ${onCoin})` : bare};
  return {
    seed,
    start: stream.start,
    craft: ${JSON.stringify(craft)},
    next: () => ${objects ? '({ ...nextColumn(stream), coins: coins.splice(0) })' : 'nextColumn(stream)'},
    setSpeed: (speed) => stream.setSpeed(checked(speed)),
  };
}
`;
}

function allowedSpeeds(preset: CavePreset): Range[] {
  const ranges: [number, number][] = [];
  for (let speed = hundredths(SPEED_LIMITS[0]); speed <= hundredths(topSpeed(preset)); speed++) {
    if (findHole(preset, speed / 100) !== undefined) continue;
    const last = ranges.at(-1);
    if (last?.[1] === (speed - 1) / 100) last[1] = speed / 100;
    else ranges.push([speed / 100, speed / 100]);
  }
  return ranges;
}
