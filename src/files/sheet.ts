import { CsvError, parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { Refusal } from '../rules/refusal.js';
import { uploadText } from './upload-text.js';

const DELIMITERS = [',', ';', '\t', '|'];
/** Blank rows count, and a spreadsheet may save a thousand of them. */
const ROW_LIMIT = 5000;
const HEADER_WITHIN = 50;

export interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
}

export interface Sheet {
  /** The rows above the header that are not blank. */
  titles: Row[];
  header: Row;
  rows: Row[];
}

export function columnLetter(index: number): string {
  return (index >= 26 ? columnLetter(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}

/** The byte-order mark is how Excel knows UTF-8. */
export function formatSheet(rows: string[][]): Buffer {
  return Buffer.from(stringify(rows, { bom: true, record_delimiter: 'windows', quoted_match: /[;|]/ }));
}

/** The rows up to any quote that is never closed. */
function split(text: string, delimiter: string, to: number): { rows: Row[]; broken: boolean } {
  const rows: Row[] = [];
  const keep = (cells: string[]): string[] => {
    rows.push({ number: rows.length + 1, cells: cells.map((cell) => cell.trim()) });
    return cells;
  };
  try {
    parse(text, { delimiter, to, ltrim: true, relax_quotes: true, relax_column_count: true, on_record: keep });
    return { rows, broken: false };
  } catch (error) {
    if (error instanceof CsvError) return { rows, broken: true };
    throw error;
  }
}

function filled({ cells }: Row): number {
  return cells.filter(Boolean).length;
}

/** The header is the first row with the key cell in it, under whichever delimiter makes it widest. */
function findHeader(text: string, isKey: (cell: string) => boolean): { delimiter: string; header: Row } | undefined {
  const start = text.split('\n', HEADER_WITHIN).join('\n');
  return DELIMITERS.flatMap((delimiter) =>
    split(start, delimiter, HEADER_WITHIN)
      .rows.filter(({ cells }) => cells.some(isKey))
      .slice(0, 1)
      .map((header) => ({ delimiter, header })),
  ).sort((a, b) => filled(b.header) - filled(a.header))[0];
}

/** A spreadsheet that expected another delimiter puts each line in one cell, and saves it in quotes. */
function unwrapped(text: string): string {
  const lines = text.split('\n', ROW_LIMIT + 2);
  return lines.map((line) => line.replace(/^"(.*)"$/, (_, inside) => inside.replaceAll('""', '"'))).join('\n');
}

/** Reads a CSV as any spreadsheet saves it. Undefined when no early row has a cell that `isKey`. */
export function parseSheet(data: Buffer, isKey: (cell: string) => boolean): Sheet | undefined {
  const saved = uploadText(data, 'In your spreadsheet, save or download the sheet as CSV, and give that.');
  // Excel does not show this line, so it is not a row.
  const whole = saved.replace(/^"?sep=.{1,2}\n/i, '');
  const text = findHeader(whole, isKey) ? whole : unwrapped(whole);
  const found = findHeader(text, isKey);
  if (!found) return undefined;
  const { rows, broken } = split(text, found.delimiter, ROW_LIMIT + 1);
  if (broken)
    throw new Refusal(`Row ${rows.length + 1} has a quote that is never closed.`, 'Close it, or take it out.');
  if (rows.length > ROW_LIMIT)
    throw new Refusal(`That file has more than ${ROW_LIMIT.toLocaleString('en')} rows.`, 'Delete those with no ship.');
  const { header } = found;
  const used = rows.filter((row) => filled(row) > 0);
  return {
    titles: used.filter(({ number }) => number < header.number),
    header,
    rows: used.filter(({ number, cells }) => number > header.number && cells.join() !== header.cells.join()),
  };
}
