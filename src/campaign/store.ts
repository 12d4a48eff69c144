import { setImmediate as nextTick } from 'node:timers/promises';
import { z } from 'zod';
import { Refusal } from '../rules/core/refusal.js';
import type { MapData } from '../rules/warpwar/map-data.js';
import type { Seat } from '../rules/warpwar/seats.js';
import type { Campaign } from '../rules/warpwar/state.js';
import { unlessUnusable } from '../store/errors.js';
import { bytesOf, FORMAT_VERSION, parseStored, readBack, readCounter } from '../store/format.js';
import { KEYS } from '../store/keys.js';
import type { Commit, Edits, Store } from '../store/store.js';
import { STORAGE_LIMITS } from '../table/limits.js';
import { markInteraction, remember } from '../table/repeats.js';
import { drawsDropped, EMPTY_ARCHIVE, pruneArchive, readArchiveIndex, turnKeys } from './archive.js';
import { dueAt } from './deadlines.js';
import {
  beforeSchema,
  type CampaignRecord,
  campaignRecordSchema,
  type Draw,
  drawRecordSchema,
  reportSchema,
  type StoredReport,
  surveySchema,
} from './record.js';

/** What is kept of a turn, to be read again. */
export interface TurnReports {
  turn: number;
  reports: (StoredReport & { seat: Seat })[];
  survey: MapData;
}

/** What an action does to its channel's campaign. It is committed with any change to the table, before the reply. */
export interface CampaignChange {
  /** Without one, the campaign is deleted. */
  record: CampaignRecord | undefined;
  /** It takes the place of an earlier campaign, whose reports go. */
  fresh?: boolean;
  before?: Campaign | undefined;
  draw?: (Draw & { turn: number; attempt: number }) | undefined;
  turnReports?: TurnReports;
  /** This turn is rolled back, so its reports go, and so does the copy from before it. */
  rolledBack?: number;
  /** The last turn can no longer be rolled back. */
  forbidRollback?: boolean;
}

const creatorSchema = z.object({ creator: z.string() });

function requireRoom(was: CampaignRecord, { campaign }: CampaignRecord): void {
  const bytes = campaign?.verdict ? 0 : bytesOf(campaign);
  if (bytes <= STORAGE_LIMITS.campaignBytes || bytes <= bytesOf(was.campaign)) return;
  throw new Refusal(
    'This campaign is as large as one can be.',
    'Cancel some orders with /order cancel, or have a GM run /campaign end.',
  );
}

/** One channel's campaign in the store, for the length of one request. Nothing is read until it is asked for. */
export class CampaignStore {
  readonly #store: Store;
  readonly #table: string;
  #read: Promise<{ revision: number; record: CampaignRecord | undefined }> | undefined;

  constructor(store: Store, table: string) {
    this.#store = store;
    this.#table = table;
  }

