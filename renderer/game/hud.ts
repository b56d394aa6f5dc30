// The strip below the field, and the messages over it.
import { clamp } from '#shared/core/numbers';
import { INK, textWidth, type Painter } from './Painter';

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

export interface Banner {
  title: string;
  colour: number;
  lines: string[];
}

/** Keeps to whichever half of the field the craft is not in. */
export function drawBanner(
  painter: Painter,
  { title, colour, lines }: Banner,
  width: number,
  height: number,
  craftY: number,
): void {
  const size = width >= 200 ? 3 : 2;
  const boxWidth = Math.max(textWidth(title) * size, ...lines.map(textWidth)) + 12;
  const boxHeight = 6 * size + lines.length * 8 + 9;
  const margin = Math.max(2, (height / 2 - boxHeight) >> 2);
  const top = craftY > height / 2 ? margin : height - boxHeight - margin;
  const left = (width - boxWidth) >> 1;
  painter.rect(left, top, boxWidth, boxHeight, INK.k, 0.82);
  painter.outline(left, top, boxWidth, boxHeight, INK.d, 1);
  painter.text(title, width >> 1, top + 5, colour, 0.5, size);
  lines.forEach((line, at) =>
    painter.text(line, width >> 1, top + 7 + 6 * size + at * 8, at ? INK.l : INK.w, 0.5),
  );
}
