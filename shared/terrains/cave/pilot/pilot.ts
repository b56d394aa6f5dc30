// Flies the helicopter by imagining a few ways to time the next tap, and taking the one with most room.
import { thrust, type Control } from '../../../kernel/controls';
import { clamp } from '../../../kernel/numbers';
import type { Random } from '../../../kernel/random';
import { physicsOf } from '../physics';
import type { CaveGame } from '../game/game';
import { toSteps } from '../../../core/numbers';
import { LIFT, type Buttons } from '../../../playable/buttons';
import type { Limits } from '../../../playable/players';
import { Hand } from '../../../playable/hand';
import { Openings } from './openings';
import { dread, edgeOfSight, type Pilot } from '../../../playable/pilot';

/** The ticks to wait before changing the button, and the extra ticks to leave it changed, that are tried. */
const WAITS = [0, 2, 4, 8, 14, 22];
const HOLDS = [0, 4, 10];
/** A plan is looked at again after at most this many ticks. */
const PATIENCE = 4;
/** Later ticks count for less, as there will be time to think again. */
const FADE = 0.97;
/** The share of its top rate of climb at which a player makes for an opening. */
const EASE = 0.5;
/** How much a player minds rising or falling fast. A slow hand cannot help it, and minds less. */
const UNEASE = 0.02;
/** Room above counts for this much, as gravity checks a climb more slowly than the button checks a dive. */
const HEADROOM = 0.85;

export class CavePilot implements Pilot {
  private readonly hand: Hand;
  private readonly openings: Openings;
  private readonly physics: Control;
  /** How many ticks each plan is imagined for, and how far it leads the craft when steering by feel. */
  private readonly horizon: number;
  private readonly lead: number;
  /** For each undecided tick: the bounds on `y` and a good line between them, in steps of a pixel. */
  private readonly highest: Int32Array;
  private readonly lowest: Int32Array;
  private readonly line: Int32Array;
  /** The bounds again, closing in ahead of each narrows, so that it is met lined up and not by a last swerve. */
  private readonly upper: Int32Array;
  private readonly lower: Int32Array;
  /** Where the craft is believed to be once all that is decided has happened. */
  private y = 0;
  private v = 0;
  private thinkAt = 0;

  constructor(
    private readonly game: CaveGame,
    private readonly limits: Limits,
    random: Random,
  ) {
    this.hand = new Hand(limits, game.preset.rate, random);
    this.openings = new Openings(game.screen, game.preset.craft);
    this.physics = physicsOf(game.preset).control;
    const { gravity, lift, maxFall, maxRise } = this.physics;
    const ticksToStop = maxFall / lift + maxRise / gravity;
    this.horizon = clamp(Math.round(1.4 * ticksToStop), 24, 96);
    this.lead = clamp(Math.round(ticksToStop / 4 + this.hand.rest / 2), 2, this.horizon);
    [this.highest, this.lowest, this.line, this.upper, this.lower] = Array.from(
      { length: 5 },
      () => new Int32Array(2 * this.horizon),
    );
  }

  buttons(): Buttons {
    const { game, hand } = this;
    while (hand.isDue(game.tick)) {
      const changes = hand.resting === 0 && hand.undecided >= this.thinkAt && this.isTimeToChange();
      hand.decide(changes ? hand.latest ^ LIFT : hand.latest);
    }
    return hand.heldAt(game.tick + 1);
  }

  private isTimeToChange(): boolean {
    this.foresee();
    let least = Infinity;
    let bestWait = 0;
    for (const wait of WAITS) {
      for (const hold of HOLDS) {
        const cost = this.imagine(wait, this.hand.rest + hold, least);
        if (cost >= least) continue;
        least = cost;
        bestWait = wait;
      }
    }
    this.thinkAt = this.hand.undecided + Math.min(Math.ceil(bestWait / 2), PATIENCE);
    return bestWait === 0;
  }

  /** Runs what is already decided on from what is on screen, and lays out the cave from there. */
  private foresee(): void {
    const { game, hand, openings, physics, highest, lowest, line } = this;
    const { flight, pixel } = game;
    const speed = toSteps(game.speed, pixel);
    openings.look(
      edgeOfSight(this.limits, game.distance + game.preset.craft.width, game.sight),
      flight.y / pixel,
    );
    this.y = flight.y;
    this.v = flight.v;
    for (let tick = game.tick + 1; tick < hand.undecided; tick++) {
      this.v = thrust(physics, this.v, Number(hand.meantAt(tick) === LIFT));
      this.y += this.v;
    }

    const slope = Math.round(EASE * physics.maxRise);
    let top = -Infinity;
    let bottom = Infinity;
    for (let ahead = line.length - 1; ahead >= 0; ahead--) {
      const x = Math.floor((flight.x + (hand.undecided - game.tick + ahead) * speed) / pixel);
      highest[ahead] = openings.highestAt(x) * pixel;
      lowest[ahead] = openings.lowestAt(x) * pixel + pixel - 1;
      top = Math.max(highest[ahead], top - slope);
      bottom = Math.min(lowest[ahead], bottom + slope);
      line[ahead] = (top + bottom) >> 1;
      this.upper[ahead] = top;
      this.lower[ahead] = bottom;
    }
  }

  /** The cost of waiting, changing the button for `hold` ticks, then following the line. It stops at `enough`. */
  private imagine(wait: number, hold: number, enough: number): number {
    const { physics, highest, lowest, line, upper, lower, lead, horizon } = this;
    const { rest } = this.hand;
    const { pixel } = this.game;
    const unease = UNEASE / rest / pixel ** 2;
    let { y, v } = this;
    let pressed = this.hand.latest === LIFT;
    let freeAt = wait + hold + rest;
    let cost = 0;
    for (let ahead = 0, weight = 1; ahead < horizon && cost < enough; ahead++, weight *= FADE) {
      if (ahead === wait || ahead === wait + hold) pressed = !pressed;
      else if (ahead >= freeAt && pressed !== y + v * lead > line[ahead + lead]) {
        pressed = !pressed;
        freeAt = ahead + rest;
      }
      v = thrust(physics, v, Number(pressed));
      y += v;
      const room = Math.min(y - highest[ahead], lowest[ahead] - y);
      const comfort = Math.max(0, Math.min(HEADROOM * (y - upper[ahead]), lower[ahead] - y));
      cost += weight * (dread((room < 0 ? room : comfort) / pixel) + unease * v * v);
    }
    return cost;
  }
}
