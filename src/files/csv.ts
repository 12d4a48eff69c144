import { pipeline } from 'node:stream/promises';
import { setImmediate } from 'node:timers/promises';
import { CsvError, parse } from 'csv-parse';
import { stringify } from 'csv-stringify/sync';
import { Refusal } from '../rules/core/refusal.js';
import { uploadText } from './text.js';

/** In rows, and in columns. Blank ones count, and a spreadsheet may save a thousand of them. */
const SHEET_LIMIT = 5000;
/** The parser yields to the event loop between chunks. Each byte may be a row, and a short row costs it an `Error`. */
const CHUNK_BYTES = 512;

export interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
  /** Those of its cells that have a line break, untrimmed. */
  multiline?: string[];
}

export interface Sheet {
  /** The rows above the header that are not blank. */
  titles: Row[];
  header: Row;
  rows: Row[];
  encoding: string;
  delimiter: string;
}

const OTHER_NAMES = `(?:ship|vessel|unit|craft)(?:['’]?s)?[ _-]?name|name of (?:ship|vessel)|names|(?:star)?ships?|vessels?|unit`;
/** What heads the names in a sheet with no column headed just `name`. */
export const OTHER_NAME_HEADER = new RegExp(`^(?:name|${OTHER_NAMES})$`, 'i');

export function columnLetter(index: number): string {
  return (index >= 26 ? columnLetter(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}

/** The byte-order mark is how Excel knows UTF-8. */
export function formatSheet(rows: string[][]): Buffer {
  return Buffer.from(stringify(rows, { bom: true, record_delimiter: 'windows', quoted_match: /[;|]/ }));
}

/** The records up to any quote that is never closed, or the first that is past the limit. */
async function split(
  text: string,
  delimiter: string,
  ltrim: boolean,
): Promise<{ records: string[][]; broken: boolean }> {
  const records: string[][] = [];
  const data = Buffer.from(text);
  async function* chunks(): AsyncGenerator<Buffer> {
    for (let start = 0; start < data.length && records.length <= SHEET_LIMIT; start += CHUNK_BYTES) {
      yield data.subarray(start, start + CHUNK_BYTES);
      await setImmediate();
    }
  }
  const parser = parse({
    delimiter,
    ltrim,
    // Left to find the line end for itself, the parser takes ten times as long over the first line.
    record_delimiter: '\n',
    relax_quotes: true,
    relax_column_count: true,
    on_record: (cells) => void records.push(cells),
  });
  try {
    await pipeline(chunks, parser.resume());
    return { records, broken: false };
  } catch (error) {
    if (error instanceof CsvError) return { records, broken: records.length <= SHEET_LIMIT };
    throw error;
  }
}

/** The delimiter is the one beside the header's `name`. */
function delimiterOf(text: string): string {
  const beside = (header: string): RegExp =>
    new RegExp(`(?:^|([,;\t|]))[ '"*]{0,20}(?:${header})[ "*:]{0,20}(?:([,;\t|])|$)`, 'gim');
  const exact = beside('name').exec(text);
  if (exact) return exact[2] ?? exact[1] ?? ',';
  for (const [, before, after] of text.matchAll(beside(OTHER_NAMES))) {
    const delimiter = after ?? before;
    if (delimiter) return delimiter;
  }
  return ',';
}

/** The first row with the cell `name`, or else with another header for it. A title such as Ships gives way to a wider row. */
function findHeader(rows: readonly string[][]): string[] | undefined {
  const exact = rows.find((cells) => cells.some((cell) => /^'?name$/i.test(cell.trim())));
  if (exact) return exact;
  const loose = rows.filter((cells) => cells.some((cell) => OTHER_NAME_HEADER.test(cell.replace(/[*:]/g, '').trim())));
  return loose.find((cells) => cells.filter(Boolean).length > 1) ?? loose[0];
}

/** A spreadsheet that expects semicolons opens each line of a comma file as one cell, and saves it so. */
function isWrapped(text: string, records: readonly string[][]): boolean {
  const header = findHeader(records);
  if (!header || (header.at(-1)?.endsWith(';') && text.includes(';\n'))) return true;
  const wholeLine = ([cell = '', ...others]: string[]): boolean =>
    !others.length && cell.split(',').length >= header.length;
  return header.length > 2 && records.slice(records.indexOf(header)).some(wholeLine);
}

async function unwrapped(text: string): Promise<string> {
  const { records, broken } = await split(text, ';', false);
  return broken ? text : records.map((cells) => cells.slice(0, cells.findLastIndex(Boolean) + 1).join(';')).join('\n');
}

function isOverLimit(records: readonly string[][]): boolean {
  return records.length > SHEET_LIMIT || records.some(({ length }) => length > SHEET_LIMIT);
}

/** The rows that are not blank, if the split was sound and within the limits. */
function usedRows({ records, broken }: Awaited<ReturnType<typeof split>>): Row[] {
  if (broken)
    throw new Refusal(
      `Row ${records.length + 1} has a quote that is never closed.`,
      'Close it, or take it out. If it is a ditto mark, write the value out.',
    );
  if (isOverLimit(records)) {
    const limit = SHEET_LIMIT.toLocaleString('en');
    throw new Refusal(`That file has more than ${limit} rows or columns.`, 'Delete those that are not in use.');
  }
  return records
    .map((cells, index) => ({
      number: index + 1,
      cells: cells.map((cell) => cell.trim()),
      multiline: cells.filter((cell) => cell.includes('\n')),
    }))
    .filter(({ cells }) => cells.some(Boolean));
}

/** Excel does not show a sep line, so it is not a row. */
export async function sheetText(data: Buffer): Promise<{ text: string; encoding: string }> {
  const { text, encoding } = await uploadText(
    data,
    'In your spreadsheet, save or download the sheet as CSV, and give that.',
  );
  return { text: text.replace(/^"?sep=.{1,2}\n/i, ''), encoding };
}

/** For a sheet that has no header. */
export async function parseRows(text: string, delimiter: string): Promise<Row[]> {
  return usedRows(await split(text, delimiter, true));
}

/** Reads a CSV as any spreadsheet saves it. Undefined if no row heads a column of names. */
export async function parseSheet(data: Buffer): Promise<Sheet | undefined> {
  const { text, encoding } = await sheetText(data);
  if (!/name|ship|vessel|unit/i.test(text)) return undefined;
  await setImmediate();
  const delimiter = delimiterOf(text);
  const direct = await split(text, delimiter, true);
  const wrapped = delimiter === ',' && !isOverLimit(direct.records) && isWrapped(text, direct.records);
  const used = usedRows(wrapped ? await split(await unwrapped(text), delimiter, true) : direct);
  await setImmediate();
  const headers = findHeader(used.map(({ cells }) => cells));
  const header = used.find(({ cells }) => cells === headers);
  if (!header) return undefined;
  const repeated = header.cells.join();
  return {
    titles: used.filter(({ number }) => number < header.number),
    encoding,
    delimiter,
    header,
    rows: used.filter(({ number, cells }) => number > header.number && cells.join() !== repeated),
  };
}
