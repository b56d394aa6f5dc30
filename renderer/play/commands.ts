// What the bench's buttons and the other workspaces' requests do.
import { fingerprintOf } from '#shared/playable/fingerprint';
import { FURTHEST_WHOLE, makeMore } from '#shared/terrains/cave/game/start';
import { TICKS_PER_SECOND } from '#shared/core/numbers';
import type { GameOptions } from '#shared/playable/game';
import type { RouteToWatch } from '#shared/game/watch';
import type { Preset } from '#shared/terrains/preset';
import type { Phase, Tape } from '../game/session';
import { runJob } from '../host/jobs';
import { useDocument } from '../state/document';
import { notify } from '../state/notices';
import { select, useSession } from '../state/session';
import { useBench } from './bench';
import { createRun, quietly, useFlight, withSession, type Wreck } from './flight';
import type { PlayRequest } from '../state/playRequests';

const REWIND = 3 * TICKS_PER_SECOND;
/** How long the cave is made for between frames, and how long a wait is worth a word. */
const TURN_MS = 50;
const QUIET_MS = 300;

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
  takeOver(tape, Math.max(lifeFrom, crash.tick - REWIND), crash.distance);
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
    await makeCave(preset, { seed, speed, from }, isWanted);
    if (!isWanted()) return;
    settle();
    return withSession((session) => session.begin(createRun(preset, { seed, speed, from })));
  }

  let route: RouteToWatch | undefined;
  while (!route && isWanted()) route = await runJob('proof', 'routeToWatch', { preset, seed, speed, from });
  if (route) await makeCave(preset, route.options, isWanted);
  if (!route || !isWanted()) return;
  const { blockedAt, ...tape } = route;
  settle();
  watch({ ...tape, preset });
  if (blockedAt !== undefined) notify(`This route ends at ${blockedAt} px, where nothing gets past.`);
}

/** Makes a cave as far as a game's start, a little at a time, so that the game gets the preview's repairs. */
async function makeCave(preset: Preset, options: GameOptions, isWanted: () => boolean): Promise<void> {
  if (preset.kind !== 'cave') return;
  if (preset.guarantee.repair && options.from! > FURTHEST_WHOLE)
    notify(
      `Beyond ${FURTHEST_WHOLE.toLocaleString('en')} px, the game's repairs can differ from the preview's.`,
    );
  const began = performance.now();
  while (isWanted()) {
    const until = performance.now() + TURN_MS;
    while (performance.now() < until) if (!makeMore(preset, options)) return;
    if (until - began > QUIET_MS) notify('Making the cave up to there…');
    await new Promise((resolve) => setTimeout(resolve));
  }
}
