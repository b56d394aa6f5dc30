/** The last `size` slices of an endless course. Slice `x` is stored at `x % size`, so nothing ever shifts. */
export interface Ring {
  size: number;
  /** The slice that is written next. It replaces the oldest, which is `end - size`. */
  end: number;
}

export function ringIndex(ring: Ring, slice: number): number {
  return slice % ring.size;
}

/** Gives the index for the next slice, and moves the head past it. */
export function claimIndex(ring: Ring): number {
  return ringIndex(ring, ring.end++);
}
