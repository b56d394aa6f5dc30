import {
  closestCenter,
  DndContext,
  KeyboardSensor,
  PointerSensor,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import {
  SortableContext,
  sortableKeyboardCoordinates,
  useSortable,
  verticalListSortingStrategy,
} from '@dnd-kit/sortable';
import { CSS } from '@dnd-kit/utilities';
import { GripVertical } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';

const POINTER = { activationConstraint: { distance: 4 } };
const KEYBOARD = { coordinateGetter: sortableKeyboardCoordinates };

interface SortableListProps {
  label: string;
  count: number;
  onMove: (from: number, to: number) => void;
  /** `SortableItem`s. */
  children: ReactNode;
}

/** A list that is reordered by dragging a grip, or with Space and the arrows on it. */
export function SortableList({ label, count, onMove, children }: SortableListProps): ReactNode {
  const sensors = useSensors(useSensor(PointerSensor, POINTER), useSensor(KeyboardSensor, KEYBOARD));
  // Ids count from 1, since the library takes 0 for none.
  const ids = useMemo(() => Array.from({ length: count }, (_, index) => index + 1), [count]);
  return (
    <DndContext
      sensors={sensors}
      collisionDetection={closestCenter}
      onDragEnd={({ active, over }) => {
        if (over && over.id !== active.id) onMove(Number(active.id) - 1, Number(over.id) - 1);
      }}
    >
      <SortableContext items={ids} strategy={verticalListSortingStrategy}>
        <ul className="column" style={{ gap: 'var(--space-1)' }} aria-label={label}>
          {children}
        </ul>
      </SortableContext>
    </DndContext>
  );
}

interface SortableItemProps {
  index: number;
  label: string;
  className?: string;
  children: (grip: ReactNode) => ReactNode;
}

export function SortableItem({ index, label, className, children }: SortableItemProps): ReactNode {
  const { attributes, listeners, setNodeRef, setActivatorNodeRef, transform, isDragging } = useSortable({
    id: index + 1,
  });
  const style = {
    transform: CSS.Translate.toString(transform && { ...transform, x: 0 }),
    zIndex: isDragging ? 1 : undefined,
  };
  return (
    <li ref={setNodeRef} className={className} style={style} data-dragging={isDragging ? '' : undefined}>
      {children(
        <button
          type="button"
          ref={setActivatorNodeRef}
          className="grip"
          aria-label={`Reorder ${label}`}
          {...attributes}
          {...listeners}
        >
          <GripVertical />
        </button>,
      )}
    </li>
  );
}
