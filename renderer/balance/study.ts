// The study in hand and the pinned one. They outlast the workspace, so a study goes on while the designer edits.
import { keyOf } from '#shared/balance/fly';
import { hazardsByBiome, hazardsByChunk } from '#shared/balance/hazards';
import { PLAYER_NAMES, type PlayerName } from '#shared/balance/settings';
import { DEFAULT_RUNS, DEFAULT_SAMPLE, runStudy, type Series, type StudyPlan } from '#shared/balance/study';
import { attempt } from '#shared/core/failure';
import { rulesOf } from '#shared/game/rules';
import { topSpeed, type Preset } from '#shared/preset/preset';
import { backgroundPool } from '../host/jobs';
import { documentStore, useDocument } from '../state/document';
import { useHeats, type Heat } from '../state/heat';

export interface Study {
  plan: StudyPlan;
  series: Series[];
  error?: string;
}

interface StudyState {
  /** Absent until the designer chooses, so that it follows the preset's ladder. */
  speeds?: readonly number[];
  runs: number;
  seed: number;
  /** Whose deaths the tables and the overview strip show. */
  player: PlayerName;
  study?: Study;
  pinned?: Study;
  /** Present while the study is being flown. */
  flight?: AbortController;
}

export const useStudy = documentStore<StudyState>({
  fresh: (_, last) => ({
    runs: last?.runs ?? DEFAULT_RUNS,
    seed: last?.seed ?? DEFAULT_SAMPLE,
    player: last?.player ?? 'novice',
  }),
  close: cancelStudy,
});

export function speedsOf(preset: Preset, chosen: readonly number[] | undefined): readonly number[] {
  const allowed = chosen?.filter((speed) => speed <= topSpeed(preset));
  return allowed?.length ? allowed : preset.speeds;
}

export async function startStudy(): Promise<void> {
  cancelStudy();
  const { preset } = useDocument.getState();
  const { speeds, runs, seed } = useStudy.getState();
  const plan: StudyPlan = { preset, players: PLAYER_NAMES, speeds: speedsOf(preset, speeds), runs, seed };
  const flight = new AbortController();
  useStudy.setState({ study: { plan, series: [] }, flight });
  const show = (series: Series[]): void => useStudy.setState({ study: { plan, series } });
  const result = await attempt(() => runStudy(backgroundPool, plan, show, flight.signal));
  if (flight.signal.aborted) return;
  const study = result.ok ? { plan, series: result.value } : { plan, series: [], error: result.message };
  useStudy.setState({ study, flight: undefined });
}

/** A study that is being flown starts again, as its result is no longer the one wanted. */
export function changePlan(change: Partial<Pick<StudyState, 'speeds' | 'runs' | 'seed'>>): void {
  useStudy.setState(change);
  if (useStudy.getState().flight) void startStudy();
}

export function cancelStudy(): void {
  useStudy.getState().flight?.abort();
  useStudy.setState({ flight: undefined });
}

/** The pinned study's seeds are kept for those that follow it. */
export function togglePin(): void {
  useStudy.setState(({ study, pinned }) =>
    pinned || !study
      ? { pinned: undefined }
      : { pinned: study, seed: study.plan.seed, runs: study.plan.runs },
  );
}

/** Whether the two would fly alike. A name, a colour or a tile rule makes no difference. */
export function fliesAlike(a: Preset, b: Preset): boolean {
  return (
    rulesOf(a) === rulesOf(b) && a.seed === b.seed && JSON.stringify(a.players) === JSON.stringify(b.players)
  );
}

function heatOf(series: Series): Heat {
  const sure = [...hazardsByBiome(series), ...hazardsByChunk(series)].filter(({ isSure }) => isSure);
  const rates = new Map(sure.map((hazard) => [keyOf(hazard), hazard.perMinute]));
  return {
    player: series.player,
    rateOf: (biome, entry) => rates.get(keyOf({ biome, entry })) ?? rates.get(keyOf({ biome })),
  };
}

function shareHeat(): void {
  const { study, player } = useStudy.getState();
  const isCurrent = study && fliesAlike(study.plan.preset, useDocument.getState().preset);
  const shown = isCurrent ? study.series.filter((series) => series.player === player) : [];
  if (shown.length === 0 && useHeats.getState().heats.size === 0) return;
  useHeats.setState({ heats: new Map(shown.map((series) => [series.speed, heatOf(series)])) });
}

useStudy.subscribe(shareHeat);
useDocument.subscribe(shareHeat);
