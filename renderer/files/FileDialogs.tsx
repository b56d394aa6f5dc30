import { useEffect, type ReactNode } from 'react';
import { useDocument } from '../state/document';
import { useChoosing } from './choose';
import { ConnectionWarning } from './ConnectionWarning';
import { FileChooser } from './FileChooser';
import { followDisk } from './followDisk';
import { useOpenFile } from './openFile';
import { RecoveryOffer } from './RecoveryOffer';
import './files.css';

/** Looks after the open file, and shows what that needs: the chooser and the banners. Mount it once. */
export function FileDialogs(): ReactNode {
  const choosing = useChoosing((state) => state.choosing);
  const path = useOpenFile((file) => file.path);
  const opened = useDocument((state) => state.opened);
  useEffect(() => (path === undefined ? undefined : followDisk(path)), [path, opened]);
  return (
    <>
      <div className="banners">
        <ConnectionWarning />
        <RecoveryOffer />
      </div>
      {choosing && <FileChooser key={choosing.title} choosing={choosing} />}
    </>
  );
}
