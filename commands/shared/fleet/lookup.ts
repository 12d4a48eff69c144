import { type Option, text } from '../../../src/command/options.js';
import { CLASS_NAMES, CLASSES, classByOtherName, findClass, type ShipClass } from '../../../src/rules/core/classes.js';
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

export type NamedClass = ShipClass & Pick<FleetContents, 'charts'>;

/** Finds classes for the length of one request, reading the server and each fleet once at most. */
export function classFinder(serverReader: ServerReader): (typed: string) => Promise<NamedClass> {
  let saved: Promise<SavedClass[]> | undefined;
  const contents = new Map<string, Promise<FleetContents>>();
  const contentsOf = (fleet: SavedFleet): Promise<FleetContents> => {
    const read = contents.get(fleet.id) ?? serverReader.contentsOf(fleet);
    contents.set(fleet.id, read);
    return read;
  };
  return async (typed) => {
    if (findKeyword(typed, CLASS_NAMES)) return findClass(typed);
    saved ??= serverReader.fleets().then(savedClasses);
    return classAmong(await saved, contentsOf, typed);
  };
}

/** A saved ship, which brings its charts, or else a fleet of one ship, or else a hull code. */
async function classAmong(
  saved: readonly SavedClass[],
  contentsOf: ServerReader['contentsOf'],
  typed: string,
): Promise<NamedClass> {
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
  const contents = only && (await contentsOf(only.fleet));
  const ship = only && contents?.ships[only.index];
  if (ship) return { ...classOf(ship), charts: contents?.charts };
  const coded = classByOtherName(typed);
  if (coded) return coded;
  throw new Refusal(
    `There is no class or saved ship called ${quote(typed)}.`,
    didYouMean(typed, [...CLASS_NAMES, ...saved.map(({ name }) => name)]) ??
      `Choose ${oneOf(CLASS_NAMES)}, or a ship from /fleet list.`,
  );
}
