import { factsOf } from '../terrains/common/facts';
import type { LevelRequest } from '../terrains/common/level';
import { terrainOfLevel, type Level } from '../terrains/level';
import type { CheckResult } from './seeds';

export function checkLevel(level: Level, request: LevelRequest): CheckResult {
  const { kind, pixelsInSlice, prove } = terrainOfLevel(level);
  const verdict = prove(request);
  const result = { seed: level.seed, speed: request.speed, ...verdict };
  if (verdict.flyable) return result;
  const nose = (verdict.blockedAt + level.craft[factsOf(kind).craftAlong] - 1) / pixelsInSlice;
  const index = level.spans.findIndex(({ from, to }) => nose >= from && nose < to);
  return index < 0 ? result : { ...result, cause: { index, biome: level.spans[index].biome } };
}
