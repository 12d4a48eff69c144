import { quote, Refusal } from '../rules/refusal.js';
import { setCounter } from '../rules/ships/records.js';
import type { Ship } from '../rules/ships/ship.js';
import { readPairs, type StatPair } from '../rules/ships/stat-text.js';
import { KINDS, type Kind, statsOf } from '../rules/ships/stats.js';
import { findKeyword } from '../rules/spelling.js';
import { isPaddedDate, looksLikeDate, unformatted, unguardText, unguardValue } from './cells.js';
import { at, type Column, checkLength, columnsOf } from './fleet-columns.js';
import { parseSheet, type Row } from './sheet.js';

/** A cell that has something in it. */
export interface FleetCell {
  column: Column;
  text: string;
}

export interface FleetSheet {
  rows: Row[];
  columns: Map<number, Column>;
  titles: Row[];
}

/** How people mark a stat that a ship does not have. */
const NOT_APPLICABLE = /^([-–—]|n\/?a)$/i;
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
  return { rows: sheet.rows, columns, titles: sheet.titles };
}

export function cellsOf({ columns }: FleetSheet, row: Row): FleetCell[] {
  return row.cells.flatMap((cell, index) => {
    const column = columns.get(index);
    if (cell === '' || column?.role === 'skipped') return [];
    return at(row, column ?? { index, header: '' }, () => {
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

/** Reads a figure as typed, or else without its spreadsheet format. A date's day and month cannot be told apart. */
function readFigure<Value>(text: string, read: (text: string) => Value): Value {
  const date = (): Refusal =>
    new Refusal(
      `${quote(text)} looks like a date, which a spreadsheet makes of values such as 5-6 or 1/2.`,
      "Type the value again with an apostrophe first, as in '5-6 or '1/2, or format the column as text.",
    );
  if (isPaddedDate(text)) throw date();
  try {
    return read(text);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (looksLikeDate(text)) throw date();
    if (unformatted(text) === text) throw error;
    return read(unformatted(text));
  }
}

/** The kind of ship that the first telling stat belongs to. */
export function kindOf(cells: readonly FleetCell[]): Kind | undefined {
  const kinds = ({ column }: FleetCell): Kind[] =>
    KINDS.filter((kind) => column.role === 'stat' && column.key in statsOf(kind));
  return cells.map(kinds).find(({ length }) => length === 1)?.[0];
}

/** A stat's cell as a pair that a ship of this kind accepts. */
export function pairOf({ column: { key }, text }: FleetCell, kind: Kind): StatPair {
  if (!(key in statsOf(kind)))
    throw new Refusal(`A ${kind} has no ${key}.`, 'Leave that cell blank, or change the class.');
  return readFigure(text, (figure) => {
    const pair: StatPair = { key, operator: '=', text: figure };
    readPairs(kind, [pair], {});
    return pair;
  });
}

export function withCounter(ship: Ship, { column, text }: FleetCell): Ship {
  return findKeyword(text, ['none']) ? ship : readFigure(text, (figure) => setCounter(ship, column.key, figure));
}
