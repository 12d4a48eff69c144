import { oneOf, quote, Refusal } from './refusal.js';
import type { Counter, Kind, StatValues } from './ship.js';
import { didYouMean, findKeyword } from './spelling.js';
import { KINDS, parsePairs, readPairs, shipRulesOf } from './stats.js';

export interface ShipClass {
  name: string;
  kind: Kind;
  summary: string;
  stats: StatValues;
  counters?: Counter[] | undefined;
}

function classesOf(kind: Kind): ShipClass[] {
  const read = (text = ''): StatValues => readPairs(kind, parsePairs(`${text} destroyed=no`), {});
  const [{ classes = [], classDefaults } = {}] = shipRulesOf(kind);
  return classes.map((each) => ({
    ...each,
    kind,
    stats: { ...(classDefaults && read(classDefaults)), ...read(each.stats) },
  }));
}

export const CLASSES: readonly ShipClass[] = KINDS.flatMap(classesOf);

export const CLASS_NAMES = CLASSES.map(({ name }) => name);

/** Hull codes and other names, each under the nearest class that we have. */
const OTHER_NAMES: Record<string, string[]> = {
  cruiser: ['CA', 'CC', 'CL', 'CG', 'CM', 'CW', 'NCA', 'NCL', 'BC', 'heavy cruiser', 'light cruiser', 'battlecruiser'],
  'fast-cruiser': ['CF'],
  destroyer: ['DD', 'DDG', 'DDL', 'DW'],
  frigate: ['FF', 'FFG', 'FG', 'DE'],
  dreadnought: ['DN', 'DNG', 'BB', 'battleship', 'dreadnaught'],
  freighter: ['FT', 'AK', 'transport'],
  shuttle: ['shuttlecraft'],
  sub: ['SS', 'SSN', 'SSK', 'submarine'],
};

export function classByOtherName(typed: string): ShipClass | undefined {
  return CLASSES.find(({ name }) => findKeyword(typed, OTHER_NAMES[name] ?? []));
}

export function findClass(typed: string): ShipClass {
  const name = findKeyword(typed, CLASS_NAMES);
  const found = CLASSES.find((each) => each.name === name) ?? classByOtherName(typed);
  if (found) return found;
  throw new Refusal(
    `There is no class called ${quote(typed)}.`,
    didYouMean(typed, CLASS_NAMES) ?? `Choose ${oneOf(CLASS_NAMES)}.`,
  );
}
