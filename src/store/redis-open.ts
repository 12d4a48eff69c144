import { unescape as decode } from 'node:querystring';
import { setTimeout as pause } from 'node:timers/promises';
import type { Logger } from 'pino';
import { StartupError } from '../startup-error.js';
import { RedisAdapter } from './redis.js';
import { commit, INDEX } from './redis-commit.js';
import { connect, ReconnectingClient, RedisConnection } from './redis-link.js';
import { readInfo, warnOfLosses } from './redis-settings.js';

const LOADING_PAUSE_MS = 250;

const CLUSTER = 'names a Redis cluster, which cannot commit several keys together. Point it at a single server.';

/** Each follows "STORE_URL", and the first that matches the error is given. */
const PROBLEMS: [RegExp, string][] = [
  [
    /^WRONGPASS|invalid password/,
    'has a user or password that Redis turned down. Check both, and percent-encode them.',
  ],
  [/^NOAUTH/, 'names a Redis server that wants a password. Give it as redis://:PASSWORD@HOST:PORT.'],
  [/^ERR.* AUTH.* (without any|no) password/, 'has a password, but the Redis server has none. Leave it out.'],
  [/^URI malformed/, 'has a % in its user or password that starts no escape. Write it as %25.'],
  [/DB index|^Invalid pathname/, 'ends in a database that Redis does not have. Give a number such as /0, or none.'],
  [/^(CLUSTERDOWN|MOVED|CROSSSLOT)|cluster mode/, CLUSTER],
  [/^ERR unknown command .EXISTS/, 'names a Sentinel, which holds no data. Point it at the primary.'],
  [/^NOPERM|can't run this command|ACL/, 'names a Redis user with too few permissions. docs/stores.md lists them.'],
  [/^WRONGTYPE/, `names a database where something else has the key ${INDEX}. Choose another, such as /1.`],
  [/^DENIED/, 'names a Redis server in protected mode. Give the server a password, and put it in STORE_URL.'],
  [
    /certificate/i,
    "names a server whose certificate is not trusted. Check the host's name, and put a private authority's certificate in the file that NODE_EXTRA_CA_CERTS names.",
  ],
];

/** No part of the address is repeated, since a badly encoded password can be read as its host. */
function explain(error: unknown, url: string): StartupError {
  if (error instanceof StartupError) return error;
  const { message, code, cause } = error as NodeJS.ErrnoException;
  const said = cause instanceof Error ? cause.message : message;
  const known = PROBLEMS.find(([pattern]) => pattern.test(said));
  if (known) return new StartupError(`STORE_URL ${known[1]}`);
  const password = decode(new URL(url).password);
  // An unknown command is quoted back with its arguments.
  const reason = code ?? said.replace(/, with args.*/s, '');
  return new StartupError(
    `STORE_URL names a Redis server that could not be reached (${password ? reason.replaceAll(password, '[secret]') : reason}). Check that it is running, its host and port, and whether it needs redis:// or rediss:// (TLS).`,
  );
}

/** A server that starts beside the bot can take a while to read its data in. */
async function connectOnceLoaded(url: string, log: Logger): Promise<RedisConnection> {
  for (let told = false; ; told = true) {
    try {
      return await connect(new RedisConnection(url));
    } catch (error) {
      if (!(error as Error).message.startsWith('LOADING')) throw error;
      if (!told) log.info('waiting for Redis to load its data');
      await pause(LOADING_PAUSE_MS);
    }
  }
}

async function check(connection: RedisConnection, log: Logger): Promise<void> {
  const info = await readInfo(connection);
  if (info.cluster_enabled === '1') throw new StartupError(`STORE_URL ${CLUSTER}`);
  // An empty commit writes nothing, but tries all that a real one needs.
  await connection.watch(commit(connection, []));
  await warnOfLosses(connection, info, log);
}

/** Throws a `StartupError` for a server that cannot hold the store. */
export async function openRedis(url: string, log: Logger): Promise<RedisAdapter> {
  let connection: RedisConnection | undefined;
  try {
    connection = await connectOnceLoaded(url, log);
    await check(connection, log);
    return new RedisAdapter(new ReconnectingClient(url, connection, log));
  } catch (error) {
    connection?.end();
    throw explain(error, url);
  }
}
