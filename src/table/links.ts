import type { Origin } from '../command/request.js';
import type { Game } from '../rules/core/game.js';
import { Refusal } from '../rules/core/refusal.js';
import { UnusableRecord } from '../store/errors.js';
import type { Change } from './commit.js';
import { STORAGE_LIMITS } from './limits.js';
import { isGm, type Member, playerAt } from './permissions.js';
import type { Table } from './record.js';
import type { Tables } from './tables.js';

/** The table that a request plays on, which is its channel's own unless that is linked. */
export interface TableInPlay {
  table: Table;
  /** With the permissions that count at that table. */
  member: Member;
  /** The request came through a link. */
  linked?: true;
  /** The table that the channel was linked to, until that was deleted or its GM ended the link. */
  ended?: string | undefined;
}

export interface LinkOffer {
  parent: string;
  game: Game;
  may: boolean;
}

/** A link holds only while both records name each other, so either side can end it, and no later table inherits it. */
function isLinked(from: Table, to: Table): boolean {
  const { link, server } = from.metadata;
  return link?.table === to.id && server === to.metadata.server && (to.metadata.linked ?? []).includes(from.id);
}

/** Manage Channels in one channel says nothing of another, though a thread has the permissions of its channel. */
function memberAt(target: Table, own: Table, { member, manages, parent = own.metadata.parent }: Origin): Member {
  const { link } = own.metadata;
  const carries =
    manages === undefined ||
    (parent ?? own.id) === (target.metadata.parent ?? target.id) ||
    (link?.table === target.id && link.manager === member.id);
  return { ...member, manager: manages?.includes(target.id) || (member.manager && carries) };
}

function inPlay(own: Table, target: Table | undefined, origin: Origin): TableInPlay {
  return target && isLinked(own, target)
    ? { table: target, member: memberAt(target, own, origin), linked: true }
    : { table: own, member: origin.member, ended: target?.id };
}

/** A request with no server is the scheduler's, and names the very table that it is for. */
function targetOf({ metadata }: Table, { server }: Origin): string | undefined {
  return server === undefined ? undefined : metadata.link?.table;
}

/** It waits for no queue. */
export async function readTableInPlay(tables: Tables, origin: Origin): Promise<TableInPlay> {
  const own = await tables.read(origin.table, origin.server);
  const target = targetOf(own, origin);
  return inPlay(own, target === undefined ? undefined : await tables.read(target), origin);
}

/** Runs `work` in that table's queue. It never holds two queues, so two channels cannot wait for each other. */
export async function withTableInPlay<Result>(
  tables: Tables,
  origin: Origin,
  work: (at: TableInPlay) => Promise<Result>,
  endedAt?: number,
): Promise<Result> {
  const first = await tables.withTable(origin.table, origin.server, async (own) => {
    const target = targetOf(own, origin);
    if (target !== undefined && own.revision !== endedAt) return { own, target };
    return { result: await work({ table: own, member: origin.member, ended: target }) };
  });
  if (!first.own) return first.result;
  const second = await tables.withTable(first.target, undefined, async (target) => {
    const at = inPlay(first.own, target, origin);
    return at.linked && { result: await work(at) };
  });
  return second ? second.result : withTableInPlay(tables, origin, work, first.own.revision);
}

/** A channel's links, for the length of one request that runs on its own table. */
export class Links {
  readonly channel: string;
  /** The channel that this thread is in. */
  readonly parent: string | undefined;
  readonly #tables: Tables;
  readonly #own: Table;
  readonly #origin: Origin;

  constructor(tables: Tables, own: Table, origin: Origin) {
    this.channel = own.id;
    this.parent = origin.parent ?? own.metadata.parent;
    this.#tables = tables;
    this.#own = own;
    this.#origin = origin;
  }

