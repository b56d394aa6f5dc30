import { hundredths } from '../../../core/numbers';
import { setCaveSpeed, type CaveStream } from '../../../kernel/cave/stream';
import { CHUNK_WIDTH } from '../../../kernel/cave/terms';
import type { CaveGameSettings } from './settings';

/** The game's speed, and that of the cave being made for it. */
export class Ladder {
  rung = 0;
  /** The first column that is made for the latest speed. */
  changeAt = 0;
  private wanted = 0;
  private ticksOnRung = 0;

  constructor(
    readonly speeds: readonly number[],
    private readonly stream: CaveStream,
    private readonly settings: CaveGameSettings,
  ) {}

  /** A boost is felt at once. The cave catches up while the helicopter is invincible. */
  boost(): void {
    this.order(this.rung + 1);
    this.rung = this.wanted;
  }

  /**
   * Other steps are ordered ahead, and taken on reaching the first column that was made for them. Says whether
   * one was taken in this tick.
   */
  step(column: number): boolean {
    const { coins, boost, slowTicks, rampTicks } = this.settings;
    if (column < this.changeAt) return false;
    if (this.rung !== this.wanted) {
      this.rung = this.wanted;
      return true;
    }
    const boosts = coins && boost;
    if (++this.ticksOnRung >= (boosts ? slowTicks : rampTicks)) this.order(this.rung + (boosts ? -1 : 1));
    return false;
  }

  private order(rung: number): void {
    const wanted = Math.max(0, Math.min(rung, this.speeds.length - 1));
    this.ticksOnRung = 0;
    if (wanted === this.wanted) return;
    this.wanted = wanted;
    setCaveSpeed(this.stream, hundredths(this.speeds[wanted]));
    this.changeAt = Math.ceil(this.stream.column / CHUNK_WIDTH) * CHUNK_WIDTH;
  }
}
