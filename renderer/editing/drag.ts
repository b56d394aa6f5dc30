// The two kinds of drag in Compose: a handle that changes a number, and a chunk that is carried somewhere.
import { useState, type ComponentProps, type KeyboardEvent, type PointerEvent } from 'react';
import { perform } from '../state/actions';
import { beginDrag } from '../state/document';
import type { Point } from '../views/camera';

/** Kept here and not read from the drag, since a chunk carried from another window is not this preset's. */
let carried: string | undefined;

const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Reports how far the pointer has come until it lifts, even if the handle is drawn anew. It is one undo step. */
export function followPointer(start: PointerEvent, onMove: (by: Point) => void): void {
  if (start.button !== 0) return;
  start.stopPropagation();
  beginDrag();
  const { clientX, clientY } = start;
  const listeners = new AbortController();
  const options = { capture: true, signal: listeners.signal };
  window.addEventListener(
    'pointermove',
    (at) => onMove({ x: at.clientX - clientX, y: at.clientY - clientY }),
    options,
  );
  for (const end of ['pointerup', 'pointercancel'])
    window.addEventListener(end, () => listeners.abort(), options);
}

/** The way that an arrow key points on screen, ten times as far with Shift. */
export function nudgeOf(event: KeyboardEvent): Point | undefined {
  const arrow = ARROWS[event.key];
  if (!arrow) return undefined;
  event.preventDefault();
  event.stopPropagation();
  return event.shiftKey ? { x: arrow.x * 10, y: arrow.y * 10 } : arrow;
}

export function carryChunk(
  name: string,
): Pick<ComponentProps<'button'>, 'draggable' | 'onDragStart' | 'onDragEnd'> {
  return {
    draggable: true,
    onDragStart: ({ dataTransfer }) => {
      carried = name;
      dataTransfer.setData('application/x-thalweg-chunk', name);
      dataTransfer.effectAllowed = 'copy';
    },
    onDragEnd: () => (carried = undefined),
  };
}

type DropProps = Pick<ComponentProps<'div'>, 'onDragOver' | 'onDragLeave' | 'onDrop'> & { 'data-drop'?: '' };

/** Props for an element that takes a chunk, if there is an `onChunk`. */
export function useChunkDrop(onChunk: ((name: string) => void) | undefined): DropProps {
  const [over, setOver] = useState(false);
  if (!onChunk) return {};
  return {
    'data-drop': over ? '' : undefined,
    onDragOver: (event) => {
      if (carried === undefined) return;
      event.preventDefault();
      setOver(true);
    },
    onDragLeave: () => setOver(false),
    onDrop: () => {
      setOver(false);
      void perform({ run: () => carried !== undefined && onChunk(carried) });
    },
  };
}
