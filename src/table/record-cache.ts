import { LRUCache } from 'lru-cache';
import type { Game } from '../rules/core/game.js';
import type { Ship } from '../rules/core/ship.js';
import { parseStored, readBack } from '../store/format.js';
import { KEYS } from '../store/keys.js';
import { Json, parseJson } from '../store/store.js';
import { formatRecord, recordSchema, type TableMetadata, type TableRecord } from './record.js';

/** Of JSON: some 250 tables of 20 starships. The objects beside it take about four times as much. */
const CHARACTERS_KEPT = 6_000_000;

/** What follows the last ship. */
const ENDING = ']}}';

/**
 * Turns tables' records into text and back, which is most of what an action costs, and remembers the latest. One is
 * reused only when the store has just given the very same text, so it can never be out of date. It is always what
 * parsing that text would give.
 */
export class RecordCache {
  readonly #latest = new LRUCache<string, { text: string; record: TableRecord }>({
    maxSize: CHARACTERS_KEPT,
    sizeCalculation: ({ text }) => text.length,
  });
  readonly #shipTexts = new WeakMap<Ship, string>();

  parse(id: string, text: string): TableRecord {
    const known = this.#latest.get(id);
    if (known?.text === text) return known.record;
    const record = parseStored(recordSchema, parseJson(KEYS.record(id), text));
    this.#latest.set(id, { text, record });
    return record;
  }

  /** Reads back whatever is new since `before`, and throws if it cannot. */
  format(id: string, before: Game, { ships, ...rest }: Game, metadata: TableMetadata): Json {
    const opening = JSON.stringify(formatRecord({ ...rest, ships: [] }, metadata)).slice(0, -ENDING.length);
    const textWith = (some: readonly Ship[]): string =>
      opening + some.map((ship) => this.#textOf(ship)).join() + ENDING;
    const checked = new Set(before.ships);
    const changed = ships.filter((ship) => !checked.has(ship));
    const read = readBack(recordSchema, JSON.parse(textWith(changed)));
    const asRead = ships.map((ship) => (checked.has(ship) ? ship : (read.game.ships.shift() as Ship)));
    const [text, record] = [textWith(ships), { ...read, game: { ...read.game, ships: asRead } }];
    this.#latest.set(id, { text, record });
    return new Json(text);
  }

  #textOf(ship: Ship): string {
    const text = this.#shipTexts.get(ship) ?? JSON.stringify(ship);
    this.#shipTexts.set(ship, text);
    return text;
  }
}
