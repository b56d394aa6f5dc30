import { setValues } from '../preset/edit';
import { printJson } from '../preset/print';
import { HILLS } from '../terrains/cave/compose/library';
import { addChunk, addChunkLayer } from '../terrains/cave/compose/shapes';
import { CAVE_STARTER } from '../terrains/cave/compose/starter';
import type { CavePreset } from '../terrains/cave/schema';
import { readPreset } from '../terrains/preset';
import { fitScreen } from './rescale';

/** The text of a new cave for a screen. It has hills, since one chunk of a big screen has little room for a shape. */
export function starterFor(height: number, view: number): string {
  const read = (text: string): CavePreset => readPreset(text).value as CavePreset;
  const { text, chunks, name } = addChunk({ ...read(CAVE_STARTER), text: CAVE_STARTER }, HILLS);
  const shape = addChunkLayer('tunnel(rand(63, 65), 80)', chunks, name);
  const hilly = setValues(text, [
    [['biomes', 0, 'chunks', 0, 'shape'], shape],
    // Every control's numbers, so that they are all scaled.
    [['craft'], read(text).craft],
  ]);
  const {
    biomes,
    chunks: scaled,
    ...settings
  } = JSON.parse(fitScreen(hilly, read(hilly), height, view)) as Partial<CavePreset>;
  return `${printJson({ ...settings, chunks: scaled, biomes })}\n`;
}
