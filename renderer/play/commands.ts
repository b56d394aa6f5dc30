// What the bench's buttons and the other workspaces' requests do.
import type { RouteToWatch } from '#shared/game/watch';
import { fingerprintOf } from '#shared/playable/fingerprint';
import type { Phase, Tape } from '../game/session';
import { runJob } from '../host/jobs';
import { useDocument } from '../state/document';
import { notify } from '../state/notices';
import type { PlayRequest } from '../state/playRequests';
import { select, useSession } from '../state/session';
import { playOf } from '../terrains/table';
import { useBench } from './bench';
import { createRun, quietly, useFlight, withSession, type Wreck } from './flight';

const REWIND_SECONDS = 3;

export function watch(tape: Tape, tick = 0, phase: Phase = 'flying'): void {
  withSession((session) => session.watch(tape, tick, phase));
}

/** Old inputs would not fly an edited preset, so then only the place is taken over. */
export function takeOver(tape: Tape, tick: number, spot?: number): void {
  withSession((session) => {
    session.takeOver(tape, tick);
    const { preset } = useDocument.getState();
    if (fingerprintOf(preset) === fingerprintOf(tape.preset)) return;
    session.begin(createRun(preset, { ...session.game.carryOn(), spot }));
  });
}

export function rewind({ tape, crash, lifeFrom }: Wreck): void {
  takeOver(tape, Math.max(lifeFrom, crash.tick - REWIND_SECONDS * tape.preset.rate), crash.distance);
}

/** Goes back to the crash if the game has moved on, so that an edit is tried there. */
export function editPlace({ tape, crash }: Wreck): void {
  const { biome, entry, index, tick, distance } = crash;
  const { game, options } = useFlight.getState().run!;
  if (game.crash?.distance !== distance && options.spot !== distance) watch(tape, tick, 'paused');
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
  const { run } = useFlight.getState();
  const isWanted = (): boolean => useFlight.getState().run === run;
  // So that a restart, or leaving the replay, flies this very place.
  const settle = (): void => quietly(() => useBench.setState({ from, locked: true, newSeeds: false }));
  if (request.kind === 'fly') {
    await playOf(preset.kind).prepare?.(preset, { seed, speed, from }, isWanted);
    if (!isWanted()) return;
    settle();
    return withSession((session) => session.begin(createRun(preset, { seed, speed, from })));
  }

  let route: RouteToWatch | undefined;
  while (!route && isWanted()) route = await runJob('proof', 'routeToWatch', { preset, seed, speed, from });
  if (route) await playOf(preset.kind).prepare?.(preset, route.options, isWanted);
  if (!route || !isWanted()) return;
  const { blockedAt, ...tape } = route;
  settle();
  watch({ ...tape, preset });
  if (blockedAt !== undefined) notify(`This route ends at ${blockedAt} px, where nothing gets past.`);
}
