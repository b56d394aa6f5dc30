import { TriangleAlert } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import type { Speed } from '#shared/core/course';
import { terrainSeed } from '#shared/balance/fly';
import type { SeedMeasures } from '#shared/balance/variety';
import { runBatches } from '#shared/core/batches';
import { namesOf } from '#shared/core/names';
import { hash } from '#shared/kernel/random';
import { factsOf } from '#shared/terrains/common/facts';
import type { Preset } from '#shared/terrains/preset';
import { terrainOf } from '#shared/terrains/terrain';
import { backgroundPool } from '../host/jobs';
import { usePreset } from '../state/document';
import { useLatest } from '../state/latest';
import { showInCompose, useSession } from '../state/session';
import { Button } from '../ui/Button';
import { Select } from '../ui/Choices';
import { Empty } from '../ui/Layout';
import { biomeColour } from '../views/colours';
import { BiomeName } from './BiomeName';
import { axisOver, Plot, type Axis } from './Plot';
import { usePlan } from './study';

const BATCHES = 30;
const BATCH = 10;
const LEGEND = 8;
const SEEDS = BATCHES * BATCH;

export function VarietyView(): ReactNode {
  const preset = usePreset();
  const { seeds, error } = useMeasuredSeeds(preset);
  const [chosen, setChosen] = useState<Partial<Record<'x' | 'y', string>>>({});
  const { measures, partsMeasured, facts } = terrainOf(preset);
  const options = Object.entries(measures).map(([value, label]) => ({
    value,
    label,
  }));
  const [across, up] = [chosen.x, chosen.y].map(
    (measure, index) => options.find(({ value }) => value === measure) ?? options[index],
  );
  if (error) return <Empty icon={TriangleAlert} title="The seeds could not be measured" text={error} />;
  const start = `${partsMeasured} ${facts.nouns.part}s${facts.dependsOnSpeed ? " at the toolbar's speed" : ''}`;
  return (
    <div className="balance-page variety">
      <header>
        <h2>How different is one seed from the next?</h2>
        <p className="muted">
          Each dot is a seed's first {start}, in the colour of its main biome. A tight cloud means that all
          seeds play alike. Click a dot to open it.
        </p>
      </header>
      <div className="row">
        <span className="muted">Across</span>
        <Select
          label="Across"
          value={across.value}
          options={options}
          onChange={(x) => setChosen({ ...chosen, x })}
        />
        <span className="muted">Up</span>
        <Select label="Up" value={up.value} options={options} onChange={(y) => setChosen({ ...chosen, y })} />
        <span className="grow" />
        {seeds.length < SEEDS && <progress aria-label="Seeds measured" value={seeds.length} max={SEEDS} />}
        <span className="muted">{seeds.length} seeds</span>
      </div>
      {seeds.length > 0 && <Scatter preset={preset} seeds={seeds} across={across} up={up} />}
    </div>
  );
}

type Measured = { seeds: SeedMeasures[]; error?: string };

function useMeasuredSeeds(preset: Preset): Measured {
  const speed = useSession((state) => (factsOf(preset.kind).dependsOnSpeed ? state.speed : 1));
  const sample = usePlan().seed;
  const wanted = useMemo(() => ({ preset, speed, sample }), [preset, speed, sample]);
  const { input, output = [], error, pending } = useLatest(wanted, measureSeeds);
  return { seeds: input === wanted ? output : [], error: pending ? undefined : error };
}

async function measureSeeds(
  { preset, speed, sample }: { preset: Preset; speed: Speed; sample: number },
  unwanted: AbortSignal,
  show: (seeds: SeedMeasures[]) => void,
): Promise<undefined> {
  const batches = Array.from({ length: BATCHES }, (_, batch) => ({
    preset: terrainOf(preset).withoutArt(),
    speed,
    seeds: Array.from({ length: BATCH }, (_, index) => terrainSeed(sample, batch * BATCH + index)),
  }));
  let seeds: SeedMeasures[] = [];
  await runBatches(
    backgroundPool,
    'measureSeeds',
    batches,
    (more) => show((seeds = [...seeds, ...more])),
    unwanted,
  );
}

interface ScatterProps {
  preset: Preset;
  seeds: SeedMeasures[];
  across: { value: string; label: string };
  up: { value: string; label: string };
}

function Scatter({ preset, seeds, across, up }: ScatterProps): ReactNode {
  const [pointed, setPointed] = useState<SeedMeasures>();
  const [xs, ys] = [across, up].map(({ value }) => seeds.map(({ values }) => values[value]!));
  const [x, y] = [axisOver(xs), axisOver(ys)];
  const [shownXs, shownYs] = [spread(xs, x, seeds, 0), spread(ys, y, seeds, 1)];
  const legend = namesOf(preset.biomes)
    .filter((name) => seeds.some(({ biome }) => biome === name))
    .slice(0, LEGEND);
  const open = ({ seed }: SeedMeasures): void => showInCompose({ seed, destination: 0 });
  const valueOf = ({ values }: SeedMeasures, measure: string): number => +values[measure]!.toFixed(1);
  return (
    <>
      <figure className="card grow scatter">
        <div className="row">
          <span className="muted grow">↑ {up.label}</span>
          {legend.map((biome) => (
            <BiomeName key={biome} preset={preset} biome={biome} />
          ))}
        </div>
        <Plot label={`${up.label} against ${across.label} for ${seeds.length} seeds`} x={x} y={y}>
          {(scales) =>
            seeds.map((one, index) => (
              <circle
                key={index}
                className="seed-dot"
                data-seed={one.seed}
                cx={scales.x(shownXs[index])}
                cy={scales.y(shownYs[index])}
                r={4}
                fill={biomeColour(preset, one.biome)}
                onPointerEnter={() => setPointed(one)}
                onPointerLeave={() => setPointed(undefined)}
                onClick={() => open(one)}
              />
            ))
          }
        </Plot>
        <figcaption className="row">
          <span className="grow">
            {pointed &&
              `Seed ${pointed.seed}, mostly ${pointed.biome}: ${valueOf(pointed, across.value)} across, ${valueOf(pointed, up.value)} up`}
          </span>
          <span className="muted">{across.label} →</span>
        </figcaption>
      </figure>
      <div className="row extremes">
        {[across, up].map(({ value, label }, axis) => {
          const ranked = seeds.toSorted((a, b) => a.values[value]! - b.values[value]! || a.seed - b.seed);
          const ends = { Least: ranked[0], Most: ranked.at(-1)! };
          return (
            <div key={axis} className="row grow" role="group" aria-label={label}>
              <span className="muted truncate">{label}</span>
              {Object.entries(ends).map(([end, one]) => (
                <Button key={end} hint={`Open seed ${one.seed}`} onClick={() => open(one)}>
                  {end}: {valueOf(one, value)}
                </Button>
              ))}
            </div>
          );
        })}
      </div>
    </>
  );
}

/** Counts and whole pixels would stack many seeds on one spot, so those are shaken a little apart. */
function spread(
  values: number[],
  { range: [low, high] }: Axis,
  seeds: SeedMeasures[],
  axis: number,
): number[] {
  const width = values.every((value) => Number.isInteger(value)) ? Math.min(0.8, (high - low) / 20) : 0;
  return values.map((value, index) => value + width * (hash(seeds[index].seed, axis) / 2 ** 32 - 0.5));
}
