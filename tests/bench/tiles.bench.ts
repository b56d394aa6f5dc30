import { createRequire } from 'node:module';
import { hash } from '#shared/kernel/random';
import { createTileLookup } from '#shared/kernel/tiles/lookup';
import { compileRules, lookupOf } from '#shared/tiles/compile';
import { tileMap } from '#shared/tiles/grid';
import { writePattern } from '#shared/tiles/neighbourhood';
import type { Rule } from '#shared/tiles/rule';
import { exactly, SHORE_SHAPES } from '#shared/tiles/shapes';
import { race, type Figure } from './measure';

// It leaks globals, which an ES module may not.
const require = createRequire(import.meta.url);
const autotile: (map: number[][]) => number[][] = require('autotile');

const SIDE = 256;

/** The tile that `autotile` gives the middle of a neighbourhood, so that both can be held to one answer. */
function peerTile(when: string[]) {
  return autotile(when.map((row) => Array.from(row, (square) => Number(square === '#'))))[1][1];
}

export default function tiles(): Figure[] {
  // Islands of a few cells with ragged shores, so that every shape comes up.
  const isLand = (x: number, y: number) =>
    (hash(x >> 2, y >> 2) % 2 === 0) !== (hash(hash(1, x), y) % 5 === 0);
  const rows = Array.from({ length: SIDE }, (_, y) =>
    Array.from({ length: SIDE }, (_, x) => Number(isLand(x, y))),
  );
  const map = { columns: SIDE, cells: Uint8Array.from(rows.flat()) };
  const expected = autotile(rows).flat();

  const ruleFor = (when: string[]): Rule => ({ when, tiles: [peerTile(when)] });
  const blob = SHORE_SHAPES.map((shape) => ruleFor(writePattern(shape)));
  const water = Array.from({ length: 512 }, (_, around) => around).filter((around) => !(around & 16));
  const padding = Array.from({ length: 2000 - blob.length }, (_, at) =>
    ruleFor(writePattern(exactly(water[at % 256]))),
  );

  return [blob, [...padding, ...blob]].flatMap((rules) => {
    const table = { rules, outside: 'water' as const };
    const lookup = lookupOf(table);
    const [got] = tileMap(lookup, map, 0).layers;
    if (expected.some((id, cell) => Math.max(0, got[cell] - 1) !== id)) throw new Error('The tiles differ.');
    const times = race({
      peer: () => autotile(rows),
      ours: () => tileMap(lookup, map, 0),
      cold: () => tileMap(createTileLookup(compileRules(table)), map, 0),
    });
    const against = (ours: number) => ({
      value: times.peer / ours,
      detail: `${ours.toFixed(2)} ms against ${times.peer.toFixed(2)} ms`,
    });
    const name = `Tiling 256×256 with ${rules.length} rules, against autotile`;
    return [
      { name, atLeast: 4, ...against(times.ours) },
      { name: `${name}, compiling too`, ...against(times.cold) },
    ];
  });
}
