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

const CLASS_NAMES = CLASSES.map(({ name }) => name);

export function findClass(typed: string): ShipClass {
  const name = findKeyword(typed, CLASS_NAMES);
  const found = CLASSES.find((each) => each.name === name);
  if (found) return found;
  throw new Refusal(
    `There is no class called ${quote(typed)}.`,
    didYouMean(typed, CLASS_NAMES) ?? `Choose ${oneOf(CLASS_NAMES)}.`,
  );
}
