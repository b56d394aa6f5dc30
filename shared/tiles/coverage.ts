// What a rule table does and fails to do, whatever the map.
import { isFinalRule, matchesAt, type TileLookup } from '../kernel/tiles/lookup';
import { fittingFlips, seenWith, squaresBeyond, type TileRule } from '../kernel/tiles/rules';
import { NEIGHBOURHOODS, squareBit, type Pattern } from './neighbourhood';
import { SHORE_SHAPES } from './shapes';
import { appliedAt, EVERY_SITUATION } from './situations';

export interface ShapeCoverage {
  shape: Pattern;
  /** Whether all, some or none of the shape's neighbourhoods are sure of a tile. */
  covered: 'all' | 'some' | 'none';
}

const SQUARE_NAMES = [
  ['at top left', 'above', 'at top right'],
  ['to the left', 'in the centre', 'to the right'],
  ['at bottom left', 'below', 'at bottom right'],
];

/** `holds` says whether the sheet has a tile. Decoration covers nothing. */
export function coverShapes(
  lookup: TileLookup,
  holds: (id: number) => boolean = () => true,
): ShapeCoverage[] {
  const isSure = (around: number): boolean => {
    const winners = matchesAt(lookup, around).filter(({ rule }) => !rule.through);
    return (
      winners.some(({ rule }) => isFinalRule(rule)) && winners.every(({ rule }) => rule.ids.every(holds))
    );
  };
  return SHORE_SHAPES.map((shape) => {
    const sure = EVERY_SITUATION.slice(0, NEIGHBOURHOODS)
      .filter((around) => (around & shape.care) === shape.land)
      .map(isSure);
    return { shape, covered: sure.every(Boolean) ? 'all' : sure.some(Boolean) ? 'some' : 'none' };
  });
}

/** The index of each rule that can apply somewhere on some map. */
export function findLiveRules(lookup: TileLookup): Set<number> {
  const live = new Set<number>();
  for (const situation of EVERY_SITUATION) {
    for (const { index } of matchesAt(lookup, situation)) live.add(index);
  }
  return live;
}

/** Why a rule that is not live can never win. */
export function explainDeadRule(lookup: TileLookup, index: number): string {
  const rule = lookup.rules[index];
  if (rule.chance === 0) return 'its chance is 0';
  const hiders = new Set(
    EVERY_SITUATION.filter((situation) => fittingFlips(rule, situation).length > 0).map(
      (situation) => matchesAt(lookup, situation).at(-1)!.index + 1,
    ),
  );
  const [first] = hiders;
  return hiders.size === 1 ? `rule ${first} comes first` : `rule ${first} and others come first`;
}

export interface Explanation {
  applied: boolean;
  text: string;
}

/** Gives what became of each rule at one cell. Rules below the winner were never tried, and get nothing. */
export function explainCell(
  lookup: TileLookup,
  situation: number,
  cellKey: number,
): (index: number) => Explanation | undefined {
  const applied = appliedAt(lookup, situation, cellKey);
  const winner = applied.find(({ rule }) => !rule.through);
  return (index) => {
    const rule = lookup.rules[index];
    if (applied.some((match) => match.index === index))
      return { applied: true, text: rule.through ? 'Adds a tile on top' : 'Wins here' };
    return winner && index > winner.index ? undefined : { applied: false, text: whyNot(rule, situation) };
  };
}

function whyNot(rule: TileRule, situation: number): string {
  if (fittingFlips(rule, situation).length > 0) return `Missed its ${rule.chance / 100}% chance`;
  const around = seenWith(rule.outside, situation);
  const squares = (bits: number): number => bits.toString(2).replaceAll('0', '').length;
  const wrong = rule.poses
    .map(({ care, land }) => (around & care) ^ land)
    .reduce((nearest, bits) => (squares(bits) < squares(nearest) ? bits : nearest));
  if (wrong === 0 && squaresBeyond(situation)) return 'Tests a cell outside the map';
  const square = [4, 1, 3, 5, 7, 0, 2, 6, 8].find((at) => wrong & squareBit(at % 3, Math.floor(at / 3)))!;
  const [x, y] = [square % 3, Math.floor(square / 3)];
  return `Needs ${around & squareBit(x, y) ? 'water' : 'land'} ${SQUARE_NAMES[y][x]}`;
}
