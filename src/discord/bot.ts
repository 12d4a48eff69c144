import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { Client, Events, GatewayIntentBits, Options, Status } from 'discord.js';
import type { Logger } from 'pino';
import { StartupError } from '../cli/startup-error.js';
import type { Dispatcher, RequestHandler } from '../dispatch/dispatcher.js';
import { rateLimited } from '../dispatch/rate-limit.js';
import { Scheduler } from '../dispatch/scheduler.js';
import type { HealthStatus } from '../health/metrics.js';
import { serveHealth } from '../health/server.js';
import { KEYS } from '../store/keys.js';
import type { Store } from '../store/store.js';
import type { Tables } from '../table/tables.js';
import { cacheOnlyThreads } from './channel-cache.js';
import { withChannels } from './channels.js';
import { cleanUpOnEvents } from './cleanup-events.js';
import { CommandMentions } from './command-mentions.js';
import { type Connection, explainClose, inviteLink, restOptions } from './connection.js';
import { logIn, runsFirstShard, type Shards, shardsFor } from './log-in.js';
import { NoticeSender } from './notices.js';
import { fetchApplicationId, fetchCommands, registerCommands } from './register.js';
import { serve } from './serve.js';

/**
 * Left alone, V8 lets the heap grow to four times what is live before it collects. Nearly all that an action makes is
 * garbage once it is answered, so collecting sooner costs little. V8 reads these flags afresh at each collection.
 */
export function restrainHeap(): void {
  setFlagsFromString('--heap-growing-percent=35');
  // Ships are kept, so V8 would put all that parsing one makes straight into the old generation, though most is garbage.
  setFlagsFromString('--no-allocation-site-pretenuring');
}

/**
 * An interaction brings its own user, member and message, so none is kept, and there is nothing to sweep but threads.
 * Servers and roles stay: discord.js does not work without them, and a member's roles are read from there.
 */
const makeCache = Options.cacheWithLimits({
  UserManager: { maxSize: 0, keepOverLimit: ({ id, client }) => id === client.user?.id },
  GuildMemberManager: { maxSize: 0, keepOverLimit: ({ id, client }) => id === client.user.id },
  MessageManager: 0,
  GuildEmojiManager: 0,
  GuildStickerManager: 0,
  GuildScheduledEventManager: 0,
  StageInstanceManager: 0,
  ThreadMemberManager: 0,
  VoiceStateManager: 0,
});

export function createClient(connection: Connection, { count, ids }: Shards): Client {
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    rest: restOptions(connection),
    shardCount: count,
    shards: ids,
    makeCache,
  });
  cacheOnlyThreads(client);
  return client;
}

export async function healthOf(client: Client, { ids }: Shards, store: Store): Promise<HealthStatus> {
  const readable = await store.get(KEYS.revision('')).then(
    () => true,
    () => false,
  );
  const shards = Object.fromEntries(ids.map((id) => [id, client.ws.shards.get(id)?.status === Status.Ready]));
  return { store: readable, shards, servers: client.guilds.cache.size };
}

/** Under the 10 s that Docker allows between SIGTERM and SIGKILL. */
const DRAIN_MS = 8000;

export interface BotOptions {
  connection: Connection;
  tables: Tables;
  dispatcher: Dispatcher;
  log: Logger;
  healthPort: number | undefined;
  /** Actions a minute for each user. */
  rateLimit: number | undefined;
}

/** Rejects when Discord closes the gateway in a way that discord.js will not reconnect from. */
function rejectOnFatalClose(client: Client, connection: Connection): Promise<never> {
  return new Promise((_, reject) => {
    client.once(Events.ShardDisconnect, ({ code }) => reject(explainClose(code, connection)));
  });
}

/** The listeners stay, since Ctrl-C under `npm start` can arrive twice, and the second would end the process at once. */
function stopSignal(): Promise<unknown> {
  return new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
}

/**
 * Registers the commands if this process runs the first shard, and learns their ids. Another process may register them
 * later, so the ids are read again the first time that a command with none is used.
 */
