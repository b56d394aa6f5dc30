// Compiles what a designer drew, the chunks and biomes, for the kernel. Speeds here are in hundredths.
import { hundredths } from '../../core/numbers';
import { remembering } from '../../core/remember';
import { drawChunk, NO_JOIN, type CaveDesign, type Chunk, type Join } from '../../kernel/cave/chunk';
import { evaluate, type Term } from '../../kernel/cave/terms';
import { NO_RUN, runAt, type BiomeRun } from '../../kernel/schedule';
import { slotOf } from '../../preset/slots';
import { createLinker, type Code, type Source, type Watcher } from './expression/code';
import { createCompiler } from './expression/compile';
import { takeShortcuts } from './expression/shortcuts';
import type { CaveBiome, CavePreset } from './schema';

const RUNS_APART = 1024;

export function shapeSource({ name, chunks }: CaveBiome, entry: number): Source {
  return { text: chunks[entry].shape, path: ['biomes', name, 'chunks', entry, 'shape'] };
}

/** Shapes are compiled as they come up, so that a large preset costs no more than what is seen of it. */
export function designCave(preset: CavePreset, watch: Watcher = (term) => term): CaveDesign {
  const link = createLinker((term, code) => watch(takeShortcuts(term, code), code));
  return designWith(preset, (compile) => {
    let term: Term | undefined;
    return { form: (_, scope, p) => evaluate((term ??= link(compile())), scope, p) };
  });
}

/** The same design as nothing but data and the kernel's own functions, for an export. */
export function plainDesign(preset: CavePreset): CaveDesign {
  const link = createLinker();
  return designWith(preset, (compile) => link(compile()));
}

function designWith(preset: CavePreset, termOf: (compile: () => Code) => Term): CaveDesign {
  const compiler = createCompiler(preset.chunks);
  const biomes = preset.biomes.map((biome) => {
    const entries = pickedEntries(biome);
    const shapes = entries.map((entry) => termOf(() => compiler.shape(shapeSource(biome, entry)).code));
    let total = 0;
    const totals = entries.map((entry) => (total += hundredths(biome.chunks[entry].weight)));
    return { name: biome.name, shapes, totals: biome.order === 'sequence' ? undefined : totals };
  });
  return { height: preset.height, blend: preset.blend, slots: preset.biomes.map(slotOf), biomes };
}

function pickedEntries({ chunks }: CaveBiome): number[] {
  return [...chunks.keys()].filter((entry) => chunks[entry].weight > 0);
}

/** Which of its biome's `chunks` drew a chunk. */
export function entryOf({ biomes }: CavePreset, { join, shape }: Chunk): number {
  return pickedEntries(biomes[join.run.biome])[shape];
}

/** What chunk `index` joins on to in a cave flown at one speed, found without drawing the way there. */
export function joinBefore(design: CaveDesign, seed: number, speed: number, index: number): Join {
  if (index === 0) return NO_JOIN;
  return drawChunk(design, seed, speed, index - 1, { run: runNear(design, seed, speed, index - 1), ends: [] })
    .join;
}

/** Runs along the way, kept while an edit changes only shapes, so that far places redraw as fast as the start. */
const waymarksFor = remembering<string, BiomeRun[]>(() => [NO_RUN], 32);

function runNear({ slots }: CaveDesign, seed: number, speed: number, index: number): BiomeRun {
  if (index < RUNS_APART) return NO_RUN;
  const marks = waymarksFor(JSON.stringify([seed, speed, slots]));
  while (marks.length * RUNS_APART <= index)
    marks.push(runAt(slots, seed, marks.length * RUNS_APART, speed, marks.at(-1)!));
  return marks[Math.floor(index / RUNS_APART)];
}
