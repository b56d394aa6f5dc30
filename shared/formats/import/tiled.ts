// The rules of a Tiled terrain set. Its first colour is land, and its second, or none, is water.
import { lookupOf } from '../../tiles/compile';
import { coverShapes, findLiveRules } from '../../tiles/coverage';
import { writePattern, type Pattern } from '../../tiles/neighbourhood';
import type { Variant, Rule } from '../../tiles/rule';
import type { Tileset } from '../../tiles/schema';
import { centreOf, COMPASS_CORNERS, COMPASS_SIDES, exactly, fromCompass } from '../../tiles/shapes';
import { shapeOf, SHORE_SHAPES, sidesOf, toCompass } from '../../tiles/shapes';
import { tilesAlong } from '../../tiles/sheet';
import { choose, type Imported } from './foreign';
import { readTiledTileset, type TiledTileset, type WangSet } from './tiledFile';

const [UNSET, LAND, WATER] = [0, 1, 2];
const POINTS = { corner: COMPASS_CORNERS, edge: COMPASS_SIDES, mixed: 0xff };

type Kind = keyof typeof POINTS;

interface WangTile {
  id: number;
  weight: number;
  /** Whether some of what is not land has no colour at all. */
  bare: boolean;
}

export function importTiled(file: string, text: string, wanted?: string): Imported {
  const source = readTiledTileset(file, text);
  const sets = [...source.wangsets, ...terrainsAsSet(source)];
  const set = choose(file, 'terrain set', sets, wanted);
  const kind = kindOf(set);
  const notes = describeLosses(source);
  const byMask = groupTiles(source, set, kind, notes);
  const rule = (pattern: Pattern, tiles: WangTile[]): Rule => ({
    when: writePattern(pattern),
    tiles: variantsOf(tiles),
  });

  const land = patternsOf(kind, [...byMask.keys()]).map(([pattern, mask]) =>
    rule(pattern, byMask.get(mask)!),
  );
  const water = byMask.get(0)?.filter(({ bare }) => !bare) ?? [];
  const rules = [...withTransforms(land, source), ...(water.length > 0 ? [rule(centreOf(0), water)] : [])];

  const missing = coverShapes(lookupOf({ rules })).filter(({ covered }) => covered !== 'all').length;
  if (missing > 0)
    notes.push(`The set has no tile for ${missing} of the ${SHORE_SHAPES.length} shore shapes.`);
  return {
    name: set.name,
    choices: sets.map(({ name }) => name),
    tileset: describeArt(source),
    rules,
    notes,
  };
}

function kindOf({ type, edgecolors, cornercolors }: WangSet): Kind {
  if (edgecolors.length > 0 !== cornercolors.length > 0) return edgecolors.length > 0 ? 'edge' : 'corner';
  return type ?? 'mixed';
}

function terrainsAsSet({ tiles }: TiledTileset): WangSet[] {
  const wangtiles = tiles.flatMap(({ id, terrain }) =>
    terrain ? [{ tileid: id, wangid: [1, 3, 2, 0].flatMap((corner) => [UNSET, terrain[corner] + 1]) }] : [],
  );
  return wangtiles.length > 0
    ? [{ name: 'Terrains', type: 'corner', edgecolors: [], cornercolors: [], wangtiles }]
    : [];
}

