import type { Tolerance, Verdict } from '../../../core/course';
import { Refusal } from '../../../core/failure';
import { clamp } from '../../../core/numbers';
import { CHUNK_WIDTH, isSolid, type Rock, type Walls } from '../chunk';
import type { CaveCraft } from '../schema';
import { everyState, holdsOf } from './backward';
import { flyTo, lastTickBefore } from './forward';
import { columnAt, type Course, type Passage } from './passage';
import { chooseMove, type State } from './route';
import { rulesOf } from './rules';
import { heightOf, startStates } from './states';

const MOST_ROCKS_TOGETHER = 1024;

export interface ProofOptions {
  speed: number;
  tolerance: Tolerance;
  /** Finding a route reads the course again, from the end backwards. */
  route?: boolean;
}

/** A cave of any origin. Its rocks may overlap each other and its edges. */
export interface PlainCave {
  height: number;
  start: number;
  craft: CaveCraft;
  roof: ArrayLike<number>;
  floor: ArrayLike<number>;
  rocks?: readonly Rock[];
}

export function proveTerrain(cave: PlainCave, { speed, tolerance, route }: ProofOptions): Verdict {
  const rules = rulesOf(cave.craft, cave.height, tolerance);
  return prove({ rules, course: courseOf(cave), origin: 0, speed }, cave.start, cave.roof.length, route);
}

/** Whether any inputs survive every tick at which the craft lies wholly within `length` columns. */
export function prove(passage: Passage, start: number, length: number, route = false): Verdict {
  const lastTick = lastTickBefore(passage, length);
  const fatalTick = flyTo(passage, { tick: 0, states: startStates(passage.rules, start) }, lastTick);
  if (fatalTick !== undefined) return { flyable: false, blockedAt: columnAt(passage, fatalTick) };
  return route ? { flyable: true, route: findRoute(passage, start, lastTick) } : { flyable: true };
}

function findRoute(passage: Passage, start: number, lastTick: number): string {
  const inputs: string[] = [];
  let state: State = { y: heightOf(passage.rules, start), v: 0 };
  for (const hold of holdsOf(passage, 0, lastTick, everyState(passage))) {
    const move = chooseMove(passage, state, hold);
    inputs.push((move.pressed ? '1' : '0').repeat(hold.ticks));
    state = move;
  }
  return inputs.join('');
}

function courseOf({ height, roof, floor, rocks = [] }: PlainCave): Course {
  const waiting = rocks.filter(isSolid).sort((a, b) => b.x - a.x);
  const chunks: Walls[] = [];
  let reaching: Rock[] = [];
  for (let from = 0; from < roof.length; from += CHUNK_WIDTH) {
    const rows = (all: ArrayLike<number>): number[] =>
      Array.from({ length: CHUNK_WIDTH }, (_, column) => clamp(all[from + column] ?? 0, 0, height));
    reaching = reaching.filter((rock) => rock.x + rock.width > from);
    while (waiting.length > 0 && waiting.at(-1)!.x < from + CHUNK_WIDTH) reaching.push(waiting.pop()!);
    if (reaching.length > MOST_ROCKS_TOGETHER) {
      throw new Refusal(
        `At most ${MOST_ROCKS_TOGETHER} rocks can lie in the same ${CHUNK_WIDTH} columns. More do from column ${from}.`,
      );
    }
    chunks.push({ roof: rows(roof), floor: rows(floor), rocks: reaching });
  }
  return (index) => chunks[index];
}
