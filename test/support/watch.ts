import { EventEmitter, once } from 'node:events';
import { DiscordAPIError } from 'discord.js';
import { pino } from 'pino';
import { cleanUpOnEvents } from '../../src/discord/cleanup-events.js';

export function discordError(status, code) {
  return new DiscordAPIError({ code, message: 'refused' }, code, status, 'GET', '', {});
}

/**
 * One run of the bot's watch over a host's store: it logs in to `servers`, gets `events` as `[name, data]`, and stops
 * when it has dealt with them. `get` answers its questions to Discord. Gives what it logged.
 */
export async function watch({ tables }, servers, events = [], { bot = '1', shard = 0, count = 1, get } = {}) {
  const client = Object.assign(new EventEmitter(), {
    rest: { get: get ?? (() => Promise.reject(discordError(404, 10004))) },
  });
  const logged = [];
  const write = (line) => {
    logged.push(JSON.parse(line).msg);
    if (logged.at(-1) === "a shard's servers are checked" && logged.filter((msg) => msg === logged.at(-1)).length === 2)
      client.emit('idle');
  };
  const stopping = new AbortController();
  const shards = { count, ids: [shard] };
  const watching = cleanUpOnEvents(
    { client, shards, tables, log: pino({ level: 'debug' }, { write }) },
    stopping.signal,
  );
  const ready = (ids) => ['READY', { user: { id: bot }, guilds: ids.map((id) => ({ id, unavailable: true })) }];
  for (const [t, d] of [ready(servers), ...events]) client.emit('raw', { t, d }, shard);
  // A shard that has no servers is checked after all the rest, which shows that the rest is done.
  client.emit('raw', { t: 'READY', d: ready([])[1] }, count);
  await once(client, 'idle');
  stopping.abort();
  await watching;
  return logged;
}
