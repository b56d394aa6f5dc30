import type { Stretch } from '../core/course';
import type { Preset } from '../preset/preset';

/** These write the generator itself. */
export const GENERATOR_FORMATS = ['json', 'js', 'html', 'godot'] as const;
/** These write what it makes: a stretch of one seed's terrain. */
export type StretchFormat = 'terrain' | 'png' | 'tmj';
export type ExportFormat = (typeof GENERATOR_FORMATS)[number] | StretchFormat;

/** The most columns or rows that a stretch can hold, or begin after. */
export const FURTHEST_STRETCH = 100_000_000;

export interface GeneratorRequest {
  preset: Preset;
  /** The bytes of each image in `imagesNeeded`. */
  art: ReadonlyMap<string, Uint8Array>;
  /** For a module: add coins, depots and enemies, and add the tile rules. */
  objects?: boolean;
  tiles?: boolean;
}

export interface StretchRequest extends GeneratorRequest, Stretch {
  seed: number;
  speed: number;
  /** Turns repair off. */
  raw?: boolean;
  /** The target's file name, which the files beside it are named after. */
  name: string;
}

export type ExportRequest =
  | ({ format: (typeof GENERATOR_FORMATS)[number] } & GeneratorRequest)
  | ({ format: StretchFormat } & StretchRequest);

export interface Exported {
  content: string | Uint8Array;
  /** The cells of a river's picture or map that no rule gave a tile. */
  unmatched?: number;
  beside?: { name: string; content: Uint8Array }[];
}
