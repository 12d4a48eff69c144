import { type Logger, pino } from 'pino';
import { LogOutlet } from './log-outlet.js';

/** Only these parts of an error are logged. Discord's errors also carry the request, with its token and users' text. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const { code, status } = error as { code?: unknown; status?: unknown };
  const cause = error.cause === undefined ? undefined : describeError(error.cause);
  return { type: error.constructor.name, message: error.message, code, status, stack: error.stack, cause };
}

/** JSON lines on the given file descriptor, with each of the `secrets` blanked wherever it might turn up. */
export function createLog(level: string, descriptor: 1 | 2, secrets: readonly string[]): Logger {
  const written = secrets.map((secret) => JSON.stringify(secret).slice(1, -1));
  const streamWrite = (line: string): string => written.reduce((text, each) => text.replaceAll(each, '[secret]'), line);
  return pino({ level, serializers: { err: describeError }, hooks: { streamWrite } }, new LogOutlet(descriptor));
}
