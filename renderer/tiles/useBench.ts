// Everything that the panels of Tiles show, worked out once from the preset and the map.
import { useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { byName } from '#shared/core/names';
import type { TileLookup } from '#shared/kernel/tiles/lookup';
import type { RiverPreset } from '#shared/terrains/river/schema';
import { lookupOf, type RuleTable } from '#shared/tiles/compile';
import { tileRiver, type RiverCells, type RiverTiles } from '#shared/tiles/river';
import { artOf, listArt, rulesOf, type Art } from '#shared/tiles/sets';
import type { Sheet } from '#shared/tiles/sheet';
import { findGaps, findUses, surveyRiver, type Gap, type Survey } from '#shared/tiles/survey';
import { asRiver, EVERY_SHAPE } from '#shared/tiles/testMap';
import { useLatestJob } from '../host/jobs';
import { useSession } from '../state/session';
import { useLoadedSheets, type LoadedSheet } from '../views/tiles/useSheets';
import { useTiles } from './state';

/** Enough river to meet every common neighbourhood, and little enough to tile at each key press. */
const MOST_ROWS = 2048;
const MOST_CELLS = 2 ** 16;

export interface Bench extends LoadedSheet {
  preset: RiverPreset;
  seed: number;
  river: RiverCells;
  survey: Survey;
  tiles: RiverTiles;
  sheets: (Sheet | undefined)[];
  gaps: Gap[];
  /** The selected cell, if the map has it. */
  cell?: number;
  /** The biome in hand, and its art and rules. */
  biome: string;
  art: Art;
  table: Required<RuleTable>;
  lookup: TileLookup;
  /** The cells of each rule. */
  uses: number[][];
}

/** The stretch of river to work on. Tiles play no part in it, so editing them does not ask for it again. */
export function useRiver(preset: RiverPreset): { river?: RiverCells; error?: string } {
  const seed = useSession((state) => state.seed);
  const firstRow = useTiles((state) => state.firstRow);
  const terrain = JSON.stringify({
    ...preset,
    tiles: undefined,
    biomes: preset.biomes.map((biome) => ({ ...biome, tiles: undefined })),
  });
  const request = useMemo(() => {
    const bare: RiverPreset = JSON.parse(terrain);
    const rows = Math.min(MOST_ROWS, Math.floor(MOST_CELLS / bare.columns));
    return { preset: bare, seed, from: Math.max(0, firstRow - 1), to: firstRow + rows + 1 };
  }, [terrain, seed, firstRow]);
  const { output, error } = useLatestJob('preview', 'riverStretch', request);
  return { river: output, error };
}

export function useBench(preset: RiverPreset, liveRiver: RiverCells): Bench {
  const seed = useSession((state) => state.seed);
  const [map, selected, chosen] = useTiles(
    useShallow((state) => [state.map, state.cell, state.biome] as const),
  );
  const preferred =
    [chosen, liveRiver.spans[0].biome].find((name) => byName(preset.biomes, name)) ?? preset.biomes[0].name;
  const painted = preset.tiles?.testMap ?? EVERY_SHAPE;
  const testRiver = useMemo(() => asRiver(painted, preferred), [painted, preferred]);
  const river = map === 'test' ? testRiver : liveRiver;
  const survey = useMemo(() => {
    // The first and last rows are only there for the rules to see.
    const to = river.from + river.cells.length / river.columns - 1;
    return surveyRiver(river, { from: river.from === 0 ? 0 : river.from + 1, to });
  }, [river]);

  const cell = selected !== undefined && selected < survey.situations.length ? selected : undefined;
  const under = cell === undefined ? preferred : survey.biomes[Math.floor(cell / survey.columns)];
  const biome = byName(preset.biomes, under) ? under : preferred;
  const { rules, outside } = rulesOf(preset, biome);
  const table = useMemo(() => ({ rules, outside }), [rules, outside]);
  const tiles = useMemo(() => tileRiver(preset, seed, river, survey), [preset, seed, river, survey]);
  const gaps = useMemo(() => findGaps(survey, tiles), [survey, tiles]);
  const uses = useMemo(() => findUses(survey, preset, seed, table), [survey, preset, seed, table]);

  const art = artOf(preset, biome);
  const loaded = useLoadedSheets(preset);
  const sheets = useShallow((list: LoadedSheet[]) => list.map(({ sheet }) => sheet))(loaded);
  const { sheet, problem } = loaded[listArt(preset).indexOf(art)] ?? {};
  const lookup = lookupOf(table);
  const bench = {
    preset,
    seed,
    river,
    survey,
    tiles,
    sheets,
    gaps,
    cell,
    biome,
    art,
    table,
    lookup,
    uses,
    sheet,
    problem,
  };
  return useShallow((same: Bench) => same)(bench);
}
