import { type Option, text } from '../../../src/command/options.js';
import { CLASSES, findClass, type ShipClass } from '../../../src/rules/core/classes.js';
import { oneOf, quote, Refusal } from '../../../src/rules/core/refusal.js';
import { classOf } from '../../../src/rules/core/roster.js';
import {
  allNamed,
  didYouMean,
  findKeyword,
  foldKeyword,
  foldName,
  matching,
} from '../../../src/rules/core/spelling.js';
import type { FleetContents, SavedFleet, ServerReader } from '../../../src/table/server.js';

export function fleetOption(description: string): Option<string> {
  return text(description, 100, async (typed, { serverReader }) =>
    matching(typed, await serverReader.fleets(), ({ name }) => name).map(({ name }) => ({ label: name, value: name })),
  );
}

export function findFleet(fleets: readonly SavedFleet[], typed: string): SavedFleet | undefined {
  return fleets.find(({ name }) => foldName(name) === foldName(typed));
}

export function requireFleet(fleets: readonly SavedFleet[], typed: string): SavedFleet {
  const [fleet, rival] = allNamed(fleets, typed);
  if (fleet && !rival) return fleet;
  throw new Refusal(
    `This server has no fleet called ${quote(typed)}.`,
    didYouMean(
      typed,
      fleets.map(({ name }) => name),
    ) ?? '/fleet list shows its fleets, and /fleet save makes one.',
  );
}

interface SavedClass {
  fleet: SavedFleet;
  index: number;
  /** The ship's name, after its fleet's where that alone would not tell it from another class. */
  name: string;
  /** Every way to name it, folded. */
  spellings: string[];
}

export function savedClasses(fleets: readonly SavedFleet[]): SavedClass[] {
  const uses = new Map<string, number>();
  const ours = new Set(CLASSES.map(({ name }) => foldKeyword(name)));
  const ships = fleets.flatMap((fleet) =>
    fleet.ships.map(({ name }, index) => ({ fleet, index, name, folded: foldName(name) })),
  );
  for (const { folded } of ships) uses.set(folded, (uses.get(folded) ?? 0) + 1);
  return ships.map(({ fleet, index, name, folded }) => ({
    fleet,
    index,
    name: uses.get(folded) === 1 && !ours.has(foldKeyword(name)) ? name : `${fleet.name}/${name}`,
    spellings: [folded, `${foldName(fleet.name)}/${folded}`],
  }));
}

/** One of our own classes, or else a saved ship, or else a fleet of one ship. A saved ship brings its charts. */
export async function classNamed(
  serverReader: ServerReader,
  typed: string,
): Promise<ShipClass & Pick<FleetContents, 'charts'>> {
  const names = CLASSES.map(({ name }) => name);
  const saved = findKeyword(typed, names) ? [] : savedClasses(await serverReader.fleets());
  if (saved.length === 0) return findClass(typed);
  const wanted = foldName(typed);
  const named = saved.filter(({ spellings }) => spellings.includes(wanted));
  const [only, ...others] =
    named.length > 0 ? named : saved.filter(({ fleet }) => fleet.ships.length === 1 && foldName(fleet.name) === wanted);
  if (only && others.length > 0) {
    throw new Refusal(
      `More than one fleet has a ship called ${quote(typed)}.`,
      `Say which: ${oneOf([only, ...others].slice(0, 5).map(({ name }) => name))}.`,
    );
  }
  const contents = only && (await serverReader.contentsOf(only.fleet));
  const ship = only && contents?.ships[only.index];
  if (ship) return { ...classOf(ship), charts: contents?.charts };
  throw new Refusal(
    `There is no class or saved ship called ${quote(typed)}.`,
    didYouMean(typed, [...names, ...saved.map(({ name }) => name)]) ??
      `Choose ${oneOf(names)}, or a ship from /fleet list.`,
  );
}
