// Works out where a sheet's tiles show land and where water, from the art alone.
import { stampOf } from './paint';
import { tilesAlong, type Sheet } from './sheet';

/** Tiles past this many can still be clicked, but are not offered by cycling. */
const MOST_STUDIED = 4096;
const LARGEST_STAMP = 16;
const ROUNDS = 200;

/** A tile is judged as this many patches a side. */
export const PATCHES = 4;

export interface StudiedTile {
  id: number;
  /** Row by row, from 0 for open water to 1 for plain land. */
  patches: number[];
  /** Whether none of it is clear. What is clear counts as water. */
  solid: boolean;
}

/** The tiles of plain land and of open water, where rules say which they are. */
export interface Plain {
  land?: number;
  water?: number;
}

interface Sample {
  id: number;
  /** Each pixel's colour, coarsened so that near shades count as one. */
  shades: Uint32Array;
  /** The commonest shade, and the share of the tile that it covers. */
  main: number;
  share: number;
}

const studies = new WeakMap<Sheet, { key: string; tiles: StudiedTile[] }>();

export function studySize(sheet: Sheet): number {
  return Math.min(LARGEST_STAMP, Math.ceil(sheet.tileSize / PATCHES) * PATCHES);
}

/** Every tile that is not blank. */
export function studySheet(sheet: Sheet, plain: Plain): StudiedTile[] {
  const key = `${plain.land} ${plain.water}`;
  if (studies.get(sheet)?.key !== key) studies.set(sheet, { key, tiles: study(sheet, plain) });
  return studies.get(sheet)!.tiles;
}

export function pixelDistance(one: number, other: number): number {
  let sum = (((one >>> 24) - (other >>> 24)) / 255) ** 2;
  for (let channel = 0; channel < 3; channel++) sum += (shown(one, channel) - shown(other, channel)) ** 2;
  return Math.sqrt(sum);
}

function study(sheet: Sheet, plain: Plain): StudiedTile[] {
  const size = studySize(sheet);
  const count = Math.min(MOST_STUDIED, sheet.columns * tilesAlong(sheet.picture.height, sheet));
  const samples = Array.from({ length: count }, (_, id) => sample(sheet, id, size)).filter(
    ({ main, share }) => main !== 0 || share < 1,
  );
  if (samples.length === 0) return [];
  const mainOf = (wanted?: number): number | undefined => samples.find(({ id }) => id === wanted)?.main;
  const water = mainOf(plain.water) ?? guessWater(samples);
  const unlikeWater = ({ main, share }: Sample): number => share * (main >>> 24) * pixelDistance(main, water);
  const landness = rateShades(samples, size, mainOf(plain.land) ?? best(samples, unlikeWater).main, water);

  const side = size / PATCHES;
  return samples.map(({ id, shades }) => {
    const patches = Array<number>(PATCHES ** 2).fill(0);
    shades.forEach((shade, at) => {
      patches[Math.floor(at / size / side) * PATCHES + Math.floor((at % size) / side)] +=
        landness.get(shade)! / side ** 2;
    });
    return { id, patches, solid: !shades.includes(0) };
  });
}

function sample(sheet: Sheet, id: number, size: number): Sample {
  const pixels = stampOf(sheet, id, size)?.pixels ?? new Uint32Array(1);
  const shades = pixels.map((pixel) => (pixel >>> 24 < 128 ? 0 : (pixel & 0xf8f8f8) | 0xff000000));
  const counts = new Map<number, number>();
  for (const shade of shades) counts.set(shade, (counts.get(shade) ?? 0) + 1);
  const [main, most] = best([...counts], ([, times]) => times);
  return { id, shades, main, share: most / shades.length };
}

/** Water is the plainest, bluest tile or, in a sheet with nothing blue, whatever is left clear. */
function guessWater(samples: Sample[]): number {
  const blueness = (pixel: number): number => shown(pixel, 2) - (shown(pixel, 0) + shown(pixel, 1)) / 2;
  const { main } = best(samples, (tile) => tile.share * blueness(tile.main));
  return blueness(main) < 0.1 && samples.some(({ shades }) => shades.includes(0)) ? 0 : main;
}

/**
 * Sand and foam look like neither grass nor water, but they lie between the two. So each shade settles at
 * the average of the shades that it touches in the art, with plain land held at 1 and open water at 0.
 */
function rateShades(samples: Sample[], size: number, land: number, water: number): Map<number, number> {
  const touching = new Map<number, Map<number, number>>();
  const touch = (shade: number, other: number): void => {
    if (!touching.has(shade)) touching.set(shade, new Map());
    const others = touching.get(shade)!;
    if (other !== shade && (other !== 0 || water === 0)) others.set(other, (others.get(other) ?? 0) + 1);
  };
  for (const { shades } of samples) {
    shades.forEach((shade, at) => {
      for (const other of [(at + 1) % size > 0 ? shades[at + 1] : shade, shades[at + size] ?? shade]) {
        touch(shade, other);
        touch(other, shade);
      }
    });
  }
  const landness = new Map<number, number>();
  let links = 0;
  for (const [shade, others] of touching) {
    const [fromLand, fromWater] = [pixelDistance(shade, land), pixelDistance(shade, water)];
    const guess = shade === 0 ? 0 : fromWater / (fromLand + fromWater || 1);
    // A shade that touches no other fills a whole tile, which makes it plain land or water too.
    landness.set(shade, others.size === 0 ? Math.round(guess) : guess);
    links += others.size;
  }
  // Art with thousands of shades gets fewer rounds: they are well joined, and settle sooner.
  for (let round = 0; round < Math.min(ROUNDS, 2e6 / links); round++) {
    for (const [shade, others] of touching) {
      if (shade === land || shade === water || shade === 0 || others.size === 0) continue;
      let [sum, total] = [0, 0];
      others.forEach((times, other) => {
        sum += times * landness.get(other)!;
        total += times;
      });
      landness.set(shade, sum / total);
    }
  }
  return landness;
}

/** A pixel's red, green or blue from 0 to 1, as far as its alpha lets it show. */
function shown(pixel: number, channel: number): number {
  return ((pixel >>> 24) * ((pixel >> (8 * channel)) & 255)) / 255 ** 2;
}

function best<Item>(items: Item[], score: (item: Item) => number): Item {
  return items.reduce((leader, item) => (score(item) > score(leader) ? item : leader));
}
