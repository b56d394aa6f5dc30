import { Refusal } from '../core/failure';
import { generateCave } from '../terrains/cave/generate';
import { generateRiver } from '../terrains/river/generate';
import { createRiver } from '../terrains/river/river';
import type { Exported, StretchFormat } from './format';

/** A terrain file is made in memory. A river's objects grow with its pixels, and its rows with its cells. */
const MOST_PIXELS = 10_000_000;
const MOST_CELLS = 32_000_000;

export const terrain: StretchFormat = {
  label: 'Terrain file',
  about: "This seed's terrain as plain numbers, for any engine. thalweg check proves it.",
  suffix: '.terrain.json',
  medium: 'data',
  argument: 'json',
  holds: 'stretch',
  canBeginLater: false,
  writers: {
    cave: {
      write({ preset, seed, speed, raw, to: length }) {
        checkLength(length, MOST_PIXELS);
        return fileOf(generateCave(preset, { seed, speed, length, raw }));
      },
    },
    river: {
      write({ preset, seed, raw, to: length }) {
        checkLength(length, Math.floor(Math.min(MOST_PIXELS / preset.cell, MOST_CELLS / preset.columns)));
        return fileOf(generateRiver(createRiver(preset, seed, preset.guarantee.repair && !raw), length));
      },
    },
  },
};

function checkLength(length: number, longest: number): void {
  if (length > longest) throw new Refusal(`A terrain file of this preset can be at most ${longest} long.`);
}

function fileOf(data: object): Exported {
  return { content: `${JSON.stringify(data)}\n` };
}
