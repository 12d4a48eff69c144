import { DiscordAPIError, RESTJSONErrorCodes, Routes } from 'discord.js';
import { unlessUnusable } from '../store/errors.js';
import { STORAGE_LIMITS } from '../table/limits.js';
import { readPresence, storedServers, writePresence } from '../table/presence.js';
import { type Cleanup, clearServer, skipIfUnusable } from './cleanup.js';

const DAY = 86_400_000;
const OUT_OF_SERVER: unknown[] = [RESTJSONErrorCodes.UnknownGuild, RESTJSONErrorCodes.MissingAccess];

/** Undefined for an id that is not Discord's, such as the console's. */
function shardOf(server: string, count: number): number | undefined {
  return /^\d+$/.test(server) ? Number((BigInt(server) >> 22n) % BigInt(count)) : undefined;
}

/**
 * Which servers one bot is in, and the grace period of those that it has left. A server that has installed only the
 * commands counts as one that it is in, though the gateway does not list it. Call one method at a time.
 */
export class Membership {
  readonly #cleanup: Cleanup;
  readonly #bot: string;
  readonly #application: string;
  /** The servers of this process's shards that the bot has left, and when. */
  readonly #left = new Map<string, number>();

  constructor(cleanup: Cleanup, bot: string, application = bot) {
    this.#cleanup = cleanup;
    this.#bot = bot;
    this.#application = application;
  }

  /** Sets what is stored against `listed`, every server of one shard, those in an outage included. */
  async reconcile(listed: readonly string[], shard: number, count: number): Promise<void> {
    const { tables, log, stop } = this.#cleanup;
    if (listed.some((server) => shardOf(server, count) !== shard))
      return log.warn({ shard, count }, 'Discord listed a server of another shard, so no removal is inferred');
    const present = new Set(listed);
    const stored = (await storedServers(tables.store)).filter((server) => shardOf(server, count) === shard);
    // An old store does not say which bot it is for. It is this one's if this one is in at least half of its servers.
    const ours = 2 * stored.filter((server) => present.has(server)).length >= stored.length;
    for (const server of stored) {
      if (stop.aborted) return;
      const noting = present.has(server) ? this.#found(server) : this.#missed(server, ours, true);
      await skipIfUnusable(this.#cleanup, { server }, noting);
    }
  }

  /** A member has used the bot, which makes the server's games this bot's. */
  async played(server: string): Promise<void> {
    const { store } = this.#cleanup.tables;
    const was = await readPresence(store, server);
    if (was?.bot !== this.#bot || was.leftAt !== undefined) await writePresence(store, server, { bot: this.#bot });
    if (this.#left.delete(server)) this.#cleanup.log.info({ server }, 'a server has the bot back');
  }

  async joined(server: string): Promise<void> {
    if (this.#left.has(server)) await this.played(server);
  }

  removed(server: string): Promise<void> {
    return this.#missed(server, false);
  }

  /** Deletes the servers whose grace period is over, once Discord has confirmed that the bot is not in them. */
  async sweep(now: number): Promise<void> {
    const { tables, log, stop } = this.#cleanup;
    for (const [server, leftAt] of this.#left) {
      if (stop.aborted) return;
      if (now - leftAt < STORAGE_LIMITS.graceDays * DAY) continue;
      const presence = await unlessUnusable(readPresence(tables.store, server));
      if (presence?.bot !== this.#bot || presence.leftAt !== leftAt) this.#left.delete(server);
      else if ((await this.#confirmedOut(server)) && (await clearServer(this.#cleanup, server))) {
        this.#left.delete(server);
        log.info({ server }, "a server's games were deleted");
      }
    }
  }

  /** Merely being in a server does not take it from another bot that still is. */
  async #found(server: string): Promise<void> {
    const was = await readPresence(this.#cleanup.tables.store, server);
    if (!was || was.leftAt !== undefined) await this.played(server);
  }

  async #missed(server: string, oursIfUnclaimed: boolean, unlisted = false): Promise<void> {
    const { tables, log } = this.#cleanup;
    const was = await readPresence(tables.store, server);
    if (was ? was.bot !== this.#bot : !oursIfUnclaimed) return;
    if (was?.leftAt === undefined && unlisted && (await this.#hasCommands(server))) return;
    const leftAt = was?.leftAt ?? Date.now();
    if (was?.leftAt === undefined) {
      await writePresence(tables.store, server, { bot: this.#bot, leftAt });
      log.info({ server, days: STORAGE_LIMITS.graceDays }, 'the bot is out of a server, whose games are kept for now');
    }
    this.#left.set(server, leftAt);
  }

  /** Whether Discord lets the bot read something of a server's. Undefined if it does not say. */
  async #canRead(server: string, route: `/${string}`): Promise<boolean | undefined> {
    const { rest, log, stop } = this.#cleanup;
    try {
      await rest.get(route, { signal: stop });
      return true;
    } catch (error) {
      if (error instanceof DiscordAPIError && OUT_OF_SERVER.includes(error.code)) return false;
      log.warn({ err: error, server }, 'Discord did not say whether the bot is in a server');
      return undefined;
    }
  }

  /** Discord lists an application's commands only for a server that has them installed. */
  #hasCommands(server: string): Promise<boolean | undefined> {
    return this.#canRead(server, Routes.applicationGuildCommands(this.#application, server));
  }

  async #confirmedOut(server: string): Promise<boolean> {
    let installed = await this.#canRead(server, Routes.guild(server));
    if (installed === false) installed = await this.#hasCommands(server);
    if (installed) await this.played(server);
    return installed === false;
  }
}
