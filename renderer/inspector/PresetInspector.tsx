import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { SPEED_LIMITS } from '#shared/preset/common';
import { setValue } from '#shared/preset/edit';
import { topSpeed } from '#shared/terrains/common/speeds';
import { edit, editValue, useDocument, useValue } from '../state/document';
import { editorOf } from '../terrains/table';
import { IconButton } from '../ui/Button';
import { Section } from '../ui/Layout';
import { Settings } from '../ui/Settings';
import { Slider } from '../ui/Slider';
import { TextInput } from '../ui/TextInput';
import { capitalised } from '../ui/words';

const MOST_SPEEDS = 16;

export function PresetInspector(): ReactNode {
  const kind = useDocument(({ draft }) => draft.kind);
  const name = useValue<string | undefined>(['name']);
  const { schema } = editorOf(kind);
  return (
    <>
      <header className="part-header">
        <span className="muted">{capitalised(kind)}</span>
        <TextInput
          label="Preset name"
          placeholder="Give it a name"
          value={name ?? ''}
          onCommit={(next) => editValue('Rename the preset', ['name'], next.trim() || undefined)}
        />
      </header>
      <Section title="Size">
        <Settings schema={schema} path={[]} except={['seed']} />
      </Section>
      <Section title="Guarantee">
        <Settings schema={schema.shape.guarantee} path={['guarantee']} />
      </Section>
      <Ladder />
      <Section title="Craft">
        <Settings schema={schema.shape.craft} path={['craft']} />
      </Section>
    </>
  );
}

function Ladder(): ReactNode {
  const speeds = useValue<number[]>(['speeds']);
  const top = useDocument(({ draft }) => topSpeed(draft));
  const last = speeds.at(-1)!;
  const replace = (label: string, next: number[]): void =>
    edit(label, (text) => setValue(text, ['speeds'], next));
  const add = (
    <IconButton
      icon={Plus}
      label="Add a speed"
      disabled={last >= top || speeds.length >= MOST_SPEEDS}
      onClick={() => replace('Add a speed', [...speeds, Math.min(top, Math.floor(last * 2 + 1) / 2)])}
    />
  );
  // A step stops short of its neighbours, so that the ladder stays in order.
  const change = (step: number, wanted: number): void => {
    const [below, above] = [speeds[step - 1] ?? 0, speeds[step + 1] ?? Infinity];
    const speed = Math.min(Math.max(wanted, below + 0.01), above - 0.01);
    editValue('Change a speed', ['speeds'], speeds.with(step, +speed.toFixed(2)));
  };
  return (
    <Section title="Speed ladder" tools={add}>
      {speeds.map((speed, step) => (
        <div key={step} className="row">
          <Slider
            label={`Ladder step ${step + 1}`}
            range={[SPEED_LIMITS[0], top]}
            step={0.25}
            fieldStep={0.01}
            value={speed}
            onChange={(wanted) => change(step, wanted)}
          />
          <IconButton
            icon={X}
            label={`Remove speed ${speed}`}
            disabled={speeds.length === 1}
            onClick={() => replace('Remove a speed', speeds.toSpliced(step, 1))}
          />
        </div>
      ))}
    </Section>
  );
}
