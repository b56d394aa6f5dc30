// Orders a sheet's tiles by how well each would suit a cell.
import { ALL_LAND, bitAt } from './neighbourhood';
import { matchesAt, type Lookup } from './lookup';
import { stampOf } from './paint';
import { tilesAlong, type Sheet } from './sheet';

/** Tiles past this many can still be clicked, but are not offered by cycling. */
const MOST_RANKED = 16_384;
/** A tile is judged as this many patches a side. */
const PATCHES = 4;
const EDGE_WEIGHT = 0.5;

/** The tile above, right of, below and left of a cell: absent if it has none, `self` if it will match it. */
export type Neighbours = (number | 'self' | undefined)[];

/** Red, green, blue and alpha from 0 to 1, the colours multiplied by alpha. */
type Colour = number[];

interface Glance {
  id: number;
  patches: Colour[];
  mean: Colour;
  /** How far the patches stray from the mean. Plain ground and open water have little. */
  spread: number;
}

const glances = new WeakMap<Sheet, Glance[]>();

/**
 * Likeliest first. A tile scores for edges that continue those of the tiles beside it, and for having land
 * and water where the neighbourhood has, which is all there is to go by while those are still bare.
 */
export function rankTiles(sheet: Sheet, lookup: Lookup, around: number, neighbours: Neighbours): number[] {
  const tiles = glanceAt(sheet);
  if (tiles.length === 0) return [];
  const ruled = (fill: number): Colour | undefined => {
    const rule = matchesAt(lookup, fill).findLast((match) => !match.rule.through)?.rule;
    return tiles.find(({ id }) => id === rule?.variants[0].id)?.mean;
  };
  const water = ruled(0) ?? guessWater(tiles);
  const land = ruled(ALL_LAND) ?? best(tiles, ({ mean, spread }) => distance(mean, water) - 4 * spread).mean;
  const wanted = Array.from({ length: PATCHES ** 2 }, (_, patch) => landInPatch(around, patch));

  const cost = ({ id, patches }: Glance): number => {
    const misplaced = patches.map((patch, at) => {
      const [fromLand, fromWater] = [distance(patch, land), distance(patch, water)];
      return Math.abs(fromWater / (fromLand + fromWater || 1) - wanted[at]);
    });
    const joins = neighbours.map((other, side) => joinCost(sheet, id, other === 'self' ? id : other, side));
    return average(misplaced) + 4 * EDGE_WEIGHT * average(joins);
  };
  return tiles
    .map((tile) => ({ id: tile.id, cost: cost(tile) }))
    .sort((a, b) => a.cost - b.cost)
    .map(({ id }) => id);
}

function glanceAt(sheet: Sheet): Glance[] {
  if (!glances.has(sheet)) {
    const count = Math.min(MOST_RANKED, sheet.columns * tilesAlong(sheet.picture.height, sheet));
    const tiles = Array.from({ length: count }, (_, id) => {
      const patches = Array.from(stampOf(sheet, id, PATCHES)?.pixels ?? [], colourOf);
      const mean = [0, 1, 2, 3].map((channel) => average(patches.map((patch) => patch[channel])));
      return { id, patches, mean, spread: average(patches.map((patch) => distance(patch, mean))) };
    });
    glances.set(
      sheet,
      tiles.filter(({ mean }) => mean[3] > 0),
    );
  }
  return glances.get(sheet)!;
}

/** Water is the plainest, bluest tile or, in a sheet with nothing blue, whatever is left clear. */
function guessWater(tiles: Glance[]): Colour {
  const blueness = ([red, green, blue]: Colour): number => blue - (red + green) / 2;
  const { mean } = best(tiles, (tile) => blueness(tile.mean) - 2 * tile.spread);
  return blueness(mean) < 0.1 && tiles.some((tile) => tile.mean[3] < 1) ? [0, 0, 0, 0] : mean;
}

/** How much land to expect in a patch: its own cell counts most, and each neighbour by how near it is. */
function landInPatch(around: number, patch: number): number {
  const weights = (place: number): number[] => {
    const t = (place + 0.5) / PATCHES;
    return [(1 - t) ** 2 / 2, 0.5 + t * (1 - t), t ** 2 / 2];
  };
  const [across, down] = [weights(patch % PATCHES), weights(Math.floor(patch / PATCHES))];
  return across.reduce(
    (sum, weight, x) =>
      sum + weight * down.reduce((part, share, y) => part + (around & bitAt(x, y) ? share : 0), 0),
    0,
  );
}

/** The difference between one tile's outermost pixels on a side and the facing pixels of the other. */
function joinCost(sheet: Sheet, tile: number, other: number | undefined, side: number): number {
  const size = Math.min(16, sheet.tileSize);
  const theirs = other === undefined ? undefined : stampOf(sheet, other, size);
  if (!theirs) return 0;
  const ours = stampOf(sheet, tile, size)!;
  const edge = (facing: number, along: number): number =>
    [along, along * size + size - 1, (size - 1) * size + along, along * size][facing % 4];
  let sum = 0;
  for (let along = 0; along < size; along++) {
    sum += distance(colourOf(ours.pixels[edge(side, along)]), colourOf(theirs.pixels[edge(side + 2, along)]));
  }
  return sum / size;
}

function colourOf(pixel: number): Colour {
  const alpha = (pixel >>> 24) / 255;
  return [...[0, 8, 16].map((shift) => (alpha * ((pixel >> shift) & 255)) / 255), alpha];
}

function distance(one: Colour, other: Colour): number {
  return Math.hypot(one[0] - other[0], one[1] - other[1], one[2] - other[2], one[3] - other[3]);
}

function average(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
}

function best<Item>(items: Item[], score: (item: Item) => number): Item {
  return items.reduce((leader, item) => (score(item) > score(leader) ? item : leader));
}
