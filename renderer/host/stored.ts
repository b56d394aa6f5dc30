// Values that outlast the window and belong to no document, such as the layout and high scores.
import { useCallback } from 'react';
import { create } from 'zustand';
import { attempt } from '#shared/core/failure';
import { latestOnly } from '../state/latest';
import { notify } from '../state/notices';
import { callHost, greeting } from './connection';

const useValues = create(() => ({
  values: new Map([...greeting.stored].map(([key, json]): [string, unknown] => [key, JSON.parse(json)])),
}));

const unsent = new Set<string>();

const sending = latestOnly(async () => {
  for (const key of unsent) {
    unsent.delete(key);
    const result = await attempt(() =>
      callHost('store', { key, json: JSON.stringify(readStored(key, null)) }),
    );
    if (!result.ok) notify(`Settings cannot be remembered. ${result.message}`, 'error');
  }
});

export function readStored<Value>(key: string, fallback: Value): Value {
  return (useValues.getState().values.get(key) as Value | undefined) ?? fallback;
}

/** `value` must survive JSON. */
export function writeStored(key: string, value: unknown): void {
  useValues.setState(({ values }) => ({ values: new Map(values).set(key, value) }));
  unsent.add(key);
  sending.ask();
}

/** For a value that other windows add to: `merge` is given what the host has now, then this window's own. */
export async function mergeStored<Value>(
  key: string,
  fallback: Value,
  merge: (theirs: Value, ours: Value) => Value,
): Promise<void> {
  const recalled = await attempt(() => callHost('recall', key));
  const theirs = recalled.ok && recalled.value ? (JSON.parse(recalled.value) as Value) : fallback;
  writeStored(key, merge(theirs, readStored(key, fallback)));
}

export function useStored<Value>(key: string, fallback: Value): [Value, (value: Value) => void] {
  const value = useValues(({ values }) => values.get(key) as Value | undefined);
  return [value ?? fallback, useCallback((next) => writeStored(key, next), [key])];
}
