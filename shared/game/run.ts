import { fingerprintOf } from '../playable/fingerprint';
import { defaultSpeed } from '../terrains/common/speeds';
import type { Preset } from '../terrains/preset';
import { INVINCIBLE, type Buttons } from '../playable/buttons';
import type { Crash, GameOptions } from '../playable/game';
import { terrainOf, type Game } from '../terrains/terrain';
import { appendInput, readInputs, type Inputs } from './inputs';
import type { Recording } from './recording';

/** A game, and all that is needed to play it again. */
export class Run {
  readonly game: Game;
  readonly crashes: Crash[] = [];
  /** Set by whatever helps the player in a way that the game cannot see, such as slow motion. */
  assisted: boolean;
  private readonly inputs: Inputs = [];

  constructor(
    readonly preset: Preset,
    readonly options: GameOptions,
  ) {
    this.game = terrainOf(preset).createGame(options);
    this.assisted = Boolean(options.from || options.invincible || options.terrainOnly);
  }

  step(buttons: Buttons): void {
    if (this.game.over) return;
    if (buttons & INVINCIBLE) this.assisted = true;
    appendInput(this.inputs, buttons);
    this.game.step(buttons);
    if (this.game.crash) this.crashes.push(this.game.crash);
  }

  record(): Recording {
    const { tick, score, distance } = this.game;
    return {
      rules: fingerprintOf(this.preset),
      rate: this.preset.rate,
      firstSpeed: defaultSpeed(this.preset) === 'ramp' ? 'ramp' : terrainOf(this.preset).startingSpeed,
      options: this.options,
      assisted: this.assisted,
      inputs: [...this.inputs],
      outcome: { ticks: tick, score, distance, crashes: [...this.crashes] },
    };
  }
}

/** Flies recorded inputs as far as a tick, or to the end of the game. */
export function replay(
  preset: Preset,
  { options, inputs }: Pick<Recording, 'options' | 'inputs'>,
  tick: number,
): Run {
  const run = new Run(preset, options);
  const nextButtons = readInputs(inputs);
  while (run.game.tick < tick && !run.game.over) run.step(nextButtons());
  return run;
}
