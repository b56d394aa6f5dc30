import type { ReactNode } from 'react';
import { BLANK, LIBRARY } from '#shared/cave/compose/library';
import { Dialog } from '../../ui/Dialog';
import { useLibraryOpen } from '../actions';
import { LibraryChoices } from '../ChunkChoices';
import { newChunk } from '../commands';

const CHOICES = [BLANK, ...LIBRARY];

export function Library(): ReactNode {
  const close = (): void => useLibraryOpen.setState(false, true);
  return (
    <Dialog title="Add a chunk" width={760} onClose={close}>
      <p className="muted">
        A chunk is 128 columns of roof and floor. The one that you choose is copied into this preset, for you
        to change.
      </p>
      <LibraryChoices
        choices={CHOICES}
        onChoose={(choice) => {
          close();
          newChunk(choice);
        }}
      />
    </Dialog>
  );
}
