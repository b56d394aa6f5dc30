import type { ReactNode } from 'react';
import { byName } from '#shared/core/names';
import { Segmented } from '../ui/Choices';
import { usePlan } from './model/plan';
import { useSlot } from './terrain/loader';
import { indexesOver, partsIn, type Part } from './terrain/parts';
import { STAGES, useView, type StageName } from './model/view';

const LABELS: Record<StageName, string> = {
  cost: 'Cost field',
  path: 'A* path',
  widened: 'Widened',
  filleted: 'Filleted',
  islands: 'Islands',
  tiles: 'Tiles',
};

/** Steps through the making of a river, while a section made by the `path` generator is in view. */
export function Stages(): ReactNode {
  const stage = useView((view) => view.stage);
  const { preset, strips } = usePlan();
  const parts = partsIn(useSlot(strips[0].slot).parts, indexesOver(preset, strips[0]));
  const isPath = ({ subject, biome }: Part): boolean =>
    subject.preset.kind === 'river' && byName(subject.preset.biomes, biome)?.generator === 'path';
  const offered = strips.length === 1 && parts.some(isPath);
  if (!offered && stage === 'tiles') return null;
  return (
    <div className="preview-stages">
      <Segmented
        label="Stage"
        value={stage}
        options={STAGES.map((value) => ({ value, label: LABELS[value] }))}
        onChange={(next) => useView.setState({ stage: next })}
      />
    </div>
  );
}
