import { columnLetter, type Row } from '../../../src/files/csv.js';
import type { FleetSheet } from '../../../src/files/fleet.js';
import { isLeftOut } from '../../../src/files/fleet-columns.js';
import { groupBy } from '../../../src/rules/core/group-by.js';
import { quote } from '../../../src/rules/core/refusal.js';
import type { Added } from '../../../src/rules/core/roster.js';
import { counted, lines, nameOf, plain } from '../../../src/wording/shared/text.js';

/** A ship, with how its row was read. */
export interface Imported extends Added {
  row: Row;
  /** What told its class or kind, where that is not plain from the row. */
  reading: string | undefined;
  /** The headers of the blank cells that kept its class's figure. */
  blanks: string[];
}

const MOST_LISTED = 10;

/** The last is always shown, since a remark under a table would be taken for a ship. */
export function listed(items: readonly string[], separator = ', '): string {
  const shown = items.length > MOST_LISTED ? [...items.slice(0, MOST_LISTED - 1), `… ${items.at(-1)}`] : items;
  return shown.join(separator);
}

function leftOut({ titles, remarks, columns }: FleetSheet): string | false {
  const parts = [
    ...titles.map(({ number }) => `row ${number} (above the header)`),
    ...remarks.map(({ number, cells }) => `row ${number} ${plain(quote(cells.find(Boolean) ?? ''))}`),
    ...[...columns.values()]
      .filter(isLeftOut)
      .map(({ index, header }) => `column ${columnLetter(index)} ${plain(quote(header))}`),
  ];
  return parts.length > 0 && `-# Left out: ${listed(parts)}`;
}

function readings(added: readonly Imported[]): string | false {
  const parts = [...groupBy(added, ({ reading }) => reading)].flatMap(([reading, ships]) =>
    reading ? `${plain(reading)} (${ships.length > 2 ? `${ships.length} ships` : shipList(ships)})` : [],
  );
  return parts.length > 0 && `${listed(parts, '; ')}.`;
}

export function shipList(added: readonly Added[]): string {
  return listed(added.map(({ ship }) => nameOf(ship)));
}

/** All that the import decided for its user. */
export function importNotes(fleet: FleetSheet, added: readonly Imported[]): string {
  const headings = added.filter(({ row }) => fleet.headings.has(row));
  const rolled = added.filter(({ rolls }) => rolls.length > 0).length;
  const blanks = [...new Set(added.flatMap(({ row, blanks }) => (fleet.headings.has(row) ? [] : blanks)))];
  return lines(
    headings.length > 0 &&
      `⚠ Only a name, so perhaps a heading or a remark: ${listed(headings.map(({ ship, row }) => `${nameOf(ship)} (row ${row.number})`))}.`,
    fleet.runOn.length > 0 &&
      `⚠ A quoted cell runs over lines that look like other ships, in row ${listed(fleet.runOn.map(({ number }) => `${number}`))}. If any are missing, \`/undo\` and take out the stray quote.`,
    readings(added),
    blanks.length > 0 && `-# Blank cells kept the class's figure, in ${listed(blanks.map(plain))}. Write 0 for none.`,
    rolled > 0 && `-# Ratings not given were rolled, for ${counted(rolled, 'ship')}.`,
    leftOut(fleet),
    fleet.encoding === 'Windows-1252' &&
      '-# Read as Windows-1252. If any letters are wrong, `/undo` and save the file as CSV UTF-8.',
  );
}
