const LINE_WIDTH = 110;

/** JSON as a person would lay it out: on one line if it fits, else a member to a line. */
export function printJson(value: unknown, indent = '', newline = '\n', taken = indent.length): string {
  const inline = printInline(value);
  if (typeof value !== 'object' || value === null || taken + inline.length <= LINE_WIDTH) return inline;
  const inner = `${indent}  `;
  const lines = membersOf(value).map(
    ([label, member]) => inner + label + printJson(member, inner, newline, inner.length + label.length),
  );
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  return open + newline + lines.join(`,${newline}`) + newline + indent + close;
}

function printInline(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const members = membersOf(value).map(([label, member]) => label + printInline(member));
  if (Array.isArray(value)) return `[${members.join(', ')}]`;
  return members.length > 0 ? `{ ${members.join(', ')} }` : '{}';
}

function membersOf(container: object): [label: string, value: unknown][] {
  if (Array.isArray(container)) return container.map((item) => ['', item]);
  return Object.entries(container)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => [`${JSON.stringify(key)}: `, value]);
}
