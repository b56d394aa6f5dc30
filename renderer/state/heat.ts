// Where simulated players die. Balance measures it, and the preview's overview strip shows it.
import { create } from 'zustand';
import type { Speed } from '#shared/core/course';
import { useSession } from './session';

export interface Heat {
  /** Whose deaths these are, such as `novice`. */
  player: string;
  /** Deaths per minute spent in a biome, or in one of a cave biome's `chunks`. Absent if too little was flown. */
  rateOf(biome: string, entry?: number): number | undefined;
}

/** By speed. It is empty whenever an edit has outdated the results. */
export const useHeats = create<{ heats: ReadonlyMap<Speed, Heat> }>(() => ({ heats: new Map() }));

/** The heat at the toolbar's speed, if Balance has measured it for the preset as it stands. */
export function useHeat(): Heat | undefined {
  const speed = useSession((state) => state.speed);
  return useHeats(({ heats }) => heats.get(speed));
}

const HOTTEST = 12;

/** A see-through CSS colour, from a faint amber to a strong red. The scale is fixed, so that results compare. */
export function heatColour(deathsPerMinute: number): string {
  const level = Math.min(1, Math.log1p(deathsPerMinute) / Math.log1p(HOTTEST));
  return `hsl(${Math.round(45 * (1 - level))} 90% 48% / ${(0.06 + 0.66 * level).toFixed(2)})`;
}
