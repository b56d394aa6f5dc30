// The rules of an LDtk auto-layer. Its first IntGrid value is land, and an empty cell is water.
import * as z from 'zod';
import type { Outside, Rule } from '../../tiles/rule';
import type { Tileset } from '../../tiles/schema';
import { choose, readForeignJson, type Imported } from './foreign';

const ANY_VALUE = 1_000_001;
/** A pattern names a group of values as the group's uid plus 1, times this. */
const GROUP_STEP = 1000;
const OFFSETS = [
  'tileXOffset',
  'tileYOffset',
  'tileRandomXMin',
  'tileRandomXMax',
  'tileRandomYMin',
  'tileRandomYMax',
];

const id = z.int().min(0);

const ldtkRule = z.looseObject({
  uid: z.number(),
  active: z.boolean().default(true),
  size: z.int().min(1),
  pattern: z.array(z.int()),
  tileRectsIds: z.array(z.array(id.nullable())).nullish(),
  tileIds: z.array(id).nullish(),
  tileMode: z.string().default('Single'),
  chance: z.number().min(0).max(1).default(1),
  alpha: z.number().default(1),
  breakOnMatch: z.boolean().default(true),
  flipX: z.boolean().default(false),
  flipY: z.boolean().default(false),
  xModulo: z.number().default(1),
  yModulo: z.number().default(1),
  perlinActive: z.boolean().default(false),
  outOfBoundsValue: z.int().nullish(),
});

const ldtkGroup = z.object({
  name: z.string(),
  active: z.boolean().default(true),
  isOptional: z.boolean().default(false),
  requiredBiomeValues: z.array(z.unknown()).default([]),
  rules: z.array(ldtkRule),
});

const ldtkTileset = z.object({
  uid: z.number(),
  relPath: z.string().nullish(),
  pxWid: z.int(),
  tileGridSize: z.int().min(1),
  spacing: z.int().min(0).default(0),
  padding: z.int().min(0).default(0),
  cachedPixelData: z.object({ opaqueTiles: z.string().nullish() }).nullish(),
});

const ldtkProject = z.object({
  defs: z.object({
    tilesets: z.array(ldtkTileset),
    layers: z.array(
      z.object({
        identifier: z.string(),
        uid: z.number(),
        intGridValues: z
          .array(z.object({ value: z.int().optional(), groupUid: z.int().default(0) }))
          .default([]),
        autoSourceLayerDefUid: z.number().nullish(),
        tilesetDefUid: z.number().nullish(),
        autoTilesetDefUid: z.number().nullish(),
        autoTilesKilledByOtherLayerUid: z.number().nullish(),
        autoRuleGroups: z.array(ldtkGroup).default([]),
      }),
    ),
  }),
});

type LdtkRule = z.output<typeof ldtkRule>;

interface Context {
  /** Each number by which a pattern can ask for land. */
  land: number[];
  opaque: string;
}

export function importLdtk(file: string, text: string, wanted?: string): Imported {
  const { layers, tilesets } = readForeignJson(file, text, ldtkProject).defs;
  const ruled = layers
    .filter((layer) => layer.autoRuleGroups.some((group) => group.rules.length > 0))
    .map((layer) => ({ ...layer, name: layer.identifier }));
  const layer = choose(file, 'layer with rules', ruled, wanted);
  const source = layers.find(({ uid }) => uid === layer.autoSourceLayerDefUid) ?? layer;
  const art = tilesets.find(({ uid }) => uid === (layer.tilesetDefUid ?? layer.autoTilesetDefUid));
  const { value = 1, groupUid = 0 } = source.intGridValues.at(0) ?? {};
  const context = {
    land: [value, ANY_VALUE, (groupUid + 1) * GROUP_STEP],
    opaque: art?.cachedPixelData?.opaqueTiles ?? '',
  };

  const rules: Rule[] = [];
  const notes: string[] = [];
  if (!art?.relPath) notes.push('The layer names no image file, so choose one in Tiles.');
  if (layer.autoTilesKilledByOtherLayerUid) notes.push("Another layer no longer hides this one's tiles.");
  for (const group of layer.autoRuleGroups) {
    group.rules.forEach((rule, index) => {
      const label = `Rule ${index + 1} of "${group.name}" (uid ${rule.uid})`;
      const obstacles = [...groupObstacles(group), ...ruleObstacles(rule, context)];
      if (obstacles.length > 0) notes.push(`${label} is left out: ${obstacles.join('; ')}.`);
      else {
        rules.push(convert(rule, context));
        const losses = findLosses(rule, context);
        if (losses.length > 0) notes.push(`${label} is changed: ${losses.join('; ')}.`);
      }
    });
  }
  const choices = ruled.map(({ name }) => name);
  return { name: layer.name, choices, tileset: art && describeArt(art), rules, notes };
}

