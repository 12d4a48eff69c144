import { unescape as decode } from 'node:querystring';
import { setTimeout as pause } from 'node:timers/promises';
import type { Logger } from 'pino';
import { StartupError } from '../../cli/startup-error.js';
import { commit, INDEX, RedisAdapter } from './adapter.js';
import { connect, ReconnectingClient, RedisConnection } from './connection.js';

type RedisConfig = Record<string, string | undefined>;

const RISKS = [
  { name: 'appendonly', loses: /^no$/, safe: 'yes', when: 'it crashes: all since its last snapshot' },
  { name: 'appendfsync', loses: /^(everysec|no)$/, safe: 'always', when: 'its machine crashes: the latest ones' },
  { name: 'no-appendfsync-on-rewrite', loses: /^yes$/, safe: 'no', when: 'its machine crashes during a rewrite' },
  // The volatile policies evict only keys that expire, and none of ours does.
  { name: 'maxmemory-policy', loses: /^allkeys/, safe: 'noeviction', when: 'it reaches maxmemory: any of them' },
];

/** The fields of INFO, or none if the server forbids it. */
async function readInfo(connection: RedisConnection): Promise<RedisConfig> {
  const text = await connection.watch(connection.client.info()).catch(() => '');
  return Object.fromEntries(text.split('\r\n').map((field) => field.split(':')));
}

/** Hosted servers often forbid CONFIG, but INFO still gives two of the settings. */
async function readSettings(connection: RedisConnection, info: RedisConfig): Promise<RedisConfig> {
  const replies = await Promise.all(
    RISKS.map(({ name }) => connection.watch(connection.client.configGet(name)).catch(() => ({}))),
  );
  const appendonly = info.aof_enabled && (info.aof_enabled === '1' ? 'yes' : 'no');
  return Object.assign({ appendonly, 'maxmemory-policy': info.maxmemory_policy }, ...replies);
}

/** Warns of each setting under which the server could lose a write that it has acknowledged. */
async function warnOfLosses(connection: RedisConnection, info: RedisConfig, log: Logger): Promise<void> {
  const settings = await readSettings(connection, info);
  for (const { name, loses, safe, when } of RISKS) {
    const value = settings[name];
    if (value && loses.test(value))
      log.warn(`Redis has "${name} ${value}", so it can lose saved actions if ${when}. Set "${name} ${safe}".`);
  }
  const unknown = RISKS.filter(({ name }) => !settings[name]).map(({ name, safe }) => `"${name} ${safe}"`);
  if (unknown.length > 0)
    log.warn(`Redis does not show all its settings. It can lose saved actions unless it has ${unknown.join(', ')}.`);
  if (info.role === 'slave') log.warn('Redis is a replica, so it will save nothing. Point STORE_URL at the primary.');
}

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
  const text = cause instanceof Error ? cause.message : message;
  const known = PROBLEMS.find(([pattern]) => pattern.test(text));
  if (known) return new StartupError(`STORE_URL ${known[1]}`);
  const password = decode(new URL(url).password);
  // An unknown command is quoted back with its arguments.
  const reason = code ?? text.replace(/, with args.*/s, '');
  return new StartupError(
    `STORE_URL names a Redis server that could not be reached (${password ? reason.replaceAll(password, '[secret]') : reason}). Check that it is running, its host and port, and whether it needs redis:// or rediss:// (TLS).`,
  );
}

/** A server that starts beside the bot can take a while to read its data in. */
async function connectOnceLoaded(url: string, log: Logger): Promise<RedisConnection> {
  for (let logged = false; ; logged = true) {
    try {
      return await connect(new RedisConnection(url));
    } catch (error) {
      if (!(error as Error).message.startsWith('LOADING')) throw error;
      if (!logged) log.info('waiting for Redis to load its data');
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
