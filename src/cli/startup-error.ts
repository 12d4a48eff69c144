/** A reason that Astrogator cannot run, for its host to fix. The message is one line: the cause, then the fix. */
export class StartupError extends Error {}
