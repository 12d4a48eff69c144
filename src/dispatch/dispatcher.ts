import { setImmediate as nextTick } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Logger } from 'pino';
import { tablesDue } from '../campaign/deadlines.js';
import { type CampaignChange, CampaignStore } from '../campaign/store.js';
import { type Action, RefusalWith } from '../command/action.js';
import type { Catalog } from '../command/catalog.js';
import type { Answer, Audience, Notice, Reply, Suggestion } from '../command/reply.js';
import { FileName, type Origin, type Request, type SuggestRequest } from '../command/request.js';
import { DiceStream, salted } from '../fairness/dice-stream.js';
import type { Game } from '../rules/core/game.js';
import { Refusal } from '../rules/core/refusal.js';
import { hasSealedOrders } from '../rules/core/turn.js';
import { Links, readTableInPlay, type TableInPlay, withTableInPlay } from '../table/links.js';
import { NoRoomForTable } from '../table/listings.js';
import { namesOf, type Person, wantsPings } from '../table/people.js';
import { type Player, playerAt, requireGm } from '../table/permissions.js';
import { tableReaderOf } from '../table/reader.js';
import type { Table } from '../table/record.js';
import { markInteraction, markPress, requireSameGame } from '../table/repeats.js';
import { serverReaderOf } from '../table/server.js';
import type { Tables } from '../table/tables.js';
import { tablesRunBy } from '../table/tables-run.js';
import { diceFootnote } from '../wording/shared/dice.js';
import { channelMention, lines, mention, plain } from '../wording/shared/text.js';
import { answerOf, explainFailure, type Packing, refusalAnswer } from './answers.js';
import { linkMark, type PressedCall, parseCustomId } from './custom-id.js';
import { FailureLog } from './failure-log.js';
import { KeptUploads } from './kept-uploads.js';
import { withLinkOffer } from './link-offer.js';
import { type ParsedCall, parseInput, parseLine, type Values, withChannelIds, withUploads } from './parse.js';
import { PictureQueue, type UndrawnAnswer } from './picture-queue.js';
import { resolveShips, withLongerKey } from './resolve-ships.js';
import { run } from './run.js';
import { suggestionsFor } from './suggestions.js';

/** What a front end needs of the dispatcher to answer users. */
export type RequestHandler = Pick<Dispatcher, 'handle' | 'audienceOf' | 'suggest'>;

type Committed = UndrawnAnswer & { notices: UndrawnAnswer[] };

function audienceFor({ audience = 'public' }: Action, { secret }: Values): Audience {
  return secret ? 'private' : audience;
}

/** Names in the channel a GM who acted for someone else, and leaves out the pings that are not wanted. */
function addressed(
  reply: Reply,
  notices: readonly Notice[],
  { audience, player, people }: { audience: Audience; player: Player; people: readonly Person[] },
): { reply: Reply; notices: Notice[] } {
  const ships = [...player.asGm.ships].map(plain).join(', ');
  const seen = [...player.asGm.orders].map(plain).join(', ');
  const did = ships ? `acted for ${ships}` : seen && `looked at the orders of ${seen}`;
  const named = did && `${mention(player.id)} ${did}, as a GM.`;
  const wanted = (user: string): boolean => wantsPings(people, user);
  const all: Notice[] = [...notices, ...(named && audience === 'private' ? [{ text: named }] : [])];
  return {
    reply: {
      ...reply,
      footnote: lines(audience !== 'private' && named && `-# ${named}`, reply.footnote),
      pings: reply.pings?.filter((user) => user !== player.id && wanted(user)),
    },
    notices: all
      .filter(({ to }) => !to || wanted(to))
      .map((notice) => ({ ...notice, pings: notice.pings?.filter(wanted) })),
  };
}

/** The ships of others whose private orders a GM could learn from the refusal of this action. */
function ordersTried(game: Game, { secretOptions }: Action, { asGm }: Player): string[] {
  const tells = secretOptions && (game.map || game.engagedAt !== undefined || hasSealedOrders(game));
  return [...new Set([...asGm.orders, ...(tells ? asGm.ships : [])])];
}

