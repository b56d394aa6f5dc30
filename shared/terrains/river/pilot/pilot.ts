// Flies the plane with one hand on the steering and the other on the trigger.
import type { Random } from '../../../kernel/random';
import { LEFT, RIGHT, type Buttons } from '../../../playable/buttons';
import type { RiverGame } from '../game/game';
import type { Limits } from '../../../playable/players';
import { Gunner } from './gunner';
import { Hand } from '../../../playable/hand';
import { Helm, type Decision } from './helm';
import { Lookout } from './lookout';
import { edgeOfSight, type Pilot } from '../../../playable/pilot';
import { Channels, type Outlook } from './water';

const STEERING = [LEFT, 0, RIGHT];

export class RiverPilot implements Pilot {
  private readonly steering: Hand;
  private readonly lookout: Lookout;
  private readonly gunner: Gunner;
  private readonly helm: Helm;
  /** What was foreseen at the last plan, how that plan starts, and how many ticks of it are decided. */
  private outlook!: Outlook;
  private decision!: Decision;
  private decided = 0;

  constructor(
    private readonly game: RiverGame,
    private readonly limits: Limits,
    random: Random,
  ) {
    const channels = new Channels(game.river);
    this.steering = new Hand(limits, game.preset.rate, random);
    this.lookout = new Lookout(game);
    this.gunner = new Gunner(game, channels, this.lookout, new Hand(limits, game.preset.rate, random));
    this.helm = new Helm(game, channels, this.lookout, this.gunner, this.steering);
  }

  buttons(): Buttons {
    const { game, steering, gunner } = this;
    while (steering.isDue(game.tick)) {
      if (this.decided === 0) this.plan();
      const { steer, target } = this.decision;
      const ticks = this.decided + 1;
      steering.decide(STEERING[steer + 1]);
      gunner.decide(this.outlook, this.outlook.x + steer * ticks * game.preset.craft.steer, ticks, target);
      this.decided = ticks % this.helm.step;
    }
    return steering.heldAt(game.tick + 1) | gunner.trigger.heldAt(game.tick + 1);
  }

  private plan(): void {
    const { game, steering } = this;
    const { craft } = game.preset;
    const delay = steering.undecided - game.tick - 1;
    let x = game.flight.x / game.pixel;
    for (let tick = game.tick + 1; tick < steering.undecided; tick++) {
      x += (STEERING.indexOf(steering.meantAt(tick)) - 1) * craft.steer;
    }
    const sight = edgeOfSight(this.limits, game.distance + craft.height, game.sight);
    this.outlook = { delay, x, y: game.flight.y / game.pixel + delay * game.speed, sight };
    this.lookout.look(this.outlook);
    this.decision = this.helm.plan(this.outlook);
  }
}
