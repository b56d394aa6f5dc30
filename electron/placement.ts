import { screen, type Rectangle } from 'electron';
import { clamp } from '#shared/kernel/numbers';
import * as z from 'zod';

export const PLACEMENT_KEY = 'window';

const FIRST_SIZE = { width: 1440, height: 860 };

const placement = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() }),
  maximized: z.boolean(),
});

/** Where the last window was, as far as today's screens allow. Without `x` and `y` a window is centred. */
export function recallPlacement(stored: Map<string, string>): {
  bounds: Partial<Rectangle>;
  maximized: boolean;
} {
  const last = placement.safeParse(JSON.parse(stored.get(PLACEMENT_KEY) ?? 'null')).data;
  const { workArea } = last ? screen.getDisplayMatching(last.bounds) : screen.getPrimaryDisplay();
  const wanted = last?.bounds ?? FIRST_SIZE;
  const size = {
    width: Math.min(wanted.width, workArea.width),
    height: Math.min(wanted.height, workArea.height),
  };
  const position = last && {
    x: clamp(last.bounds.x, workArea.x, workArea.x + workArea.width - size.width),
    y: clamp(last.bounds.y, workArea.y, workArea.y + workArea.height - size.height),
  };
  return { bounds: { ...size, ...position }, maximized: last?.maximized ?? false };
}
