import { hash, randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Game } from '../rules/core/game.js';
import { gameFields, gameSchema } from '../rules/core/schema.js';
import { UnusableRecord } from '../store/errors.js';
import { FORMAT_VERSION, readBack } from '../store/format.js';
import { KEYS } from '../store/keys.js';
import { type Edits, Json, parseJson, type Store } from '../store/store.js';
import type { BeforeImage } from './before-image.js';
import { asRead, editAsRead } from './read-back.js';
import { metadataSchema, parseRecord, type Table, type TableMetadata, tableOf } from './record.js';
import { parseShips, storeShips } from './stored-ships.js';

/** Of JSON: over 2,000 tables of 20 starships. Ships that share their tracks take about half as many bytes. */
const CHARACTERS_KEPT = 100_000_000;
/** A record shares nothing. */
const RECORD_WEIGHT = 3;

/** A table as it stood after one commit. */
interface Remembered {
  table: Table;
  /** Of its record's text, which holds its stamp. */
  digest: string;
  length: number;
  /** No ship's text is longer. */
  longest: number;
}

function digestOf(text = ''): string {
  return hash('sha256', text, 'base64');
}

function remembered(table: Table, record: string, longest: number): Remembered {
  return { table, digest: digestOf(record), length: record.length, longest };
}

/** A game but for its ships. Throws if it could not be read back. */
function shiplessGameAsRead({ stamp, game }: Table, after: Game, image: BeforeImage | undefined): Omit<Game, 'ships'> {
  if (stamp === undefined) return asRead(gameSchema, { ...after, ships: [] }, 'game');
  return image ? editAsRead(gameFields, game, after, image, 'game') : game;
}

/** Reads and writes tables' records and ships, and remembers the latest tables. */
export class RecordStore {
  readonly #store: Store;
  readonly #latest = new LRUCache<string, Remembered>({
    maxSize: CHARACTERS_KEPT,
    sizeCalculation: ({ table, length, longest }) => RECORD_WEIGHT * length + table.game.ships.length * longest,
  });

  constructor(store: Store) {
    this.#store = store;
  }

  /** A remembered table serves only the commit that it was stored or read with, so other processes need no notice. */
  async read(id: string): Promise<Table> {
    const known = this.#latest.get(id);
    const current =
      known &&
      known.table.revision === (await this.#store.get(KEYS.revision(id))) &&
      known.digest === digestOf(await this.#store.text(KEYS.record(id)));
    return current ? known.table : this.#readWhole(id);
  }

  /** What stores a game that differs from the table's by `image`. Throws if it could not be read back. */
  editsFor(table: Table, after: Game, metadata: TableMetadata, image?: BeforeImage): Edits {
    const { id, revision } = table;
    const { ships, longest, writes, deletes } = storeShips(table, after.ships, image);
    const stamp = randomUUID();
    const shipless = { ...after, ships: undefined };
    const record = new Json({ version: FORMAT_VERSION, stamp, ledger: metadata, game: shipless });
    readBack(metadataSchema, metadata);
    const game = { ...shiplessGameAsRead(table, after, image), ships };

    const kept = table.stamp === undefined ? 0 : this.#latest.peek(id)?.longest;
    // If the commit does not land, no record will have this stamp.
    const next = { id, revision: revision + 1, stored: true, stamp, game, metadata };
    if (kept !== undefined) this.#latest.set(id, remembered(next, record.text, Math.max(kept, longest)));
    return { writes: [{ key: KEYS.record(id), value: record }, ...writes], deletes };
  }

  /** One snapshot, so that another process's commit is seen whole or not at all. */
  async #readWhole(id: string): Promise<Table> {
    const [revisionKey, recordKey] = [KEYS.revision(id), KEYS.record(id)];
    const records = await this.#store.snapshot([revisionKey, recordKey, KEYS.roster(id)], [KEYS.ships(id)]);
    const [revision, stored] = [revisionKey, recordKey].map((key) => {
      const text = records.get(key);
      return text === undefined ? undefined : parseJson(key, text);
    });
    const withLeftoverKeys = (table: Table): Table => {
      const leftoverKeys = [...records.keys()].filter((key) => key.startsWith(KEYS.ships(id)));
      return leftoverKeys.length > 0 ? { ...table, leftoverKeys } : table;
    };
    if (stored === undefined) {
      // A table that an earlier release deleted keeps its roster, but not its journal.
      if (records.has(KEYS.roster(id)) && (await this.#store.scan(KEYS.journal(id))).length > 0)
        throw new UnusableRecord('damaged', `${recordKey} is missing`);
      this.#latest.delete(id);
      return withLeftoverKeys(tableOf(id, revision, undefined));
    }
    // Counting again from nothing would write over the journal.
    if (revision === undefined) throw new UnusableRecord('damaged', `${revisionKey} is missing`);
    const record = parseRecord(stored);
    if (record.stamp === undefined) return withLeftoverKeys(tableOf(id, revision, record));

    const ships = parseShips(id, records);
    const table = tableOf(id, revision, { ...record, game: { ...record.game, ships } });
    const longest = Math.max(0, ...ships.map((ship) => records.get(KEYS.ship(id, ship.id))?.length ?? 0));
    this.#latest.set(id, remembered(table, records.get(recordKey) as string, longest));
    return table;
  }
}
