/** A fault in what the user gave us. Its message is shown as it is, with no stack trace. */
export class Refusal extends Error {}

/** Errors lose their class and fields between threads and processes, so calls answer with one of these. */
export type Result<Value> = { ok: true; value: Value } | { ok: false; message: string };

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export async function attempt<Value>(work: () => Value | Promise<Value>): Promise<Result<Value>> {
  try {
    return { ok: true, value: await work() };
  } catch (error) {
    return { ok: false, message: messageOf(error) };
  }
}

export function unwrap<Value>(result: Result<Value>): Value {
  if (result.ok) return result.value;
  throw new Refusal(result.message);
}
