import type { ReactNode } from 'react';
import { Segmented } from '../ui/Choices';
import { usePlan } from './plan';
import { STAGES, useView, type StageName } from './view';

const LABELS: Record<StageName, string> = {
  cost: 'Cost field',
  path: 'A* path',
  widened: 'Widened',
  filleted: 'Filleted',
  islands: 'Islands',
  tiles: 'Tiles',
};

/** Steps through the making of a river, if the `path` generator has a hand in it. */
export function Stages(): ReactNode {
  const stage = useView((view) => view.stage);
  const offered = usePlan(
    ({ preset, strips }) =>
      strips.length === 1 &&
      preset.kind === 'river' &&
      Object.values(preset.biomes).some(({ generator }) => generator === 'path'),
  );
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
