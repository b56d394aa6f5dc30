import type { Stretch } from '../../../core/course';
import { clamp } from '../../../kernel/numbers';
import { FIRE } from '../../../playable/buttons';
import { startAt, type Route } from '../../common/terrain';
import { ROUTE_KEYS } from '../flight';
import { flyRiver } from '../proof/survey';
import { tickAt } from '../proof/trial';
import { createRiver } from '../river';
import type { RiverPreset } from '../schema';

export function riverRoute(preset: RiverPreset, seed: number, speed: number, { from, to }: Stretch): Route {
  const { cell } = preset;
  const rows = { from: Math.floor(from / cell), to: Math.ceil(to / cell) };
  const { trial, verdict, xs } = flyRiver(createRiver(preset, seed), speed, rows);
  const tick = clamp(tickAt(trial, from), 0, Math.max(0, xs.length - 1));
  const keys = xs.slice(tick + 1).map((x, later) => ROUTE_KEYS[Math.sign(x - xs[tick + later]) + 1]);
  return {
    ...startAt(trial.y + tick * trial.speed, trial.pixel, { across: xs[tick] ?? trial.x, v: 0, input: 1 }),
    keys: keys.join(''),
    held: FIRE,
    whole: false,
    blockedAt: verdict.flyable ? undefined : verdict.blockedAt,
  };
}
