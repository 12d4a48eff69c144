import { GAMES } from '../games.js';
import type { Count } from './count.js';
import type { Game } from './game.js';
import { type GameRules, type ShipRules, type Stat, stat } from './game-rules.js';
import { readInteger } from './numbers.js';
import { oneOf, quote, Refusal } from './refusal.js';
import type { Kind, Ship, StatValues } from './ship.js';
import { asciiSigns, findKeyword, nearest } from './spelling.js';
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

const PAIR_START = /(?:^|[\s,;])([^\s,;=]+?)\s*([+-]?=)/g;
const FORM = 'Write stats as key=value, apart by spaces or commas, such as security=50 warp=15+15.';

/** Splits on the keys, so a value may hold commas and spaces. Code fences from a pasted block are dropped. */
export function parsePairs(typed: string): StatPair[] {
  const text = asciiSigns(typed).replaceAll('`', ' ').trim();
  const starts = [...text.matchAll(PAIR_START)];
  const stray = text.slice(0, starts[0]?.index).replace(/[\s,;]+$/, '');
  if (stray !== '' || starts.length === 0) throw new Refusal(`${quote(stray)} is not a key=value pair.`, FORM);
  return starts.map((start, index) => ({
    key: start[1] ?? '',
    operator: start[2] as StatPair['operator'],
    text: text
      .slice(start.index + start[0].length, starts[index + 1]?.index)
      .replace(/[\s,;]+$/, '')
      .trim(),
  }));
}

/** The kinds of ship that have a stat. */
export function kindsWith(key: string): Kind[] {
  return KINDS.filter((kind) => findKeyword(key, Object.keys(statsOf(kind))));
}

function findStat(kind: Kind, key: string): [string, Stat<unknown>] {
  const names = Object.keys(statsOf(kind));
  const name = findKeyword(key, names);
  const stat = name && statsOf(kind)[name];
  if (name && stat) return [name, stat];
  const [other] = kindsWith(key);
  const near = nearest(key, names);
  throw new Refusal(
    other ? `${quote(key)} is a ${other} stat, and this ship is a ${kind}.` : `There is no stat called ${quote(key)}.`,
    near.length > 0 && !other ? `Did you mean ${oneOf(near)}?` : `/help topic:stats lists what a ${kind} has.`,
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
  const old = statTexts(before);
  return Object.entries(statTexts(after))
    .map(([name, to]) => ({ name, from: old[name] ?? 'usual', to }))
    .filter(({ from, to }) => from !== to);
}
