// "Check 1,000 seeds". It runs on the background workers, so it never delays the preview.
import { DEFAULT_LENGTH, type CheckRequest, type Findings } from '#shared/check/seeds';
import { flightsIn, sweep } from '#shared/check/sweep';
import { attempt, type Result } from '#shared/core/failure';
import { backgroundPool } from '../../host/jobs';
import { documentStore, validPreset } from '../../state/document';
import { useSession } from '../../state/session';

interface SweepState {
  running?: { share: number; controller: AbortController };
  last?: { request: CheckRequest; result: Result<Findings> };
  /** Whether the findings are on show. */
  open: boolean;
}

export const SWEPT_SEEDS = 1000;

export const useSweep = documentStore<SweepState>({ fresh: () => ({ open: false }), close: cancelSweep });

export async function startSweep(): Promise<void> {
  const preset = validPreset();
  const { speeds, guarantee: tolerance, kind } = preset;
  const request: CheckRequest = {
    preset,
    seeds: [1, SWEPT_SEEDS],
    speeds,
    tolerance,
    length: DEFAULT_LENGTH[kind],
  };
  const controller = new AbortController();
  const report = (flights: number): void =>
    useSweep.setState({ running: { share: flights / flightsIn(request), controller } });
  useSweep.setState({ open: false, last: undefined });
  report(0);
  const result = await attempt(() => sweep(backgroundPool, request, report, controller.signal));
  if (useSweep.getState().running?.controller !== controller) return;
  useSweep.setState({ running: undefined, last: { request, result }, open: true });
}

/** What has been proved by then is still shown. */
export function cancelSweep(): void {
  useSweep.getState().running?.controller.abort();
}

// The findings lead into Compose, and would only be in the way of a game or a chart.
useSession.subscribe(({ workspace }, before) => {
  if (workspace !== before.workspace && workspace !== 'Compose') useSweep.setState({ open: false });
});
