/** A long rule. It yields wherever its caller may yield to the event loop. */
export type LongTask<Result> = Generator<void, Result, void>;

/** For a task that is known to be short. */
export function runToEnd<Result>(task: LongTask<Result>): Result {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}
