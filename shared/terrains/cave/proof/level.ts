import type { Tolerance, Verdict } from '../../../core/course';
import { Refusal } from '../../../core/failure';
import { pixelOf, toSteps } from '../../../core/numbers';
import type { CaveBox, Walls } from '../../../kernel/cave/chunk';
import { CHUNK_WIDTH } from '../../../kernel/cave/terms';
import { clamp } from '../../../kernel/numbers';
import { CONTROLS } from '../../../proof/controls';
import { Proof } from '../../../proof/proof';
import { describeExcess, type Flown } from '../physics';
import { courseThrough } from './course';
import type { Timeline } from './timeline';

const MOST_ROCKS_TOGETHER = 1024;

export interface ProofOptions {
  timeline: Timeline;
  tolerance: Tolerance;
  route?: boolean;
}

/** A cave from its first column. `open` gives a way to read its chunks, afresh and in order. */
export interface ChunkedCave extends Flown {
  start: number;
  length: number;
  open(): (index: number) => Walls;
}

/** A cave of any origin. Its rocks may overlap each other and its edges. */
export interface CaveLevel extends Omit<ChunkedCave, 'length' | 'open'> {
  roof: ArrayLike<number>;
  floor: ArrayLike<number>;
  rocks?: readonly CaveBox[];
}

export function proveCaveLevel(level: CaveLevel, options: ProofOptions): Verdict {
  return proveChunks({ ...level, length: level.roof.length, open: () => chunksOf(level) }, options);
}

export function proveChunks(cave: ChunkedCave, { timeline, tolerance, route }: ProofOptions): Verdict {
  const excess = describeExcess(cave, tolerance.hold);
  if (excess) throw new Refusal(excess);
  const trial = { start: toSteps(cave.start, pixelOf(cave.rate)), timeline, end: cave.length, tolerance };
  const proof = new Proof(() => courseThrough(cave, cave.open(), trial), route);
  const { fatalTick } = proof.advance(timeline.ticksThrough(cave.length, cave.craft.width));
  if (fatalTick !== undefined) return { flyable: false, blockedAt: timeline.tailAt(fatalTick) };
  return route ? { flyable: true, route: proof.spell(CONTROLS[cave.craft.control].keys) } : { flyable: true };
}

function chunksOf({ height, roof, floor, rocks = [] }: CaveLevel): (index: number) => Walls {
  const waiting = rocks.filter((rock) => rock.width > 0).sort((a, b) => b.x - a.x);
  let reaching: CaveBox[] = [];
  return inOrder((index) => {
    const from = index * CHUNK_WIDTH;
    reaching = reaching.filter((rock) => rock.x + rock.width > from);
    while (waiting.length > 0 && waiting.at(-1)!.x < from + CHUNK_WIDTH) reaching.push(waiting.pop()!);
    if (reaching.length > MOST_ROCKS_TOGETHER) {
      throw new Refusal(
        `At most ${MOST_ROCKS_TOGETHER} rocks can lie in the same ${CHUNK_WIDTH} columns. More do from column ${from}.`,
      );
    }
    const walls: Walls = { roof: [], floor: [], rocks: reaching };
    for (let x = from; x < Math.min(roof.length, from + CHUNK_WIDTH); x++) {
      walls.roof.push(clamp(Math.ceil(roof[x]), 0, height));
      walls.floor.push(clamp(Math.floor(floor[x]), 0, height));
    }
    return walls;
  });
}

/** Makes each chunk once, in order, and keeps as many as the widest craft can be in. */
export function inOrder(make: (index: number) => Walls): (index: number) => Walls {
  const kept = 6;
  const chunks: Walls[] = [];
  let made = 0;
  return (index) => {
    for (; made <= index; made++) chunks[made % kept] = make(made);
    return chunks[index % kept];
  };
}
