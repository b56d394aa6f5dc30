/** Returns a trigger for `work`. However often it is pulled during a run, one more run follows. */
export function oneAtATime(work: () => Promise<void>): () => void {
  let running = false;
  let again = false;
  return async function trigger() {
    again = running;
    if (running) return;
    running = true;
    try {
      await work();
    } finally {
      running = false;
      if (again) void trigger();
    }
  };
}
