// What an exported page keeps in the browser. Other tabs share it, so every change starts from a fresh reading.

/** Values that the browser would not keep, as in another site's frame. They last as long as the page. */
const unstored = new Map<string, unknown>();

export function recall<Value>(key: string, fallback: Value): Value {
  if (unstored.has(key)) return unstored.get(key) as Value;
  try {
    return (JSON.parse(localStorage.getItem(key) ?? 'null') as Value | null) ?? fallback;
  } catch {
    return fallback;
  }
}

/** Gives whether the new value will outlast the page. */
export function revise<Value>(key: string, fallback: Value, change: (value: Value) => Value): boolean {
  const value = change(recall(key, fallback));
  try {
    localStorage.setItem(key, JSON.stringify(value));
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, value);
    return false;
  }
}
