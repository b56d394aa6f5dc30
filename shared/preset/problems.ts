export type Path = readonly (string | number)[];

/** Something wrong with a value, before its place in the text is known. */
export interface Fault {
  path: Path;
  message: string;
  /** A warning leaves the preset usable. */
  warning?: boolean;
  /** What to underline: the key, or these characters of a string. The whole value if absent. */
  at?: 'key' | { from: number; to: number };
}

/** A fault with its place in the text. Lines and columns count from 1. */
export interface Problem extends Omit<Fault, 'at'> {
  offset: number;
  length: number;
  line: number;
  column: number;
}

/** `value` is absent if any problem is an error. */
export interface Reading<Value> {
  value?: Value;
  problems: Problem[];
}

export function describeProblem(file: string, { line, column, warning, message }: Problem): string {
  return `${file}:${line}:${column}: ${warning ? 'warning: ' : ''}${message}`;
}
