import { Upload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useActions, type Action } from '../state/actions';
import { ActionButton } from '../ui/Button';
import { ExportDialog } from './ExportDialog';

export function ExportButton(): ReactNode {
  const [open, setOpen] = useState(false);
  const action: Action = {
    id: 'export',
    label: 'Export…',
    group: 'File',
    shortcut: 'Mod+E',
    icon: Upload,
    run: () => setOpen(true),
  };
  useActions([action]);
  return (
    <>
      <ActionButton action={action} look="primary">
        Export
      </ActionButton>
      {open && <ExportDialog onClose={() => setOpen(false)} />}
    </>
  );
}
