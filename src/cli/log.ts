import { destination, type Logger, pino } from 'pino';

const BACKLOG_BYTES = 1024 * 1024;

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
  const stream = destination({ dest: descriptor, sync: true, maxLength: BACKLOG_BYTES, retryEAGAIN: () => false });
  const log = pino({ level, serializers: { err: describeError }, hooks: { streamWrite } }, stream);
  let lost = 0;
  // With no listener, a full disk would end the process. What could not be written goes out with the next line.
  stream.on('error', () => {});
  stream.on('drop', () => {
    lost++;
    // A full backlog drops each line before it tries the disk again.
    stream.write('');
  });
  stream.on('drain', () => {
    if (lost > 0) log.warn({ lines: lost }, 'log lines were lost');
    lost = 0;
  });
  return log;
}
