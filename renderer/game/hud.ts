// The strip below the field.
import { clamp } from '#shared/kernel/numbers';
import { INK, type Painter } from './Painter';

export const HUD_HEIGHT = 13;
/** From the top of the strip. */
export const HUD_TEXT = 4;
const BAR_WIDTH = 48;
const MOST_NOTCHES = 16;

export function scoreText(score: number): string {
  return String(score).padStart(5, '0');
}

/** A gauge in the middle of the strip, cut into `parts`. */
export function drawBar(
  painter: Painter,
  stripWidth: number,
  share: number,
  colour: number,
  parts: number,
): void {
  const left = (stripWidth - BAR_WIDTH) >> 1;
  const filled = Math.round(clamp(share, 0, 1) * BAR_WIDTH);
  painter.rect(left, HUD_TEXT, BAR_WIDTH, 5, INK.d, 0.6);
  painter.rect(left, HUD_TEXT, filled, 5, colour);
  painter.rect(left, HUD_TEXT, filled, 1, INK.w, 0.6);
  for (let part = 1; part < parts && parts <= MOST_NOTCHES; part++) {
    painter.rect(left + Math.round((part * BAR_WIDTH) / parts) - 1, HUD_TEXT, 1, 5, INK.k);
  }
}
