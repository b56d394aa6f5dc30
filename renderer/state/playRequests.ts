// How other workspaces ask Play to do something.
import type { Recording } from '#shared/game/recording';
import type { Preset } from '#shared/terrains/preset';
import { documentStore } from './document';
import { showWorkspace } from './session';

export type PlayRequest =
  | { kind: 'fly'; distance: number }
  | { kind: 'route'; distance: number }
  | { kind: 'replay'; recording: Pick<Recording, 'options' | 'inputs'>; tick: number; preset?: Preset };

/** Play clears it once it has acted. */
export const usePlayRequest = documentStore<{ request?: PlayRequest }>({ fresh: () => ({}) });

function ask(request: PlayRequest): void {
  usePlayRequest.setState({ request });
  showWorkspace('Play');
}

/** Gets ready to fly the toolbar's seed and speed from this many pixels along the course. */
export function playFrom({ distance }: { distance: number }): void {
  ask({ kind: 'fly', distance });
}

/** Flies the proof's route for the toolbar's seed and speed in the real game. */
export function watchRoute({ distance }: { distance: number } = { distance: 0 }): void {
  ask({ kind: 'route', distance });
}

/** Plays a run from a tick, on the open preset unless it was flown on another. */
export function replayRun(recording: Pick<Recording, 'options' | 'inputs'>, tick = 0, preset?: Preset): void {
  ask({ kind: 'replay', recording, tick, preset });
}
