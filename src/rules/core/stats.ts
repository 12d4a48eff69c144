import { GAMES } from '../games.js';
import type { Count } from './count.js';
import type { Game } from './game.js';
import { type GameRules, type ShipRules, type Stat, stat } from './game-rules.js';
import { readInteger } from './numbers.js';
import { oneOf, quote, Refusal } from './refusal.js';
import type { Kind, Ship, StatValues } from './ship.js';
import { asciiSigns, findKeyword, foldKeyword, nearest } from './spelling.js';
import { bareValue, parseValue, yesOrNo } from './values.js';

const SHIP_RULES = GAMES.flatMap(({ ships }) => ships ?? []);

export const KINDS = [...new Set(SHIP_RULES.map(({ kind }) => kind))];

/** The share that each game has in a kind of ship. */
export function shipRulesOf(kind: Kind): ShipRules[] {
  return SHIP_RULES.filter((rules) => rules.kind === kind);
}

/** The games that a kind of ship is played under: the table's own if it has that kind, or else all that do. */
export function gamesFor({ ruleSet }: Game, kind: Kind): GameRules[] {
  const games = GAMES.filter(({ ships }) => ships?.kind === kind);
  const own = games.filter(({ name }) => name === ruleSet);
  return own.length > 0 ? own : games;
}

const STATS = new Map<Kind, Record<string, Stat<unknown>>>(
  KINDS.map((kind) => [
    kind,
    Object.assign({}, ...shipRulesOf(kind).map(({ stats }) => stats), { destroyed: stat(yesOrNo, 'is destroyed') }),
  ]),
);

export function statsOf(kind: Kind): Record<string, Stat<unknown>> {
  return STATS.get(kind) ?? {};
}

/** One `key=value`, `key+=n` or `key-=n`, as typed. */
export interface StatPair {
  key: string;
  operator: '=' | '+=' | '-=';
  text: string;
}

const ANY_STAT = new Map(
  [...STATS.values()].flatMap((stats) => Object.entries(stats).map(([name, each]) => [foldKeyword(name), each])),
);

export function isStatName(key: string): boolean {
  return ANY_STAT.has(foldKeyword(key)) || foldKeyword(key) === 'class';
}

/** A key's last word and its operator. A colon follows only a word, since `2:4` is a ratio. */
const PAIR_START = /(?<=^|[\s,;])(?:([^\s,;=:]+?)\s*([+-]?=)|(\p{L}[^\s,;=:]*)[ \t]*:=?)/gu;
const BARE_PAIR = /^(\p{L}[\p{L} -]*?) ?([+-]? ?[\d.].*|(?<= )\S+)$/u;
const BARE_PAIR_END = /[,;\n]\s*(?=\p{L})|(?<=[\d%]) +(?=\p{L}[\p{L} -]*\+?\d)/u;
const FORM = 'Write stats as key=value, apart by spaces or commas, such as security=50 warp=15+15.';

/** The words at the end of `before` that belong to the key, as `Crew` does in `Security=56, Crew Rating=40`. */
function keyOpening(before: string, lastWord: string, previousKey: string | undefined): string {
  const [clause = ''] = before.match(/(?<=^|[,;\n])[^,;\n]*$/) ?? [];
  const alone = previousKey === undefined || clause !== before;
  // In `weapons=2 torpedo F hull=5`, F is an arc.
  const afterArcs = foldKeyword(previousKey ?? '') === 'weapons';
  if (afterArcs && !alone && isStatName(lastWord)) return '';
  const [word = ''] = clause.match(alone ? /(?<!\S)\S+\s+$/ : /(?<=\S\s+)\S+\s+$/) ?? [];
  if (isStatName(word + lastWord)) return word;
  return alone && !afterArcs && !isStatName(lastWord) && /^[\p{L} ]+$/u.test(clause) ? clause : '';
}

