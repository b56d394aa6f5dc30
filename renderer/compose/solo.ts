// Soloing a layer is a way of looking, like soloing a biome, so it is no part of the document.
import { create } from 'zustand';
import { soloTerm } from '#shared/cave/compose/stack';
import { valueAt } from '#shared/preset/edit';
import type { Preset } from '#shared/preset/preset';
import type { Path } from '#shared/preset/problems';

interface Solo {
  path: Path;
  term: number;
}

export const useSolo = create<{ solo?: Solo }>(() => ({}));

export function endSolo(): void {
  useSolo.setState({ solo: undefined });
}

/** The preset to draw. It is the same object while no layer is soloed. */
export function withSoloLayer(preset: Preset, solo: Solo | undefined): Preset {
  const text = solo && valueAt(preset, solo.path);
  if (!solo || typeof text !== 'string') return preset;
  const copy = structuredClone(preset);
  Object.assign(valueAt(copy, solo.path.slice(0, -1))!, { [solo.path.at(-1)!]: soloTerm(text, solo.term) });
  return copy;
}
