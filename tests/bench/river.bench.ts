// A* and wave function collapse against the npm packages that do the same work, on the same inputs.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { createRandom, nextBits } from '#shared/kernel/random';
import { createPathfinder, findPath, IMPASSABLE } from '#shared/kernel/river/generators/astar';
import { createModel, SIDE_NEXT, SIDE_RIGHT } from '#shared/kernel/river/generators/wfc/model';
import { collapseWave, createWave } from '#shared/kernel/river/generators/wfc/wave';
import { createRiver } from '#shared/terrains/river/river';
import { builtIn } from '../river/support';
import { race, type Figure } from './measure';

const require = createRequire(import.meta.url);
const [COLUMNS, ROWS] = [32, 64];
const SIZE = COLUMNS * ROWS;

function aStar(): Figure {
  const { Grid, AStarFinder } = require('pathfinding');
  const maps = Array.from({ length: 40 }, (_, seed) => {
    const random = createRandom(seed);
    const costs = new Uint8Array(SIZE).map(() => (nextBits(random) % 100 < 20 ? IMPASSABLE : 1));
    costs[0] = costs[SIZE - 1] = 1;
    const walls = Array.from({ length: ROWS }, (_, row) =>
      Array.from(costs.subarray(row * COLUMNS, (row + 1) * COLUMNS), (cost) => Number(cost === IMPASSABLE)),
    );
    return { costs, grid: new Grid(walls) };
  });
  const finder = new AStarFinder();

  // A search leaves marks on the peer's grid. The time to clear them is measured too, and not held against it.
  const clearing = () => {
    for (const { grid } of maps)
      for (const row of grid.nodes)
        for (const node of row) node.opened = node.closed = node.g = node.h = node.parent = 0;
  };
  const theirs = () => {
    clearing();
    return maps.map(({ grid }) => finder.findPath(0, 0, COLUMNS - 1, ROWS - 1, grid).length);
  };
  const pathfinder = createPathfinder(SIZE);
  const ours = () => maps.map(({ costs }) => findPath(pathfinder, costs, COLUMNS, 0, SIZE - 1).length);
  assert.deepEqual(ours(), theirs());
  assert(ours().filter(Boolean).length > maps.length / 2);

  const times = race({ ours, theirs, clearing });
  const peer = times.theirs - times.clearing;
  const each = (time: number) => `${((1000 * time) / maps.length).toFixed(1)} µs`;
  const detail = `${each(times.ours)} against ${each(peer)}; 32×64, 20% walls, equal path lengths`;
  return { name: 'A* against pathfinding', value: peer / times.ours, atLeast: 3, detail };
}

/** A corner tile has a bit for each corner: 1 and 2 on its upper side, 4 and 8 on its lower. */
const meets = (tile: number, other: number, side: number) =>
  side === SIDE_RIGHT ? ((tile >> 1) & 5) === (other & 5) : tile >> 2 === (other & 3);

function waveFunctionCollapse(): Figure {
  const { SimpleTiledModel } = require('wavefunctioncollapse');
  const tiles = Array.from({ length: 16 }, (_, tile) => tile);
  const [rights, nexts] = [SIDE_RIGHT, SIDE_NEXT].map((side) =>
    tiles.map((tile) => tiles.filter((other) => meets(tile, other, side))),
  );
  const model = createModel({ weights: Array(16).fill(1), rights, nexts });
  const data = {
    tilesize: 1,
    tiles: tiles.map((tile) => ({ name: `${tile}`, bitmap: [0, 0, 0, 0] })),
    neighbors: [],
  };
  const peer = new SimpleTiledModel(data, null, COLUMNS, ROWS, false);
  // Its format derives vertical neighbours by rotation, so its table is filled directly: left, down, right, up.
  peer.propagator = [
    tiles.map((tile) => tiles.filter((other) => meets(other, tile, SIDE_RIGHT))),
    nexts,
    rights,
    tiles.map((tile) => tiles.filter((other) => meets(other, tile, SIDE_NEXT))),
  ];

  const random = createRandom(1);
  const ours = () => collapseWave(createWave(model, COLUMNS, ROWS), random)!;
  const theirs = (): number[] => peer.generate(() => nextBits(random) / 2 ** 32) && peer.observed;
  for (const map of [[...ours()], theirs()]) {
    assert.equal(new Set(map).size, 16);
    map.forEach((tile, at) => {
      assert((at + 1) % COLUMNS === 0 || meets(tile, map[at + 1], SIDE_RIGHT));
      assert(at + COLUMNS >= SIZE || meets(tile, map[at + COLUMNS], SIDE_NEXT));
    });
  }

  const times = race({ ours, theirs });
  const detail = `${times.ours.toFixed(2)} ms against ${times.theirs.toFixed(1)} ms; 32×64, 16 corner tiles, every join checked`;
  return { name: 'WFC against wavefunctioncollapse', value: times.theirs / times.ours, atLeast: 10, detail };
}

function costPerRow(name: string): Figure {
  const preset = builtIn(name);
  let seed = 0;
  const make = (repair: boolean) => () => [
    ...createRiver(preset, seed++, repair).sectionsIn({ from: 0, to: 1024 }),
  ];
  const times = race({ drawn: make(false), repaired: make(true) });
  const detail = `${(times.drawn / 1.024).toFixed(1)} as drawn`;
  return { name: `${name}: µs for a row, with repair`, value: times.repaired / 1.024, detail };
}

export default () => [
  aStar(),
  waveFunctionCollapse(),
  ...['river', 'river-lfsr', 'river-wfc'].map(costPerRow),
];
