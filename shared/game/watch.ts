// Turns the proof's route into inputs for the real game.
import { CHUNK_WIDTH, type Chunk } from '../cave/chunk';
import { CaveGame } from '../cave/game/game';
import { openCaveFor } from '../cave/game/start';
import { readChunk } from '../cave/open';
import { proveTerrain, type PlainCave } from '../cave/proof/prove';
import type { CavePreset } from '../cave/schema';
import { joinChunks } from '../cave/stretch';
import { TICKS_PER_SECOND } from '../core/numbers';
import type { Preset } from '../preset/preset';
import { chooseRoute, findWays } from '../river/proof/prove';
import { createRiver } from '../river/river';
import type { RiverPreset } from '../river/schema';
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

/** `tick` is when the craft reaches the place that was asked for. */
export interface RouteToWatch {
  options: GameOptions;
  inputs: Inputs;
  tick: number;
  blockedAt?: number;
}

interface Found {
  start: number;
  route: string;
  blockedAt?: number;
}

const WATCHED_TICKS = 60 * TICKS_PER_SECOND;
/** A route that is blocked flies on this long, into the blockage. */
const LAST_TICKS = 2 * TICKS_PER_SECOND;
/** Where a start at rest in mid-air is itself a trap, the cave is tried from this many chunks further back. */
const RUN_UPS = [1, 2, 4];

export function routeToWatch({ preset, ...request }: RouteRequest): RouteToWatch {
  const { seed, speed, from } = request;
  const isCave = preset.kind === 'cave';
  const { start, route, blockedAt } = isCave
    ? caveRoute({ preset, ...request })
    : riverRoute({ preset, ...request });
  const ending = blockedAt === undefined ? '' : (isCave ? '0' : '-').repeat(LAST_TICKS);
  const arrival = Math.min(Math.floor((from - start) / speed), route.length - LAST_TICKS);
  return {
    options: { seed, speed, from: start, terrainOnly: true, oneLife: true },
    inputs: inputsOfRoute(route + ending, isCave ? 0 : FIRE),
    tick: Math.max(0, arrival),
    blockedAt,
  };
}

function caveRoute({ preset, seed, speed, from }: RouteRequest<CavePreset>): Found {
  const found = RUN_UPS.map((chunks) => {
    const start = Math.max(0, Math.floor(from / CHUNK_WIDTH) - chunks) * CHUNK_WIDTH;
    const cave = caveFrom(preset, seed, speed, start, from + WATCHED_TICKS * speed);
    const verdict = proveTerrain(cave, { speed, tolerance: preset.guarantee });
    return { start, cave, blockedAt: verdict.flyable ? undefined : start + verdict.blockedAt };
  });
  const reach = ({ blockedAt = Number.MAX_VALUE }: { blockedAt?: number }): number => blockedAt;
  const [{ start, cave, blockedAt }] = found.toSorted((a, b) => reach(b) - reach(a));
  const length = blockedAt === undefined ? cave.roof.length : blockedAt - start + preset.craft.width - 1;
  const open = { ...cave, roof: cave.roof.subarray(0, length) };
  const verdict = proveTerrain(open, { speed, tolerance: preset.guarantee, route: true });
  return { start, route: (verdict.flyable && verdict.route) || '', blockedAt };
}

/** What a game that starts at a chunk's first column meets, moved to column 0. */
function caveFrom(
  preset: CavePreset,
  seed: number,
  speed: number,
  from: number,
  to: number,
): PlainCave & { roof: Int16Array } {
  const stream = openCaveFor(preset, seed, speed, from);
  const chunks: Chunk[] = [];
  while (stream.column < from) stream.read();
  while (stream.column < to) chunks.push(readChunk(stream));
  const { roof, floor, rocks } = joinChunks(chunks, from / CHUNK_WIDTH);
  const start = new CaveGame(preset, { seed, speed, from }).flight.y / 100;
  return { ...preset, start, roof, floor, rocks: rocks.map((rock) => ({ ...rock, x: rock.x - from })) };
}

function riverRoute({ preset, seed, speed, from }: RouteRequest<RiverPreset>): Found {
  const river = createRiver(preset, seed);
  const start = from - (from % (river.rows * river.cell));
  const to = Math.ceil((from + WATCHED_TICKS * speed) / river.cell);
  const trial = {
    ...preset.guarantee,
    craft: preset.craft,
    speed,
    to,
    from: { x: river.start * 100, y: start * 100 },
  };
  const ways = findWays(river, trial);
  return {
    start,
    route: chooseRoute(ways, trial),
    blockedAt: ways.verdict.flyable ? undefined : ways.verdict.blockedAt,
  };
}
