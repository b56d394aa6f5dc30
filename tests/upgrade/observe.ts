// What a Thalweg makes of the version 1 fixtures, by the command line and the runtime alone.
// `answers.json` beside them is what 0.1.0 gave. It is never written again: a difference is a broken promise.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { parse } from 'jsonc-parser';

export const FOLDER = 'tests/fixtures/version-1';
export const fixture = (name: string) => readFileSync(`${FOLDER}/${name}`, 'utf8');

const digest = (value) => createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);
const boxes = (rocks) => rocks.map(({ x, y, width, height }) => [x, y, width, height]);

/** A terrain file, less its repairs, coins and objects, which version 2 may move. */
export function groundOf({ start, roof, floor, rocks, rows, bridges, spans }) {
  const biomes = spans.map(({ from, to, biome }) => [from, to, biome]);
  return digest(rows ? [start, rows, bridges, biomes] : [start, roof, floor, boxes(rocks), biomes]);
}

/** The parsed preset with repair off, as a game would hand it to the runtime. */
function asDrawn(name: string) {
  const preset = parse(fixture(name));
  return { ...preset, guarantee: { ...preset.guarantee, repair: false } };
}

/** `speeds` gives the speed to set before each of these columns is read. */
export function streamedCave(runtime, name: string, { seed, length, speeds }) {
  const cave = runtime.createCave(asDrawn(name), { seed, speed: speeds[0], coins: false });
  const columns = Array.from({ length }, (_, x) => {
    if (x > 0 && x in speeds) cave.setSpeed(speeds[x]);
    const { roof, floor, rocks, biome } = cave.next();
    return [roof, floor, boxes(rocks), biome];
  });
  return digest(columns);
}

export function streamedRiver(runtime, name: string, { seed, length }) {
  const river = runtime.createRiver(asDrawn(name), { seed });
  const rows = Array.from({ length }, () => river.next());
  return {
    biomes: [...new Set(rows.map(({ biome }) => biome))],
    ground: digest(rows.map(({ row, bridge, biome }) => [row, bridge, biome])),
    tiles: digest(rows.map(({ tiles, sheet }) => [tiles, sheet])),
  };
}
