import type { Preset } from '../terrains/preset';
import type { Mark, Point } from '../playable/game';
import { terrainOf } from '../terrains/terrain';
import { readInputs } from './inputs';
import type { Recording } from './recording';

/** The last tick after which other inputs would have avoided a crash, and the line that they fly. */
export interface LastChance {
  tick: number;
  escape: Point[];
}

/** Long enough to reach back to the depot that an empty tank needed. */
const LOOK_BACK_SECONDS = 40;

export interface CrashedRun extends Pick<Recording, 'options' | 'inputs'> {
  preset: Preset;
  crashTick: number;
}

/** Gives `undefined` if it finds no way out at all. */
export function findLastChance({ preset, options, inputs, crashTick }: CrashedRun): LastChance | undefined {
  const game = terrainOf(preset).createGame(options);
  const nextButtons = readInputs(inputs);
  const marks: Mark[] = [];
  while (game.tick < crashTick && !game.over) {
    if (game.crash || game.shield) marks.length = 0;
    else if (game.tick >= crashTick - LOOK_BACK_SECONDS * preset.rate) marks.push(game.mark());
    game.step(nextButtons());
  }
  for (let back = 1; game.crash && back <= marks.length; back++) {
    const escape = marks[marks.length - back](game.crash);
    if (escape) return { tick: game.tick - back, escape };
  }
  return undefined;
}
