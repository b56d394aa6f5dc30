// What repair needs to know about a craft on an empty screen, which is the most that carving can give it.
import { remembering } from '../../../core/remember';
import type { Guide } from '../../../kernel/cave/draft';
import { FAR, PIXEL } from '../../../kernel/numbers';
import { createTrack, retreat } from '../../../kernel/proof/retreat';
import { createStates, fillStates, findState, type States } from '../../../kernel/proof/states';
import { createTable } from '../../../kernel/proof/table';
import { thrustControl } from '../../../proof/controls';
import type { CavePreset } from '../schema';

/** Time enough to cross most of a screen, so that a cliff can be met halfway. */
const SHORTEST_LOOKBACK = 64;
const MOST_HOLDS = 4096;

type Flown = Pick<CavePreset, 'craft' | 'height' | 'guarantee'>;
type Steadiness = Pick<Guide, 'lookback' | 'safeStart'>;

/** Gives `undefined` for a craft that no repair can help. */
export const steadinessOf = remembering(findSteadiness, 16, ({ craft, height, guarantee }) =>
  JSON.stringify([craft, height, guarantee]),
);

/** Why no repair can help, if none can. */
export function describeHopeless(preset: Flown): string | undefined {
  if (steadinessOf(preset)) return undefined;
  const { craft, height, guarantee } = preset;
  const { margin, hold } = guarantee;
  const size = craft.height + 2 * margin;
  if (size <= height) {
    return `No repair can help: with a hold of ${hold} and a margin of ${margin}, this craft cannot stay on an empty screen ${height} pixels tall.`;
  }
  const what = margin > 0 ? `with its margin of ${margin} above and below, the craft` : 'the craft';
  return `No repair can help: ${what} is ${size} pixels tall, taller than the screen's ${height}.`;
}

/** Drops the states that must crash within one hold, then within two, until no more do. */
function findSteadiness({ craft, height, guarantee: { margin, hold } }: Flown): Steadiness | undefined {
  const [highest, lowest] = [margin, height - craft.height - margin];
  const track = createTrack(createTable(thrustControl(craft), hold, 0), 0);
  track.gaps = Array.from({ length: hold }, () => [highest * PIXEL, (lowest + 1) * PIXEL]);
  const modes = track.table.speeds.length;
  let [lasting, longer] = [createStates(modes), createStates(modes)];
  fillStates(lasting, -FAR, FAR);

  for (let holds = 0; holds < MOST_HOLDS && retreat(track, 0, hold, lasting, longer); holds++) {
    if (isSame(lasting, longer)) {
      const rows = Array.from({ length: lowest + 1 }, (_, row) => row);
      const starts = rows.filter((row) => findState(lasting, 0, row * PIXEL) >= 0);
      const lookback = hold * Math.max(holds, Math.ceil(SHORTEST_LOOKBACK / hold));
      return starts.length > 0 ? { lookback, safeStart: starts[starts.length >> 1] } : undefined;
    }
    [lasting, longer] = [longer, lasting];
  }
  return undefined;
}

function isSame(a: States, b: States): boolean {
  return (
    a.starts.every((start, mode) => start === b.starts[mode]) &&
    a.bounds.every((bound, at) => at >= a.count || bound === b.bounds[at])
  );
}