async function setUpCommands(
  client: Client,
  { connection, dispatcher, log }: BotOptions,
  applicationId: string,
  commands: CommandMentions,
): Promise<void> {
  const readIds = (): Promise<void> =>
    fetchCommands(connection, applicationId).then(
      (registered) => commands.learn(registered),
      (error: unknown) =>
        log.warn({ err: error }, "the commands' ids could not be read, so their names are not tappable"),
    );
  const asked = new Set<string>();
  client.on(Events.InteractionCreate, (interaction) => {
    if (!interaction.isChatInputCommand()) return;
    const name = [interaction.commandName, interaction.options.getSubcommand(false)].join(' ').trim();
    if (commands.knows(name) || asked.has(name)) return;
    asked.add(name);
    void readIds();
  });
  if (!runsFirstShard(connection)) return readIds();
  try {
    commands.learn(await registerCommands(connection, applicationId, dispatcher.catalog.commands, log));
  } catch (error) {
    if (error instanceof StartupError) throw error;
    log.error(
      { err: error },
      'the commands could not be registered; those from before still work, and astrogator register tries again',
    );
  }
}

/** Logs in last: a bot that is restarted over a bad setting must not use up Discord's 1,000 log-ins a day. */
async function start(client: Client, options: BotOptions, commands: CommandMentions): Promise<void> {
  const { connection, log } = options;
  const applicationId = await fetchApplicationId(connection);
  log.info(`invite the bot with ${inviteLink(applicationId)}`);
  await setUpCommands(client, options, applicationId, commands);
  const ready = new Promise<Client<true>>((resolve) => client.once(Events.ClientReady, resolve));
  await logIn(client, connection, log);
  log.info({ user: (await ready).user.id }, 'ready');
}

/** The rate limit, and with a `healthPort` the metrics, whose library is loaded only then. */
async function requestHandlerFor(options: BotOptions, health: () => Promise<HealthStatus>): Promise<RequestHandler> {
  const { dispatcher, rateLimit, healthPort, log } = options;
  const limited = rateLimited(dispatcher, rateLimit);
  if (healthPort === undefined) return limited;
  const metrics = new (await import('../health/metrics.js')).Metrics();
  await serveHealth(healthPort, metrics, health, log);
  return metrics.counting(limited, dispatcher.catalog);
}

/** Runs until SIGTERM or SIGINT, then finishes the answers under way. */
export async function runBot(options: BotOptions): Promise<void> {
  const { connection, tables, dispatcher, log } = options;
  restrainHeap();
  const shards = await shardsFor(connection);
  const client = createClient(connection, shards);
  client.on(Events.Error, (error) => log.error({ err: error }, 'the Discord client failed'));
  client.on(Events.ShardError, (error) => log.warn({ err: error }, 'the gateway connection failed'));
  // discord.js awaits neither its reading of an event nor its reconnecting. A failure there cannot spoil a game.
  process.on('unhandledRejection', (error) => log.error({ err: error }, 'an error was not handled'));
  const commands = new CommandMentions();
  const noticeSender = new NoticeSender(connection, log, commands);
  const handler = await requestHandlerFor(options, () => healthOf(client, shards, tables.store));
  const inFlight = serve(
    client,
    { dispatcher: withChannels(client, handler), noticeSender, commands, api: connection.api },
    log,
  );
  const ended = Promise.race([stopSignal(), rejectOnFatalClose(client, connection)]);
  const stopping = new AbortController();
  const cleaningUp = cleanUpOnEvents({ client, shards, tables, log }, stopping.signal);
  let deadlines: Promise<void> | undefined;
  try {
    await Promise.race([start(client, options, commands), ended]);
    deadlines = noticeSender.keepDeadlines(new Scheduler(dispatcher, 'discord'), stopping.signal);
    await ended;
    log.info('stopping');
  } finally {
    stopping.abort();
    const drained = client.destroy().then(() => Promise.all([deadlines, cleaningUp, ...inFlight.values()]));
    // The timer holds the process open: if closing the client never settles, Node would otherwise exit here, in silence.
    await Promise.race([drained, sleep(DRAIN_MS)]);
  }
  log.info('stopped');
}
