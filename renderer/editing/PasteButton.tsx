import type { ReactNode } from 'react';
import type { Family } from '#shared/preset/items';
import { useDocument } from '../state/document';
import { ActionButton } from '../ui/Button';
import { pasteAction } from './actions';
import { useCopied } from './clipboard';

/** Appears beside the list that the last copy would join. */
export function PasteButton({ family }: { family: Family }): ReactNode {
  const { part, kind } = useCopied();
  const fits = useDocument(({ draft }) => draft.kind === kind);
  if (!fits || part?.family !== family) return null;
  return (
    <ActionButton action={pasteAction} look="quiet" hint={`Paste ${part.name}`} shortcut="Mod+V">
      Paste
    </ActionButton>
  );
}
