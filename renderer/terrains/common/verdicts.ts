import type { Speed, Stretch, Verdict } from '#shared/core/course';
import type { Blame } from '#shared/terrains/common/terrain';
import type { Preset } from '#shared/terrains/preset';
import type { DryStretch } from '#shared/terrains/river/proof/survey';

export interface Question<Kind = Preset> extends Stretch {
  preset: Kind;
  seed: number;
  speeds: Speed[];
}

/** Distances are in pixels. */
export interface Verdicts {
  /** What the verdicts cover. It starts at 0, unless far up a river that repair does not vouch for. */
  proved: Stretch;
  speeds: (Verdict & { speed: Speed; span?: Blame })[];
  /** Those round the camera. A river's are the same at every speed, so they have none. */
  repairs: { speed?: Speed; places: Stretch[] }[];
  dry?: DryStretch;
}
