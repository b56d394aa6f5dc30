import { relative } from 'node:path';
import * as ts from 'typescript/ast';
import { TypeFlags, type Checker, type Type } from 'typescript/sync';

/** What reading one declaration needs to know. */
export interface Scope {
  checker: Checker;
  /** The functions and constants that its file declares or imports. */
  globals: Set<string>;
}

export function refuse(node: ts.Node, what: string): never {
  const file = node.getSourceFile();
  const { line } = file.getLineAndCharacterOfPosition(node.getStart());
  const code = node.getText().split('\n')[0];
  throw new Error(
    `${relative('.', file.fileName)}:${line + 1}: ${what} is outside the kernel's subset: ${code}`,
  );
}

export type Sort = 'number' | 'text' | 'boolean' | 'list' | 'other' | 'optional';

export function sortOf({ checker }: Scope, node: ts.Node): Sort {
  const type = checker.getTypeAtLocation(node)!;
  const members: readonly Type[] = type.isUnionType() ? type.getTypes() : [type];
  const are = (flags: TypeFlags): boolean => members.every((member) => (member.flags & flags) !== 0);
  if (are(TypeFlags.NumberLike)) return 'number';
  if (are(TypeFlags.StringLike)) return 'text';
  if (are(TypeFlags.BooleanLike)) return 'boolean';
  if (members.some((member) => (member.flags & TypeFlags.Undefined) !== 0)) return 'optional';
  return members.every((member) => member.getNumberIndexType()) ? 'list' : 'other';
}

/** The name that a parameter or a variable declares. */
export function localName({ globals }: Scope, name: ts.Node | undefined, owner: ts.Node): string {
  if (!name || !ts.isIdentifier(name)) refuse(owner, 'A pattern');
  if (globals.has(name.text)) refuse(owner, `Hiding "${name.text}"`);
  return name.text;
}

/** The lines of the comments just before a node. */
export function commentsBefore(node: ts.Node): string[] {
  const { text } = node.getSourceFile();
  const ranges = ts.getLeadingCommentRanges(text, node.getFullStart()) ?? [];
  return ranges
    .flatMap(({ pos, end }) => text.slice(pos, end).split('\n'))
    .map((line) =>
      line
        .replace(/\*\/$/, '')
        .replace(/^\s*(\/\/|\/\*+|\*)/, '')
        .trim(),
    )
    .filter((line) => line !== '');
}
