/** A long rule. It yields wherever its caller may yield to the event loop. */
export type LongTask<Result> = Generator<void, Result, void>;
