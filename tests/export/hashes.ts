import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';

export const BUILT_INS = readdirSync('presets')
  .filter((name) => name.endsWith('.json'))
  .map((name) => name.slice(0, -'.json'.length));

export const SEED = 1982;
export const SPEED = 2;
export const lengthOf = (name) => (name.startsWith('cave') ? 8192 : 1024);

export const hashOf = (value) =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);

/** What a terrain file and a stream have in common. */
export function essenceOfFile({ start, roof, floor, rocks, rows, bridges }) {
  return rows ? { start, rows, bridges } : { start, roof, floor, rocks };
}

/** It uses nothing outside itself, so that a browser can run it too. */
export function essenceOfStream(terrain, length) {
  const { start } = terrain;
  const slices = Array.from({ length }, () => terrain.next());
  if ('row' in slices[0]) {
    const bridges = slices.flatMap((slice, index) => (slice.bridge ? [index] : []));
    return { start, rows: slices.map((slice) => slice.row), bridges };
  }
  const rocks = slices.flatMap((slice) => slice.rocks);
  return { start, roof: slices.map((slice) => slice.roof), floor: slices.map((slice) => slice.floor), rocks };
}
