// The workbench's one session, kept in step with the document, the toolbar and the bench.
import { shallow } from 'zustand/shallow';
import { messageOf } from '#shared/core/failure';
import { Run } from '#shared/game/run';
import { fingerprintOf } from '#shared/playable/fingerprint';
import type { Crash, GameOptions, Playable } from '#shared/playable/game';
import { defaultSpeed } from '#shared/terrains/common/speeds';
import type { Preset } from '#shared/terrains/preset';
import { Session, type Phase, type Tape } from '../game/session';
import { documentStore, useDocument } from '../state/document';
import { freshSeed, useSession } from '../state/session';
import { playOf } from '../terrains/table';
import { useBench } from './bench';
import { keepRun } from './runs';

/** A crash, and the run that led to it. */
export interface Wreck {
  tape: Tape;
  crash: Crash;
  /** The first tick of the life that it ended. */
  lifeFrom: number;
}

interface Flight {
  session?: Session;
  phase?: Phase;
  run?: Run;
  /** What is being watched, if anything. */
  tape?: Tape;
  /** The latest crash. It stays while the next run is flown. */
  wreck?: Wreck;
  /** Why there is no game to show. */
  error?: string;
}

export const useFlight = documentStore<Flight>({
  fresh: () => ({}),
  close: ({ session }) => session?.record(),
});

/** What the toolbar and the bench said when the current run was made. */
let followed: { options: GameOptions; preset: Preset } | undefined;

function wanted(): NonNullable<typeof followed> {
  const { seed, speed } = useSession.getState();
  const { locked, from } = useBench.getState();
  const options = { seed, speed: locked ? speed : undefined, from };
  return { options, preset: useDocument.getState().preset };
}

/** Changes the toolbar or the bench without that starting a run. */
export function quietly(change: () => void): void {
  change();
  followed = wanted();
}

/** A far start gets the preview's repairs if the cave has been made that far, as "Play from here" sees to. */
export function createRun(preset: Preset, options: GameOptions): Run {
  const whole = playOf(preset.kind).isPrepared?.(preset, options);
  return new Run(preset, whole ? { ...options, whole } : options);
}

function nextRun(): Run {
  quietly(() => useBench.getState().newSeeds && followed && useSession.setState({ seed: freshSeed() }));
  return createRun(followed!.preset, followed!.options);
}

export function tapeOf(run: Run): Tape {
  return { preset: run.preset, options: run.options, inputs: run.record().inputs };
}

/** A session falls silent once it has been replaced, as it is when another document is opened. */
function openSession(): Session {
  const isCurrent = (): boolean => useFlight.getState().session === session;
  const session: Session = new Session({
    nextRun,
    onRecorded: (...report) => isCurrent() && keepRun(...report),
    onChange: () => isCurrent() && publish(session),
  });
  return session;
}

/** The toolbar shows the seed and speed of what is on screen, so the inspector describes a crash as it was flown. */
function adopt({ options, game, preset }: Run): void {
  const { crash, terrainSpeed }: Playable = game;
  const flown = defaultSpeed(preset) === 'ramp' ? 'ramp' : terrainSpeed;
  const speed = options.speed ?? (crash && flown) ?? useSession.getState().speed;
  quietly(() => {
    useSession.setState({ seed: options.seed, speed });
    useBench.setState({ locked: options.speed !== undefined });
  });
}

function publish(session: Session): void {
  const { phase, run, watching, game } = session;
  const tape = watching?.tape;
  if (game.crash || run !== useFlight.getState().run) adopt(run);
  useFlight.setState(({ wreck }) => {
    const { crash } = game;
    const isKnown = wreck?.crash === crash || (wreck?.tape === tape && wreck?.crash.tick === crash?.tick);
    if (!crash || isKnown) return { phase, run, tape };
    const lifeFrom = (run.crashes.at(-2)?.tick ?? -1) + 1;
    return { phase, run, tape, wreck: { tape: tape ?? tapeOf(run), crash, lifeFrom } };
  });
}

export function fail(error: unknown): void {
  followed = undefined;
  useFlight.setState({ error: messageOf(error) }, true);
}

/** Does something to the session, which may find that the preset cannot be flown at this speed. */
export function withSession(act: (session: Session) => void): void {
  try {
    let { session } = useFlight.getState();
    if (!session) {
      followed = undefined;
      session = openSession();
      useFlight.setState({ session, phase: session.phase, run: session.run }, true);
    }
    act(session);
  } catch (error) {
    fail(error);
  }
}

/** Starts afresh for another seed, speed or start. After any other change it carries on where it is. */
function follow(session: Session): void {
  const { timeScale, invincible } = useBench.getState();
  Object.assign(session, { timeScale, invincible });
  const before = followed!;
  const { options, preset } = (followed = wanted());
  if (!shallow(before.options, options)) return session.begin(createRun(preset, options));
  if (preset === before.preset) return;

  const { run, game, phase, watching } = session;
  if (fingerprintOf(preset) === fingerprintOf(run.preset)) return session.restyle(preset);
  session.begin(createRun(preset, game.carryOn()), phase === 'flying' && !watching ? phase : 'ready');
}

/** Takes up any change that has not been followed yet. */
export function catchUp(): void {
  withSession(follow);
}

/** Follows every change until the function that it returns is called. */
export function followChanges(): () => void {
  catchUp();
  // Several stores change for one cause, such as choosing a speed, so they are read when all have settled.
  const stops = [useDocument, useSession, useBench].map((store) =>
    store.subscribe(() => queueMicrotask(catchUp)),
  );
  return () => stops.forEach((stop) => stop());
}