/** A sign counts up or down, as on a counter, unless the stat can itself be negative. */
function pairOf(key: string, operator: StatPair['operator'], typed: string): StatPair {
  const text = typed
    .replace(/[\s,;]+$/, '')
    .trim()
    .replace(/^["“„'‘](.*)["”“'’]$/s, '$1');
  const [, sign, amount = ''] = text.match(/^([+-])\s*(\d.*)$/s) ?? [];
  const counts = operator === '=' && sign && !canBeNegative(key);
  return counts ? { key, operator: sign === '+' ? '+=' : '-=', text: amount } : { key, operator, text };
}

function canBeNegative(key: string): boolean {
  return ANY_STAT.get(foldKeyword(key))?.schema.safeParse(-1).success ?? false;
}

/** As in `security 50, phaser -1`. */
function barePair(clause: string): StatPair {
  const [, key = '', text = ''] = clause.trim().match(BARE_PAIR) ?? [];
  if (!isStatName(key) && !isDamageWord(key))
    throw new Refusal(`${quote(clause.trim())} is not a key=value pair.`, FORM);
  const [, sign, amount] = text.match(/^([+-]) ?(.*)$/) ?? [];
  if (!sign || !canBeNegative(key)) return pairOf(key, '=', text);
  throw new Refusal(
    `${quote(clause.trim())} could set ${key} or change it.`,
    `Write ${key}=${sign}${amount} to set it, or ${key}${sign}=${amount} to change it.`,
  );
}

/** Splits on the keys, so a value may hold commas and spaces. The fences, bullets and bold of a pasted block are dropped. */
export function parsePairs(typed: string): StatPair[] {
  const text = asciiSigns(typed)
    .replace(/`|\*\*|^[ \t]*[-*•] (?= *[\p{L}*])/gmu, ' ')
    .replace(/[|·]/g, ';')
    .trim();
  const matches = [...text.matchAll(PAIR_START)];
  if (matches.length === 0) return text.split(BARE_PAIR_END).map(barePair);
  const starts = matches.map(({ 0: whole, 1: word, 2: operator = '=', 3: colonWord = '', index }, place) => {
    const previous = matches[place - 1];
    const before = text.slice(previous ? previous.index + previous[0].length : 0, index);
    const opening = keyOpening(before, word ?? colonWord, previous && (previous[1] ?? previous[3]));
    return {
      key: (opening + (word ?? colonWord)).trim(),
      operator,
      from: index - opening.length,
      to: index + whole.length,
    };
  });
  const stray = text.slice(0, starts[0]?.from).replace(/[\s,;]+$/, '');
  if (stray !== '') throw new Refusal(`${quote(stray)} is not a key=value pair.`, FORM);
  return starts.map(({ key, operator, to }, index) =>
    pairOf(key, operator as StatPair['operator'], text.slice(to, starts[index + 1]?.from)),
  );
}

/** The kinds of ship that have a stat. */
export function kindsWith(key: string): Kind[] {
  return KINDS.filter((kind) => findKeyword(key, Object.keys(statsOf(kind))));
}

/** What other games call the damage that a ship can take. */
function isDamageWord(key: string): boolean {
  return ['hp', 'hitpoints', 'hits', 'health', 'life', 'wounds', 'damage', 'dmg'].includes(foldKeyword(key));
}

function findStat(kind: Kind, key: string): [string, Stat<unknown>] {
  const names = Object.keys(statsOf(kind));
  const name = findKeyword(key, names);
  const stat = name && statsOf(kind)[name];
  if (name && stat) return [name, stat];
  const [other] = kindsWith(key);
  const listed = `/help topic:stats lists what a ${kind} has.`;
  if (other) throw new Refusal(`${quote(key)} is a ${other} stat, and this ship is a ${kind}.`, listed);
  // Two edits turn any short word into some stat.
  const near = isDamageWord(key) ? [] : nearest(key, names, key.length > 4 ? undefined : 1);
  const counter = '/ship counter tracks anything else';
  throw new Refusal(
    `There is no stat called ${quote(key)}.`,
    near.length > 0
      ? `Did you mean ${oneOf(near)}? ${counter}.`
      : `${listed} ${counter}${isDamageWord(key) ? ', and /ship damage records hits' : ''}.`,
  );
}

function adjusted(name: string, stat: Stat<unknown>, value: unknown, { operator, text }: StatPair): unknown {
  const typed = quote(`${name}${operator}${text}`);
  if (!stat.add)
    throw new Refusal(`${typed} cannot be counted up or down.`, `Set it whole: ${name}=${stat.format(value)}.`);
  const amount = readInteger(bareValue(stat, text));
  if (!(amount >= 0))
    throw new Refusal(`${typed} needs a whole number of 0 or more.`, `For example: ${name}${operator}1.`);
  const result = stat.schema.safeParse(stat.add(value, operator === '+=' ? amount : -amount));
  if (result.success) return result.data;
  throw new Refusal(
    `${typed} would take ${name} out of range from ${stat.format(value)}.`,
    `It must be ${stat.expects}.`,
  );
}

function assigned(name: string, stat: Stat<unknown>, text: string): unknown {
  const value = parseValue(stat, text);
  if (value !== undefined) return value;
  throw new Refusal(
    text === '' ? `${name} has no value.` : `${name} cannot be ${quote(text)}.`,
    `Give ${stat.expects}.`,
  );
}

/** The new value of each stat that the pairs name. */
export function readPairs(kind: Kind, pairs: readonly StatPair[], present: StatValues): StatValues {
  const values: StatValues = {};
  for (const pair of pairs) {
    const [name, stat] = findStat(kind, pair.key);
    if (pair.operator === '=' && name in values) throw new Refusal(`${name} is given twice.`, 'Keep one of them.');
    values[name] =
      pair.operator === '='
        ? assigned(name, stat, pair.text)
        : adjusted(name, stat, values[name] ?? present[name], pair);
  }
  return values;
}

/** A stat as it is typed, if the ship has it. */
export function statText(ship: Ship, name: string): string | undefined {
  const value = (ship.stats as StatValues)[name];
  return value === undefined ? undefined : statsOf(ship.kind)[name]?.format(value);
}

/** Each stat of a ship as it is typed. */
export function statTexts(ship: Ship): Record<string, string> {
  const values: StatValues = ship.stats;
  return Object.fromEntries(
    Object.entries(statsOf(ship.kind)).flatMap(([name, stat]) =>
      values[name] === undefined ? [] : [[name, stat.format(values[name])]],
    ),
  );
}

/** Whether these stats destroy a ship unless `destroyed=no` comes with them. */
export function wrecks(values: StatValues): boolean {
  return SHIP_RULES.some(({ fatalStat = '' }) => (values[fatalStat] as Count | undefined)?.left === 0);
}

/** A ship as pairs that adding a ship accepts whole. */
export function formatPairs(ship: Ship): string[] {
  const pairs = Object.entries(statTexts(ship)).map(([name, text]) => `${name}=${text}`);
  return [`class=${ship.class}`, ...pairs.filter((pair) => pair !== 'destroyed=no' || wrecks(ship.stats))];
}

interface StatChange {
  name: string;
  from: string;
  to: string;
}

export function statChanges(before: Ship, after: Ship): StatChange[] {
  const [was, now]: [StatValues, StatValues] = [before.stats, after.stats];
  const stats = statsOf(after.kind);
  return Object.keys(stats)
    .filter((name) => now[name] !== undefined && now[name] !== was[name])
    .map((name) => ({ name, from: statText(before, name) ?? 'usual', to: statText(after, name) ?? '' }))
    .filter(({ from, to }) => from !== to);
}
