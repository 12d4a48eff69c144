import { z } from 'zod';
import type { Atlas } from '../../rules/warpwar/atlas.js';
import { SEATS, type Seat } from '../../rules/warpwar/seats.js';
import type { Campaign } from '../../rules/warpwar/state.js';
import type { Commit } from '../../store/store.js';
import { checkReadable, FORMAT_VERSION, parseStored } from '../record.js';
import { markInteraction, remember } from '../repeats.js';
import { KEYS, type Storage } from '../storage.js';
import { dueAt } from './deadlines.js';
import { beforeSchema, type CampaignRecord, campaignRecordSchema } from './record.js';
import { type Draw, drawRecordSchema, type Report, reportSchema, surveySchema } from './report.js';

/** What is kept of a turn, to be read again. */
export interface Filed {
  turn: number;
  reports: (Report & { seat: Seat })[];
  survey: Atlas;
}

/** What an action does to its channel's campaign. It is committed with any change to the table, before the reply. */
export interface CampaignChange {
  /** Without one, the campaign is deleted. */
  record: CampaignRecord | undefined;
  /** It takes the place of an earlier campaign, whose reports go. */
  fresh?: boolean;
  before?: Campaign | undefined;
  draw?: (Draw & { turn: number; attempt: number }) | undefined;
  filed?: Filed;
  /** This turn is rolled back, so its reports go, and so does the way back. */
  withdrawn?: number;
  /** The last turn can no longer be rolled back. */
  settled?: boolean;
}

/** One channel's campaign in the store, for the length of one request. Nothing is read until it is asked for. */
export class Cabinet {
  readonly #storage: Storage;
  readonly #table: string;
  #read: Promise<{ revision: number; record: CampaignRecord | undefined }> | undefined;

  constructor(storage: Storage, table: string) {
    this.#storage = storage;
    this.#table = table;
  }

  async record(): Promise<CampaignRecord | undefined> {
    return (await this.#current()).record;
  }

  /** True of a damaged one too. */
  async exists(): Promise<boolean> {
    return (await this.#storage.scan(this.#key('now'))).length > 0;
  }

  async before(): Promise<Campaign | undefined> {
    return (await this.#get(beforeSchema, 'before'))?.campaign;
  }

  report(turn: number, seat: Seat): Promise<Report | undefined> {
    return this.#get(reportSchema, `report:${turn}:${seat}`);
  }

  async survey(turn: number): Promise<Atlas | undefined> {
    return (await this.#get(surveySchema, `survey:${turn}`))?.atlas;
  }

  /** In the order that they were made, those of turns that were rolled back included. */
  async draws(): Promise<Draw[]> {
    const keys = await this.#storage.scan(this.#key('draw:'));
    const stored = await Promise.all(keys.map((key) => this.#storage.get(key)));
    return stored.map((each) => parseStored(drawRecordSchema, each)).map(({ id, dice }) => ({ id, dice }));
  }

  /** Refuses an `interaction` that the campaign has already counted. */
  async commitOf(change: CampaignChange, interaction: string | undefined): Promise<Commit> {
    const { revision, record: was } = await this.#current();
    const recent = was?.recent ?? [];
    const marks = interaction === undefined ? [] : [markInteraction(recent, interaction)];
    const record = change.record && { ...change.record, recent: remember(recent, marks) };
    if (record) checkReadable(campaignRecordSchema, record);
    const writes = [
      ...this.#parts(change).map(([part, value]) => ({
        key: this.#key(part),
        value: { version: FORMAT_VERSION, ...value },
      })),
      ...(record ? [{ key: this.#key('now'), value: record }] : []),
      ...this.#dueKeys(record).map((key) => ({ key, value: {} })),
    ];
    const gone = change.fresh || !record ? await this.#storage.scan(this.#key('')) : this.#withdrawnKeys(change);
    const deletes = [...gone, ...this.#dueKeys(was)];
    return { revision: { key: KEYS.campaignRevision(this.#table), seen: revision }, writes, deletes };
  }

  /** Deletes it all without reading it, so that a damaged campaign can go too. Undefined if there is none. */
  async erasure(): Promise<Commit | undefined> {
    const seen = await this.#revision();
    const keys = await this.#storage.scan(this.#key(''));
    if (keys.length === 0) return undefined;
    const due = (await this.#storage.scan(KEYS.dueList)).filter((key) => key.endsWith(`:${this.#table}`));
    return { revision: { key: KEYS.campaignRevision(this.#table), seen }, writes: [], deletes: [...keys, ...due] };
  }

  #parts({ before, draw, filed }: CampaignChange): [string, object][] {
    const parts: [string, object][] = before ? [['before', { campaign: before }]] : [];
    if (draw) {
      const { turn, attempt, ...drawn } = draw;
      parts.push([`draw:${[turn, attempt].map((number) => String(number).padStart(6, '0')).join(':')}`, drawn]);
    }
    if (filed) {
      parts.push([`survey:${filed.turn}`, { atlas: filed.survey }]);
      for (const { seat, ...report } of filed.reports) parts.push([`report:${filed.turn}:${seat}`, report]);
    }
    return parts;
  }

  #withdrawnKeys({ withdrawn: turn, settled }: CampaignChange): string[] {
    const filed = turn ? [`survey:${turn}`, ...SEATS.map((seat) => `report:${turn}:${seat}`)] : [];
    return [...(turn || settled ? ['before'] : []), ...filed].map((part) => this.#key(part));
  }

  #dueKeys(record: CampaignRecord | undefined): string[] {
    const at = record && dueAt(record);
    return at === undefined ? [] : [KEYS.due(at, this.#table)];
  }

  // The revision is read first: if another process commits in between, it is too old and our commit is turned away.
  #current(): Promise<{ revision: number; record: CampaignRecord | undefined }> {
    this.#read ??= this.#revision().then(async (revision) => ({
      revision,
      record: await this.#get(campaignRecordSchema, 'now'),
    }));
    return this.#read;
  }

  async #revision(): Promise<number> {
    return parseStored(z.int().min(0), (await this.#storage.get(KEYS.campaignRevision(this.#table))) ?? 0);
  }

  async #get<Value>(schema: z.ZodType<Value>, part: string): Promise<Value | undefined> {
    const stored = await this.#storage.get(this.#key(part));
    return stored === undefined ? undefined : parseStored(schema, stored);
  }

  #key(part: string): string {
    return KEYS.campaign(this.#table, part);
  }
}