  /** The table that this channel plays on, and whether the member is a GM of it. One that cannot be read still counts. */
  async outgoing(): Promise<{ channel: string; gm: boolean } | undefined> {
    const channel = this.#own.metadata.link?.table;
    if (channel === undefined) return undefined;
    const target = await this.#readIfUsable(channel);
    if (target && !isLinked(this.#own, target)) return undefined;
    return { channel, gm: target !== undefined && this.#isGmOf(target) };
  }

  /** The channels that play on this one's table. */
  incoming(): Promise<string[]> {
    return this.#linkedTo(this.#own);
  }

  /** In a thread that is not linked: its channel's game, and whether the member could link to it. */
  async offer(): Promise<LinkOffer | undefined> {
    const { parent } = this;
    if (parent === undefined || this.channel !== this.#origin.table) return undefined;
    const origin = { ...this.#origin, table: parent, parent: undefined };
    const there = await readTableInPlay(this.#tables, origin).catch(() => undefined);
    if (!there || there.table.id === this.channel) return undefined;
    const { gm, mayBecomeGm } = playerAt(this.#origin.member, this.#own);
    return { parent, game: there.table.game, may: (gm || mayBecomeGm) && isGm(there.member, there.table.metadata.gms) };
  }

  /** The table that a link to `channel` would reach. It refuses unless the member is a GM there. */
  async target(channel: string): Promise<{ table: Table; manager: boolean }> {
    const { server } = this.#origin;
    if (server === undefined) throw new Refusal('A DM cannot be linked.', '/table export moves a game to a channel.');
    // A private channel's GMs may be a role, or everyone, which takes in members who are shut out of it.
    if (this.#origin.cannotSee?.includes(channel))
      throw new Refusal('You cannot see that channel.', 'Ask a GM who can to run /table link here.');
    const named = await this.#tables.read(channel);
    if (!named.stored || named.metadata.server !== server)
      throw new Refusal(
        'That channel has no table in this server.',
        'Add a ship there first, or run /table link there to play on this one.',
      );
    // A channel that is linked itself stands for the table that it plays on, so links never form a chain.
    const member = memberAt(named, this.#own, this.#origin);
    const manages = this.#origin.manages && [];
    const there = await readTableInPlay(this.#tables, { table: channel, server, member, manages });
    const manager = there.member.manager || memberAt(there.table, this.#own, this.#origin).manager;
    if (!isGm({ ...member, manager }, there.table.metadata.gms))
      throw new Refusal(
        'Only a GM of both tables can link them, and you are not a GM of that one.',
        'Ask one of its GMs to run /table link here.',
      );
    return { table: there.table, manager };
  }

  /** What links this channel to a table from `target`. `line` is for that table's log. */
  async changeTo(
    { table, manager }: { table: Table; manager: boolean },
    line: string,
  ): Promise<Pick<Change, 'link' | 'linked' | 'other'>> {
    const others = (await this.#linkedTo(table)).filter((channel) => channel !== this.channel);
    if (others.length >= STORAGE_LIMITS.links)
      throw new Refusal(
        `${STORAGE_LIMITS.links} channels are linked to that table, which is the most that it takes.`,
        'Run /table link off:true in one that is finished with.',
      );
    return {
      link: { table: table.id, manager: manager ? this.#origin.member.id : undefined },
      linked: [],
      other: { table, change: { line, linked: [...others, this.channel], setsUp: true } },
    };
  }

  #isGmOf(target: Table): boolean {
    return isGm(memberAt(target, this.#own, this.#origin), target.metadata.gms);
  }

  /** A channel whose record cannot be read keeps its place, so that its link is there once it is restored. */
  async #linkedTo(table: Table): Promise<string[]> {
    const channels = table.metadata.linked ?? [];
    const tables = await Promise.all(channels.map((channel) => this.#readIfUsable(channel)));
    return channels.filter((_, index) => !tables[index] || isLinked(tables[index], table));
  }

  #readIfUsable(channel: string): Promise<Table | undefined> {
    return this.#tables
      .read(channel)
      .catch((error: unknown) => (error instanceof UnusableRecord ? undefined : Promise.reject(error)));
  }
}
