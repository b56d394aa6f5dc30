/** The last `size` slices of an endless course. Slice `x` is stored at `x % size`, so nothing ever shifts. */
export interface Ring {
  size: number;
  /** The slice that is written next. It replaces the oldest, which is `end - size`. */
  end: number;
}

export function slotOf(ring: Ring, slice: number): number {
  return slice % ring.size;
}

/** Gives the slot for the next slice, and moves the head past it. */
export function claimSlot(ring: Ring): number {
  return slotOf(ring, ring.end++);
}
