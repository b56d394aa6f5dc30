// Which file the document is, and whether the two differ.
import { create } from 'zustand';
import { useDocument } from '../state/document';

export interface OpenFile {
  /** The file's name, or the one to suggest for an untitled preset. */
  name: string;
  path?: string;
  /** The content on disk that the document grew from. A save replaces nothing else without asking. */
  revision?: string;
  /** The text that needs no saving. Absent for recovered work. */
  text?: string;
  /** The file has been deleted or cannot be read, so the document is the only good copy. */
  lost?: boolean;
}

export const useOpenFile = create<OpenFile>(() => ({
  name: 'untitled.json',
  text: useDocument.getState().text,
}));

export function isEdited(): boolean {
  return useDocument.getState().text !== useOpenFile.getState().text;
}

export function isDirty(): boolean {
  return isEdited() || useOpenFile.getState().lost === true;
}

export function useDirty(): boolean {
  const saved = useOpenFile((file) => (file.lost ? undefined : file.text));
  return useDocument(({ text }) => text !== saved);
}

/** The open file's name without its extension, for naming exports. */
export function fileStem(): string {
  return useOpenFile.getState().name.replace(/\.[^.]*$/, '');
}
