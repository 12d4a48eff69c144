import { formatCounter, setCounter } from '../rules/core/counters.js';
import { parseLabel } from '../rules/core/names.js';
import { oneOf, quote, Refusal } from '../rules/core/refusal.js';
import type { Kind, Ship } from '../rules/core/ship.js';
import { findKeyword, foldName, nearest } from '../rules/core/spelling.js';
import { KINDS, readPairs, type StatPair, statsOf, statTexts } from '../rules/core/stats.js';
import { checkLength, guardText, guardValue, NOT_APPLICABLE, readFigure, unguardText, unguardValue } from './cells.js';
import { columnLetter, formatSheet, parseSheet, type Row, type Sheet } from './csv.js';

const FIELDS = ['name', 'class', 'side', 'note'] as const;
const STAT_NAMES = [...new Set(KINDS.flatMap((kind) => Object.keys(statsOf(kind))))];
const COUNTER = /^counter\s*:/i;

export interface Column {
  index: number;
  header: string;
  role: (typeof FIELDS)[number] | 'stat' | 'counter' | 'skipped';
  /** The name of its stat or counter. */
  key: string;
}

/** Runs `read`, and says where in the sheet a refusal arose. */
export function atCell<Value>(
  row: Row,
  column: Pick<Column, 'index' | 'header'> | undefined,
  read: () => Value,
): Value {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const header = column?.header ? ` (${quote(column.header).slice(1, -1)})` : '';
    const cell = column ? `, column ${columnLetter(column.index)}${header}` : '';
    throw new Refusal(`Row ${row.number}${cell}: ${error.reason}`, error.fix);
  }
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
function columnsOf(row: Row): Map<number, Column> {
  const columns = new Map<number, Column>();
  const seen = new Map<string, number>();
  for (const [index, cell] of row.cells.entries()) {
    atCell(row, { index, header: '' }, () => {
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

/** A cell that has something in it. */
export interface FleetCell {
  column: Column;
  text: string;
}

export interface FleetSheet extends Sheet {
  columns: Map<number, Column>;
}

const TOTALS = /^((grand |sub-?)?totals?|sum):?$/i;

/** Sums that happen to be within range would otherwise make a ship. */
function checkNoTotals(rows: readonly Row[], columns: FleetSheet['columns']): void {
  const indexOf = (wanted: Column['role']): number =>
    [...columns.values()].find(({ role }) => role === wanted)?.index ?? -1;
  const [name, shipClass] = [indexOf('name'), indexOf('class')];
  const totals = rows.find(({ cells }) => TOTALS.test(cells[name] ?? '') && !cells[shipClass]);
  if (totals)
    throw new Refusal(
      `Row ${totals.number} looks like a line of totals.`,
      'Delete it, or give it a class if it is a ship.',
    );
}

export async function parseFleet(data: Buffer): Promise<FleetSheet> {
  const sheet = await parseSheet(data);
  if (!sheet) {
    throw new Refusal(
      'That file has no column headed name.',
      'Give a CSV with a header row such as name,class,security. /fleet export makes one, and a table.json goes to /table import.',
    );
  }
  const columns = columnsOf(sheet.header);
  if (sheet.rows.length === 0)
    throw new Refusal('That file has no ships under its header.', 'Add a row for each ship.');
  checkNoTotals(sheet.rows, columns);
  return { ...sheet, columns };
}

export function cellsOf({ columns }: FleetSheet, row: Row): FleetCell[] {
  return row.cells.flatMap((cell, index) => {
    const column = columns.get(index);
    if (cell === '' || column?.role === 'skipped') return [];
    return atCell(row, column ?? { index, header: '' }, () => {
      checkLength(cell);
      if (!column) {
        throw new Refusal(
          `${quote(cell)} is in a column with no header.`,
          'Give the column a header, or put "quotes" round a cell that has a comma or semicolon in it.',
        );
      }
      const figure = column.role === 'stat' || column.role === 'counter';
      if (figure) return NOT_APPLICABLE.test(cell) ? [] : [{ column, text: unguardValue(cell) }];
      return [{ column, text: unguardText(cell) }];
    });
  });
}

/** The kind of ship that the first stat unique to one kind belongs to. */
export function kindOf(cells: readonly FleetCell[]): Kind | undefined {
  const kinds = ({ column }: FleetCell): Kind[] =>
    KINDS.filter((kind) => column.role === 'stat' && column.key in statsOf(kind));
  return cells.map(kinds).find(({ length }) => length === 1)?.[0];
}

/** A stat's cell as a pair that a ship of this kind accepts. */
export function pairOf({ column: { key }, text }: FleetCell, kind: Kind): StatPair {
  if (!(key in statsOf(kind)))
    throw new Refusal(`A ${kind} has no ${key}.`, 'Leave that cell blank, or change the class.');
  const read = (figure: string): StatPair => {
    const pair: StatPair = { key, operator: '=', text: figure };
    readPairs(kind, [pair], {});
    return pair;
  };
  // `3 beam` has the form of a date, but what it lacks is an arc.
  return key === 'weapons' ? read(text) : readFigure(text, read);
}

export function withCounter(ship: Ship, { column, text }: FleetCell): Ship {
  return findKeyword(text, ['none']) ? ship : readFigure(text, (figure) => setCounter(ship, column.key, figure));
}
