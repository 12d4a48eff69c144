// What a spreadsheet does to the text of a cell, and how to stop it.

import { readInteger } from '../rules/core/numbers.js';
import { quote, Refusal } from '../rules/core/refusal.js';
import { foldName } from '../rules/core/spelling.js';

/** Longer than any header or value that can be right. */
const CELL_LENGTH = 1000;

/** How people mark a cell that does not apply. */
export const NOT_APPLICABLE = /^([-–—]|n\/?a)$/i;

/** The flags of the commoner spreadsheet languages, which would be saved in capitals or translated. */
const FLAG = /^(true|false|wahr|falsch|vrai|faux|verdadero|verdadeiro|vero|falso|waar|onwaar)$/i;

/** Where the list separator is a semicolon, a spreadsheet starts a new cell after one, even within quotes. */
const BEFORE_FORMULA = /;(?=[\s'"]*[=+@-])/g;
const GUARDED_FORMULA = /;'(?=[\s'"]*[=+@-])/g;

/** Any digit is a risk: `MAR1`, `Okt 2` and `R 5` are each a date or an amount in some language. */
function atRisk(text: string): boolean {
  return /^\P{L}|\p{N}/u.test(text) || FLAG.test(text);
}

/** An apostrophe makes a cell text, where it might be taken for a formula, a number or a date. */
export function guardText(text: string): string {
  return `${atRisk(text) ? "'" : ''}${text.replace(BEFORE_FORMULA, ";'")}`;
}

/** An apostrophe that `guardText` would not have added is the user's own, as in 'Tis Pity. */
export function unguardText(cell: string): string {
  const text = cell.replace(GUARDED_FORMULA, ';').replace(/^="([^"]*)"$/, '$1');
  return text.startsWith("'") && atRisk(text.slice(1)) ? text.slice(1) : text;
}

/** A stat or a counter. Whole numbers stay numbers, for sums and sorting. */
export function guardValue(text: string): string {
  return /^(\d+|[a-z]+\d?)$/i.test(text) ? text : `'${text}`;
}

export function unguardValue(cell: string): string {
  return unguardText(cell).replace(/^['‘’]/, '');
}

const MONTH = String.raw`\p{L}{3,12}\.?`;
const LANGUAGES = 'en de fr es it pt nl sv da nb fi pl cs hu ro tr ru uk el id'.split(' ');
let monthNames: string[] | undefined;

/** A spreadsheet shortens the name of a month in its own language. */
function isMonth(word: string): boolean {
  monthNames ??= LANGUAGES.flatMap((language) =>
    (['short', 'long'] as const).flatMap((month) => {
      const format = new Intl.DateTimeFormat(language, { day: 'numeric', month });
      const days = Array.from({ length: 12 }, (_, index) => new Date(2001, index, 15));
      return days.flatMap((day) => foldName(format.format(day)).match(/\p{L}{3,}/gu) ?? []);
    }),
  );
  const folded = foldName(word);
  return folded === 'mrz' || monthNames.some((name) => name.startsWith(folded));
}

const DATES = [
  String.raw`\d{1,4}(?<mark>[-/.])\d{1,2}\k<mark>\d{1,4}\.?([ T]\d.*)?`,
  String.raw`\d{1,2}\.?[-/ ]?${MONTH}([-/ ]\d{2,4})?`,
  String.raw`${MONTH}[-/ ]\d{1,4}(,? \d{4})?`,
  String.raw`(\d{4}[年년] ?)?\d{1,2}[月월] ?\d{1,2}[日일]`,
  // A count of days since 1900, for the years 2000 to 2099.
  String.raw`(3[6-9]|[4-6]\d|7[0-2])\d{3}`,
];
const DATE = new RegExp(`^(${DATES.join('|')})$`, 'u');

/** For a cell that could not be read as it stands. */
export function looksLikeDate(text: string): boolean {
  return DATE.test(text) && (text.match(/^[\d\s./-]*(\p{L}{3,})/u)?.slice(1) ?? []).every(isMonth);
}

/** `01/02` and `01.02` would read as figures, but only a date is padded like that. */
export function isPaddedDate(text: string): boolean {
  return /^(0[1-9][-/.]\d\d|\d\d[-/]0[1-9])\.?$/.test(text);
}

/** A whole number without the format that a spreadsheet gave it: `15.00`, `15,0`, `165.000` or `165’000`. */
export function unformatted(text: string): string {
  const whole = readInteger(text);
  return Number.isNaN(whole) ? text : `${whole}`;
}

/** Comes before any work on a cell, which could be as long as the file. */
export function checkLength(cell: string): void {
  if (cell.length > CELL_LENGTH) throw new Refusal(`${quote(cell.slice(0, CELL_LENGTH))} is too long.`, 'Shorten it.');
}

/** `meant` is what was probably typed. */
export function dateRefusal(text: string, meant = "'5-6 or '1/2"): Refusal {
  return new Refusal(
    `${quote(text)} looks like a date, which a spreadsheet makes of values such as 5-6 or 1/2.`,
    `Type the value again with an apostrophe first, as in ${meant}, or format the column as text.`,
  );
}

/** Reads a figure as typed, or else without its spreadsheet format. A date's day and month cannot be told apart. */
export function readFigure<Value>(text: string, read: (text: string) => Value): Value {
  if (isPaddedDate(text)) throw dateRefusal(text);
  try {
    return read(text);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (looksLikeDate(text)) throw dateRefusal(text);
    if (unformatted(text) === text) throw error;
    return read(unformatted(text));
  }
}
