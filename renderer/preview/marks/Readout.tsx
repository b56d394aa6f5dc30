import type { ReactNode } from 'react';
import { create } from 'zustand';
import { describeDraw } from '#shared/check/blame';
import { byName } from '#shared/core/names';
import { eachRun, rowOf } from '#shared/terrains/river/cells';
import { toTerrain, type Point } from '../../views/camera';
import { stripAt } from '../model/layout';
import { usePlan } from '../model/plan';
import { useSlots } from '../terrain/loader';
import { partLength, type CaveGround, type Part, type RiverGround } from '../terrain/parts';
import { rectOf } from './geometry';

export const usePointer = create<{ point?: Point }>(() => ({}));

/** The slice under the pointer, lit, with its numbers and what drew it. */
export function Readout(): ReactNode {
  const { point } = usePointer();
  const plan = usePlan();
  const slots = useSlots();
  const strip = point && stripAt(plan, point);
  if (!strip) return null;
  const along = Math.floor(toTerrain(strip.projection, point).along);
  const part = slots[strip.slot]?.parts.get(Math.floor(along / partLength(plan.preset)));
  if (!part || along < part.from || along >= part.to) return null;

  const { ground } = part;
  const unit = ground.kind === 'cave' ? 1 : ground.cell;
  const slice = Math.floor(along / unit);
  const { x, y, width, height } = rectOf(
    strip.projection,
    { from: slice * unit, to: (slice + 1) * unit },
    plan.viewport.breadth,
  );
  const repaired =
    part.marks?.subject === part.subject &&
    part.marks.repairs.some(({ from, to }) => along >= from && along < to);
  // It keeps to the corner furthest from the pointer, clear of what is being looked at.
  const corner = point.x > plan.viewport.width / 2 ? { left: 0 } : { right: 0 };
  return (
    <div className="preview-layer">
      <div className="preview-slice" style={{ translate: `${x}px ${y}px`, width, height }} />
      <div className="preview-readout" style={corner} role="tooltip">
        {ground.kind === 'cave' ? (
          <Column x={slice} ground={ground} />
        ) : (
          <Row row={slice} part={part} ground={ground} />
        )}
        {repaired && <p className="warning">Repaired here</p>}
      </div>
    </div>
  );
}

function Column({ x, ground: { span, roof, floor } }: { x: number; ground: CaveGround }): ReactNode {
  const [top, bottom] = [roof[x - span.from], floor[x - span.from]];
  return (
    <>
      <p>
        Column <b>{x}</b> · roof <b>{top}</b> · floor <b>{bottom}</b> · gap <b>{Math.max(0, bottom - top)}</b>
      </p>
      <p>
        Chunk <b>{span.index}</b> · biome <b>{span.biome}</b>
      </p>
      <code>{span.shape}</code>
      {span.drawn.map((drawn, at) => (
        <code key={at} className="muted">
          {describeDraw(drawn)}
        </code>
      ))}
    </>
  );
}

function Row({ row, part, ground }: { row: number; part: Part; ground: RiverGround }): ReactNode {
  const { preset } = part.subject;
  const waters: string[] = [];
  eachRun(rowOf(ground.cells, ground.columns, row - ground.span.from), (from, to) =>
    waters.push(`${from} to ${to - 1} (${to - from} wide)`),
  );
  return (
    <>
      <p>
        Row <b>{row}</b> · water <b>{waters.join(', ') || 'none'}</b>
      </p>
      <p>
        Section <b>{part.index}</b> · biome <b>{part.biome}</b> · generator{' '}
        <b>{preset.kind === 'river' && byName(preset.biomes, part.biome)?.generator}</b>
      </p>
    </>
  );
}
