// Where to turn a dial next, from how many died at the places already tried.
import { clamp } from '../../kernel/numbers';

/** Of `runs` lives at this dial, `deaths` ended before the goal's time. At the goal, that is half of them. */
export interface DialReading {
  dial: number;
  runs: number;
  deaths: number;
}

/** How fast the hazard may fall as the dial turns: by e to the power of one of these, for a whole turn. */
const SLOPES = [0.5, 0.7, 1, 1.4, 2, 2.8, 4, 5.6, 8, 11, 16, 22, 32];
/** The answer may lie beyond the dial's ends, which is how a goal is found to be out of reach. */
const ROOTS = Array.from({ length: 1201 }, (_, index) => (index - 600) / 400);
/** The curve is only trusted near the latest trial, so one this far from it counts for half. */
const NEARBY = 0.12;

/** The mean of the dials that could be the answer, each weighted by how well it explains the trials. */
export function estimateDial(trials: readonly DialReading[]): number {
  const latest = trials.at(-1)!.dial;
  const weights = trials.map(({ dial }) => 1 / (1 + ((dial - latest) / NEARBY) ** 2));
  const fitOf = (slope: number, root: number): number =>
    trials.reduce((fit, { dial, runs, deaths }, index) => {
      const hazard = clamp(Math.LN2 * Math.exp(slope * (root - dial)), 0.002, 6);
      return fit + weights[index] * (deaths * Math.log(1 - Math.exp(-hazard)) - (runs - deaths) * hazard);
    }, 0);
  const fits = SLOPES.flatMap((slope) => ROOTS.map((root) => fitOf(slope, root)));
  const best = fits.reduce((a, b) => Math.max(a, b));
  let [total, moment] = [0, 0];
  fits.forEach((fit, index) => {
    const belief = Math.exp(fit - best);
    total += belief;
    moment += belief * ROOTS[index % ROOTS.length];
  });
  return clamp(moment / total, -1, 1);
}
