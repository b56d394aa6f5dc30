/** An item of a list whose order matters, such as a biome or a chunk's parameter. */
export interface Named {
  name: string;
}

export function byName<List extends readonly Named[]>(
  list: List,
  name: string | undefined,
): List[number] | undefined {
  return list.find((item) => item.name === name);
}

export function namesOf(list: readonly Named[]): string[] {
  return list.map(({ name }) => name);
}
