// Users' text reaches the terminal only through here, so that a name cannot move the cursor or hide a line.

/** Control characters but for tab and newline, and the marks that reorder text. */
const UNPRINTABLE = /(?![\t\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Written as JSON and JavaScript write them, so that either still means the same. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** A message, on standard error. */
export function say(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}
