// The rules of flight on a river, written out again with none of the product's code.

/** A terrain file's fields, and a question about it. `speedAt` is given how far the tail has come, in pixels. */
export interface Attempt {
  rows: readonly string[];
  cell: number;
  rate: number;
  start: number;
  /** How far upstream it starts, if not at 0. */
  from?: number;
  craft: { width: number; height: number; steer: number };
  solids?: { x: number; y: number; width: number; height: number }[];
  margin: number;
  hold: number;
  speedAt(tail: number): number;
}

function rulesOf({ rows, cell, rate, start, from = 0, craft, solids = [], margin, speedAt }: Attempt) {
  const unit = rate * rate;
  const length = rows.length * cell;
  const pixels = (steps: number) => Math.floor(steps / unit);
  return {
    pixels,
    start: Math.round(start * unit),
    from: from * unit,
    steer: Math.round(craft.steer * unit),
    onward: (y: number) => y + Math.round(speedAt(pixels(y)) * unit),
    isAtEnd: (y: number) => pixels(y) + craft.height >= length,
    hits(x: number, y: number) {
      const [left, right] = [pixels(x) - margin, pixels(x) + craft.width + margin];
      const [tail, nose] = [pixels(y), Math.min(length, pixels(y) + craft.height)];
      for (let row = Math.floor(tail / cell); row * cell < nose; row++) {
        for (let column = Math.floor(left / cell); column * cell < right; column++) {
          if (rows[row][column] !== '~') return true;
        }
      }
      return solids.some(
        (box) =>
          Math.max(left, box.x) < Math.min(right, box.x + box.width) &&
          Math.max(tail, box.y) < Math.min(nose, box.y + box.height),
      );
    },
  };
}

/** Tries every input. Gives where the craft's tail is when the last of them crashes, if they all do. */
export function plainSearch(attempt: Attempt) {
  const { pixels, start, from, steer, onward, isAtEnd, hits } = rulesOf(attempt);
  let crafts = [{ x: start, way: 0 }];
  for (let tick = 0, y = from; ; tick++, y = onward(y)) {
    crafts = crafts.filter(({ x }) => !hits(x, y));
    if (crafts.length === 0) return pixels(y);
    if (isAtEnd(y)) return undefined;
    if (tick % attempt.hold === 0) {
      crafts = [...new Set(crafts.map(({ x }) => x))].flatMap((x) => [-1, 0, 1].map((way) => ({ x, way })));
    }
    for (const craft of crafts) craft.x += craft.way * steer;
  }
}

/** Whether a route survives, keeps to its hold, and ends as soon as the nose reaches the last pixel. */
export function flies(attempt: Attempt, route: string) {
  const { start, from, steer, onward, isAtEnd, hits } = rulesOf(attempt);
  let [x, y] = [start, from];
  for (const [tick, key] of [...route].entries()) {
    if (isAtEnd(y) || (tick % attempt.hold !== 0 && key !== route[tick - 1])) return false;
    [x, y] = [x + ('L-R'.indexOf(key) - 1) * steer, onward(y)];
    if (hits(x, y)) return false;
  }
  return isAtEnd(y);
}
