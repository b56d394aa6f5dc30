import { History, Trash2, X } from 'lucide-react';
import { useEffect, useState, type MouseEvent, type ReactNode } from 'react';
import type { LostDraft } from '#shared/protocol';
import { callHost } from '../host/connection';
import { perform } from '../state/actions';
import { Button, IconButton } from '../ui/Button';
import { restoreDraft } from './drafts';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** Offers the work of windows that ended unsaved, one at a time. It blocks nothing, and Later keeps the copies. */
export function RecoveryOffer(): ReactNode {
  const [drafts, setDrafts] = useState<LostDraft[]>([]);
  const [discarded, setDiscarded] = useState<LostDraft[]>([]);
  useEffect(() => void callHost('lostDrafts', undefined).then(setDrafts), []);
  const [draft, ...others] = drafts;
  const [lastDiscarded, ...earlier] = discarded;

  const restore = async (): Promise<void> => {
    if (await restoreDraft(draft)) setDrafts(others);
  };
  const discard = async (): Promise<void> => {
    setDrafts(others);
    setDiscarded([draft, ...discarded]);
    await callHost('dropDraft', draft.id);
  };
  const undoDiscard = async (): Promise<void> => {
    await callHost('keepDraft', { id: lastDiscarded.id, draft: lastDiscarded });
    setDrafts([lastDiscarded, ...drafts]);
    setDiscarded(earlier);
  };
  return (
    <div className="recovery" onClickCapture={ignoreSecondClick}>
      <OutOfReach />
      {lastDiscarded && (
        <div key={`discarded ${lastDiscarded.id}`} className="banner" role="status">
          <Trash2 className="muted" />
          <span className="grow">
            Discarded the unsaved work on <strong>{lastDiscarded.name}</strong>.
          </span>
          <Button autoFocus aria-label="Undo discard" onClick={() => void perform({ run: undoDiscard })}>
            Undo
          </Button>
          <IconButton icon={X} label="Dismiss" onClick={() => setDiscarded([])} />
        </div>
      )}
      {draft && (
        <div key={draft.id} className="banner" role="alert">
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
      )}
    </div>
  );
}

/** The first click of a double click puts another draft under the pointer, which has not been read. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}

function OutOfReach(): ReactNode {
  const [names, setNames] = useState<string[]>([]);
  useEffect(() => void callHost('draftsOutOfReach', undefined).then(setNames), []);
  if (names.length === 0) return null;
  return (
    <div className="banner" role="status">
      <History className="muted" />
      <div className="grow">
        Unsaved work on <strong>{[...new Set(names)].join(', ')}</strong> is kept, but lies outside the folder
        that is served.
        <div className="muted">To restore it, start Thalweg in that preset's folder, or on the desktop.</div>
      </div>
      <IconButton icon={X} label="Dismiss" onClick={() => setNames([])} />
    </div>
  );
}
