import { closest } from 'fastest-levenshtein';

/** The end of a message about an unknown name. */
export function didYouMean(unknown: string, known: readonly string[]): string {
  return known.length > 0 ? ` Did you mean "${closest(unknown.slice(0, 64), known)}"?` : '';
}
