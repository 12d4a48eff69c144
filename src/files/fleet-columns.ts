import { oneOf, quote, Refusal } from '../rules/refusal.js';
import { parseLabel } from '../rules/ships/names.js';
import { formatCounter } from '../rules/ships/records.js';
import type { Ship } from '../rules/ships/ship.js';
import { statTexts } from '../rules/ships/stat-text.js';
import { KINDS, statsOf } from '../rules/ships/stats.js';
import { findKeyword, foldName, nearest } from '../rules/spelling.js';
import { guardText, guardValue, unguardText } from './cells.js';
import { columnLetter, formatSheet, type Row } from './sheet.js';

const FIELDS = ['name', 'class', 'side', 'note'] as const;
const STAT_NAMES = [...new Set(KINDS.flatMap((kind) => Object.keys(statsOf(kind))))];
const COUNTER = /^counter\s*:/i;
/** Longer than any header or value that can be right. */
const CELL_LENGTH = 1000;

export interface Column {
  index: number;
  header: string;
  role: (typeof FIELDS)[number] | 'stat' | 'counter' | 'skipped';
  /** The name of its stat or counter. */
  key: string;
}

/** Runs `read`, and says where in the sheet a refusal arose. */
export function at<Value>(row: Row, column: Pick<Column, 'index' | 'header'> | undefined, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const header = column?.header ? ` (${quote(column.header).slice(1, -1)})` : '';
    const cell = column ? `, column ${columnLetter(column.index)}${header}` : '';
    throw new Refusal(`Row ${row.number}${cell}: ${error.reason}`, error.fix);
  }
}

/** Comes before any work on a cell, which could be as long as the file. */
export function checkLength(cell: string): void {
  if (cell.length > CELL_LENGTH) throw new Refusal(`${quote(cell.slice(0, CELL_LENGTH))} is too long.`, 'Shorten it.');
}

function meaningOf(header: string): Pick<Column, 'role' | 'key'> {
  if (header.startsWith('#')) return { role: 'skipped', key: header };
  if (COUNTER.test(header)) return { role: 'counter', key: parseLabel(header.replace(COUNTER, ''), "counter's name") };
  const field = findKeyword(header, FIELDS);
  if (field) return { role: field, key: field };
  const stat = findKeyword(header, STAT_NAMES);
  if (stat) return { role: 'stat', key: stat };
  const near = nearest(header, [...FIELDS, ...STAT_NAMES]);
  throw new Refusal(
    `There is no stat called ${quote(header)}.`,
    `${near.length > 0 ? `Did you mean ${oneOf(near)}? ` : ''}Put counter: before a header to keep it as a counter, or # to leave the column out.`,
  );
}

/** By index. A column with a blank header has no entry. */
export function columnsOf(row: Row): Map<number, Column> {
  const columns = new Map<number, Column>();
  const seen = new Map<string, number>();
  for (const [index, cell] of row.cells.entries()) {
    at(row, { index, header: '' }, () => {
      checkLength(cell);
      const header = unguardText(cell);
      if (header === '') return;
      const { role, key } = meaningOf(header);
      columns.set(index, { index, header, role, key });
      if (role === 'skipped') return;
      const identity = `${role} ${foldName(key)}`;
      const twin = seen.get(identity);
      if (twin !== undefined)
        throw new Refusal(`${quote(header)} is the header of column ${columnLetter(twin)} too.`, 'Keep one of them.');
      seen.set(identity, index);
    });
  }
  return columns;
}

/** A row for each ship, with the stats and counters that any of them has. */
export function formatFleet(ships: readonly Ship[]): Buffer {
  const stats = STAT_NAMES.filter((stat) => ships.some((ship) => stat in ship.stats));
  const names = ships.flatMap(({ counters = [] }) => counters.map(({ name }) => name));
  const counters = new Map(names.map((name) => [foldName(name), name]));
  const rows = ships.map((ship) => {
    const texts = statTexts(ship);
    const tracks = new Map(ship.counters?.map((counter) => [foldName(counter.name), formatCounter(counter)]));
    const values = [...stats.map((stat) => texts[stat]), ...[...counters.keys()].map((name) => tracks.get(name))];
    return [
      ...FIELDS.map((field) => guardText(ship[field] ?? '')),
      ...values.map((value) => (value ? guardValue(value) : '')),
    ];
  });
  return formatSheet([
    [...FIELDS, ...stats, ...[...counters.values()].map((name) => guardText(`counter:${name}`))],
    ...rows,
  ]);
}
