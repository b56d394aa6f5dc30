const REST_MS = 100;

/** Waits until what `read` gives has stood for a moment, which leaves a drag the cores. */
export async function atRest<Value>(read: () => Value): Promise<Value> {
  for (;;) {
    const seen = read();
    await new Promise((resolve) => setTimeout(resolve, REST_MS));
    if (seen === read()) return seen;
  }
}