/** Refuses a request that has counted already, or a button that is out of date. Gives the marks to remember it by. */
function repeatMarks({ metadata, revision }: Table, request: Request, { once, offeredAt }: PressedCall): string[] {
  const marks = request.id === undefined ? [] : [markInteraction(metadata, request.id)];
  if (request.kind !== 'press' || offeredAt === undefined) return marks;
  requireSameGame(metadata, offeredAt);
  return once ? [...marks, markPress(metadata, request.customId, revision - offeredAt)] : marks;
}

/** The latest name of each user. */
function namesFor(
  { names = {} }: Request,
  people: readonly Person[],
  inCampaign: Record<string, string> = {},
): Map<string, string> {
  const known = namesOf(people);
  for (const [id, name] of Object.entries(inCampaign)) if (!known.has(id)) known.set(id, name);
  for (const [id, name] of Object.entries(names)) known.set(id, name);
  return known;
}

function linkMarkOf({ table, linked }: TableInPlay): string | undefined {
  return linked && linkMark(table.id);
}

/** Refuses a button that was offered while its channel played on another table. */
function requireSameTable(at: TableInPlay, request: Request, { action, call }: ParsedCall): void {
  // The scheduler, which is nobody, presses no posted button.
  if (request.kind !== 'press' || !request.member.id || action.onOwnTable || call.link === linkMarkOf(at)) return;
  throw new Refusal(
    'That button belongs to another table: this channel has been linked or unlinked since.',
    'Run the command again for a new one.',
  );
}

function playedIn(change: CampaignChange, channel: string | undefined): CampaignChange {
  return { ...change, record: change.record && { ...change.record, channel } };
}

function endedLinkNote({ ended }: TableInPlay): string | undefined {
  return ended && `-# The link to ${channelMention(ended)} has ended, so this channel is back on its own table.`;
}

/** Takes requests from any front end to the commands, and is the one place where errors become answers. */
export class Dispatcher {
  readonly catalog: Catalog;
  readonly #tables: Tables;
  readonly #log: FailureLog;
  readonly #uploads = new KeptUploads();
  readonly #pictures: PictureQueue;
  /** Joined from a table's own queue, so each table has one place in it at most. */
  readonly #costly = pLimit(1);

  constructor(catalog: Catalog, tables: Tables, log: Logger) {
    this.catalog = catalog;
    this.#tables = tables;
    this.#log = new FailureLog(log);
    this.#pictures = new PictureQueue(this.#log);
  }

