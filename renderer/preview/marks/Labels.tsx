import type { CSSProperties, ReactNode } from 'react';
import { useDocument } from '../../state/document';
import { useSession } from '../../state/session';
import { biomeColour } from '../../views/colours';
import type { Strip } from '../model/layout';
import { shows } from '../model/selection';
import { clip, overlaps, pickOf, type Part, type Subject } from '../terrain/parts';
import { useView } from '../model/view';
import { rectOf } from './geometry';

/** CSS pixels that a label needs: along a cave, and up a river. */
const ROOM = { cave: 60, river: 18 };
const REGISTER_WIDTH = 76;

interface Props {
  strip: Strip;
  parts: Part[];
  subject: Subject;
  breadth: number;
  /** Whether it is the only strip. */
  alone: boolean;
}

export function Labels(props: Props): ReactNode {
  const { strip, parts, subject, breadth, alone } = props;
  const labelled = useView((view) => view.overlays.labels);
  const { x, y, width } = rectOf(strip.projection, strip, breadth);
  const { blockedAt } =
    parts.find(({ marks }) => marks?.subject === subject && marks.blockedAt !== undefined)?.marks ?? {};
  return (
    <>
      {strip.label && (
        <span className={`preview-label ${width < 110 ? 'upright' : ''}`} style={at(x, y)}>
          {strip.label}
        </span>
      )}
      {alone && labelled && parts.map((part) => <PartLabel key={part.index} part={part} {...props} />)}
      {alone && labelled && <Registers {...props} />}
      {alone && blockedAt !== undefined && !subject.staged && <Blockage blockedAt={blockedAt} {...props} />}
    </>
  );
}

function at(x: number, y: number): CSSProperties {
  return { translate: `${Math.round(Math.max(0, x))}px ${Math.round(Math.max(0, y))}px` };
}

function PartLabel({ part, strip, breadth }: Props & { part: Part }): ReactNode {
  const colour = useDocument(({ preset }) => biomeColour(preset, part.biome));
  const selected = useSession(({ selection }) => shows(part.subject.preset, selection, pickOf(part)));
  const { kind } = strip.projection;
  const { x, y, width, height } = rectOf(strip.projection, clip(part, strip), breadth);
  if ((kind === 'cave' ? width : height) < ROOM[kind]) return null;
  return (
    <span
      className={`preview-label ${selected ? 'selected' : ''}`}
      style={{ ...at(x, y), maxWidth: width - 8 }}
    >
      <i style={{ background: colour }} />
      <span className="truncate">{part.biome}</span>
      <span className="muted">{part.index}</span>
    </span>
  );
}

function Blockage({ blockedAt, strip, breadth }: Props & { blockedAt: number }): ReactNode {
  if (blockedAt < strip.from || blockedAt > strip.to) return null;
  const { x, y, width, height } = rectOf(strip.projection, { from: blockedAt, to: blockedAt }, breadth);
  const side = strip.projection.kind === 'cave' ? at(x - 110, y + height / 4) : at(x + width / 2 - 50, y);
  return (
    <span className="preview-label danger" style={side}>
      Blocked at {blockedAt}
    </span>
  );
}

/** Beside each block of an `lfsr` section, the register that shaped it, in hex and bit by bit. */
function Registers({ strip, parts, breadth }: Props): ReactNode {
  const room = useView((view) => view.size.width);
  const blocks = parts.flatMap(({ ground }) =>
    ground.kind === 'river'
      ? ground.blocks.map(({ from, to, state }) => ({
          from: from * ground.cell,
          to: to * ground.cell,
          state,
        }))
      : [],
  );
  return blocks
    .filter((block) => overlaps(block, strip))
    .map(({ state, ...block }) => {
      const { x, y, width, height } = rectOf(strip.projection, block, breadth);
      if (height < 28) return null;
      const place = `${Math.min(x + width, room - REGISTER_WIDTH)}px ${y}px`;
      return (
        <div
          key={block.from}
          className="preview-register"
          style={{ translate: place, height, width: REGISTER_WIDTH }}
        >
          <code>{state.toString(16).toUpperCase().padStart(4, '0')}</code>
          <span>
            {Array.from(state.toString(2).padStart(16, '0'), (bit, place) => (
              <i key={place} className={bit === '1' ? 'set' : ''} />
            ))}
          </span>
        </div>
      );
    });
}