/** The usable tiles by where they have land, with a note for each of the others. */
function groupTiles(
  source: TiledTileset,
  set: WangSet,
  kind: Kind,
  notes: string[],
): Map<number, WangTile[]> {
  const details = new Map(source.tiles.map((tile) => [tile.id, tile]));
  const byMask = new Map<number, WangTile[]>();
  for (const { tileid: id, wangid, hflip, vflip, dflip } of set.wangtiles) {
    const colours = wangid.filter((_, point) => POINTS[kind] & (1 << point));
    const { probability: weight = 1, animation } = details.get(id) ?? {};
    const other = colours.find((colour) => colour > WATER);
    if (other)
      notes.push(`Tile ${id} is left out: it has colour ${other}, and only land and water are kept.`);
    else if (hflip || vflip || dflip) notes.push(`A flipped copy of tile ${id} is left out.`);
    else if (weight === 0) notes.push(`Tile ${id} is left out: its probability is 0.`);
    else {
      const mask =
        wangid.reduce((sum, colour, point) => sum | (Number(colour === LAND) << point), 0) & POINTS[kind];
      if (!byMask.has(mask)) byMask.set(mask, []);
      byMask.get(mask)!.push({ id, weight, bare: colours.includes(UNSET) });
      if (animation !== undefined) notes.push(`Tile ${id} is changed: its animation is dropped.`);
    }
  }
  for (const [mask, tiles] of byMask) {
    if (tiles.every(({ bare }) => bare)) continue;
    for (const { id } of tiles.filter(({ bare }) => bare)) {
      notes.push(`Tile ${id} is left out: another has the same land, with water where this has no colour.`);
    }
    byMask.set(
      mask,
      tiles.filter(({ bare }) => !bare),
    );
  }
  return byMask;
}

/** The patterns that these masks serve, in the order to try them. */
function patternsOf(kind: Kind, masks: number[]): [Pattern, number][] {
  if (kind === 'edge') return masks.map((mask) => [sidesOf(mask), mask]);
  // A corner of a cell is land when all four cells that meet there are.
  const shapes = SHORE_SHAPES.map((shape): [Pattern, number] => [
    shape,
    toCompass(shape.land) & POINTS[kind],
  ]);
  const finer = masks
    .filter((mask) => kind === 'mixed' && shapeOf(fromCompass(mask)).land !== fromCompass(mask))
    .map((mask): [Pattern, number] => [exactly(fromCompass(mask)), mask]);
  return [...finer, ...shapes.filter(([, mask]) => masks.includes(mask))];
}

/** Only the ratios matter, so probabilities too large or small for a weight are scaled. */
function variantsOf(tiles: WangTile[]): Variant[] {
  const largest = tiles.reduce((most, { weight }) => Math.max(most, weight), 0);
  const scale = tiles.length === 1 || largest < 0.1 || largest > 1000 ? largest : 1;
  return tiles.map(({ id, weight }) => (weight === scale ? id : { id, weight: weight / scale }));
}

/** A set that may flip or turn its tiles does so for the shapes that it has no upright tile for. */
function withTransforms(rules: Rule[], { transformations: { hflip, vflip, rotate } }: TiledTileset): Rule[] {
  const allowed = {
    ...(hflip && { flipX: true }),
    ...(vflip && { flipY: true }),
    ...(rotate && { rotate: true }),
  };
  const all = [...rules, ...rules.map((rule) => ({ ...rule, ...allowed }))];
  const live = findLiveRules(lookupOf({ rules: all }));
  return all.filter((_, index) => live.has(index));
}

function describeLosses(source: TiledTileset): string[] {
  const { tilewidth, tileheight, transformations } = source;
  const { hflip, vflip, rotate, preferuntransformed } = transformations;
  return [
    !source.image && 'The tileset is not one image, so choose a sheet in Tiles.',
    tilewidth !== tileheight && `The tiles are ${tilewidth}×${tileheight}, but Thalweg cuts square ones.`,
    source.transparentcolor &&
      `The colour ${source.transparentcolor} is no longer clear. Give the PNG an alpha channel.`,
    source.tileoffset !== undefined && "The tileset's drawing offset is dropped.",
    (hflip || vflip || rotate) &&
      !preferuntransformed &&
      'Tiles are flipped or turned only for shapes that have no upright tile.',
  ].filter((note): note is string => Boolean(note));
}

function describeArt({ image, imagewidth, columns, tilewidth, margin, spacing }: TiledTileset): Tileset {
  const grid = { tileSize: tilewidth, margin, spacing };
  return {
    image: image || undefined,
    ...grid,
    columns: columns || tilesAlong(imagewidth ?? 0, grid) || undefined,
  };
}