  /** Never rejects. By the time it resolves, whatever the answer reports is stored. */
  async handle(request: Request): Promise<Answer> {
    let seen: TableInPlay | undefined;
    let parsed: ParsedCall | undefined;
    let files: Buffer[] = [];
    try {
      const { call, action } = this.#route(request);
      const typed = withChannelIds(action, parseInput(action, call.options), request.table);
      // It is checked again at the table, but a file must not be downloaded for someone who may not use it.
      if (action.gmOnly && Object.values(typed).some((value) => value instanceof FileName)) {
        const { member, table } = await readTableInPlay(this.#tables, request);
        requireGm(playerAt(member, table), action.gmOnly);
      }
      const openFile = request.kind === 'press' ? this.#uploads.openerFor(request, call) : request.openFile;
      const values = await withUploads(action, typed, openFile);
      files = Object.values(values).filter((value) => Buffer.isBuffer(value));
      const work = (at: TableInPlay): Promise<Committed> => {
        const asked = withLongerKey(at.table.game, { call, action, values });
        [seen, parsed] = [at, asked];
        const act = (): Promise<Committed> => this.#runAndCommit(at, request, asked);
        return action.costly ? this.#costly(() => nextTick().then(act)) : act();
      };
      const { table: own, server, member } = request;
      const evenIfDamaged = action.runsIfDamaged && member.manager;
      const { notices, ...reply } = await (action.onOwnTable
        ? this.#tables.withTable(own, server, (table) => work({ table, member }), evenIfDamaged)
        : withTableInPlay(this.#tables, request, work));
      const drawn = (undrawn: UndrawnAnswer): Promise<Answer> => this.#pictures.draw(seen?.table.id ?? own, undrawn);
      const answer = await drawn(reply);
      return notices.length === 0 ? answer : { ...answer, notices: await Promise.all(notices.map(drawn)) };
    } catch (error) {
      if (error instanceof RefusalWith) for (const file of files) this.#uploads.keep(request, file);
      if (!(error instanceof Refusal))
        return { ...this.refuse(request, this.#report(error, request.table), seen), cause: 'failure' };
      const refusal = seen && parsed ? await withLinkOffer(this.#tables, request, seen, parsed, error) : error;
      return this.refuse(request, refusal, seen);
    }
  }

  /** A form's text is handed back with it. */
  refuse(request: Request, refusal: Refusal, at?: TableInPlay): Answer {
    const typed = request.kind === 'press' ? Object.values(request.fields ?? {}).filter(Boolean) : [];
    const names = (): Map<string, string> => namesOf(at?.table.metadata.people ?? []);
    const packing = { catalog: this.catalog, revision: at?.table.revision ?? 0, link: at && linkMarkOf(at), names };
    return { ...refusalAnswer(packing, refusal, typed.join('\n')), footnote: at && endedLinkNote(at) };
  }

  /** Who may see that an answer is on its way. Discord needs to know before the answer is ready. */
  audienceOf(request: Request): Audience {
    try {
      const { call, action } = this.#route(request);
      return action.secretOptions ? 'private' : audienceFor(action, parseInput(action, call.options));
    } catch {
      return 'private';
    }
  }

  /** Never rejects. It reads without waiting for the table's queue, since autocomplete cannot be deferred. */
  async suggest(request: SuggestRequest): Promise<Suggestion[]> {
    const { server, name, options, focused } = request;
    try {
      const { table, member } = await readTableInPlay(this.#tables, request);
      const [{ game }, { savedRolls }] = [table, table.metadata];
      const serverReader = serverReaderOf(this.#tables.store, server, member);
      const campaignStore = new CampaignStore(this.#tables.store, table.id);
      const player = playerAt(member, table);
      const context = { game, player, savedRolls, serverReader, campaignStore, catalog: this.catalog, options };
      return await suggestionsFor(this.catalog.slashAction(name), focused, context);
    } catch (error) {
      if (!(error instanceof Refusal)) this.#report(error, request.table);
      return [];
    }
  }

  /** Whether nothing is stored for a table. One that cannot be read is not new. */
  isNew(table: string): Promise<boolean> {
    return this.#tables.read(table).then(
      ({ stored }) => !stored,
      () => false,
    );
  }

  /** The tables whose campaigns have a deadline or a warning due. Never rejects. */
  tablesDue(now: number): Promise<string[]> {
    return tablesDue(this.#tables.store, now).catch((error: unknown) => {
      this.#log.error({ err: error }, 'the deadlines could not be read');
      return [];
    });
  }

  /** Where a table's campaign is played: a channel that is linked to it, or else its own. Never rejects. */
  async campaignChannel(table: string): Promise<Pick<Origin, 'table' | 'server'>> {
    try {
      const channel = (await new CampaignStore(this.#tables.store, table).record())?.channel;
      if (channel === undefined) return { table, server: undefined };
      const origin = { table: channel, server: (await this.#tables.read(table)).metadata.server };
      const at = await readTableInPlay(this.#tables, { ...origin, member: { id: '', roles: [], manager: false } });
      if (at.table.id === table) return origin;
    } catch {
      // Waking the campaign reports whatever is wrong with its own records.
    }
    return { table, server: undefined };
  }

  #route(request: Request): { call: PressedCall; action: Action } {
    if (request.kind !== 'press') {
      const { name, options } = request.kind === 'line' ? parseLine(this.catalog, request.line) : request;
      return { call: { action: name, options }, action: this.catalog.slashAction(name) };
    }
    const { call, action } = parseCustomId(this.catalog, request.customId, request.picked);
    return { call: { ...call, options: { ...call.options, ...request.fields } }, action };
  }

  #refuseNamingGm(at: TableInPlay, request: Request, refusal: Refusal, ships: readonly string[]): Committed {
    const { table } = at;
    const names = (): Map<string, string> => namesFor(request, table.metadata.people ?? []);
    const text = `${mention(request.member.id)} tried an order for ${ships.map(plain).join(', ')}, as a GM.`;
    const notice = answerOf({ catalog: this.catalog, revision: table.revision, names }, { text }, 'public');
    return {
      answer: this.refuse(request, refusal, at),
      picture: undefined,
      notices: [{ answer: notice, picture: undefined }],
    };
  }

  async #runAndCommit(at: TableInPlay, request: Request, parsed: ParsedCall): Promise<Committed> {
    const { table, member } = at;
    const { catalog } = this;
    const { game, metadata } = table;
    const { action, values } = parsed;
    requireSameTable(at, request, parsed);
    const player = playerAt(member, table);
    if (action.gmOnly) requireGm(player, action.gmOnly);
    const ships = resolveShips(game, player, parsed);
    const marks = repeatMarks(table, request, parsed.call);
    const { id = String(table.revision + 1), server = metadata.server } = request;
    const parent = (at.linked ? undefined : request.parent) ?? metadata.parent;
    const rollId = values.secret ? salted(id) : id;
    const shared = {
      tableReader: tableReaderOf(this.#tables, table),
      serverReader: serverReaderOf(this.#tables.store, request.server, request.member),
      campaignStore: new CampaignStore(this.#tables.store, table.id),
      links: new Links(this.#tables, table, request),
      catalog,
      games: catalog.games,
      cannotPost: request.cannotPost,
      bots: request.bots ?? [],
      tablesRun: () => tablesRunBy(this.#tables, request),
      beginPicture: this.#pictures.begin.bind(this.#pictures, table.id),
    };
    const newStream = (): DiceStream => new DiceStream(metadata.secret, rollId);
    const result = await run({ state: { game, gms: metadata.gms, player }, ships, shared, newStream, ...parsed }).catch(
      (error: unknown) => {
        if (error instanceof Refusal && ordersTried(game, action, player).length > 0) return error;
        throw error;
      },
    );
    if (result instanceof Refusal) return this.#refuseNamingGm(at, request, result, ordersTried(game, action, player));
    const { reply, drawn } = result;
    const change = at.ended && result.change ? { ...result.change, link: null } : result.change;
    if (!change && drawn.length > 0) throw new Error(`${action.name} rolled dice without recording them`);

    // The answer is made first, so that nothing can fail between the commit and the reply.
    const roll = drawn.length > 0 ? { number: metadata.rolls + 1, id: rollId, dice: drawn } : undefined;
    const entered = result.entered.length > 0 ? result.entered : undefined;
    const { commitment } = shared.tableReader;
    const footnote = lines(
      reply.footnote,
      diceFootnote({ roll, entered }, commitment, Boolean(values.secret)),
      endedLinkNote(at),
    );
    const audience = result.audience ?? audienceFor(action, values);
    const people = metadata.people ?? [];
    // A GM who only looked at another's ship has not acted for it.
    if (!change) player.asGm.ships.clear();
    const said = addressed({ ...reply, footnote }, result.notices ?? [], { audience, player, people });
    const inCampaign = await shared.campaignStore.names();
    const names = (): Map<string, string> => namesFor(request, people, inCampaign);
    const packing: Packing = { catalog, revision: table.revision + (change ? 1 : 0), link: linkMarkOf(at), names };
    const answer = answerOf(packing, said.reply, audience);
    const notices = said.notices.map((notice) => ({
      answer: answerOf(packing, notice, 'public'),
      picture: notice.picture,
    }));

    const secret = values.secret
      ? { text: reply.text, footnote: diceFootnote({ roll, entered }, commitment) }
      : undefined;
    const pinged = [said.reply, ...said.notices].flatMap(({ pings = [] }) => pings);
    const done = { player, action: action.name, ships: result.named, roll, entered, secret, marks, server, parent };
    const played =
      result.campaign &&
      (audience === 'public' ? playedIn(result.campaign, at.linked && request.table) : result.campaign);
    const campaign = played ? [await shared.campaignStore.commitOf(played, request.id, names())] : [];
    try {
      if (change?.erase) await this.#tables.erase(table, request.server);
      else if (change)
        await this.#tables.commit(table, change, { names: request.names ?? {}, pinged, ...done }, ...campaign);
      else if (result.campaign) await this.#tables.store.commit(...campaign);
    } catch (error) {
      if (!(error instanceof NoRoomForTable && change?.optional)) throw error;
      const unlogged = `-# This is not in any log, so it cannot be checked later. ${error.reason}`;
      return { answer: { ...answer, footnote: unlogged, buttons: [] }, picture: reply.picture, notices: [] };
    }
    return { answer: { stored: Boolean(change ?? result.campaign), ...answer }, picture: reply.picture, notices };
  }

  #report(error: unknown, table: string): Refusal {
    this.#log.error({ err: error, table }, 'a request failed');
    return explainFailure(error);
  }
}
