import {
  ArrowDown,
  ArrowUp,
  Brackets,
  CopyPlus,
  EllipsisVertical,
  Eye,
  EyeOff,
  Focus,
  Trash2,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { Chunk } from '#shared/cave/compose/references';
import { hasGap } from '#shared/cave/compose/shapes';
import * as stack from '#shared/cave/compose/stack';
import { textOf } from '#shared/cave/compose/text';
import { readValue } from '#shared/cave/compose/value';
import { IconButton } from '../../ui/Button';
import { Menu, type MenuItem } from '../../ui/Menu';
import { Tooltip } from '../../ui/Tooltip';
import { CurveSketch, extentOf, ShapeSketch } from '../pictures/Sketch';
import { selectPart } from '../selection';
import { soloLayer } from '../solo';
import { OperatorPicker } from './Operators';
import type { LayerProps } from './subject';

export function titleOf(text: string, { body }: stack.Layer): string {
  if (readValue(textOf(text, body)).base.kind !== 'formula') return 'number';
  return 'name' in body ? body.name : body.kind === 'binary' ? 'group' : 'formula';
}

export function LayerHead(props: LayerProps & { term: number; grip: ReactNode }): ReactNode {
  const { text, layers, index, term, grip, solo, onChange } = props;
  const layer = layers[index];
  const title = titleOf(text, layer);
  const isModifier = stack.isModifier(layer);
  return (
    <div className="layer-head">
      {isModifier ? <span className="layer-indent" /> : grip}
      <OperatorPicker
        layer={title}
        value={layer.operator}
        isTop={index === 0}
        onChange={(operator) =>
          onChange(stack.setOperator(text, index, operator), { label: 'Change an operator' })
        }
      />
      <LayerPicture {...props} />
      <strong className="grow truncate">
        {chunkOf(props) === undefined ? (
          title
        ) : (
          <Tooltip text="Edit this chunk">
            <button type="button" onClick={() => selectPart({ family: 'chunks', name: title })}>
              {title}
            </button>
          </Tooltip>
        )}
      </strong>
      <IconButton
        icon={layer.muted ? EyeOff : Eye}
        label={`Mute ${title}`}
        pressed={layer.muted}
        onClick={() =>
          onChange(stack.setMuted(text, index, !layer.muted), { label: 'Mute or unmute a layer' })
        }
      />
      {solo && !isModifier && (
        <IconButton
          icon={Focus}
          label={`Solo ${title}`}
          pressed={solo.soloed === term}
          onClick={() => solo.toggle(term)}
        />
      )}
      <Menu
        trigger={<IconButton icon={EllipsisVertical} label={`${title} commands`} />}
        items={commandsOf(props, term)}
      />
    </div>
  );
}

function chunkOf({ subject: { chunks }, layers, index }: LayerProps): Chunk | undefined {
  const { body } = layers[index];
  return body.kind === 'call' && Object.hasOwn(chunks, body.name) ? chunks[body.name] : undefined;
}

function LayerPicture(props: LayerProps): ReactNode {
  const { subject, whole, offset, layers, index } = props;
  const { height } = subject;
  const { body } = layers[index];
  const sample = subject.sample(whole, { from: offset + body.from, to: offset + body.to });
  const chunk = chunkOf(props);
  if (!sample || (!chunk && sample.roof.every((row, column) => row === sample.floor[column]))) {
    const isFactor = stack.isModifier(layers[index]);
    const extent = sample && extentOf(sample.roof, isFactor ? 1 : height / 4);
    return <CurveSketch rows={sample?.roof} extent={extent} isFactor={isFactor} />;
  }
  if (hasGap(sample)) return <ShapeSketch sample={sample} height={height} />;
  const apart = {
    roof: sample.roof.map((row) => row + height / 4),
    floor: sample.floor.map((row) => row + (3 * height) / 4),
    // Rocks are placed in the gap, which only the sum has.
    rocks: (chunk?.rocks.length && subject.sample(whole)?.rocks) || [],
  };
  return <ShapeSketch sample={apart} height={height} />;
}

function commandsOf({ text, layers, index, onChange }: LayerProps, term: number): MenuItem[] {
  const isModifier = stack.isModifier(layers[index]);
  const command = (label: string, change: () => string, enabled = true): Exclude<MenuItem, string> => ({
    label,
    enabled: () => enabled,
    run: () => {
      soloLayer(undefined);
      onChange(change(), { label });
    },
  });
  const [move, at, first, count] = isModifier
    ? [stack.moveModifier, index, 1, layers.length]
    : [stack.moveTerm, term, 0, stack.termsOf(layers).length];

  return [
    { icon: ArrowUp, ...command('Move layer up', () => move(text, at, at - 1), at > first) },
    { icon: ArrowDown, ...command('Move layer down', () => move(text, at, at + 1), at < count - 1) },
    {
      icon: Brackets,
      ...command('Group with the layers above', () => stack.groupDownTo(text, index), index > 0),
    },
    { icon: CopyPlus, ...command('Duplicate layer', () => stack.duplicateLayer(text, index)) },
    'separator',
    { icon: Trash2, ...command('Delete layer', () => stack.removeLayer(text, index), layers.length > 1) },
  ];
}
