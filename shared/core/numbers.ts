export const TICKS_PER_SECOND = 60;
export const LARGEST_SEED = 0xffffffff;

/** Both ends count. */
export type Range = readonly [number, number];
/** Both ends count; `null` means that there is no upper one. */
export type OpenRange = readonly [number, number | null];

export function holds([low, high]: OpenRange, value: number): boolean {
  return value >= low && value <= (high ?? value);
}

/** Speeds and craft physics are computed as whole hundredths. */
export function hundredths(value: number): number {
  return Math.round(value * 100);
}
