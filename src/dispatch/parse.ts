import type { Action } from '../command/action.js';
import { type Catalog, usageOf } from '../command/catalog.js';
import type { Option } from '../command/options.js';
import { CONSOLE_PREFIX, FileName, type OpenFile, type Typed } from '../command/request.js';
import { quote, Refusal, tried } from '../rules/core/refusal.js';
import { findKeyword } from '../rules/core/spelling.js';
import { isStatName } from '../rules/core/stats.js';
import type { PressedCall } from './custom-id.js';

/** A word of a typed line. `name` is set when it opens with `name:`. */
interface LineWord {
  name: string | undefined;
  text: string;
  /** The text with any quotes round it. */
  typed: string;
  quoted: boolean;
  /** Where the word, and its text after any name, start in the line. */
  start: number;
  textStart: number;
}

/** Keyboards differ in the quotes that they give: “…”, „…“, ”…”, «…» and »…«. */
const WORD =
  /(?=\S)(?:([a-z][a-z-]*):(?!\/\/)(?!(?<=\b[a-z]:)[\\/]))?(?:(?:["“”][^"”]*["”]|[„“][^"“”]*["“”]|[«»「][^«»」]*[«»」]|'.*?'|[‘‚].*?[’‘])(?!\S)|(\S*))/gi;

/** In these a colon is the user's own, as in `security: 50` or `Captain: Reyes`. */
const FREE_TEXT = ['stats', 'text'];

/** After a `#`, which opens a label, and in free text, only the names in `known` start an option. */
export function splitWords(line: string, known: readonly string[]): LineWord[] {
  let inLabel = false;
  let open = known.join() === 'ship,stats' ? 'stats' : '';
  return [...line.matchAll(WORD)].map(({ 0: whole, 1: typedName, 2: bare, index: start }) => {
    const isText = inLabel || FREE_TEXT.includes(open) || (known.includes('stats') && isStatName(typedName ?? ''));
    const name = typedName && (findKeyword(typedName, known) ?? (isText ? undefined : typedName));
    inLabel ||= bare?.includes('#') ?? false;
    open = name ?? open;
    if (typedName && !name) return { name, text: whole, typed: whole, quoted: false, start, textStart: start };
    const typed = whole.slice(typedName ? typedName.length + 1 : 0);
    const text = bare ?? typed.slice(1, -1);
    return { name, text, typed, quoted: bare === undefined, start, textStart: start + whole.length - typed.length };
  });
}

/** Quotes round a whole value only mark its ends. Those inside it are kept. */
function joined(words: readonly LineWord[]): string {
  return words.map((word) => (words.length === 1 ? word.text : word.typed)).join(' ');
}

/** The command's name, and the rest of the line. */
export function splitCommand(catalog: Catalog, line: string): { name: string; rest: string } {
  const [, first = '', afterFirst = ''] = line.match(/^\s*\/?(\S*)(.*)$/s) ?? [];
  const command = catalog.commands.find(({ name }) => name === first.toLowerCase());
  if (!command || command.actions[0]?.name === command.name) return { name: first.toLowerCase(), rest: afterFirst };
  const [, second = '', rest = ''] = afterFirst.match(/^\s*(\S*)(.*)$/s) ?? [];
  return { name: `${command.name} ${second.toLowerCase()}`.trim(), rest };
}

export function takesSpaces(option: Option | undefined): boolean {
  return option?.type === 'file' || (option?.type === 'text' && !option.choices);
}

/** Whether two words are one figure, as `warp 6` and `1 1/2` are. */
function isOneNumber(option: Option | undefined, first: string, second: string): boolean {
  const text = `${first} ${second}`;
  return (
    option?.type === 'number' && /[^\d ,.]/.test(text) && !(tried(() => option.parse(text, '')) instanceof Refusal)
  );
}

/** As in Discord, a named text runs on to the next name. Other words are left for their position to place. */
export function gatherNamed(
  words: readonly LineWord[],
  runsOn: (name: string, sofar: string, next: string) => boolean,
  pastQuotes = false,
): { named: LineWord[]; loose: LineWord[] } {
  const named: LineWord[] = [];
  const loose: LineWord[] = [];
  for (const word of words) {
    const last = named.at(-1);
    if (word.name) named.push({ ...word });
    else if (last?.name && last.typed === '')
      Object.assign(last, { text: word.text, typed: word.typed, quoted: word.quoted });
    else if (
      last?.name &&
      (!last.quoted || (pastQuotes && FREE_TEXT.includes(last.name))) &&
      runsOn(last.name, last.text, word.text)
    ) {
      last.typed = `${last.typed} ${last.name === 'stats' ? word.text : word.typed}`;
      Object.assign(last, { text: last.typed, quoted: false });
    } else loose.push(word);
  }
  return { named, loose };
}

/** The options that words without a name fill, in order. Optional ones do only where no required one takes spaces. */
export function slotsOf({ options }: Action, named: readonly LineWord[]): string[] {
  const open = Object.keys(options).filter((option) => !named.some(({ name }) => name === option));
  const required = open.filter((name) => options[name]?.required || options[name]?.takesUnnamed);
  return required.some((name) => takesSpaces(options[name])) ? required : open;
}

function startsWithStat(text = ''): boolean {
  return isStatName(text.match(/^([^=:]+?)\s*[+-]?[=:]/)?.[1] ?? '');
}

/** As `security 50` and `crew rating +5` do. */
function startsWithBareStat(text: string): boolean {
  return [/^\S+?(?= |[+-]\d)/, /^\S+ \S+?(?= |[+-]\d)/].some((key) => isStatName(text.match(key)?.[0] ?? ''));
}

/**
 * Where stats start among words: at `armour=yes` or `Crew Rating: 40`, or failing those at `hp: 20` or `security 50`.
 * In `mad max warp=9`, `max` could end the name or start the key. It is left with the name, for the caller to settle.
 */
function statsStart(texts: readonly string[]): number | undefined {
  const places = [...texts.keys()].slice(1);
  const from = (index: number): string => texts.slice(index).join(' ');
  return (
    places.find(
      (index) =>
        /^[^\s=]+ ?[+-]?=/.test(from(index)) ||
        /^[^=]+=/.test(texts[index] ?? '') ||
        (startsWithStat(from(index)) && !startsWithStat(from(index + 1))),
    ) ??
    places.find((index) => /^\p{L}+:/u.test(from(index))) ??
    places.find((index) => startsWithBareStat(from(index)) && !startsWithBareStat(from(index + 1)))
  );
}

/** In `Viper 1 armour=yes`, the first pair shows where the ship's name ends. `withLongerKey` checks it at the table. */
export function splitAtStats(slots: readonly string[], loose: readonly LineWord[]): string[] | undefined {
  const texts = loose.map(({ text }) => text);
  const start = slots.length === 2 && slots[1] === 'stats' ? statsStart(texts) : undefined;
  return start === undefined ? undefined : [joined(loose.slice(0, start)), texts.slice(start).join(' ')];
}

/** A new ship's name and the stats after it, if any. No ship can show where this name ends, so a doubt is refused. */
function splitNewName(loose: readonly LineWord[]): string[] | undefined {
  const texts = loose.map(({ text }) => text);
  const start = loose[0]?.quoted ? 1 : (statsStart(texts) ?? texts.length);
  const [name, stats] = [joined(loose.slice(0, start)), texts.slice(start).join(' ')];
  if (!startsWithStat(stats)) return undefined;
  const last = start > 1 ? (loose[start - 1]?.typed ?? '') : '';
  if (!/^\p{L}+$/u.test(last) || !startsWithStat(`${last} ${stats}`)) return [name, stats];
  const key = `${last}-${stats.match(/^\p{L}*/u)?.[0]}`.toLowerCase();
  throw new Refusal(
    `${quote(last)} could end the ship's name or start the stat ${key}.`,
    `Put quotes round the name: ${quote(name)} or ${quote(joined(loose.slice(0, start - 1)))}.`,
  );
}

/** Joins the words of a figure, where there are more words than slots. */
function withWholeNumbers(
  { options }: Action,
  slots: readonly string[],
  loose: readonly LineWord[],
): readonly LineWord[] {
  const index = loose.findLastIndex(({ text }, at) =>
    slots.some(
      (slot) =>
        at + 1 < loose.length &&
        isOneNumber(options[slot], text, loose[at + 1]?.text ?? '') &&
        at + 1 >= loose.length - slots.length + slots.indexOf(slot),
    ),
  );
  const first = loose[index];
  if (!first || loose.length <= slots.length) return loose;
  const text = joined(loose.slice(index, index + 2));
  return loose.toSpliced(index, 2, { ...first, text, typed: text });
}

/** A text for each slot. Spare words join the one slot that takes spaces, and one in quotes only if no other will do. */
function placeLoose(action: Action, slots: readonly string[], loose: readonly LineWord[]): string[] {
  const texts = loose.map(({ text }) => text);
  const spare = loose.length - slots.length;
  if (spare <= 0) return texts;
  const spans = slots.flatMap((name, index) =>
    takesSpaces(action.options[name]) ? { name, index, words: loose.slice(index, index + spare + 1) } : [],
  );
  const unquoted = spans.filter(({ words }) => !words.some(({ quoted }) => quoted));
  const [roomy, rival] =
    unquoted.length > 0 ? unquoted : spans.filter(({ name, words }) => !words[0]?.quoted || FREE_TEXT.includes(name));
  if (roomy && !rival) return texts.toSpliced(roomy.index, spare + 1, joined(roomy.words));
  throw new Refusal(
    `/${action.name} has no place for ${quote(texts.at(-1) ?? '')}.`,
    `Use ${usageOf(action)}. Name the options in brackets, as in option:value, and put "quotes" round a name with spaces.`,
  );
}

/** In `/table link off`, a flag's name alone turns it on. Where the word could be part of a text, it is. */
function withBareFlags(action: Action, words: readonly LineWord[]): readonly LineWord[] {
  const options = Object.entries(action.options);
  if (options.some(([, option]) => takesSpaces(option))) return words;
  const flags = options.flatMap(([name, { type }]) => (type === 'flag' ? name : []));
  return words.map((word, index) => {
    const isValue = word.name || word.quoted || words[index - 1]?.typed === '';
    const name = isValue ? undefined : findKeyword(word.text, flags);
    return name ? { ...word, name, text: 'true', typed: 'true' } : word;
  });
}

/** The word, if any, that opens a double quote which the rest of the line never closes. */
export function unclosedQuote(line: string, words: readonly LineWord[]): LineWord | undefined {
  return words.find(({ quoted, textStart }) => !quoted && /^["“„][^"“”]*$/.test(line.slice(textStart)));
}

/** Reads a line such as `/board Kestrel Raptor rounds:3`. */
export function parseLine(catalog: Catalog, line: string): { name: string; options: Typed } {
  const { name, rest } = splitCommand(catalog, line);
  const action = catalog.slashAction(name);
  const words = withBareFlags(action, splitWords(rest, Object.keys(action.options)));
  const unclosed = unclosedQuote(rest, words);
  // A label is kept as typed.
  if (unclosed && (unclosed.name || !/(^|\s)#\s/.test(rest.slice(0, unclosed.start))))
    throw new Refusal(`The quote in ${quote(rest.slice(unclosed.start))} is never closed.`, 'End it with another ".');
  const runsOn = (option: string, sofar: string, next: string): boolean =>
    takesSpaces(action.options[option]) || isOneNumber(action.options[option], sofar, next);
  // Words after `text:"Ace"` belong to it, unless a required option is waiting for them.
  const strict = gatherNamed(words, runsOn);
  const early = words.findIndex(({ name }) => name);
  const waiting = slotsOf(action, strict.named).filter((slot) => action.options[slot]?.required).length > early;
  const { named, loose } = waiting ? strict : gatherNamed(words, runsOn, true);
  const twice = named.find((word, index) => named.findIndex((other) => other.name === word.name) < index);
  if (twice) throw new Refusal(`${quote(twice.name ?? '')} is given twice.`, 'Keep one of them.');
  const open = slotsOf(action, named);
  const takesStats = open.join() === 'name' && action.options.stats && !named.some(({ name }) => name === 'stats');
  const newShip = takesStats ? splitNewName(loose) : undefined;
  const slots = newShip ? ['name', 'stats'] : open;
  const placed =
    newShip ?? splitAtStats(slots, loose) ?? placeLoose(action, slots, withWholeNumbers(action, slots, loose));
  const options = [
    ...named.map((word) => [word.name, word.text]),
    ...placed.map((text, index) => [slots[index], text]),
  ];
  return { name, options: Object.fromEntries(options) };
}

/** An action's options once they are checked. Ships are still names. */
export type Values = Record<string, unknown>;

/** What was asked, once it is known to be a call of an action with valid options. */
export interface ParsedCall {
  call: PressedCall;
  action: Action;
  values: Values;
}

/** A blank option counts as left out. */
export function parseInput(action: Action, typed: Typed): Values {
  const unknown = Object.keys(typed).find((name) => !Object.hasOwn(action.options, name));
  if (unknown !== undefined) {
    throw new Refusal(`/${action.name} has no option ${quote(unknown)}.`, `Use ${usageOf(action)}.`);
  }
  const values = Object.entries(action.options).map(([name, option]) => {
    const text = typed[name]?.trim();
    if (text) return [name, option.parse(text, name)];
    if (!option.required) return [name, undefined];
    throw new Refusal(
      `/${action.name} needs ${name}.`,
      `Use ${usageOf(action)}, such as ${action.examples?.[0] ?? name}`,
    );
  });
  return Object.fromEntries(values);
}

/** In the console a channel goes by its name, in a button too. */
export function withChannelIds({ options }: Action, values: Values, table: string): Values {
  if (!table.startsWith(CONSOLE_PREFIX)) return values;
  const idOf = (name: string, value: unknown): unknown =>
    options[name]?.type === 'channel' && value ? CONSOLE_PREFIX + value : value;
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, idOf(name, value)]));
}

/** Runs before the table's queue, so that a slow download holds nobody up and a replayed action does not repeat it. */
export async function withUploads(action: Action, values: Values, openFile: OpenFile | undefined): Promise<Values> {
  const opened = { ...values };
  for (const [name, value] of Object.entries(values)) {
    if (!(value instanceof FileName)) continue;
    if (!openFile) throw new Refusal('No file came with that.', `Run /${action.name} and attach one.`);
    opened[name] = await openFile(value.typed, value.limit);
  }
  return opened;
}
