import { FlipVertical2, RotateCcw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { valueAt } from '#shared/preset/edit';
import type { Path } from '#shared/preset/problems';
import type { WfcBiome } from '#shared/terrains/river/biomes';
import { sampleFault } from '#shared/terrains/river/sample/faults';
import { learn } from '#shared/terrains/river/sample/learn';
import { paintLine, resizeSample, tidySample } from '#shared/terrains/river/sample/paint';
import { DEFAULT_SAMPLE, LARGEST_SAMPLE } from '#shared/terrains/river/sample/sample';
import { editValue, useDocument, useValue } from '../../../state/document';
import { IconButton } from '../../../ui/Button';
import { NumberInput } from '../../../ui/TextInput';
import { SampleGrid } from './SampleGrid';
import '../rivers.css';

/** Paints the sample of the `wfc` biome at `path`, and says what it teaches or why it cannot work. */
export function SamplePainter({ path }: { path: Path }): ReactNode {
  const biome = useValue<WfcBiome>(path);
  const [mirror, setMirror] = useState(false);
  const sample = tidySample(biome.sample);
  const [columns, rows] = [sample[0].length, sample.length];
  const fault = sampleFault(biome);

  // A stroke can move on before React has drawn its last step, so each starts from the document itself.
  const change = (label: string, next: (now: string[]) => readonly string[]): void => {
    const now = valueAt(useDocument.getState().draft, [...path, 'sample']) as string[];
    const changed = next(tidySample(now));
    if (changed.join() !== now.join()) editValue(label, [...path, 'sample'], changed);
  };
  const resize = (across: number, down: number): void =>
    change('Resize the sample', (now) => resizeSample(now, across, down));
  const size = { limits: [1, LARGEST_SAMPLE] as const, width: 40 };

  return (
    <div className="column sample-painter">
      <div className="row">
        <NumberInput
          {...size}
          label="Sample columns"
          value={columns}
          onChange={(across) => resize(across, rows)}
        />
        <span className="muted">×</span>
        <NumberInput {...size} label="Sample rows" value={rows} onChange={(down) => resize(columns, down)} />
        <span className="grow" />
        <IconButton
          icon={FlipVertical2}
          label="Paint both banks at once"
          pressed={mirror}
          onClick={() => setMirror(!mirror)}
        />
        <IconButton
          icon={RotateCcw}
          label="Back to the built-in sample"
          onClick={() => change('Reset the sample', () => DEFAULT_SAMPLE)}
        />
      </div>
      <SampleGrid
        sample={sample}
        onPaint={(from, to, paint) =>
          change('Paint the sample', (now) => paintLine(now, from, to, paint, mirror))
        }
      />
      <p className={fault ? 'danger' : 'muted'} role="status">
        {fault?.message ??
          `${learn(sample).patterns.length} tiles learned. Drag from land to paint water, or from water to paint land.`}
      </p>
    </div>
  );
}
