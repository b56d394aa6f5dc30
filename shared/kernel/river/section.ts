import { hash } from '../random';
import type { Frame } from './frame';
import type { Grid } from './grid';

/** The section that a generator is asked for. */
export interface Plot {
  frame: Frame;
  seed: number;
  index: number;
}

/** The source of a section's random choices. */
export function keyOfPlot(plot: Plot): number {
  return hash(plot.seed, plot.index);
}

export interface Drawing {
  grid: Grid;
  /** The shift register at the section's start, or 0 if its generator has none. */
  register: number;
}

/** A biome's way of drawing. Each generator adds its own settings, and is handed them back. */
export interface Generator {
  draw(plot: Plot, settings: Generator): Drawing;
}

/** In pixels. `x` is the left edge, and `y` the downstream one, measured upstream from the river's start. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface RiverObject extends Box {
  kind: 'depot' | 'ship' | 'helicopter' | 'jet' | 'scenery';
  /** Left or right. */
  facing: -1 | 1;
  /** From 0 to 255, for choosing among pictures and ways of moving. */
  variant: number;
  /** The space across the map that holds it: open water from bank to bank, or land for scenery. */
  left: number;
  right: number;
}

/** The river from one bridge to the next. Its last row holds the bridge. */
export interface Section extends Drawing {
  index: number;
  /** Its place among the plan's biomes. */
  biome: number;
  /** The grid before repair. */
  drawn: Grid;
  /** In order upstream, once they have been asked for. */
  objects?: RiverObject[];
}
