/** The steps in order, with each stretch of steps that are alike counted once. */
export function runsOf<Step>(
  steps: readonly Step[],
  alike: (first: Step, next: Step) => boolean = Object.is,
): { step: Step; count: number }[] {
  const runs: { step: Step; count: number }[] = [];
  for (const step of steps) {
    const last = runs.at(-1);
    if (last && alike(last.step, step)) last.count++;
    else runs.push({ step, count: 1 });
  }
  return runs;
}

/** Steps as `/move` takes them, where `1 1 1` is written `3`. */
export function formatSteps(steps: readonly string[]): string {
  return runsOf(steps, (first, next) => first === '1' && next === '1')
    .map(({ step, count }) => (count > 1 ? count : step))
    .join(' ');
}
