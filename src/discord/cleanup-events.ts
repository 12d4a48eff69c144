import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, Events, type GatewayDispatchPayload, GatewayDispatchEvents as Raw } from 'discord.js';
import type { Logger } from 'pino';
import { RevisionConflict, StoreFailure } from '../store/errors.js';
import type { Tables } from '../table/tables.js';
import { type Cleanup, clearChannel, clearMissed, clearThread, listOldTables } from './cleanup.js';
import type { Shards } from './log-in.js';
import { Membership } from './membership.js';

const SWEEP_MS = 3_600_000;
const RETRY_MS = { first: 250, longest: 60_000 };

interface CleanupSources {
  client: Client;
  shards: Shards;
  tables: Tables;
  log: Logger;
}

type Job = () => Promise<unknown> | undefined;

/** Discord tells of a deletion only once, so a chore waits for a store that is down. Never rejects. */
async function untilDone(job: Job, { log, stop }: Cleanup): Promise<unknown> {
  for (let wait = RETRY_MS.first; ; wait = Math.min(2 * wait, RETRY_MS.longest)) {
    try {
      return await job();
    } catch (error) {
      const conflict = error instanceof RevisionConflict;
      if (!conflict) log.warn({ err: error }, "a change to the bot's servers or channels could not be stored");
      if (stop.aborted || !(conflict || error instanceof StoreFailure)) return;
      await sleep(wait, undefined, { signal: stop }).catch(() => undefined);
    }
  }
}

/**
 * Deletes what is stored for channels and servers that have gone. Call it before logging in. It ends after `stop`, and
 * never rejects. It takes raw events, since discord.js passes on only those about things that it has cached.
 */
export async function cleanUpOnEvents(
  { client, shards, tables, log }: CleanupSources,
  stop: AbortSignal,
): Promise<void> {
  const cleanup = { tables, rest: client.rest, log, stop };
  const played = new Set<string>();
  let membership: Membership | undefined;
  // One at a time, so that a removal and an invitation are stored in the order that they happened.
  let jobs = untilDone(() => listOldTables(cleanup), cleanup);
  const queue = (job: Job): void => {
    jobs = jobs.then(() => untilDone(job, cleanup));
  };
  const sweep = (): void => queue(() => membership?.sweep(Date.now()));

  client.on(Events.Raw, ({ t: event, d: data }: GatewayDispatchPayload, shard: number) => {
    if (event === Raw.InteractionCreate) {
      const { guild_id: server } = data;
      if (server === undefined || played.has(server)) return;
      played.add(server);
      queue(() => membership?.played(server));
    } else if (event === Raw.ChannelDelete || event === Raw.ThreadDelete) {
      const { id, guild_id: server } = data;
      queue(() => (event === Raw.ThreadDelete ? clearThread : clearChannel)(cleanup, id, server));
    } else if (event === Raw.GuildCreate) {
      const { id } = data;
      const shown = (data.channels ?? []).map((channel) => channel.id);
      queue(() => membership?.joined(id));
      if (shown.length > 0) queue(() => clearMissed(cleanup, id, shown));
    } else if (event === Raw.GuildDelete && !data.unavailable) {
      const { id } = data;
      played.delete(id);
      queue(() => membership?.removed(id));
    } else if (event === Raw.Ready) {
      const listed = data.guilds.map(({ id }) => id);
      membership ??= new Membership(cleanup, data.user.id, data.application?.id);
      played.clear();
      queue(() => membership?.reconcile(listed, shard, shards.count));
      sweep();
      queue(async () => log.debug({ shard }, "a shard's servers are checked"));
    }
  });

  const timer = setInterval(sweep, SWEEP_MS);
  if (!stop.aborted) await once(stop, 'abort');
  clearInterval(timer);
  await jobs;
}
