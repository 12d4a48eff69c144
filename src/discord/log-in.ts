import { setTimeout as sleep } from 'node:timers/promises';
import { REST } from '@discordjs/rest';
import { type Client, Events, type IIdentifyThrottler, Routes, SimpleIdentifyThrottler } from 'discord.js';
import pLimit from 'p-limit';
import type { Logger } from 'pino';
import { z } from 'zod';
import { type Connection, explainConnection, restOptions } from './connection.js';

/** How many shards the bot has in all, and those that this process runs. */
export interface Shards {
  count: number;
  ids: number[];
}

const gatewaySchema = z.object({
  shards: z.int().min(1),
  session_start_limit: z.object({
    total: z.int(),
    remaining: z.int(),
    reset_after: z.number(),
    max_concurrency: z.int().min(1),
  }),
});

type Gateway = z.infer<typeof gatewaySchema>;

/** The count of shards that Discord recommends, and the log-ins that are left today. */
async function fetchGateway(connection: Connection): Promise<Gateway> {
  try {
    const rest = new REST({ ...restOptions(connection), hashSweepInterval: 0, handlerSweepInterval: 0 });
    const { data } = gatewaySchema.safeParse(await rest.setToken(connection.token).get(Routes.gatewayBot()));
    if (data) return data;
    throw new Error('the reply describes no gateway');
  } catch (error) {
    throw explainConnection(error, connection);
  }
}

export async function shardsFor(connection: Connection): Promise<Shards> {
  const count = connection.shardCount ?? (await fetchGateway(connection)).shards;
  return { count, ids: connection.shardIds ?? [...Array(count).keys()] };
}

/** One process registers the commands for all, so that those which start together do not each replace them. */
export function runsFirstShard({ shardIds = [0] }: Connection): boolean {
  return shardIds.includes(0);
}

type StartLimit = Gateway['session_start_limit'];

/** Never spent, since other processes may be logging in on the same figure. */
const RESERVE_SHARE = 0.02;
/** Discord limits requests for the figure too, so shards that log in together count down from one reading. */
const READING_MS = 5000;
const RETRY_MS = 5000;

/**
 * How long to wait before a log-in, given that Discord resets the token of a bot that runs out. The first half of the
 * day's allowance is free, and the rest is spread over the time until it is renewed.
 */
export function pauseFor({ total, remaining, reset_after: renewal }: StartLimit): number {
  if (remaining > total / 2) return 0;
  const spare = remaining - Math.ceil(total * RESERVE_SHARE);
  return spare > 0 ? Math.ceil(renewal / (spare + 1)) : Math.max(renewal, RETRY_MS);
}

function warnOfPause(log: Logger, { remaining }: StartLimit, ms: number): void {
  log.warn({ remaining, seconds: Math.ceil(ms / 1000) }, "waiting to log in, as the day's log-ins are running low");
}

/** Holds back every identify, whether a start or a lost session brings it about. */
class LogInThrottler implements IIdentifyThrottler {
  readonly #connection: Connection;
  readonly #log: Logger;
  readonly #spacing: SimpleIdentifyThrottler;
  readonly #inTurn = pLimit(1);
  #limit: StartLimit;
  #readAt = Date.now();
  /** It outlasts a socket that Discord closes for being idle, so that the wait does not begin again. */
  #pause: Promise<void> | undefined;

  constructor(connection: Connection, limit: StartLimit, log: Logger) {
    this.#connection = connection;
    this.#log = log;
    this.#limit = limit;
    this.#spacing = new SimpleIdentifyThrottler(limit.max_concurrency);
  }

  async waitForIdentify(shard: number, signal: AbortSignal): Promise<void> {
    await this.#inTurn(async () => {
      signal.throwIfAborted();
      this.#pause ??= this.#untilAllowed();
      await this.#pause;
      signal.throwIfAborted();
      this.#pause = undefined;
      this.#limit.remaining--;
    });
    await this.#spacing.waitForIdentify(shard, signal);
    signal.throwIfAborted();
  }

  async #untilAllowed(): Promise<void> {
    if (Date.now() - this.#readAt >= READING_MS) await this.#read();
    const ms = pauseFor(this.#limit);
    if (ms === 0) return;
    warnOfPause(this.#log, this.#limit, ms);
    await sleep(ms);
    await this.#read();
    if (this.#limit.remaining <= this.#limit.total * RESERVE_SHARE) await this.#untilAllowed();
  }

  /** While Discord will not say, the count goes on from the last reading. */
  async #read(): Promise<void> {
    try {
      this.#limit = (await fetchGateway(this.#connection)).session_start_limit;
      this.#readAt = Date.now();
    } catch (error) {
      this.#log.warn({ err: error }, "the day's log-ins could not be read");
    }
  }
}

/**
 * discord.js checks that all shards are in as each logs in, but not as one resumes. If one is away when the last comes
 * in, it would hold every event back for good.
 */
function recheckOnResume(client: Client): void {
  client.on(Events.ShardResume, () => (client.ws as unknown as { checkShardsReady(): void }).checkShardsReady());
}

/** Connects this process's shards, within Discord's limits on log-ins. */
export async function logIn(client: Client, connection: Connection, log: Logger): Promise<void> {
  const { shards: recommended, session_start_limit: limit } = await fetchGateway(connection);
  const { shardCount: count = recommended, shardIds } = connection;
  // discord.js gives up, where it could wait, if there is not a log-in for each shard.
  if (limit.remaining < Math.min(shardIds?.length ?? count, limit.total)) {
    const ms = Math.max(limit.reset_after, RETRY_MS);
    warnOfPause(log, limit, ms);
    await sleep(ms);
    return logIn(client, connection, log);
  }
  if (count < recommended) log.warn({ count, recommended }, 'SHARD_COUNT is lower than Discord recommends');
  log.info({ count, shards: client.options.shards, remaining: limit.remaining }, 'logging in');
  const allowance = new LogInThrottler(connection, limit, log);
  client.options.ws = { ...client.options.ws, buildIdentifyThrottler: () => allowance };
  recheckOnResume(client);
  await client.login(connection.token).catch((error: unknown) => Promise.reject(explainConnection(error, connection)));
}
