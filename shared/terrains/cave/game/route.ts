import type { Speed, Stretch } from '../../../core/course';
import { CONTROLS } from '../../../proof/controls';
import { startAt, type Route } from '../../common/terrain';
import { siteFor, surveyCave } from '../proof/survey';
import type { CavePreset } from '../schema';

/** The survey keeps its proof, so this is the very line that the preview drew. It begins with a hold. */
export function caveRoute(
  preset: CavePreset,
  seed: number,
  speed: Speed,
  { from, to }: Stretch,
): Route | undefined {
  const request = { preset, seed, speed, from, to, trace: false };
  const survey = surveyCave(request);
  if (!survey.done) return undefined;
  const blockedAt = survey.verdict.flyable ? undefined : survey.verdict.blockedAt;
  const { proof, trial } = siteFor(request);
  const { timeline, tolerance } = trial;
  const first = Math.floor(timeline.tickAt(from) / tolerance.hold) * tolerance.hold;
  const moments = [...proof.route(first, timeline.tickAt(to))];
  if (moments.length === 0) return { keys: '', held: 0, whole: true, blockedAt };

  const { keys } = CONTROLS[preset.craft.control];
  return {
    ...startAt(timeline.alongAt(first), timeline.pixel, proof.motionAt(first)),
    keys: moments
      .slice(0, -1)
      .map(({ input }) => keys[input])
      .join(''),
    held: 0,
    whole: true,
    blockedAt,
  };
}
