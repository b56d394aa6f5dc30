// What the bench's buttons and the other workspaces' requests do.
import { TICKS_PER_SECOND } from '#shared/core/numbers';
import { rulesOf } from '#shared/game/rules';
import { Run } from '#shared/game/run';
import type { Phase, Tape } from '../game/session';
import { runJob } from '../host/jobs';
import { useDocument } from '../state/document';
import { notify } from '../state/notices';
import { select, useSession } from '../state/session';
import { useBench } from './bench';
import { quietly, useFlight, withSession, type Wreck } from './flight';
import type { PlayRequest } from './requests';

const REWIND = 3 * TICKS_PER_SECOND;

/** The toolbar always shows the seed and speed of what is on screen. */
function adopt({ options: { seed, speed, invincible = false } }: Tape): void {
  quietly(() => {
    useSession.setState(speed === undefined ? { seed } : { seed, speed });
    useBench.setState({ locked: speed !== undefined, invincible });
  });
}

export function watch(tape: Tape, tick = 0, phase: Phase = 'flying'): void {
  withSession((session) => {
    adopt(tape);
    session.watch(tape, tick, phase);
  });
}

/** Old inputs would not fly an edited preset, so then only the place is taken over. */
export function takeOver(tape: Tape, tick: number): void {
  withSession((session) => {
    adopt(tape);
    session.takeOver(tape, tick);
    const { preset } = useDocument.getState();
    if (rulesOf(preset) === rulesOf(tape.preset)) return;
    session.begin(new Run(preset, { ...tape.options, from: session.game.distance }));
  });
}

export function rewind({ tape, crash }: Wreck): void {
  takeOver(tape, Math.max(0, crash.tick - REWIND));
}

export function editPlace({ crash: { biome, entry, index } }: Wreck): void {
  select({ kind: 'biome', biome, entry, place: index });
  useBench.setState({ side: 'Terrain', newSeeds: false });
}

export function restart(): void {
  withSession((session) => session.begin());
}

export async function honour(request: PlayRequest): Promise<void> {
  const { preset } = useDocument.getState();
  const { seed, speed } = useSession.getState();
  if (request.kind === 'replay')
    return watch({ ...request.recording, preset: request.preset ?? preset }, request.tick);

  const from = Math.max(0, Math.floor(request.distance));
  if (request.kind === 'fly') {
    quietly(() => useBench.setState({ from, locked: true, newSeeds: false }));
    const { invincible } = useBench.getState();
    return withSession((session) => session.begin(new Run(preset, { seed, speed, from, invincible })));
  }

  const { run } = useFlight.getState();
  const { tick, blockedAt, ...tape } = await runJob('proof', 'routeToWatch', { preset, seed, speed, from });
  if (useFlight.getState().run !== run) return;
  watch({ ...tape, preset }, tick);
  if (blockedAt !== undefined) notify(`This route ends at ${blockedAt} px, where nothing gets past.`);
}
