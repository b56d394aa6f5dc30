// Click and cycle: choosing a cell, trying tiles on it, and making the rule.
import { clamp } from '#shared/core/numbers';
import { seenWith, squaresBeyond } from '#shared/kernel/tiles/rules';
import { tilesAt } from '#shared/kernel/tiles/tiling';
import { lookupOf } from '#shared/tiles/compile';
import {
  placeAsFallback,
  placeInList,
  placeInText,
  placeToWin,
  withRules,
  type Placing,
} from '#shared/tiles/edit';
import { ID_BITS, writePattern } from '#shared/tiles/neighbourhood';
import { tileRiver, type RiverTiles } from '#shared/tiles/river';
import type { Rule } from '#shared/tiles/schema';
import { rulesOf } from '#shared/tiles/sets';
import { centreOf, exactly, shapeOf } from '#shared/tiles/shapes';
import { appliedAt } from '#shared/tiles/situations';
import { rankTiles, type Neighbours } from '#shared/tiles/suggest';
import { keyOfCell } from '#shared/tiles/survey';
import { notify } from '../state/notices';
import { editRules } from './edits';
import { selectRule, useTiles, type Reach } from './state';
import type { Bench } from './useBench';

const PATTERNS = { exact: exactly, shape: shapeOf, rest: centreOf };

/** Selects a cell, and with it the rule that gives it its tile. */
export function selectCell({ survey, preset, seed }: Bench, cell: number): void {
  const biome = survey.biomes[Math.floor(cell / survey.columns)];
  const applied = appliedAt(
    lookupOf(rulesOf(preset, biome)),
    survey.situations[cell],
    keyOfCell(survey, seed, cell),
  );
  useTiles.setState({ cell, biome, reach: 'exact' });
  selectRule(applied.at(-1)?.index);
}

export function moveCell(bench: Bench, from: number, right: number, up: number): void {
  const { columns, biomes } = bench.survey;
  const column = clamp((from % columns) + right, 0, columns - 1);
  selectCell(bench, clamp(Math.floor(from / columns) + up, 0, biomes.length - 1) * columns + column);
}

export function goToNextGap(bench: Bench): void {
  const [bottom] = bench.tiles.layers;
  const next = bottom.indexOf(0, (bench.cell ?? -1) + 1);
  if (bench.gaps.length > 0) selectCell(bench, next < 0 ? bottom.indexOf(0) : next);
  else notify('Every cell here has a rule.');
}

export function tryTile(bench: Bench, cell: number, tile: number): void {
  useTiles.setState(({ trial }) => ({ trial: { tile, order: trial?.order ?? likeliest(bench, cell) } }));
}

export function cycleTile(bench: Bench, cell: number, step: 1 | -1): void {
  const { trial } = useTiles.getState();
  const order = trial?.order ?? likeliest(bench, cell);
  if (order.length === 0)
    return notify(bench.problem ?? 'The sheet has no tiles at this tile size.', 'error');
  const place = trial ? order.indexOf(trial.tile) + step : Math.min(step, 0);
  useTiles.setState({ trial: { tile: order.at(place % order.length)!, order } });
}

/** The tile that a rule made now would have: the one on trial, or else the one that the cell has. */
function tileInHand({ tiles }: Bench, cell: number): number | undefined {
  const own = tilesAt(tiles, cell).at(0);
  return useTiles.getState().trial?.tile ?? (own !== undefined && own <= ID_BITS ? own : undefined);
}

export function makeRule(bench: Bench, cell: number, reach: Reach): void {
  const tile = tileInHand(bench, cell);
  if (tile === undefined) return notify('Choose a tile first: press Space, or click the sheet.');
  const placing = placeRule(bench, cell, tile, reach);
  editRules(bench, 'Make rule', (text, path) => placeInText(text, path, placing));
  selectRule(placing.index);
}

/** The map's tiles as they would be with the rule made. */
export function previewRule(bench: Bench, cell: number, tile: number, reach: Reach): RiverTiles {
  const { preset, biome, table, seed, river, survey } = bench;
  const rules = placeInList(table.rules, placeRule(bench, cell, tile, reach));
  return tileRiver(withRules(preset, biome, rules), seed, river, survey);
}

function placeRule({ survey, table }: Bench, cell: number, tile: number, reach: Reach): Placing {
  const situation = survey.situations[cell];
  const pattern = PATTERNS[reach](seenWith(table.outside, situation));
  const rule: Rule = { when: writePattern(pattern), tiles: [tile] };
  // Otherwise the rule would not match the very cell that it was made for.
  if (table.outside === 'none' && pattern.care & squaresBeyond(situation)) rule.outside = 'extend';
  return (reach === 'rest' ? placeAsFallback : placeToWin)(table, rule);
}

/** The cell's own tile comes last, so that the first press always changes something. */
function likeliest({ sheet, lookup, survey, tiles, table }: Bench, cell: number): number[] {
  const { columns, situations } = survey;
  const around = (other: number): number => seenWith(table.outside, situations[other]);
  const column = cell % columns;
  const beside = [
    cell + columns,
    column + 1 < columns ? cell + 1 : -1,
    cell - columns,
    column > 0 ? cell - 1 : -1,
  ];
  const neighbours: Neighbours = beside.map((other) => {
    if (other < 0 || other >= situations.length) return undefined;
    return around(other) === around(cell) ? 'self' : tilesAt(tiles, other).at(0);
  });
  const order = sheet ? rankTiles(sheet, lookup, around(cell), neighbours) : [];
  const own = tilesAt(tiles, cell).at(0);
  return order.toSorted((a, b) => Number(a === own) - Number(b === own));
}
