import { createRandom } from '../../../kernel/random';
import { loosen, type Lesson } from '../../../kernel/river/generators/wfc/lesson';
import { settleGrid, UNSETTLED } from '../../../kernel/river/generators/wfc/wfc';
import { LAND, WATER } from '../../../kernel/river/grid';
import type { Fault } from '../../../preset/problems';
import type { WfcBiome } from '../biomes';
import { learn } from './learn';
import { LARGEST_SAMPLE } from './sample';

/** Why a sample cannot work, if it cannot. The path starts inside the sample. */
export function sampleFault({ sample, mode }: Pick<WfcBiome, 'sample' | 'mode'>): Fault | undefined {
  for (const [row, text] of sample.entries()) {
    const stray = text.search(/[^#~]/);
    if (stray >= 0) {
      const message = 'A sample is made of # (land) and ~ (water).';
      return { path: [row], message, at: { from: stray, to: stray + 1 } };
    }
    if (text.length < 1 || text.length > LARGEST_SAMPLE) {
      return { path: [row], message: `A sample's rows have from 1 to ${LARGEST_SAMPLE} cells.` };
    }
    if (text.length !== sample[0].length) {
      return {
        path: [row],
        message: `This row has ${text.length} cells, and the first has ${sample[0].length}.`,
      };
    }
  }
  const message = whyNoRiver(sample, mode);
  return message ? { path: [], message, at: 'key' } : undefined;
}

/** The wave's work grows with both the cells to fill and the tiles to choose among. */
const MOST_WORK = 30_000_000;

export function workFault(
  { sample, mode }: Pick<WfcBiome, 'sample' | 'mode'>,
  cells: number,
): Fault | undefined {
  const tiles = learn(sample).patterns.length;
  if (mode === 'rows' || tiles * cells <= MOST_WORK) return undefined;
  const message =
    `The sample has ${tiles} different tiles, so a section can have at most ${Math.floor(MOST_WORK / tiles)} ` +
    `cells, and this one has ${cells}. Paint a plainer sample, or make sections smaller.`;
  return { path: [], message, at: 'key' };
}

function whyNoRiver(sample: string[], mode: WfcBiome['mode']): string | undefined {
  if (!sample.some((row) => row.includes('~'))) return 'The sample has no water. Paint a river in it.';
  if (!sample.some((row) => row.includes('#')))
    return 'The sample has no land. Paint a bank beside the water.';
  if (mode === 'rows') return undefined;
  if (!sample.some((row) => row.includes('~~~')) || !learn(sample).patterns.includes(0)) {
    return 'The sample has no open water. Paint some at least 3 cells wide and 3 long.';
  }
  if (!canLineABand(learn(sample))) {
    return 'The sample has no bank that can run on beside the water. Paint a stretch of river from top to bottom.';
  }
  return undefined;
}

const TRIAL = { columns: 24, rows: 32 };

/** A preset is read at every step of a drag, so each sample is tried only once. */
const tried = new WeakMap<Lesson, boolean>();

function canLineABand(lesson: Lesson): boolean {
  if (tried.has(lesson)) return tried.get(lesson)!;
  const { columns, rows } = TRIAL;
  const row = new Uint8Array(columns).fill(LAND).fill(UNSETTLED, 1, -1).fill(WATER, 10, -10);
  const grid = Array.from({ length: rows }, () => row.slice());
  tried.set(lesson, settleGrid(loosen(lesson), grid, createRandom(0)));
  return tried.get(lesson)!;
}
