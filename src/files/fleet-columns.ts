import { parseLabel } from '../rules/core/names.js';
import { oneOf, quote, Refusal } from '../rules/core/refusal.js';
import { foldKeyword, foldName, nearest, withSingulars } from '../rules/core/spelling.js';
import { KINDS, statsOf } from '../rules/core/stats.js';
import { checkLength, unguardText } from './cells.js';
import { columnLetter, OTHER_NAME_HEADER, type Row } from './csv.js';

export const FIELDS = ['name', 'class', 'side', 'note'] as const;
export const STAT_NAMES = [...new Set(KINDS.flatMap((kind) => Object.keys(statsOf(kind))))];
const KEYS = [...FIELDS, ...STAT_NAMES];
const COUNTER = /^counter\s*:/i;
const SHIELD = /^(?:shields?|sh)#?([1-6])$/;
const MOST_HINTS = 5;
/** How many unknown headers are searched for hints. */
const MOST_SEARCHED = 50;

/** What other lists call our columns, folded and in the singular. */
const OTHER_HEADERS: Record<string, string[]> = {
  class: ['type', 'shipclass', 'shiptype', 'hulltype', 'hullcode'],
  side: ['team', 'faction'],
  note: ['comment', 'remark'],
  shields: ['shield'],
  weapons: ['weapon', 'armament'],
  'move-cost': ['movementcost'],
  'move-ratio': ['movementratio'],
  'max-warp': ['maximumwarp'],
  battery: ['batteries'],
  torp: ['torpedo'],
  trans: ['transporter'],
};

const FOLDED_KEYS = new Map(KEYS.map((key) => [foldKeyword(key), key]));
const OTHER_KEYS = new Map(
  Object.entries(OTHER_HEADERS).flatMap(([key, headers]) => headers.map((header) => [header, key] as const)),
);

export interface Column {
  index: number;
  header: string;
  role: (typeof FIELDS)[number] | 'stat' | 'shield' | 'counter' | 'skipped' | 'unknown';
  /** The name of its stat or counter, or its shield's number. */
  key: string;
}

type Meaning = Pick<Column, 'role' | 'key'>;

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

function meaningOfKey(key: string | undefined): Meaning | undefined {
  return key === undefined ? undefined : { role: FIELDS.find((field) => field === key) ?? 'stat', key };
}

function exactMeaning(header: string): Meaning | undefined {
  if (header.startsWith('#')) return { role: 'skipped', key: header };
  if (COUNTER.test(header)) return { role: 'counter', key: parseLabel(header.replace(COUNTER, ''), "counter's name") };
  return meaningOfKey(FOLDED_KEYS.get(foldKeyword(header)));
}

/** Without its bold or a unit that changes no figure, in the singular, or as other lists call it. */
function looseMeaning(header: string): Meaning | undefined {
  const bare = header.replace(/[*:%.]|[([](mt|t|tons|tonnes|%|in|inches)[)\]]/gi, '').trim();
  if (OTHER_NAME_HEADER.test(bare)) return meaningOfKey('name');
  const shield = foldKeyword(bare).match(SHIELD)?.[1];
  if (shield) return { role: 'shield', key: shield };
  const forms = withSingulars(bare);
  return meaningOfKey(forms.map((form) => FOLDED_KEYS.get(form) ?? OTHER_KEYS.get(form)).find(Boolean));
}

/** By index. A column with a blank header has no entry. A loose header gives way to another for the same thing. */
export function columnsOf(row: Row): Map<number, Column> {
  const headed = row.cells.flatMap((cell, index) =>
    atCell(row, { index, header: '' }, () => {
      checkLength(cell);
      const header = unguardText(cell);
      return header === '' ? [] : { index, header, meaning: exactMeaning(header) };
    }),
  );
  const seen = new Map<string, number>();
  const columns = [...headed.filter(({ meaning }) => meaning), ...headed.filter(({ meaning }) => !meaning)].map(
    ({ index, header, meaning: exact }): Column => {
      const unknown: Column = { index, header, role: 'unknown', key: header };
      const meaning = exact ?? looseMeaning(header);
      if (!meaning) return unknown;
      const identity = `${meaning.role} ${foldName(meaning.key)}`;
      const twin = meaning.role === 'skipped' ? undefined : seen.get(identity);
      if (twin === undefined) seen.set(identity, index);
      else if (!exact) return unknown;
      else
        atCell(row, { index, header: '' }, () => {
          throw new Refusal(`${quote(header)} is the header of column ${columnLetter(twin)} too.`, 'Keep one of them.');
        });
      return { index, header, ...meaning };
    },
  );
  return new Map(columns.sort((a, b) => a.index - b.index).map((column) => [column.index, column]));
}

export function isLeftOut({ role }: Column): boolean {
  return role === 'skipped' || role === 'unknown';
}

/** Names every one of these columns. */
export function unknownHeaders(row: Row, unknown: readonly Column[]): Refusal {
  const [only] = unknown.length === 1 ? unknown : [];
  const hints = unknown
    .slice(0, MOST_SEARCHED)
    .flatMap(({ header }) => {
      const near = nearest(header, KEYS, only ? undefined : Math.floor(header.length / 5));
      return near.length > 0 ? `Did you mean ${oneOf(near)}${only ? '' : ` for ${quote(header)}`}? ` : [];
    })
    .slice(0, MOST_HINTS);
  return new Refusal(
    only
      ? `Row ${row.number}, column ${columnLetter(only.index)}: There is no stat called ${quote(only.header)}.`
      : `Row ${row.number} has ${unknown.length} headers that are not stats: ${unknown.map(({ header }) => quote(header)).join(', ')}.`,
    `${hints.join('')}Put counter: before a header to keep it as a counter, or # to leave the column out. No ship was added.`,
  );
}
