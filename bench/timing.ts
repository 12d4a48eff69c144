export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

export function millisecondsFor(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** How many times a second `work` runs, over about `milliseconds`. */
export function rateOf(work: () => unknown, milliseconds: number): number {
  const start = performance.now();
  let runs = 0;
  while (performance.now() - start < milliseconds) {
    for (let batch = 0; batch < 20; batch++) work();
    runs += 20;
  }
  return (runs * 1000) / (performance.now() - start);
}
