// What is responsible for a blockage, in words.
import type { DrawnValue } from '../terrains/cave/stretch';

/** The chunk or section that the craft's nose is in. Only a cave's has a shape and drawn values. */
export interface Cause {
  index: number;
  biome: string;
  entry?: number;
  shape?: string;
  drawn?: Pick<DrawnValue, 'argument' | 'text' | 'value'>[];
}

export const PART_NAMES = { cave: 'chunk', river: 'section' };

/** Leaves out whatever else a span carries. */
export function causeOf({ index, biome, entry, shape, drawn }: Cause): Cause {
  return {
    index,
    biome,
    entry,
    shape,
    drawn: drawn?.map(({ argument, text, value }) => ({ argument, text, value })),
  };
}

/** A line for the place, one for the shape, and one for each value drawn. */
export function describeCause(kind: 'cave' | 'river', { index, biome, shape, drawn = [] }: Cause): string[] {
  const place = `${PART_NAMES[kind]} ${index} of biome ${JSON.stringify(biome)}`;
  return [place, ...(shape === undefined ? [] : [shape]), ...drawn.map(describeDraw)];
}

/** Such as `tunnel.d: rand(16, 26) = 21.47`. */
export function describeDraw({ argument, text, value }: NonNullable<Cause['drawn']>[number]): string {
  return `${argument ? `${argument}: ` : ''}${text} = ${+value.toFixed(2)}`;
}
