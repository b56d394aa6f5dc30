export type TerrainKind = 'cave' | 'river';

/** What is known of a terrain without a preset. */
export interface Facts {
  /** What the user calls a part, a slice and the craft. */
  nouns: { part: string; slice: string; craft: string };
  /** Which of the craft's sizes lies along the course. */
  craftAlong: 'width' | 'height';
  /** How many slices are proved or generated unless told, and how many an export's preview shows. */
  defaultLength: number;
  previewLength: number;
  /** Whether one seed gives other terrain at another speed. */
  dependsOnSpeed: boolean;
}

const FACTS: Record<TerrainKind, Facts> = {
  cave: {
    nouns: { part: 'chunk', slice: 'column', craft: 'helicopter' },
    craftAlong: 'width',
    defaultLength: 8192,
    previewLength: 1024,
    dependsOnSpeed: true,
  },
  river: {
    nouns: { part: 'section', slice: 'row', craft: 'plane' },
    craftAlong: 'height',
    defaultLength: 1024,
    previewLength: 96,
    dependsOnSpeed: false,
  },
};

export function factsOf(kind: TerrainKind): Facts {
  return FACTS[kind];
}
