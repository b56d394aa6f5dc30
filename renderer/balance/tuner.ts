// The goal, the ticks and the search, which goes on while the designer is elsewhere.
import type { Speed } from '#shared/core/course';
import type { PlayerName } from '#shared/playable/players';
import { tune, type Goal, type Tuned, type TuneProgress } from '#shared/balance/tune/search';
import { attempt } from '#shared/core/failure';
import { setValue } from '#shared/preset/edit';
import type { Knob } from '#shared/terrains/common/knobs';
import { fileStem } from '../files/openFile';
import { saveCopy } from '../files/save';
import { backgroundPool } from '../host/jobs';
import { documentStore, replaceText, useDocument } from '../state/document';
import { latestOnly } from '../state/latest';
import { cancelStudy, wantedPlan } from './study';

export interface Proposal extends Tuned {
  goal: Goal;
  seed: number;
  /** The text that was tuned, and the name in it. */
  source: string;
  name?: string;
}

interface TunerState {
  player: PlayerName;
  seconds: number;
  /** Absent until the designer chooses. */
  speed?: Speed | 'every';
  /** By knob, where the designer has overruled the suggestion. */
  ticks: ReadonlyMap<string, boolean>;
  search?: { progress?: TuneProgress };
  proposal?: Proposal;
  error?: string;
}

export const useTuner = documentStore<TunerState>({
  fresh: (_, last) => ({ player: last?.player ?? 'novice', seconds: last?.seconds ?? 30, ticks: new Map() }),
  move: ({ proposal }, rewrite) =>
    proposal && { proposal: { ...proposal, text: rewrite(proposal.text), source: rewrite(proposal.source) } },
  close: cancelSearch,
});

export function isTicked(knob: Knob, ticks: TunerState['ticks']): boolean {
  return ticks.get(knob.id) ?? knob.suggested;
}

export function tick(knobs: readonly Knob[], isOn: boolean): void {
  useTuner.setState(({ ticks }) => ({
    ticks: new Map([...ticks, ...knobs.map(({ id }) => [id, isOn] as const)]),
  }));
}

const searches = latestOnly(async (request: Parameters<typeof tune>[1], unwanted) => {
  const { goal, seed, text, preset } = request;
  const report = (progress: TuneProgress): void => useTuner.setState({ search: { progress } });
  const result = await attempt(() => tune(backgroundPool, request, report, unwanted));
  if (unwanted.aborted) return;
  useTuner.setState({
    search: undefined,
    ...(result.ok
      ? { proposal: { ...result.value, goal, seed, source: text, name: preset.name } }
      : { error: result.message }),
  });
});

export function startSearch(goal: Goal, knobs: readonly Knob[]): void {
  // The search needs every core, and will outdate the study anyway.
  cancelStudy();
  const { text, preset } = useDocument.getState();
  useTuner.setState({ search: {}, proposal: undefined, error: undefined });
  searches.ask({ text, preset, goal, knobs, seed: wantedPlan().seed });
}

export function cancelSearch(): void {
  searches.cancel();
  useTuner.setState({ search: undefined });
}

export function applyProposal({ text }: Proposal): void {
  replaceText('Tune to a target', text);
}

export function editionOf({ isEasier }: Proposal): string {
  return isEasier ? 'easier' : 'harder';
}

export async function saveEdition(proposal: Proposal): Promise<void> {
  const edition = editionOf(proposal);
  const text = setValue(proposal.text, ['name'], `${proposal.name ?? fileStem()} (${edition})`);
  await saveCopy({ title: `Save the ${edition} edition`, name: `${fileStem()}-${edition}.json`, text });
}
