import { useRef, useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { clamp } from '#shared/kernel/numbers';
import type { Paint, Square } from '#shared/terrains/river/sample/paint';
import { beginDrag } from '../../../state/document';

interface SampleGridProps {
  sample: string[];
  onPaint: (from: Square, to: Square, paint: Paint) => void;
}

const ARROWS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const TALLEST = 320;

/** A stroke paints the opposite of the square that it starts on. */
export function SampleGrid({ sample, onPaint }: SampleGridProps): ReactNode {
  const [columns, rows] = [sample[0].length, sample.length];
  const [wanted, setCursor] = useState<Square>({ column: 0, row: 0 });
  const stroke = useRef<{ at: Square; paint: Paint }>(undefined);

  const within = (column: number, row: number): Square => ({
    column: clamp(Math.floor(column), 0, columns - 1),
    row: clamp(Math.floor(row), 0, rows - 1),
  });
  const cursor = within(wanted.column, wanted.row);
  const paintAt = ({ column, row }: Square): Paint => (sample[row][column] === '#' ? '#' : '~');
  const opposite = (square: Square): Paint => (paintAt(square) === '#' ? '~' : '#');

  function under({ currentTarget, clientX, clientY }: PointerEvent): Square {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    return within(((clientX - left) / width) * columns, ((clientY - top) / height) * rows);
  }

  function onPointerDown(event: PointerEvent): void {
    if (event.button !== 0) return;
    beginDrag();
    event.currentTarget.setPointerCapture(event.pointerId);
    stroke.current = { at: under(event), paint: opposite(under(event)) };
    onPointerMove(event);
  }

  function onPointerMove(event: PointerEvent): void {
    const at = under(event);
    setCursor(at);
    if (!stroke.current) return;
    onPaint(stroke.current.at, at, stroke.current.paint);
    stroke.current.at = at;
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (Object.hasOwn(ARROWS, event.key)) {
      const [across, down] = ARROWS[event.key];
      const next = within(cursor.column + across, cursor.row + down);
      if (event.shiftKey) onPaint(cursor, next, paintAt(cursor));
      setCursor(next);
    } else if (event.key === ' ' || event.key === 'Enter') onPaint(cursor, cursor, opposite(cursor));
    else return;
    event.preventDefault();
  }

  const water = sample.flatMap((text, row) =>
    [...text.matchAll(/~+/g)].map((run) => `M${run.index} ${row}h${run[0].length}v1H${run.index}z`),
  );
  const lines = [
    ...Array.from({ length: columns - 1 }, (_, line) => `M${line + 1} 0V${rows}`),
    ...Array.from({ length: rows - 1 }, (_, line) => `M0 ${line + 1}H${columns}`),
  ];
  return (
    <div
      className="sample-grid"
      style={{ aspectRatio: `${columns} / ${rows}`, maxWidth: (TALLEST * columns) / rows }}
      role="application"
      aria-label="Sample. The arrows move, Space swaps land and water, and Shift with an arrow paints on."
      tabIndex={0}
      data-own-keys
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onLostPointerCapture={() => (stroke.current = undefined)}
      onKeyDown={onKeyDown}
    >
      <svg viewBox={`0 0 ${columns} ${rows}`} aria-hidden>
        <path className="water" d={water.join('')} />
        <path className="lines" d={lines.join('')} />
        <rect className="cursor" x={cursor.column} y={cursor.row} width={1} height={1} />
      </svg>
      <span className="visually-hidden" aria-live="polite">
        Column {cursor.column + 1}, row {cursor.row + 1}: {paintAt(cursor) === '#' ? 'land' : 'water'}
      </span>
    </div>
  );
}
