import { ChevronRight, File, Folder } from 'lucide-react';
import {
  Fragment,
  useId,
  useMemo,
  useRef,
  useState,
  type FormEvent,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { messageOf } from '#shared/core/failure';
import { hasExtension, withExtension } from '#shared/files/names';
import type { FileEntry } from '#shared/protocol';
import { callHost } from '../host/connection';
import { useLatest } from '../state/latest';
import { Button } from '../ui/Button';
import { ask, Dialog } from '../ui/Dialog';
import type { Choosing } from './choose';

/** The file dialog of `thalweg serve`, which shows only the folder that is being served. */
export function FileChooser({ choosing }: { choosing: Choosing }): ReactNode {
  const { title, extensions, saveAs, near, settle } = choosing;
  const saving = saveAs !== undefined;
  const form = useId();
  const field = useRef<HTMLInputElement>(null);
  const [folder, setFolder] = useState<string>();
  const place = useMemo(() => ({ folder, near }), [folder, near]);
  const { output: listing, error } = useLatest(place, (asked) => callHost('listFolder', asked));
  const [name, setName] = useState(saveAs ?? '');
  const [refusal, setRefusal] = useState<string>();
  const problem = refusal ?? error;

  function enter(path: string): void {
    setFolder(path);
    setRefusal(undefined);
    // The row that had the focus is about to go.
    field.current?.focus();
  }

  async function accept(typed: string): Promise<void> {
    const { trail, folders } = await callHost('listFolder', place);
    const inner = folders.find((entry) => entry.name === typed);
    if (inner && !saving) {
      setName('');
      return enter(inner.path);
    }
    const file = await callHost('locate', {
      folder: trail.at(-1)!.path,
      name: withExtension(typed, extensions),
    });
    if (!saving && !file.exists) return setRefusal(`There is no ${file.name} here.`);
    if (!saving || !file.exists || (await mayReplace(file))) settle(file);
  }
  const tryName = (typed: string): void => void accept(typed).catch((error) => setRefusal(messageOf(error)));
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    tryName(name.trim());
  };

  const files = listing?.files.filter((file) => hasExtension(file.name, extensions)) ?? [];
  const footer = (
    <>
      <Button look="primary" type="submit" form={form} disabled={name.trim() === ''}>
        {saving ? 'Save' : 'Open'}
      </Button>
      <Button onClick={() => settle(undefined)}>Cancel</Button>
    </>
  );
  return (
    <Dialog title={title} width={520} footer={footer} onClose={() => settle(undefined)}>
      <form id={form} className="column chooser" onSubmit={submit} onKeyDown={moveWithArrows}>
        <label className="row">
          File name
          <input
            ref={field}
            className="input grow"
            spellCheck={false}
            autoComplete="off"
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
        </label>
        <nav className="chooser-trail" aria-label="Folder">
          {listing?.trail.map((step, index) => (
            <Fragment key={step.path}>
              {index > 0 && <ChevronRight className="muted" />}
              <Button look="quiet" onClick={() => enter(step.path)}>
                {step.name}
              </Button>
            </Fragment>
          ))}
        </nav>
        <div className="chooser-list" role="group" aria-label="Files">
          {listing?.folders.map((entry) => (
            <button key={entry.path} type="button" className="item" onClick={() => enter(entry.path)}>
              <Folder className="warning" />
              <span className="truncate">{entry.name}</span>
            </button>
          ))}
          {files.map((entry) => (
            <button
              key={entry.path}
              type="button"
              className="item"
              aria-current={entry.name === name}
              // Enter makes a click that counts 0, and a double click one that counts 2.
              onClick={({ detail }) => (detail === 1 ? setName(entry.name) : tryName(entry.name))}
            >
              <File className="muted" />
              <span className="truncate">{entry.name}</span>
            </button>
          ))}
          {listing && files.length === 0 && (
            <p className="muted">No .{extensions.join(' or .')} files here.</p>
          )}
        </div>
        {problem ? (
          <p className="danger" role="alert">
            {problem}
          </p>
        ) : (
          <p className="muted">Only the folder in which Thalweg was started can be reached.</p>
        )}
      </form>
    </Dialog>
  );
}

async function mayReplace({ name }: FileEntry): Promise<boolean> {
  const message = 'A file of this name is already there.';
  return (await ask({ title: `Replace ${name}?`, message, answers: ['Cancel', 'Replace'] })) === 'Replace';
}

function moveWithArrows(event: KeyboardEvent<HTMLFormElement>): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('input, .item')];
  stops[stops.indexOf(event.target as HTMLElement) + step]?.focus();
}
