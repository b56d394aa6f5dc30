import { remembering } from '../../core/remember';
import { runAt, type BiomeRun } from '../../core/schedule';
import { drawChunk, type CavePlan, type Join, type PlannedBiome, type PlannedEntry } from './chunk';
import { link, type Source, type Watcher } from './expression/code';
import { createCompiler } from './expression/compile';
import type { Term } from './expression/evaluate';
import type { CaveBiome, CavePreset } from './schema';

const RUNS_APART = 1024;

export function shapeSource({ name, chunks }: CaveBiome, entry: number): Source {
  return { text: chunks[entry].shape, path: ['biomes', name, 'chunks', entry, 'shape'] };
}

/** Shapes are compiled as they come up, so that a large preset costs no more than what is seen of it. */
export function planCave(preset: CavePreset, watch?: Watcher): CavePlan {
  const compiler = createCompiler(preset.chunks);

  function planEntry(biome: CaveBiome, index: number, weight: number): PlannedEntry {
    let term: Term | undefined;
    return {
      weight,
      index,
      get shape() {
        return (term ??= link(compiler.shape(shapeSource(biome, index)).code, watch));
      },
    };
  }

  const biomes = preset.biomes.map((biome): PlannedBiome => {
    const { name, weight, length, speeds, distance, order, chunks } = biome;
    const choices = chunks
      .map((entry, index) => planEntry(biome, index, entry.weight))
      .filter((entry) => entry.weight > 0);
    return { name, weight, length, speeds, distance, inTurn: order === 'sequence', choices };
  });
  return { height: preset.height, blend: preset.blend, biomes };
}

/** What chunk `index` joins on to in a cave flown at one speed, found without drawing the way there. */
export function joinBefore(plan: CavePlan, seed: number, speed: number, index: number): Join {
  if (index === 0) return {};
  return drawChunk(plan, seed, speed, index - 1, { run: runNear(plan.biomes, seed, speed, index - 1) });
}

/** Runs along the way, kept while an edit changes only shapes, so that far places redraw as fast as the start. */
const waymarksFor = remembering<string, BiomeRun<number>[]>(() => [], 32);

function runNear(biomes: PlannedBiome[], seed: number, speed: number, index: number): Join['run'] {
  if (index < RUNS_APART) return undefined;
  const schedule = biomes.map(({ weight, length, speeds, distance }) => [weight, length, speeds, distance]);
  const marks = waymarksFor(JSON.stringify([seed, speed, schedule]));
  const runOf = (mark?: BiomeRun<number>): Join['run'] => mark && { ...mark, biome: biomes[mark.biome] };
  while (marks.length * RUNS_APART <= index) {
    const run = runAt(biomes, seed, marks.length * RUNS_APART, speed, runOf(marks.at(-1)));
    marks.push({ ...run, biome: biomes.indexOf(run.biome) });
  }
  return runOf(marks[Math.floor(index / RUNS_APART)]);
}
