import { isIP } from 'node:net';
import { setImmediate as nextTick, setTimeout as pause } from 'node:timers/promises';
import KeyvRedis, { createClient, type RedisClientType } from '@keyv/redis';
import type { Logger } from 'pino';
import { NotWritten } from '../errors.js';

export const NAMESPACE = 'astrogator';
/** How long a pending command may go without any reply from the server. */
const SILENCE_LIMIT_MS = 5000;
const RETRY_MS = 250;
/** How long a connection to a read-only server is kept. After a failover, only a new one can reach the new primary. */
const READ_ONLY_MS = 5000;

function isReadOnly(error: unknown): boolean {
  return error instanceof NotWritten && error.cause instanceof Error && error.cause.message.startsWith('READONLY');
}

/** One connection, which is never reopened: no command is sent twice, or queued to run long after its caller gave up. */
export class RedisConnection {
  readonly client: RedisClientType;
  readonly keyv: KeyvRedis<string>;
  /** Resolves with the reason that the connection ended. */
  readonly ended: Promise<unknown>;
  readonly #ending = new AbortController();
  readonly #openedAt = performance.now();
  /** Why the connection is to close, once no command is pending. */
  #closeReason: unknown;
  #pending = 0;
  #answers = 0;
  #extraMs = 0;
  #watchdog: NodeJS.Timeout | undefined;

  constructor(url: string) {
    const { protocol, hostname } = new URL(url);
    const { signal } = this.#ending;
    // Hosted servers pick their certificate by name, which Node sends only when told to.
    const named = protocol === 'rediss:' && !isIP(hostname.replace(/[[\]]/g, ''));
    const socket = { reconnectStrategy: false as const, signal, ...(named && { servername: hostname }) };
    this.client = createClient({ url, socket, disableOfflineQueue: true });
    this.keyv = new KeyvRedis(this.client, { namespace: NAMESPACE, throwOnErrors: true });
    this.client.on('error', (error) => this.end(error));
    this.ended = new Promise((resolve) => signal.addEventListener('abort', () => resolve(signal.reason)));
  }

  get open(): boolean {
    return !this.#ending.signal.aborted;
  }

  /** Ends the connection if the server falls silent, which fails all that waits on it. Long work gets `extraMs`. */
  async watch<Result>(answer: Promise<Result>, extraMs = 0): Promise<Result> {
    this.#extraMs += extraMs;
    if (this.#pending++ === 0) this.#watchdog = setTimeout(() => this.#endIfSilent(this.#answers), SILENCE_LIMIT_MS);
    try {
      return await answer;
    } catch (error) {
      if (isReadOnly(error) && performance.now() - this.#openedAt >= READ_ONLY_MS) this.#closeReason = error;
      throw this.open ? error : this.#ending.signal.reason;
    } finally {
      this.#answers++;
      this.#extraMs -= extraMs;
      if (--this.#pending === 0) clearTimeout(this.#watchdog);
      else this.#watchdog?.refresh();
      if (this.#pending === 0 && this.#closeReason) this.end(this.#closeReason);
    }
  }

  end(reason: unknown = new Error('the connection to Redis was closed')): void {
    this.#ending.abort(reason);
  }

  /** The socket is read once more first, in case it was this process that stalled. */
  async #endIfSilent(answers: number): Promise<void> {
    const extraMs = this.#extraMs;
    await pause(extraMs, undefined, { ref: false });
    await nextTick();
    if (answers === this.#answers) this.end(new Error(`no answer came in ${(SILENCE_LIMIT_MS + extraMs) / 1000} s`));
  }
}

/** A connection to a server that is ready for commands. One that is still reading its data in throws `LOADING`. */
export async function connect(connection: RedisConnection): Promise<RedisConnection> {
  try {
    // Not PING, which a server that cannot save refuses although it can still be read.
    await connection.watch(connection.client.connect().then(() => connection.keyv.has('')));
    return connection;
  } catch (error) {
    connection.end(error);
    throw error;
  }
}

/** Keeps a connection to the server. While there is none, calls fail at once, so that a queue does not wait out each. */
export class ReconnectingClient {
  #connection: RedisConnection;
  #ready = true;
  #closed = false;

  constructor(url: string, connection: RedisConnection, log: Logger) {
    this.#connection = connection;
    void this.#reconnect(url, log);
  }

  async send<Result>(command: (connection: RedisConnection) => Promise<Result>, extraMs = 0): Promise<Result> {
    if (!this.#ready || !this.#connection.open) throw new NotWritten('Redis is not connected');
    return this.#connection.watch(command(this.#connection), extraMs);
  }

  close(): void {
    this.#closed = true;
    this.#connection.end();
  }

  async #reconnect(url: string, log: Logger): Promise<void> {
    let lastReason = '';
    for (let reason = await this.#connection.ended; !this.#closed; reason = await this.#connection.ended) {
      if (this.#ready) log.error({ err: reason }, 'the connection to Redis is lost, and is being tried again');
      else if (String(reason) !== lastReason) log.warn({ err: reason }, 'Redis is still out of reach');
      lastReason = String(reason);
      if (!this.#ready) await pause(RETRY_MS, undefined, { ref: false });
      if (this.#closed) return;
      this.#ready = false;
      this.#connection = new RedisConnection(url);
      this.#ready = await connect(this.#connection).then(Boolean, () => false);
      if (this.#ready) log.info('the connection to Redis is back');
    }
  }
}
