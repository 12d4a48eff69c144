import type { Logger } from 'pino';
import { Refusal } from '../rules/refusal.js';
import { tableReaderOf } from '../table/books.js';
import { CampaignStore } from '../table/campaign/cabinet.js';
import { tablesDue } from '../table/campaign/deadlines.js';
import { salted } from '../table/dice-stream.js';
import { playerAt } from '../table/permissions.js';
import type { Table } from '../table/record.js';
import { serverReaderOf } from '../table/shelf.js';
import type { Tables } from '../table/tables.js';
import type { Action } from './action.js';
import { explainFailure, refusalAnswer } from './answers.js';
import type { Catalog } from './catalog.js';
import { type PressedCall, parseCustomId } from './custom-id.js';
import { FailureLog } from './failure-log.js';
import { illustrate } from './illustrate.js';
import { parseInput } from './input.js';
import { parseLine } from './line.js';
import type { Move } from './move.js';
import { withOwnShip } from './own-ship.js';
import { audienceFor, type Performed, perform } from './perform.js';
import type { Answer, Audience, Suggestion } from './reply.js';
import type { Request, SuggestRequest } from './request.js';
import { suggestionsFor } from './suggestions.js';
import { withUploads } from './uploads.js';

/** What a front end needs of the dispatcher to answer users. */
export type RequestHandler = Pick<Dispatcher, 'handle' | 'audienceOf' | 'suggest'>;

/** Takes requests from any front end to the commands, and is the one place where errors become answers. */
export class Dispatcher {
  readonly catalog: Catalog;
  readonly #tables: Tables;
  readonly #log: FailureLog;

  constructor(catalog: Catalog, tables: Tables, log: Logger) {
    this.catalog = catalog;
    this.#tables = tables;
    this.#log = new FailureLog(log);
  }

  /** Never rejects. By the time it resolves, whatever the answer reports is stored. */
  async handle(request: Request): Promise<Answer> {
    let revision = 0;
    try {
      const { call, action } = this.#route(request);
      const values = await withUploads(action, parseInput(action, call.options), request.openFile);
      const work = (table: Table): Promise<Performed> => {
        revision = table.revision;
        return perform(this.#tables, request, this.#moveAt(table, request, { call, action, values }), call);
      };
      const salvage = action.runsIfDamaged && request.member.manager;
      const { notices, ...reply } = await this.#tables.inTurn(request.table, request.server, work, salvage);
      const answer = await illustrate(reply, this.#log);
      if (notices.length === 0) return answer;
      return { ...answer, notices: await Promise.all(notices.map((notice) => illustrate(notice, this.#log))) };
    } catch (error) {
      const refusal = error instanceof Refusal ? error : this.#report(error, request.table);
      const answer = this.refuse(request, refusal, revision);
      return error instanceof Refusal ? answer : { ...answer, cause: 'failure' };
    }
  }

  /** A form's text is handed back with it. */
  refuse(request: Request, refusal: Refusal, revision = 0): Answer {
    const typed = request.kind === 'press' ? Object.values(request.fields ?? {}).filter(Boolean) : [];
    return refusalAnswer(this.catalog, refusal, revision, typed.join('\n'));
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
  async suggest({ table: id, server, member, name, options, focused }: SuggestRequest): Promise<Suggestion[]> {
    try {
      const { game, ledger } = await this.#tables.read(id, server);
      const { gms, savedRolls } = ledger;
      const serverReader = serverReaderOf(this.#tables.storage, server, member);
      const campaignStore = new CampaignStore(this.#tables.storage, id);
      const player = playerAt(member, gms);
      const context = { game, player, savedRolls, serverReader, campaignStore, catalog: this.catalog, options };
      return await suggestionsFor(this.catalog.slashAction(name), focused, context);
    } catch (error) {
      if (!(error instanceof Refusal)) this.#report(error, id);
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
    return tablesDue(this.#tables.storage, now).catch((error: unknown) => {
      this.#log.error({ err: error }, 'the deadlines could not be read');
      return [];
    });
  }

  #route(request: Request): { call: PressedCall; action: Action } {
    if (request.kind !== 'press') {
      const { name, options } = request.kind === 'line' ? parseLine(this.catalog, request.line) : request;
      return { call: { action: name, options }, action: this.catalog.slashAction(name) };
    }
    const { call, action } = parseCustomId(this.catalog, request.customId);
    return { call: { ...call, options: { ...call.options, ...request.fields } }, action };
  }

  #moveAt(
    table: Table,
    { id = String(table.revision + 1), server, member }: Request,
    asked: Pick<Move, 'call' | 'action' | 'values'>,
  ): Move {
    const player = playerAt(member, table.ledger.gms);
    return {
      ...asked,
      values: withOwnShip(table.game, player, asked.call, asked.action, asked.values),
      table,
      player,
      id: asked.values.secret ? salted(id) : id,
      tableReader: tableReaderOf(this.#tables, table),
      serverReader: serverReaderOf(this.#tables.storage, server, member),
      campaignStore: new CampaignStore(this.#tables.storage, table.id),
      catalog: this.catalog,
    };
  }

  #report(error: unknown, table: string): Refusal {
    this.#log.error({ err: error, table }, 'a request failed');
    return explainFailure(error);
  }
}
