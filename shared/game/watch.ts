// Turns the route that the preview draws into inputs for the real game.
import { thrust } from '../kernel/controls';
import { thrustControl } from '../proof/controls';
import type { CavePreset } from '../terrains/cave/schema';
import { surveyCave } from '../terrains/cave/proof/survey';
import { clamp, hundredths, TICKS_PER_SECOND } from '../core/numbers';
import type { Preset } from '../preset/preset';
import { ROUTE_KEYS } from '../terrains/river/flight';
import { flyRiver } from '../terrains/river/proof/survey';
import { tickAt } from '../terrains/river/proof/trial';
import { createRiver } from '../terrains/river/river';
import type { RiverPreset } from '../terrains/river/schema';
import { FIRE } from './buttons';
import type { GameOptions } from './game';
import { inputsOfRoute, type Inputs } from './inputs';

export interface RouteRequest<Kind = Preset> {
  preset: Kind;
  seed: number;
  speed: number;
  /** Where the watching should begin, in pixels. */
  from: number;
}

export interface RouteToWatch {
  options: GameOptions;
  inputs: Inputs;
  blockedAt?: number;
}

interface Found extends Pick<GameOptions, 'from' | 'start'> {
  route: string;
  blockedAt?: number;
}

const WATCHED_TICKS = 60 * TICKS_PER_SECOND;
/** A route that is blocked is shown for at least this long before the blockage, and flies on as long into it. */
const LAST_TICKS = 2 * TICKS_PER_SECOND;

/** Gives `undefined` while a cave's proof is still on its way there: ask again. */
export function routeToWatch({ preset, ...request }: RouteRequest): RouteToWatch | undefined {
  const { seed, speed } = request;
  const isCave = preset.kind === 'cave';
  const found = isCave ? caveRoute({ preset, ...request }) : riverRoute({ preset, ...request });
  if (!found) return undefined;
  const { from, start, route, blockedAt } = found;
  const latest = Math.max(0, Math.floor((blockedAt ?? Infinity) - LAST_TICKS * speed));
  if (latest < request.from) return routeToWatch({ preset, seed, speed, from: latest });
  const ending = blockedAt === undefined ? '' : (isCave ? '0' : '-').repeat(LAST_TICKS);
  return {
    options: { seed, speed, from, start, whole: isCave, terrainOnly: true, oneLife: true },
    inputs: inputsOfRoute(route + ending, isCave ? 0 : FIRE),
    blockedAt,
  };
}

/** The survey keeps the legs that it traced for the preview, so this is that very line. */
function caveRoute({ preset, seed, speed, from }: RouteRequest<CavePreset>): Found | undefined {
  const survey = surveyCave({ preset, seed, speed, from, to: from + WATCHED_TICKS * speed });
  if (!survey.done) return undefined;
  const { route: centres, verdict } = survey;
  const blockedAt = verdict.flyable ? undefined : verdict.blockedAt;
  const line = Array.from({ length: centres.length / 2 }, (_, tick) => ({
    x: hundredths(centres[2 * tick] - preset.craft.width / 2),
    y: hundredths(centres[2 * tick + 1] - preset.craft.height / 2),
    v: hundredths(centres[2 * tick + 1] - centres[2 * tick - 1]),
  })).filter(({ x }, tick) => tick > 0 && x >= from * 100);
  if (line.length === 0) return { route: '', blockedAt };

  const control = thrustControl(preset.craft);
  const presses = line.slice(1).map(({ v }, tick) => Number(v === thrust(control, line[tick].v, 1)));
  return { ...startAt(line[0].x, line[0].y, line[0].v), route: presses.join(''), blockedAt };
}

function riverRoute({ preset, seed, speed, from }: RouteRequest<RiverPreset>): Found {
  const { cell } = preset;
  const rows = { from: Math.floor(from / cell), to: Math.ceil((from + WATCHED_TICKS * speed) / cell) };
  const { trial, verdict, xs } = flyRiver(createRiver(preset, seed), speed, rows);
  const tick = clamp(tickAt(trial, from), 0, Math.max(0, xs.length - 1));
  const keys = xs.slice(tick + 1).map((x, later) => ROUTE_KEYS[Math.sign(x - xs[tick + later]) + 1]);
  return {
    ...startAt(trial.y + tick * hundredths(speed), xs[tick] ?? trial.x, 0),
    route: keys.join(''),
    blockedAt: verdict.flyable ? undefined : verdict.blockedAt,
  };
}

function startAt(along: number, across: number, v: number): Pick<GameOptions, 'from' | 'start'> {
  return { from: Math.floor(along / 100), start: { past: along % 100, across, v } };
}
