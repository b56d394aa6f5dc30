// Copies, inserts and deletes the members of a JSON object or list as they are written, comments and all.
import type { Node } from 'jsonc-parser';
import { renameMember, replaceNode, setValue } from './edit';
import { commentsIn, indentAt, newlineOf, putTogether, splitLead, takeApart, type Member } from './layout';
import { labelOf, nodeAt } from './locate';
import type { Path } from './problems';
import { treeOf } from './syntax';

/** A member out of its place: its lines end in \n, and have lost the indentation that they shared. */
export interface Excerpt {
  /** Its key in an object, or its `name` in a list. */
  name?: string;
  /** The comments above it, with the space that follows them. */
  lead: string;
  value: string;
  /** A comment after it on the same line. */
  tail: string;
}

/** None if there is nothing at `path`. */
export function excerptsIn(text: string, path: Path): Excerpt[] {
  const container = containerAt(text, path);
  if (!container) return [];
  return takeApart(text, container).members.map(({ lead, tail }, index) => {
    const member = container.children![index];
    const node = member.type === 'property' ? member.children![1] : member;
    const label = labelOf(node);
    const afterKey = node === member ? '' : text.slice(label.offset + label.length, node.offset);
    const indent = new RegExp(`\\r?\\n(${indentAt(text, member.offset)})?`, 'g');
    const lift = (piece: string): string => piece.replace(indent, '\n');
    return {
      name: label === node ? undefined : label.value,
      lead: lift(splitLead(lead).own.trimStart() + commentsIn(afterKey)),
      value: lift(text.slice(node.offset, node.offset + node.length)),
      tail: lift(tail),
    };
  });
}

/** Each takes its `name`. They go last unless `index` is given, and into a new object if there is nothing at `path`. */
export function insertExcerpts(
  text: string,
  path: Path,
  excerpts: readonly Excerpt[],
  index = Infinity,
): string {
  if (excerpts.length === 0) return text;
  const container = containerAt(text, path);
  if (!container) return insertExcerpts(setValue(text, path, {}), path, excerpts);

  const layout = takeApart(text, container);
  const outerBreak = newlineOf(text) + indentAt(text, container.offset);
  const lineBreak = layout.nextLead.includes('\n') ? layout.nextLead : outerBreak;
  const place = (piece: string): string => piece.replace(/\n(?!\n)/g, lineBreak);
  const added = excerpts.map(({ name, lead, value, tail }): Member => {
    const body =
      container.type === 'object'
        ? `${JSON.stringify(name)}: ${value}`
        : name === undefined
          ? value
          : renameMember(value, [], name);
    return { lead: layout.nextLead + place(lead), body: place(body), tail: place(tail) };
  });
  const wasEmpty = layout.members.length === 0 && !layout.closing.includes('\n');
  const closing = wasEmpty ? outerBreak + layout.closing.trimStart() : layout.closing;
  return replaceNode(
    text,
    container,
    putTogether({ ...layout, closing }, layout.members.toSpliced(index, 0, ...added)),
  );
}

/** Puts the copy straight after the original. */
export function duplicateMember(text: string, path: Path, name?: string): string {
  const { index } = memberAt(text, path);
  const original = excerptsIn(text, path.slice(0, -1))[index];
  return insertExcerpts(text, path.slice(0, -1), [{ ...original, name }], index + 1);
}

/** Its comments go with it, but for any that a blank line sets apart, which are about more than one member. */
export function deleteMember(text: string, path: Path): string {
  const { container, index } = memberAt(text, path);
  const layout = takeApart(text, container);
  const members = layout.members.with(index, {
    lead: splitLead(layout.members[index].lead).apart,
    body: '',
    tail: '',
  });
  const next = members[index + 1];
  // The comments that stay must not seem to be the next member's own.
  if (next && members[index].lead.trim() && !splitLead(next.lead).apart) {
    members[index + 1] = { ...next, lead: members[index].lead + next.lead };
    members[index].lead = '';
  }
  return replaceNode(text, container, putTogether(layout, members));
}

function containerAt(text: string, path: Path): Node | undefined {
  return nodeAt(treeOf(text).root, path);
}

function memberAt(text: string, path: Path): { container: Node; index: number } {
  const container = containerAt(text, path.slice(0, -1))!;
  const node = nodeAt(container, path.slice(-1))!;
  return { container, index: container.children!.indexOf(container.type === 'object' ? node.parent! : node) };
}
