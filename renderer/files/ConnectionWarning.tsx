import { Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { useConnection } from '../host/connection';
import { useDocument } from '../state/document';
import { Button } from '../ui/Button';
import { download } from './download';
import { useOpenFile } from './openFile';

export function ConnectionWarning(): ReactNode {
  if (useConnection((state) => state.connected)) return null;
  return (
    <div className="banner" role="alert">
      <Unplug className="danger" />
      <span className="grow">
        The connection to Thalweg is lost. Trying again… If it has stopped, start it and open its new address.
      </span>
      <Button onClick={downloadCopy}>Download this preset</Button>
    </div>
  );
}

function downloadCopy(): void {
  download(useOpenFile.getState().name, useDocument.getState().text);
}
