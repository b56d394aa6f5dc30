import { useState, type ReactNode } from 'react';
import { CONTENDERS } from '#shared/terrains/river/compare';
import { usePreset } from '../../../state/document';
import { useSession, useSpeedAt } from '../../../state/session';
import { Segmented } from '../../../ui/Choices';
import { ContenderColumn } from './ContenderColumn';
import '../rivers.css';

const STATES = [
  { value: 'drawn', label: 'As drawn' },
  { value: 'repaired', label: 'Repaired' },
] as const;

/** The same seed through each generator, side by side. */
export function CompareView(): ReactNode {
  const preset = usePreset();
  const seed = useSession((state) => state.seed);
  const speed = useSpeedAt(0);
  const [shown, setShown] = useState<(typeof STATES)[number]['value']>('drawn');
  if (preset.kind !== 'river') return null;

  return (
    <div className="compare">
      <div className="toolbar">
        <span className="muted grow truncate">
          Seed {seed} through each generator, proved at speed {speed}
        </span>
        <Segmented label="Terrain compared" value={shown} options={STATES} onChange={setShown} />
      </div>
      <div className="compare-columns" role="group" aria-label="Generators" tabIndex={0}>
        {CONTENDERS.map((contender) => (
          <ContenderColumn
            key={contender}
            {...{ preset, seed, speed, contender }}
            repair={shown === 'repaired'}
          />
        ))}
      </div>
    </div>
  );
}
