import { setImmediate } from 'node:timers/promises';
import { type Count, formatCount } from '../rules/core/count.js';
import { formatCounter, setCounter } from '../rules/core/counters.js';
import { parseShipName } from '../rules/core/names.js';
import { quote, Refusal, tried } from '../rules/core/refusal.js';
import type { Kind, Ship } from '../rules/core/ship.js';
import { findKeyword, foldName } from '../rules/core/spelling.js';
import { KINDS, readPairs, type StatPair, statsOf, statTexts } from '../rules/core/stats.js';
import { checkLength, guardText, guardValue, NOT_APPLICABLE, readFigure, unguardText, unguardValue } from './cells.js';
import { formatSheet, parseSheet, type Row, type Sheet } from './csv.js';
import { atCell, type Column, columnsOf, FIELDS, isLeftOut, STAT_NAMES } from './fleet-columns.js';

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
  /** The comments, and other lines that cannot be ships. They are not among the rows. */
  remarks: Row[];
  /** The rows with only a name, where others have more. Each may be a ship or a heading. */
  headings: Set<Row>;
  /** The rows with a cell whose later lines look like rows of their own. */
  runOn: Row[];
}

const RULE = /^[-:=_*+|~—–─\s]*$/;
const COMMENT = /^(#(?!\s?\d)|\/\/)/;
const DITTO = /^(-? ?["“”„〃″] ?-?|''|ditto|same as above)$/i;
const DITTO_FIX = 'Write the value out in each row.';

function isComment({ cells }: Row, columns: FleetSheet['columns']): boolean {
  const index = cells.findIndex(Boolean);
  const column = columns.get(index);
  const isProse = column && (isLeftOut(column) || column.role === 'note');
  return COMMENT.test(cells[index] ?? '') && (!isProse || isLone(cells));
}

function isLone(cells: readonly string[]): boolean {
  return cells.some(Boolean) && cells.findIndex(Boolean) === cells.findLastIndex(Boolean);
}

/** Two ditto marks make one quoted cell of all that is between them. */
function checkNoDittos({ number, multiline = [] }: Row, delimiter: string): void {
  const isEdge = (character = ''): boolean => character === delimiter || character === '\n';
  const between = multiline.map((cell) => cell.replaceAll(' ', ''));
  if (between.some((cell) => cell.includes(delimiter) && isEdge(cell[0]) && isEdge(cell.at(-1))))
    throw new Refusal(`Row ${number} has a ditto mark ("), which hides the row after it.`, DITTO_FIX);
}

function sortRows(
  { rows: all, header, delimiter }: Sheet,
  columns: FleetSheet['columns'],
): Pick<FleetSheet, 'rows' | 'remarks' | 'headings' | 'runOn'> {
  for (const row of all) checkNoDittos(row, delimiter);
  const written = all.filter(({ cells }) => !cells.every((cell) => RULE.test(cell)));
  const said = written.filter((row) => !isComment(row, columns));
  const nameAt = [...columns.values()].find(({ role }) => role === 'name')?.index ?? 0;
  const full = said.filter(({ cells }) => !isLone(cells));
  const names = new Set(full.map(({ cells }) => foldName(cells[nameAt]?.slice(0, 100) ?? '')));
  const mayBeShip = ({ cells }: Row): boolean => {
    const name = tried(() => parseShipName(unguardText(cells[nameAt]?.slice(0, 100) ?? '')));
    // A figure alone in a later column is a ship that lacks its name.
    if (name instanceof Refusal) return cells.findIndex(Boolean) > nameAt;
    return !names.has(foldName(name)) && Boolean(names.add(foldName(name)));
  };
  const rows = new Set(said.filter((row) => full.length === 0 || !isLone(row.cells) || mayBeShip(row)));
  const isRowLike = (line: string): boolean => line.split(delimiter).length >= Math.max(2, header.cells.length - 1);
  return {
    rows: [...rows],
    remarks: written.filter((row) => !rows.has(row)),
    headings: new Set([...rows].filter(({ cells }) => full.length > 0 && isLone(cells))),
    runOn: all.filter(({ multiline }) => multiline?.some((cell) => cell.split('\n').slice(1).some(isRowLike))),
  };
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
  await setImmediate();
  const columns = columnsOf(sheet.header);
  await setImmediate();
  checkNoTotals(sheet.rows, columns);
  const sorted = sortRows(sheet, columns);
  if (sorted.rows.length === 0)
    throw new Refusal('That file has no ships under its header.', 'Add a row for each ship.');
  return { ...sheet, ...sorted, columns };
}

export function cellsOf({ columns }: FleetSheet, row: Row): FleetCell[] {
  return row.cells.flatMap((cell, index) => {
    const column = columns.get(index);
    if (cell === '' || (column && isLeftOut(column))) return [];
    return atCell(row, column ?? { index, header: '' }, () => {
      checkLength(cell);
      if (!column) {
        throw new Refusal(
          `${quote(cell)} is in a column with no header.`,
          'Give the column a header, or put "quotes" round a cell that has a comma or semicolon in it.',
        );
      }
      if (DITTO.test(cell)) throw new Refusal('That is a ditto mark.', DITTO_FIX);
      const figure = statOf(column) !== '' || column.role === 'counter';
      if (figure) return NOT_APPLICABLE.test(cell) ? [] : [{ column, text: unguardValue(cell) }];
      return [{ column, text: unguardText(cell) }];
    });
  });
}

/** The first cell whose stat only one kind of ship has, with that kind. */
export function kindOf(cells: readonly FleetCell[]): { kind: Kind; column: Column } | undefined {
  for (const { column } of cells) {
    const [kind, ...others] = KINDS.filter((each) => statOf(column) in statsOf(each));
    if (kind && others.length === 0) return { kind, column };
  }
  return undefined;
}

/** Empty for a column that holds no stat. */
export function statOf({ role, key }: Column): string {
  return role === 'shield' ? 'shields' : role === 'stat' ? key : '';
}

/** The shields that have a column each, as one pair. Any without a figure keep the `usual` one. */
export function shieldsPair(figures: ReadonlyMap<string, string>, usual: readonly Count[]): StatPair {
  const text = usual.map((count, index) => figures.get(`${index + 1}`) ?? formatCount(count)).join('+');
  return { key: 'shields', operator: '=', text };
}

/** A stat's cell as a pair that a ship of this kind accepts. */
export function pairOf({ column, text }: FleetCell, kind: Kind): StatPair {
  const key = statOf(column);
  if (!(key in statsOf(kind)))
    throw new Refusal(`A ${kind} has no ${key}.`, 'Leave that cell blank, or change the class.');
  const read = (figure: string): StatPair => {
    const pair: StatPair = { key, operator: '=', text: figure };
    readPairs(kind, [pair], {});
    return pair;
  };
  return key === 'weapons' ? read(text) : readFigure(text, read);
}

export function withCounter(ship: Ship, { column, text }: FleetCell): Ship {
  return findKeyword(text, ['none']) ? ship : readFigure(text, (figure) => setCounter(ship, column.key, figure));
}
