/** One line of the benchmark's table: a ratio measured in this run, against its target. */
export interface Figure {
  name: string;
  value: number;
  atLeast?: number;
  atMost?: number;
  detail?: string;
}

/** Times each contender in turn for several rounds, and gives each one's median in milliseconds a call. */
export function race<Name extends string>(contenders: Record<Name, () => unknown>, rounds = 7) {
  const entries = Object.entries<() => unknown>(contenders);
  const times = entries.map(() => [] as number[]);
  for (let round = -1; round < rounds; round++) {
    entries.forEach(([, work], index) => {
      const time = timeOf(work);
      if (round >= 0) times[index].push(time);
    });
  }
  const medians = entries.map(([name], index) => [name, percentile(times[index], 0.5)]);
  return Object.fromEntries(medians) as Record<Name, number>;
}

export function percentile(values: number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

function timeOf(work: () => unknown) {
  const start = performance.now();
  let calls = 0;
  do {
    work();
    calls++;
  } while (performance.now() - start < 60);
  return (performance.now() - start) / calls;
}
