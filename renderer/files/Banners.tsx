import { History, Unplug } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { LostDraft } from '#shared/protocol';
import { callHost, useConnection } from '../host/connection';
import { perform } from '../state/actions';
import { useDocument } from '../state/document';
import { Button } from '../ui/Button';
import { download } from './download';
import { restoreDraft } from './drafts';
import { useOpenFile } from './openFile';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** Offers the work of windows that ended unsaved, one at a time. It blocks nothing, and Later keeps the copies. */
export function RecoveryOffer(): ReactNode {
  const [drafts, setDrafts] = useState<LostDraft[]>([]);
  useEffect(() => void callHost('lostDrafts', undefined).then(setDrafts), []);
  const [draft, ...others] = drafts;
  if (!draft) return null;

  const restore = async (): Promise<void> => {
    if (await restoreDraft(draft)) setDrafts(others);
  };
  const discard = async (): Promise<void> => {
    await callHost('dropDraft', draft.id);
    setDrafts(others);
  };
  return (
    <div className="banner" role="alert">
      <History className="warning" />
      <div className="grow" title={draft.path}>
        Unsaved work on <strong>{draft.name}</strong> was recovered.
        <div className="muted">
          From {WHEN.format(draft.keptAt)}
          {others.length > 0 && ` · ${others.length} more after this`}
        </div>
      </div>
      <Button look="primary" onClick={() => void perform({ run: restore })}>
        Restore
      </Button>
      <Button onClick={() => void perform({ run: discard })}>Discard</Button>
      <Button look="quiet" onClick={() => setDrafts(others)}>
        Later
      </Button>
    </div>
  );
}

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
