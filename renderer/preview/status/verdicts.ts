// The verdict at each speed, from the start of the terrain to well past the camera.
import { useMemo, useState } from 'react';
import type { Stretch, Verdict } from '#shared/core/course';
import type { Blame } from '#shared/terrains/common/terrain';
import type { Preset } from '#shared/terrains/preset';
import type { DryStretch } from '#shared/terrains/river/proof/survey';
import { runJob } from '../../host/jobs';
import { usePreset } from '../../state/document';
import { useLatest, type Answer } from '../../state/latest';
import { useSession } from '../../state/session';
import { pause } from '../terrain/rest';
import { indexesOver, partLength } from '../terrain/parts';
import { useView } from '../model/view';

export interface Question extends Stretch {
  preset: Preset;
  seed: number;
  speeds: number[];
}

/** Distances are in pixels. */
export interface Verdicts {
  kind: Preset['kind'];
  /** What the verdicts cover. It starts at 0, unless far up a river that repair does not vouch for. */
  proved: Stretch;
  speeds: (Verdict & { speed: number; span?: Blame })[];
  /** Those round the camera. A river's are the same at every speed, so they have none. */
  repairs: { speed?: number; places: Stretch[] }[];
  dry?: DryStretch;
}

/** The stretch that is reported on moves with the camera in steps of this many pixels. */
const STEP = 8192;

export function useVerdicts(): Answer<Question, Verdicts> & { progress?: number } {
  const preset = usePreset();
  const seed = useSession((session) => session.seed);
  const speed = useSession((session) => (preset.speeds.includes(session.speed) ? undefined : session.speed));
  const step = useView(({ camera }) => Math.round(camera.along / STEP));
  const question = useMemo((): Question => {
    const speeds = [...preset.speeds, ...(speed ? [speed] : [])].sort((a, b) => a - b);
    const { from, to } = indexesOver(preset, { from: (step - 1) * STEP, to: (step + 1) * STEP });
    return { preset, seed, speeds, from: from * partLength(preset), to: to * partLength(preset) };
  }, [preset, seed, speed, step]);

  const [progress, setProgress] = useState<number>();
  const answer = useLatest(question, async (asked, unwanted) => {
    await pause();
    if (unwanted.aborted) return undefined;
    const goOn = (share: number): boolean => {
      setProgress(share);
      return !unwanted.aborted;
    };
    return ask(asked, goOn).finally(() => setProgress(undefined));
  });
  return { ...answer, progress };
}

/** A proof that takes many calls asks `goOn` between them, and gives nothing if told to stop. */
async function ask(question: Question, goOn: (progress: number) => boolean): Promise<Verdicts | undefined> {
  const { preset, seed, speeds, from, to } = question;
  if (preset.kind === 'river') {
    const { cell } = preset;
    const speed = speeds.find((each) => !preset.speeds.includes(each)) ?? speeds[0];
    const survey = await runJob('proof', 'riverSurvey', {
      preset,
      seed,
      speed,
      from: from / cell,
      to: to / cell,
    });
    const places = survey.stretch.repairs.map((rows) => ({ from: rows.from * cell, to: rows.to * cell }));
    const proved = { from: survey.provedFrom * cell, to };
    return { kind: 'river', proved, speeds: survey.verdicts, repairs: [{ places }], dry: survey.dry };
  }

  const verdicts: Verdicts = { kind: 'cave', proved: { from: 0, to }, speeds: [], repairs: [] };
  for (let calls = 1; verdicts.speeds.length < speeds.length; calls++) {
    const speed = speeds[verdicts.speeds.length];
    const survey = await runJob('proof', 'caveSurvey', { preset, seed, speed, from, to, trace: false });
    if (survey.done) {
      verdicts.speeds.push({ ...survey.verdict, speed });
      verdicts.repairs.push({ speed, places: survey.repairs });
    } else if (
      calls > 2 * speeds.length &&
      !goOn((verdicts.speeds.length + survey.progress) / speeds.length)
    ) {
      return undefined;
    }
  }
  return verdicts;
}
