import type { Buttons } from '#shared/playable/buttons';

export type Device = 'keys' | 'mouse' | 'touch' | 'gamepad';

/** In slow motion a player can press faster than the game ticks, and would not expect a long backlog. */
const MOST_WAITING = 4;

/** Merges keys, fingers and gamepads into one tick's buttons. */
export class ButtonState {
  /** What the latest press came from. */
  device?: Device;
  private readonly sources = new Map<string, Buttons>();
  /** The presses that no tick has had yet, oldest first. */
  private waiting: Buttons[] = [];

  /** `onPress` hears of each button that goes down. */
  constructor(private readonly onPress: (buttons: Buttons) => void) {}

  /** Says what one key, finger or part of a gamepad now holds. */
  set(source: string, buttons: Buttons, device?: Device): void {
    const pressed = buttons & ~(this.sources.get(source) ?? 0);
    if (buttons) this.sources.set(source, buttons);
    else this.sources.delete(source);
    if (!pressed) return;
    this.device = device;
    this.waiting = [...this.waiting.slice(1 - MOST_WAITING), pressed];
    this.onPress(pressed);
  }

  /**
   * What is `meant` by all that is held, and by each press however brief. A press of a `spent` button, or a
   * second press of any, waits for a later tick, and a spent button is let go first so that the press counts.
   */
  take(meant: (down: Buttons) => Buttons, spent: Buttons = 0): Buttons {
    let pressed = 0;
    let postponed = 0;
    this.waiting = this.waiting.filter((press) => {
      const buttons = meant(press);
      const waits = (buttons & (spent | pressed)) !== 0;
      if (waits) postponed |= buttons;
      else pressed |= buttons;
      return waits;
    });
    const held = [...this.sources.values()].reduce((all, one) => all | one, 0);
    return (meant(held) | pressed) & ~(spent & postponed);
  }

  /** Forgets every press that is waiting, but for one of these buttons. */
  keepPress(buttons: Buttons): void {
    this.waiting = [buttons];
  }

  /** For when the focus goes, since a key that is let go elsewhere is never heard of. */
  releaseAll(): void {
    this.sources.clear();
    this.waiting = [];
  }
}
