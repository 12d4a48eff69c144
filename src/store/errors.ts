/** Thrown by `setMany` when another writer moved the revision first. Nothing was written. */
export class RevisionConflict extends Error {}

/** The store refused a call, or was never sent it. After any other failure of `setMany`, the commit may have landed. */
export class NotWritten extends Error {}

/** The store failed. After a failed `write` the commit may still have landed; `refusal` and `busy` wrote nothing. */
export class StoreFailure extends Error {
  readonly during: 'read' | 'write' | 'refusal' | 'busy';

  constructor(during: StoreFailure['during'], cause: unknown) {
    super(`the store failed (${during})`, { cause });
    this.during = during;
  }
}

/** Stored data that this release cannot use. It is left as it is. The message holds paths only, never values. */
export class UnusableRecord extends Error {
  readonly problem: 'damaged' | 'newer';

  constructor(problem: 'damaged' | 'newer', detail: string) {
    super(detail);
    this.problem = problem;
  }
}

/** Undefined for what is damaged or from a newer release. A store that fails still rejects. */
export function unlessUnusable<Value>(reading: Promise<Value>): Promise<Value | undefined> {
  return reading.catch((error: unknown) => (error instanceof UnusableRecord ? undefined : Promise.reject(error)));
}