function describeArt({
  relPath,
  pxWid,
  tileGridSize,
  spacing,
  padding,
}: z.output<typeof ldtkTileset>): Tileset {
  const columns = Math.max(1, Math.ceil((pxWid - 2 * padding) / (tileGridSize + spacing)));
  return { image: relPath || undefined, tileSize: tileGridSize, margin: padding, spacing, columns };
}

function reasons(candidates: Record<string, unknown>): string[] {
  return Object.keys(candidates).filter((reason) => candidates[reason]);
}

function groupObstacles({ active, isOptional, requiredBiomeValues }: z.output<typeof ldtkGroup>): string[] {
  return reasons({
    'its group is switched off': !active && !isOptional,
    'its group is optional': isOptional,
    'its group is only for some biomes': requiredBiomeValues.length > 0,
  });
}

function ruleObstacles(rule: LdtkRule, { land }: Context): string[] {
  const { size, pattern } = rule;
  if (size % 2 === 0 || pattern.length !== size * size) return ['its pattern is damaged'];
  const reach = (square: number): number =>
    Math.max(Math.abs((square % size) - (size >> 1)), Math.abs(Math.floor(square / size) - (size >> 1)));
  const other = pattern.find((value) => value > 0 && !land.includes(value));
  return reasons({
    'it is switched off': !rule.active,
    [`its ${size}×${size} pattern looks beyond 3×3`]: pattern.some(
      (value, at) => value !== 0 && reach(at) > 1,
    ),
    [`it needs IntGrid value ${other}, which is not land`]: other,
    'it has no tile': stampsOf(rule).flat().length === 0,
    'it places a stamp of several tiles': stampsOf(rule).some((stamp) => stamp.length > 1),
    'it uses modulo': rule.xModulo > 1 || rule.yModulo > 1,
    'it uses Perlin noise': rule.perlinActive,
  });
}

function findLosses(rule: LdtkRule, { land, opaque }: Context): string[] {
  const opacities = new Set(
    stampsOf(rule)
      .flat()
      .map((tile) => opaque[tile] === '1'),
  );
  const outside = rule.outOfBoundsValue;
  return reasons({
    'its opacity is dropped': rule.alpha < 1,
    'its pixel offsets are dropped': OFFSETS.some((key) => rule[key]),
    'it no longer tests for values other than land': rule.pattern.some(
      (value) => value < 0 && !land.includes(-value),
    ),
    [`value ${outside} outside the map becomes water`]: outside && outside !== land[0],
    'its opaque tiles no longer stop later rules': !rule.breakOnMatch && opacities.size > 1,
  });
}

/** Each of the rule's variants, as the tiles that it places. */
function stampsOf({ tileRectsIds, tileIds, tileMode }: LdtkRule): number[][] {
  if (tileRectsIds) return tileRectsIds.map((stamp) => stamp.filter((tile) => tile !== null));
  return tileMode === 'Stamp' ? [tileIds ?? []] : (tileIds ?? []).map((tile) => [tile]);
}

function convert(rule: LdtkRule, { land, opaque }: Context): Rule {
  const { size, pattern, breakOnMatch, outOfBoundsValue } = rule;
  const square = (x: number, y: number): string => {
    const value = size === 1 && (x !== 0 || y !== 0) ? 0 : pattern[(size * size - 1) / 2 + y * size + x];
    return !land.includes(Math.abs(value)) ? '?' : value > 0 ? '#' : '~';
  };
  const tiles = stampsOf(rule).flat();
  // In LDtk an opaque tile stops later rules, though every flip of its own rule is still placed.
  const hides = rule.alpha >= 1 && tiles.every((tile) => opaque[tile] === '1');
  const outside: Outside =
    typeof outOfBoundsValue !== 'number' ? 'none' : outOfBoundsValue === land[0] ? 'land' : 'water';
  return {
    when: [-1, 0, 1].map((y) => [-1, 0, 1].map((x) => square(x, y)).join('')),
    tiles,
    ...(rule.flipX && { flipX: true }),
    ...(rule.flipY && { flipY: true }),
    ...(!breakOnMatch && (hides ? { stack: true } : { through: true })),
    ...(rule.chance < 1 && { chance: rule.chance }),
    outside,
  };
}
