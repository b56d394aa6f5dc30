// Which file the document is, and whether the two differ.
import { openDocument, useDocument } from '../state/document';

export const useOpenFile = openDocument.useFile;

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
