import type { Stretch } from '../../../core/course';
import { hundredths } from '../../../core/numbers';
import { thrust } from '../../../kernel/controls';
import { thrustControl } from '../../../proof/controls';
import { startAt, type Route } from '../../common/terrain';
import { surveyCave } from '../proof/survey';
import type { CavePreset } from '../schema';

/** The survey keeps the lines that it traced for the preview, so this is that very line. */
export function caveRoute(
  preset: CavePreset,
  seed: number,
  speed: number,
  { from, to }: Stretch,
): Route | undefined {
  const survey = surveyCave({ preset, seed, speed, from, to });
  if (!survey.done) return undefined;
  const { route: centres, verdict } = survey;
  const blockedAt = verdict.flyable ? undefined : verdict.blockedAt;
  const line = Array.from({ length: centres.length / 2 }, (_, tick) => ({
    x: hundredths(centres[2 * tick] - preset.craft.width / 2),
    y: hundredths(centres[2 * tick + 1] - preset.craft.height / 2),
    v: hundredths(centres[2 * tick + 1] - centres[2 * tick - 1]),
  })).filter(({ x }, tick) => tick > 0 && x >= from * 100);
  if (line.length === 0) return { keys: '', held: 0, whole: true, blockedAt };

  const control = thrustControl(preset.craft);
  const presses = line.slice(1).map(({ v }, tick) => Number(v === thrust(control, line[tick].v, 1)));
  return {
    ...startAt(line[0].x, line[0].y, line[0].v),
    keys: presses.join(''),
    held: 0,
    whole: true,
    blockedAt,
  };
}
