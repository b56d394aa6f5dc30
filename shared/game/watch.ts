// Turns the route that the preview draws into inputs for the real game.
import type { Speed } from '../core/course';
import { speedAt } from '../terrains/common/speeds';
import type { Preset } from '../terrains/preset';
import type { GameOptions } from '../playable/game';
import { terrainOf } from '../terrains/terrain';
import { inputsOfRoute, type Inputs } from './inputs';

export interface RouteRequest {
  preset: Preset;
  seed: number;
  speed: Speed;
  /** Where the watching should begin, in pixels. */
  from: number;
}

export interface RouteToWatch {
  options: GameOptions;
  inputs: Inputs;
  blockedAt?: number;
}

const WATCHED_SECONDS = 60;
/** A route that is blocked is shown for at least this long before the blockage, and flies on as long into it. */
const LAST_SECONDS = 2;

/** Gives `undefined` while a cave's proof is still on its way there: ask again. */
export function routeToWatch({ preset, ...request }: RouteRequest): RouteToWatch | undefined {
  const { seed, speed } = request;
  const terrain = terrainOf(preset);
  const near = speedAt(preset, speed, Math.floor(request.from / terrain.pixelsInPart));
  const found = terrain.route(seed, speed, {
    from: request.from,
    to: request.from + WATCHED_SECONDS * preset.rate * near,
  });
  if (!found) return undefined;
  const { from, start, whole, keys, held, blockedAt } = found;
  const lastTicks = LAST_SECONDS * preset.rate;
  const latest = Math.max(0, Math.floor((blockedAt ?? Infinity) - lastTicks * near));
  if (latest < request.from) return routeToWatch({ preset, seed, speed, from: latest });
  const ending = blockedAt === undefined ? '' : '-'.repeat(lastTicks);
  return {
    options: { seed, speed, from, start, whole, terrainOnly: true, oneLife: true },
    inputs: inputsOfRoute(keys + ending, held),
    blockedAt,
  };
}
