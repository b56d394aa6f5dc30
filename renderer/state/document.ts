// The document is its text. Sliders, drags, keys and Source all change it here, in one undo history.
import { create } from 'zustand';
import { Refusal } from '#shared/core/failure';
import { setValue, valueAt } from '#shared/preset/edit';
import { readPreset, type Preset } from '#shared/preset/preset';
import type { Path, Problem } from '#shared/preset/problems';
import { EMPTY_HISTORY, record, stepBack, stepForward, type History } from './history';
import { notify } from './notices';
import { shareUnchanged } from './share';

interface Read {
  text: string;
  /** The last preset with no errors: what the preview, the games and the exports use. */
  preset: Preset;
  /** The last preset with the right shape, faults and all: what controls show. */
  draft: Preset;
  problems: Problem[];
  /** Whether `preset` is what the text says now. */
  valid: boolean;
  /** Whether `draft` is what the text says now, so that controls can edit it. */
  editable: boolean;
}

interface DocumentState extends Read {
  history: History;
  /** Counts the documents opened, for whatever must start afresh with each. */
  opened: number;
}

interface Gesture {
  before: DocumentState;
  cancelled: boolean;
}

const MERGE_WITHIN_MS = 1000;
const BLANK = '{ "version": 1, "kind": "river", "biomes": { "river": { "generator": "path" } } }';

export const useDocument = create<DocumentState>(() => ({
  ...read(BLANK),
  history: EMPTY_HISTORY,
  opened: 0,
}));

let gesture: Gesture | undefined;
let lastMerge: { key: string; at: number } | undefined;

function read(text: string, before?: Read): Read {
  const { value, draft: fresh, problems } = readPreset(text);
  const draft = fresh ? shareUnchanged(before?.draft, fresh) : before!.draft;
  return {
    text,
    draft,
    preset: value ? draft : before!.preset,
    problems: shareUnchanged(before?.problems, problems),
    valid: value !== undefined,
    editable: fresh !== undefined,
  };
}

export function usePreset(): Preset {
  return useDocument((state) => state.preset);
}

/** A value of the draft, with its default if the text leaves it out. */
export function useValue<Value>(path: Path): Value {
  return useDocument((state) => valueAt(state.draft, path) as Value);
}

export function loadDocument(text: string): void {
  gesture = lastMerge = undefined;
  useDocument.setState((state) => ({
    ...read(text, state),
    history: EMPTY_HISTORY,
    opened: state.opened + 1,
  }));
}

/** Replaces the text as one undo step. Quick repeats with the same `mergeKey` make one step between them. */
export function replaceText(label: string, text: string, mergeKey?: string): void {
  const state = useDocument.getState();
  if (text === state.text || gesture?.cancelled) return;
  const now = performance.now();
  const merges = gesture
    ? state.history !== gesture.before.history
    : lastMerge !== undefined && lastMerge.key === mergeKey && now - lastMerge.at < MERGE_WITHIN_MS;
  lastMerge = mergeKey === undefined || gesture ? undefined : { key: mergeKey, at: now };
  const history = merges ? state.history : record(state.history, { text: state.text, label });
  useDocument.setState({ ...read(text, state), history });
}

/** A visual edit. It is refused while the text is too broken for the controls to be showing it. */
export function edit(label: string, change: (text: string) => string, mergeKey?: string): void {
  const { text, editable, problems } = useDocument.getState();
  if (editable) replaceText(label, change(text), mergeKey);
  else notify(askToFix(problems[0]), 'error');
}

/** For a command that reads the text and the draft together. It is refused as an edit would be. */
export function readableDocument(): Pick<Read, 'text' | 'draft'> {
  const { text, draft, editable, problems } = useDocument.getState();
  if (!editable) throw new Refusal(askToFix(problems[0]));
  return { text, draft };
}

function askToFix({ line, message }: Problem): string {
  return `Fix line ${line} in Source first: ${message}`;
}

export function editValue(label: string, path: Path, value: unknown): void {
  edit(label, (text) => setValue(text, path, value), JSON.stringify(path));
}

/** Call on pointer down: every edit until the pointer lifts is one undo step, and Escape takes it back. */
export function beginDrag(): void {
  if (gesture) return;
  const drag: Gesture = { before: useDocument.getState(), cancelled: false };
  gesture = drag;
  const listeners = new AbortController();
  const options = { capture: true, signal: listeners.signal };
  const finish = (): void => {
    listeners.abort();
    // Later, so that an edit made by the release itself still belongs to the drag.
    setTimeout(() => {
      if (gesture !== drag) return;
      gesture = undefined;
      if (useDocument.getState().text === drag.before.text)
        useDocument.setState({ history: drag.before.history });
    });
  };
  const cancel = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || gesture !== drag) return;
    event.stopPropagation();
    drag.cancelled = true;
    useDocument.setState(drag.before);
  };
  window.addEventListener('pointerup', finish, options);
  window.addEventListener('pointercancel', finish, options);
  window.addEventListener('keydown', cancel, options);
}

export function undo(): void {
  if (useDocument.getState().history.past.length > 0) travel(stepBack);
}

export function redo(): void {
  if (useDocument.getState().history.future.length > 0) travel(stepForward);
}

function travel(step: typeof stepBack): void {
  const state = useDocument.getState();
  const { history, text } = step(state.history, state.text);
  gesture = lastMerge = undefined;
  useDocument.setState({ ...read(text, state), history });
}
