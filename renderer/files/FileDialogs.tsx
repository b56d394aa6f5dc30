import { useEffect, type ReactNode } from 'react';
import { useDocument } from '../state/document';
import { ConnectionWarning, RecoveryOffer } from './Banners';
import { useChoosing } from './choose';
import { keepDrafts } from './drafts';
import { listenForDrops } from './drop';
import { FileChooser } from './FileChooser';
import { followDisk } from './followDisk';
import { useFrame } from './frame';
import { useOpenFile } from './openFile';
import './files.css';

/** Looks after the open file, and shows what that needs: the chooser and the banners. Mount it once. */
export function FileDialogs(): ReactNode {
  const choosing = useChoosing((state) => state.choosing);
  const path = useOpenFile((file) => file.path);
  const opened = useDocument((state) => state.opened);
  useFrame();
  useEffect(() => keepDrafts(), []);
  useEffect(() => listenForDrops(), []);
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
