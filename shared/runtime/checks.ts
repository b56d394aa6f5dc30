// What the runtime refuses. Exported modules carry these functions too, so this file imports nothing.

export const MOST_BRIDGES = 10_000_000;

export function checkWhole(name: string, value: number, low: number, high: number): number {
  if (Number.isInteger(value) && value >= low && value <= high) return value;
  throw new RangeError(`${name} must be a whole number from ${low} to ${high}, not ${value}.`);
}

export function checkSeed(seed: number): number {
  return checkWhole('The seed', seed, 0, 0xffffffff);
}

/** Gives a speed in hundredths, rounded so that a game may work it out in floating point. */
export function checkSpeed(speed: number, allowed: (readonly [number, number])[]): number {
  const steps = Math.round(speed * 100);
  if (allowed.some(([low, high]) => steps / 100 >= low && steps / 100 <= high)) return steps;
  throw new RangeError(
    `The speed must be from ${allowed.map((ends) => ends.join(' to ')).join(' or ')}, not ${speed}.`,
  );
}

export function checkBox(box: { x: number; y: number; width: number; height: number }): void {
  for (const name of ['x', 'y', 'width', 'height'] as const) {
    if (!Number.isFinite(box[name]))
      throw new RangeError(`A box's ${name} must be a number, not ${box[name]}.`);
  }
}
