import type { Buttons } from '#shared/playable/buttons';

/** Merges keys, fingers and gamepads into one tick's buttons. */
export class ButtonState {
  private readonly sources = new Map<string, Buttons>();
  private held: Buttons = 0;
  private tapped: Buttons = 0;

  /** `onPress` hears of each button that goes down. */
  constructor(private readonly onPress: (buttons: Buttons) => void) {}

  /** Says what one key, finger or gamepad now holds. */
  set(source: string, buttons: Buttons): void {
    const before = this.sources.get(source) ?? 0;
    if (buttons === before) return;
    if (buttons) this.sources.set(source, buttons);
    else this.sources.delete(source);
    this.held = [...this.sources.values()].reduce((all, one) => all | one, 0);
    const pressed = buttons & ~before;
    this.tapped |= pressed;
    if (pressed) this.onPress(pressed);
  }

  /** What is held, and whatever was tapped since the last tick, however briefly. */
  take(): Buttons {
    const buttons = this.held | this.tapped;
    this.tapped = 0;
    return buttons;
  }

  keepTaps(buttons: Buttons): void {
    this.tapped &= buttons;
  }

  /** For when the focus goes, since a key that is let go elsewhere is never heard of. */
  releaseAll(): void {
    this.sources.clear();
    this.held = this.tapped = 0;
  }
}
