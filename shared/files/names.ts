export function hasExtension(name: string, extensions: readonly string[]): boolean {
  return extensions.some((extension) => name.toLowerCase().endsWith(`.${extension}`));
}

/** Adds the first of the extensions to a name that has none of them. */
export function withExtension(name: string, extensions: readonly string[]): string {
  return extensions.length === 0 || hasExtension(name, extensions) ? name : `${name}.${extensions[0]}`;
}
