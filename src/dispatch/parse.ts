import type { Action } from '../command/action.js';
import { type Catalog, usageOf } from '../command/catalog.js';
import type { Option } from '../command/options.js';
import { FileName, type OpenFile, type Typed } from '../command/request.js';
import { quote, Refusal } from '../rules/core/refusal.js';
import { findKeyword } from '../rules/core/spelling.js';
import type { PressedCall } from './custom-id.js';

/** A word of a typed line. `name` is set when it opens with `name:`. */
interface LineWord {
  name: string | undefined;
  text: string;
  quoted: boolean;
  /** Where the word, and its text after any name, start in the line. */
  start: number;
  textStart: number;
}

const WORD = /(?=\S)(?:([a-z][a-z-]*):(?!\/\/)(?!(?<=\b[a-z]:)[\\/]))?(?:["“]([^"”]*)["”](?!\S)|'(.*?)'(?!\S)|(\S*))/gi;

/** After a `#`, which opens a label, only the names in `known` start an option. */
export function splitWords(line: string, known: readonly string[]): LineWord[] {
  let inLabel = false;
  return [...line.matchAll(WORD)].map(({ 0: whole, 1: typedName, 2: double, 3: single, 4: bare, index: start }) => {
    const name = typedName && (findKeyword(typedName, known) ?? (inLabel ? undefined : typedName));
    inLabel ||= bare?.includes('#') ?? false;
    if (typedName && !name) return { name, text: whole, quoted: false, start, textStart: start };
    const textStart = start + (typedName ? typedName.length + 1 : 0);
    return { name, text: double ?? single ?? bare ?? '', quoted: bare === undefined, start, textStart };
  });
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

/** As in Discord, a named text runs on to the next name. Other words are left for their position to place. */
export function gatherNamed(
  words: readonly LineWord[],
  runsOn: (name: string) => boolean,
): { named: LineWord[]; loose: LineWord[] } {
  const named: LineWord[] = [];
  const loose: LineWord[] = [];
  for (const word of words) {
    const last = named.at(-1);
    if (word.name) named.push({ ...word });
    else if (last?.name && !last.quoted && (last.text === '' || runsOn(last.name))) {
      last.quoted = last.text === '' && word.quoted;
      last.text = `${last.text} ${word.text}`.trim();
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

/** In `Viper 1 armour=yes`, the first pair shows where the ship's name ends. */
export function splitAtStats(slots: readonly string[], loose: readonly LineWord[]): string[] | undefined {
  const texts = loose.map(({ text }) => text);
  const start = texts.findIndex(
    (text, index) => index > 0 && /^[^=]+=/.test(text + (texts[index + 1]?.match(/^[+-]?=/) ?? '')),
  );
  if (slots.join() !== 'ship,stats' || start === -1) return undefined;
  return [texts.slice(0, start).join(' '), texts.slice(start).join(' ')];
}

/** A text for each slot. Spare words join the one slot that takes spaces and is not in quotes. */
function placeLoose(action: Action, slots: readonly string[], loose: readonly LineWord[]): string[] {
  const texts = loose.map(({ text }) => text);
  const spare = loose.length - slots.length;
  if (spare <= 0) return texts;
  const [roomy, rival] = slots.flatMap((name, index) =>
    takesSpaces(action.options[name]) && !loose.slice(index, index + spare + 1).some(({ quoted }) => quoted)
      ? index
      : [],
  );
  if (roomy !== undefined && rival === undefined)
    return texts.toSpliced(roomy, spare + 1, texts.slice(roomy, roomy + spare + 1).join(' '));
  throw new Refusal(
    `/${action.name} has no place for ${quote(texts.at(-1) ?? '')}.`,
    `Use ${usageOf(action)}. Name the options in brackets, as in option:value, and put "quotes" round a name with spaces.`,
  );
}

/** The word, if any, that opens a double quote which the rest of the line never closes. */
export function unclosedQuote(line: string, words: readonly LineWord[]): LineWord | undefined {
  return words.find(({ quoted, textStart }) => !quoted && /^["“][^"”]*$/.test(line.slice(textStart)));
}

/** Reads a line such as `/board Kestrel Raptor rounds:3`. */
export function parseLine(catalog: Catalog, line: string): { name: string; options: Typed } {
  const { name, rest } = splitCommand(catalog, line);
  const action = catalog.slashAction(name);
  const words = splitWords(rest, Object.keys(action.options));
  const unclosed = unclosedQuote(rest, words);
  if (unclosed)
    throw new Refusal(`The quote in ${quote(rest.slice(unclosed.start))} is never closed.`, 'End it with another ".');
  const { named, loose } = gatherNamed(words, (option) => takesSpaces(action.options[option]));
  const twice = named.find((word, index) => named.findIndex((other) => other.name === word.name) < index);
  if (twice) throw new Refusal(`${quote(twice.name ?? '')} is given twice.`, 'Keep one of them.');
  const slots = slotsOf(action, named);
  const placed = splitAtStats(slots, loose) ?? placeLoose(action, slots, loose);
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
