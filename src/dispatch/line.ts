import { quote, Refusal } from '../rules/refusal.js';
import { findKeyword } from '../rules/spelling.js';
import type { Action } from './action.js';
import { type Catalog, usageOf } from './catalog.js';
import type { Option } from './options.js';
import type { Typed } from './request.js';

/** A word of a typed line. `name` is set when it opens with `name:`. */
export interface Word {
  name: string | undefined;
  text: string;
  quoted: boolean;
  /** Where the word, and its text after any name, start in the line. */
  start: number;
  textStart: number;
}

const WORD = /(?=\S)(?:([a-z][a-z-]*):(?!\/\/))?(?:["“]([^"”]*)["”](?!\S)|'(.*?)'(?!\S)|(\S*))/gi;

/** After a `#`, which opens a label, only the names in `known` start an option. */
export function splitWords(line: string, known: readonly string[]): Word[] {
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

function takesSpaces(option: Option | undefined): boolean {
  return option?.type === 'text' && !option.choices;
}

/** As in Discord, a named text runs on to the next name. Other words are left for their position to place. */
export function gatherNamed(
  words: readonly Word[],
  runsOn: (name: string) => boolean,
): { named: Word[]; loose: Word[] } {
  const named: Word[] = [];
  const loose: Word[] = [];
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

/** Required options fill in order. Spare words join the last of them that takes spaces, or else fill optional ones. */
function placeLoose(action: Action, loose: readonly Word[], taken: Typed): Typed {
  const open = Object.keys(action.options).filter((name) => !Object.hasOwn(taken, name));
  const required = open.filter((name) => action.options[name]?.required);
  const slots = required.some((name) => takesSpaces(action.options[name])) ? required : open;
  const spare = Math.max(0, loose.length - slots.length);
  const roomy = slots.findLastIndex((name) => takesSpaces(action.options[name]));
  const twoShips = slots.filter((name) => action.options[name]?.ship).length > 1;
  if (spare > 0 && (roomy === -1 || twoShips || loose.slice(roomy, roomy + spare + 1).some(({ quoted }) => quoted))) {
    throw new Refusal(
      `/${action.name} has no place for ${quote(loose.at(-1)?.text ?? '')}.`,
      `Use ${usageOf(action)}. Name the options in brackets, as in option:value, and put "quotes" round a name with spaces.`,
    );
  }
  const texts = loose.map(({ text }) => text);
  if (spare > 0) texts.splice(roomy, spare + 1, texts.slice(roomy, roomy + spare + 1).join(' '));
  return Object.fromEntries(texts.map((text, index) => [slots[index], text]));
}

/** Reads a line such as `/board Kestrel Raptor rounds:3`. */
export function parseLine(catalog: Catalog, line: string): { name: string; options: Typed } {
  const { name, rest } = splitCommand(catalog, line);
  const action = catalog.slashAction(name);
  const words = splitWords(rest, Object.keys(action.options));
  const { named, loose } = gatherNamed(words, (option) => takesSpaces(action.options[option]));
  const twice = named.find((word, index) => named.findIndex((other) => other.name === word.name) < index);
  if (twice) throw new Refusal(`${quote(twice.name ?? '')} is given twice.`, 'Keep one of them.');
  const options: Typed = Object.fromEntries(named.map((word) => [word.name, word.text]));
  return { name, options: { ...options, ...placeLoose(action, loose, options) } };
}
