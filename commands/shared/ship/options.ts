import { detailed, type Option, optional, parsed, picked, type Suggest } from '../../../src/command/options.js';
import { CLASSES } from '../../../src/rules/core/classes.js';
import { findShip } from '../../../src/rules/core/names.js';
import { findKeyword, matching } from '../../../src/rules/core/spelling.js';
import { KINDS, parsePairs, type StatPair, statsOf, statTexts } from '../../../src/rules/core/stats.js';
import { savedClasses } from '../fleet/lookup.js';

/** Room for every stat of a starship, damaged. */
export const STATS_LENGTH = 2000;

/** Completes the last pair: its key, with the ship's present value, or its value where there are few. */
const suggestStats: Suggest = (typed, { game, options }) => {
  const [, before = '', key = '', value] = typed.match(/^(.*?)([^\s,=]*)(?:=([^\s,]*))?$/s) ?? [];
  const ship = findShip(game, options.ship ?? '');
  const kind = ship?.kind ?? CLASSES.find(({ name }) => name === options.class)?.kind;
  const stats = Object.fromEntries((kind ? [kind] : KINDS).flatMap((each) => Object.entries(statsOf(each))));
  const names = Object.keys(stats);
  const name = findKeyword(key, names);
  const endings =
    value === undefined
      ? matching(key, names, String).map((each) => `${each}=${(ship && statTexts(ship)[each]) ?? ''}`)
      : matching(value, (name && stats[name]?.choices) || [], String).map((each) => `${name}=${each}`);
  // What has been typed comes first, since a phone picks the top suggestion on Enter.
  const texts = [...(value ? [typed] : []), ...endings.map((ending) => before + ending)];
  return [...new Set(texts)].map((each) => ({ label: each, value: each }));
};

export function statsOption(description: string): Option<StatPair[]> {
  return parsed(description, STATS_LENGTH, parsePairs, suggestStats);
}

export const classOption = optional(
  picked('What sort of ship, or a ship from a saved fleet; it fills in every stat', async (typed, { serverReader }) => {
    const saved = savedClasses(await serverReader.fleets()).map(({ name, fleet }) => ({
      name,
      summary: `saved in ${fleet.name}`,
    }));
    return matching(typed, [...CLASSES, ...saved], ({ name }) => name).map(({ name, summary }) =>
      detailed(name, summary),
    );
  }),
);
