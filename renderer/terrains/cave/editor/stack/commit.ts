import { setValue } from '#shared/preset/edit';
import type { Path } from '#shared/preset/problems';
import { edit } from '../../../../state/document';

export interface Step {
  label: string;
  /** Quick repeats with the same label make one undo step, as the arrow keys on a slider should. */
  merges?: boolean;
  /** Another edit of the preset's text that belongs to the step, such as adding the chunk that a layer calls. */
  along?: (text: string) => string;
}

/** Takes the new text of an expression, or of a part of one. */
export type Commit = (text: string, step: Step) => void;

export function commitTo(path: Path): Commit {
  return (expression, { label, merges, along = (text) => text }) =>
    edit(
      label,
      (text) => setValue(along(text), path, expression),
      merges ? JSON.stringify([path, label]) : undefined,
    );
}