  async record(): Promise<CampaignRecord | undefined> {
    return (await this.#current()).record;
  }

  /** Those of its players, if this request has read it. */
  async names(): Promise<Record<string, string> | undefined> {
    return (await this.#read?.catch(() => undefined))?.record?.names;
  }

  /** True of a damaged one too. */
  async exists(table = this.#table): Promise<boolean> {
    return (await this.#store.scan(KEYS.campaign(table, 'now'))).length > 0;
  }

  /** Undefined if that table's campaign does not tell. */
  async creatorAt(table: string): Promise<string | undefined> {
    return creatorSchema.safeParse(await unlessUnusable(this.#store.get(KEYS.campaign(table, 'now')))).data?.creator;
  }

  async before(): Promise<Campaign | undefined> {
    return (await this.#get(beforeSchema, 'before'))?.campaign;
  }

  report(turn: number, seat: Seat): Promise<StoredReport | undefined> {
    return this.#get(reportSchema, `report:${turn}:${seat}`);
  }

  async survey(turn: number): Promise<MapData | undefined> {
    return (await this.#get(surveySchema, `survey:${turn}`))?.atlas;
  }

  /** In the order that they were made, those of turns that were rolled back included. A damaged one is undefined. */
  async draws(): Promise<(Draw | undefined)[]> {
    const keys = await this.#store.scan(this.#key('draw:'));
    const read = async (key: string): Promise<Draw> => parseStored(drawRecordSchema, await this.#store.get(key));
    return Promise.all(keys.map((key) => unlessUnusable(read(key))));
  }

  /** How many have gone from just after the first. */
  drawsDropped(): Promise<number> {
    return drawsDropped(this.#store, this.#table);
  }

  /** Refuses an `interaction` that the campaign has already counted. */
  async commitOf(
    change: CampaignChange,
    interaction: string | undefined,
    names: ReadonlyMap<string, string> = new Map(),
  ): Promise<Commit> {
    const { revision, record: was } = await this.#current();
    const marks = interaction === undefined ? [] : [markInteraction(was ?? {}, interaction)];
    const users = [change.record?.referee, ...(change.record?.players ?? []).map(({ user }) => user)];
    const record = change.record && {
      ...change.record,
      version: FORMAT_VERSION,
      marks: remember(was ?? {}, marks),
      recent: undefined,
      names: Object.fromEntries([...names].filter(([id]) => users.includes(id))),
    };
    // Checking the largest campaign takes as long as reading it did, so other tables get in between.
    await nextTick();
    if (record) readBack(campaignRecordSchema, record);
    if (record && was) requireRoom(was, record);
    const parts = this.#parts(change).map(([part, value]) => ({
      key: this.#key(part),
      value: { version: FORMAT_VERSION, ...value },
    }));
    const archive = await this.#archiveEdits(change, parts);
    const writes = [
      ...parts,
      ...archive.writes,
      ...(record ? [{ key: this.#key('now'), value: record }] : []),
      ...this.#dueKeys(record).map((key) => ({ key, value: {} })),
    ];
    const gone = change.fresh || !record ? await this.#store.scan(this.#key('')) : this.#rollbackKeys(change);
    const deletes = [...gone, ...archive.deletes, ...this.#dueKeys(was)];
    return { revision: { key: KEYS.campaignRevision(this.#table), seen: revision }, writes, deletes };
  }

  async #archiveEdits({ record, fresh, turnReports, draw }: CampaignChange, parts: Edits['writes']): Promise<Edits> {
    if (!record || !(turnReports || draw)) return { writes: [], deletes: [] };
    const kept = fresh ? EMPTY_ARCHIVE : await readArchiveIndex(this.#store, this.#table);
    const drawn = parts.map(({ key }) => key).filter((key) => key.startsWith(this.#key('draw:')));
    const draws = new Set([...(fresh ? [] : await this.#store.scan(this.#key('draw:'))), ...drawn]);
    const turn = turnReports && { turn: turnReports.turn, bytes: bytesOf(turnReports) };
    return pruneArchive(this.#table, kept, turn, [...draws]);
  }

  #parts({ before, draw, turnReports }: CampaignChange): [string, object][] {
    const parts: [string, object][] = before ? [['before', { campaign: before }]] : [];
    if (draw) {
      const { turn, attempt, ...drawn } = draw;
      parts.push([`draw:${[turn, attempt].map((number) => String(number).padStart(6, '0')).join(':')}`, drawn]);
    }
    if (turnReports) {
      parts.push([`survey:${turnReports.turn}`, { atlas: turnReports.survey }]);
      for (const { seat, ...report } of turnReports.reports) parts.push([`report:${turnReports.turn}:${seat}`, report]);
    }
    return parts;
  }

  #rollbackKeys({ rolledBack: turn, forbidRollback }: CampaignChange): string[] {
    return [...(turn || forbidRollback ? [this.#key('before')] : []), ...(turn ? turnKeys(this.#table, turn) : [])];
  }

  #dueKeys(record: CampaignRecord | undefined): string[] {
    const at = record && dueAt(record);
    return at === undefined ? [] : [KEYS.due(at, this.#table)];
  }

  // The revision is read first: if another process commits in between, it is too old and our commit is rejected.
  #current(): Promise<{ revision: number; record: CampaignRecord | undefined }> {
    this.#read ??= readCounter(this.#store, KEYS.campaignRevision(this.#table)).then(async (revision) => ({
      revision,
      record: await this.#get(campaignRecordSchema, 'now'),
    }));
    return this.#read;
  }

  async #get<Value>(schema: z.ZodType<Value>, part: string): Promise<Value | undefined> {
    const stored = await this.#store.get(this.#key(part));
    return stored === undefined ? undefined : parseStored(schema, stored);
  }

  #key(part: string): string {
    return KEYS.campaign(this.#table, part);
  }
}
