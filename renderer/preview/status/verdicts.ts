// The verdict at each speed, from the start of the terrain to well past the camera.
import { useEffect, useMemo, useRef, useState } from 'react';
import type { Cause } from '#shared/check/blame';
import type { Stretch, Verdict } from '#shared/core/course';
import { attempt, type Result } from '#shared/core/failure';
import type { Preset } from '#shared/preset/preset';
import type { DryStretch } from '#shared/terrains/river/proof/survey';
import { runJob } from '../../host/jobs';
import { useDocument, usePreset } from '../../state/document';
import { useSession } from '../../state/session';
import { atRest } from '../rest';
import { indexesOver, partLength } from '../terrain/parts';
import { useView } from '../view';

interface Question extends Stretch {
  /** Which document it is about. */
  opened: number;
  preset: Preset;
  seed: number;
  speeds: number[];
}

/** Distances are in pixels. */
export interface Verdicts {
  kind: Preset['kind'];
  /** What the verdicts cover. It starts at 0, unless far up a river that repair does not vouch for. */
  proved: Stretch;
  speeds: (Verdict & { speed: number; span?: Cause })[];
  /** Those round the camera. A river's are the same at every speed, so they have none. */
  repairs: { speed?: number; places: Stretch[] }[];
  dry?: DryStretch;
}

/** The stretch that is reported on moves with the camera in steps of this many pixels. */
const STEP = 8192;

export function useVerdicts(): { answer?: Result<Verdicts>; pending: boolean; progress?: number } {
  const preset = usePreset();
  const opened = useDocument((state) => state.opened);
  const seed = useSession((session) => session.seed);
  const speed = useSession((session) => (preset.speeds.includes(session.speed) ? undefined : session.speed));
  const step = useView(({ camera }) => Math.round(camera.along / STEP));
  const question = useMemo((): Question => {
    const speeds = [...preset.speeds, ...(speed ? [speed] : [])].sort((a, b) => a - b);
    const { from, to } = indexesOver(preset, { from: (step - 1) * STEP, to: (step + 1) * STEP });
    return { opened, preset, seed, speeds, from: from * partLength(preset), to: to * partLength(preset) };
  }, [opened, preset, seed, speed, step]);

  const [last, setLast] = useState<{ question?: Question; answer?: Result<Verdicts>; progress?: number }>({});
  const latest = useRef(question);
  const asking = useRef(false);
  useEffect(() => {
    latest.current = question;
    if (asking.current) return;
    asking.current = true;
    void (async () => {
      for (let asked; asked !== latest.current;) {
        const current = (asked = await atRest(() => latest.current));
        const goOn = (progress: number): boolean => {
          setLast((before) => ({ ...before, progress }));
          return latest.current === current;
        };
        const answer = await attempt(() => ask(current, goOn));
        if (!answer.ok || answer.value) setLast({ question: current, answer: answer as Result<Verdicts> });
      }
      asking.current = false;
    })();
  }, [question]);
  const answer = last.question?.opened === opened ? last.answer : undefined;
  return { answer, progress: last.progress, pending: last.question !== question };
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
