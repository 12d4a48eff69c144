import type { Logger } from 'pino';
import type { RedisConnection } from './redis-link.js';

export type RedisConfig = Record<string, string | undefined>;

const RISKS = [
  { name: 'appendonly', loses: /^no$/, safe: 'yes', when: 'it crashes: all since its last snapshot' },
  { name: 'appendfsync', loses: /^(everysec|no)$/, safe: 'always', when: 'its machine crashes: the latest ones' },
  { name: 'no-appendfsync-on-rewrite', loses: /^yes$/, safe: 'no', when: 'its machine crashes during a rewrite' },
  // The volatile policies evict only keys that expire, and none of ours does.
  { name: 'maxmemory-policy', loses: /^allkeys/, safe: 'noeviction', when: 'it reaches maxmemory: any of them' },
];

/** The fields of INFO, or none if the server forbids it. */
export async function readInfo(connection: RedisConnection): Promise<RedisConfig> {
  const text = await connection.watch(connection.client.info()).catch(() => '');
  return Object.fromEntries(text.split('\r\n').map((field) => field.split(':')));
}

/** Hosted servers often forbid CONFIG, but INFO still tells two of the settings. */
async function readSettings(connection: RedisConnection, info: RedisConfig): Promise<RedisConfig> {
  const told = await Promise.all(
    RISKS.map(({ name }) => connection.watch(connection.client.configGet(name)).catch(() => ({}))),
  );
  const appendonly = info.aof_enabled && (info.aof_enabled === '1' ? 'yes' : 'no');
  return Object.assign({ appendonly, 'maxmemory-policy': info.maxmemory_policy }, ...told);
}

/** Warns of each setting under which the server could lose a write that it has acknowledged. */
export async function warnOfLosses(connection: RedisConnection, info: RedisConfig, log: Logger): Promise<void> {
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
