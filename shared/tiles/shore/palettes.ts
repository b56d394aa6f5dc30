export const PALETTES = ['meadow', 'canyon', 'marsh', 'snow'] as const;

export type Palette = (typeof PALETTES)[number];
