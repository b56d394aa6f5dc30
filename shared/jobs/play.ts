import { corridorThrough } from '../terrains/cave/game/corridor';
import { findLastChance } from '../game/lastChance';
import { routeToWatch } from '../game/watch';

export const playJobs = { lastChance: findLastChance, routeToWatch, caveCorridor: corridorThrough };
