import { getNodeValue } from 'jsonc-parser';
import { Refusal } from '../core/failure';
import { isFromNewerVersion } from './document';
import { parseSyntax } from './syntax';

/** Editing such a file could destroy what this version does not understand, so it is never opened or replaced. */
export function refuseIfNewer(name: string, text: string): void {
  const { value: root } = parseSyntax(text);
  if (root && isFromNewerVersion(getNodeValue(root))) {
    throw new Refusal(
      `${name}: This file is from a newer version of Thalweg, and was left untouched. Update to open it.`,
    );
  }
}
