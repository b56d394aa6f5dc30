import { divideDown } from '../primitives';

/** A speed that goes steadily `from` one `to` another `over` so many chunks, and then stays. */
export interface Pace {
  from: number;
  to: number;
  over: number;
}

export function steadyPace(speed: number): Pace {
  return { from: speed, to: speed, over: 1 };
}

export function speedOfChunk(pace: Pace, index: number): number {
  return pace.from + divideDown((pace.to - pace.from) * Math.min(index, pace.over), pace.over);
}
