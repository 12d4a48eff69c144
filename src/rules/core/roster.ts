import { type Dice, rollMany, sum } from '../dice/dice.js';
import { GAMES } from '../games.js';
import { CLASSES, findClass, type ShipClass } from './classes.js';
import { checkShipAllowed, editShip, isClassPair, repairShip } from './edit.js';
import type { Game } from './game.js';
import { NAME_LENGTH, parseShipName, shipHolding } from './names.js';
import { quote, Refusal } from './refusal.js';
import type { Kind, Ship, StatValues } from './ship.js';
import { findKeyword, foldName } from './spelling.js';
import { KINDS, kindsWith, type StatPair, shipRulesOf, statsOf } from './stats.js';

export const SHIP_LIMIT = 250;

export interface NewShips {
  name: string;
  class?: string | ShipClass | undefined;
  pairs?: readonly StatPair[] | undefined;
  side?: string | undefined;
  owner?: string | undefined;
  count?: number | undefined;
}

interface RatingRoll {
  stat: string;
  base: number;
  faces: number[];
}

export interface Added {
  ship: Ship;
  rolls: RatingRoll[];
}

/** The class named, or else the usual one for the stats given, or else for the table's game. */
function classFor(game: Game, { class: named, pairs = [] }: NewShips): ShipClass {
  const given = [...(named === undefined ? [] : [named]), ...pairs.filter(isClassPair).map(({ text }) => text)];
  const [first, ...others] = given.map((each) => (typeof each === 'string' ? findClass(each) : each));
  const clash = others.find(({ name }) => name !== first?.name);
  if (first && clash)
    throw new Refusal(`The class is given as both ${first.name} and ${clash.name}.`, 'Keep one of them.');
  const telling = pairs.map(({ key }) => kindsWith(key)).find((kinds) => kinds.length === 1);
  return first ?? usualClass(game, telling?.[0]);
}

/** The usual class of a kind of ship, or else of the table's game. */
export function usualClass(game: Game, wanted: Kind | undefined): ShipClass {
  const kind = wanted ?? GAMES.find(({ name }) => name === game.ruleSet)?.ships?.kind ?? KINDS[0];
  return CLASSES.find((each) => each.kind === kind) as ShipClass;
}

/** The name, or for several ships the name with the lowest free numbers. */
function namesFor(game: Game, typed: string, count: number): string[] {
  const name = parseShipName(typed);
  if (count === 1) return [freeName(game, name)];
  const taken = new Set(game.ships.map((ship) => foldName(ship.name)));
  const names: string[] = [];
  for (let number = 1; names.length < count; number++) {
    if (!taken.has(foldName(`${name} ${number}`))) names.push(parseShipName(`${name} ${number}`));
  }
  return names;
}

function freeName(game: Game, name: string, renaming?: Ship): string {
  const holder = shipHolding(game, name);
  if (!holder || holder.id === renaming?.id) return name;
  throw new Refusal(
    `This table already has a ship called ${quote(holder.name)}.`,
    'Choose another name, or change that ship with /ship set.',
  );
}

function rollRatings({ kind, stats }: ShipClass, pairs: readonly StatPair[], dice: Dice): RatingRoll[] {
  return shipRulesOf(kind)
    .flatMap(({ rolledStats = {} }) => Object.entries(rolledStats))
    .filter(([stat]) => !(stat in stats))
    .filter(([stat]) => !pairs.some(({ key, operator }) => operator === '=' && findKeyword(key, [stat])))
    .map(([stat, base]) => ({ stat, base, faces: rollMany(dice, 3, 10) }));
}

function startingStats({ settings }: Game, { kind, stats }: ShipClass, rolls: RatingRoll[]): StatValues {
  const ratings = rolls.map(({ stat, base, faces }) => [stat, statsOf(kind)[stat]?.read(`${base + sum(faces)}`)]);
  const rolled: StatValues = { ...stats, ...Object.fromEntries(ratings) };
  return shipRulesOf(kind).reduce((sofar, rules) => rules.startingStats?.(sofar, settings) ?? sofar, rolled);
}

function checkRoom({ ships }: Game, more: number): void {
  if (ships.length + more <= SHIP_LIMIT) return;
  throw new Refusal(
    `A table holds ${SHIP_LIMIT} ships, and this one has ${ships.length}.`,
    'Make room with /ship remove, or play on in another channel or thread.',
  );
}

export function addShips(game: Game, order: NewShips, dice: Dice, newId: () => string): { game: Game; added: Added[] } {
  const { pairs = [], count = 1, side, owner } = order;
  checkRoom(game, count);
  const shipClass = classFor(game, order);
  const added = namesFor(game, order.name, count).map((name) => {
    const rolls = rollRatings(shipClass, pairs, dice);
    const stats = startingStats(game, shipClass, rolls);
    const { name: className, kind, counters } = shipClass;
    const stock = { id: newId(), name, class: className, side, owner, counters, kind, stats } as Ship;
    return { ship: editShip(stock, pairs, game.settings, game.charts), rolls };
  });
  return {
    game: withNewShips(
      game,
      added.map(({ ship }) => ship),
    ),
    added,
  };
}

/** After a scenario has ended, more ships begin a game set up by hand, which its verdict must not stand for. */
function withNewShips(game: Game, ships: readonly Ship[]): Game {
  const { scenario, ...byHand } = game;
  return { ...(scenario?.verdict ? byHand : game), ships: [...game.ships, ...ships] };
}

export function renameShip(game: Game, ship: Ship, typed: string): Ship {
  return { ...ship, name: freeName(game, parseShipName(typed), ship) };
}

export function removeShip(game: Game, ship: Ship): Game {
  return { ...game, ships: game.ships.filter(({ id }) => id !== ship.id) };
}

/** A ship as it goes from one game to the next: with its damage, but without what was under way. */
export function toSavedShip(ship: Ship): Ship {
  const state = shipRulesOf(ship.kind).flatMap(({ savedState = [] }) => savedState);
  const kept = ['id', 'name', 'class', 'kind', 'side', 'owner', 'crew', 'counters', 'note', 'stats', ...state];
  const fields: Record<string, unknown> = ship;
  return Object.fromEntries(kept.flatMap((field) => (field in fields ? [[field, fields[field]]] : []))) as Ship;
}

/** A saved ship as a pattern for new ones, which are undamaged and at rest, with nothing spent. */
export function classOf(saved: Ship): ShipClass {
  const { kind, class: name, stats, counters } = repairShip(saved);
  const filled = counters?.map((counter) => ({ ...counter, left: counter.full ?? counter.left }));
  const atRest: StatValues = Object.assign({}, ...shipRulesOf(kind).map((rules) => rules.atRest));
  return { name, kind, summary: saved.name, stats: { ...stats, ...atRest }, counters: filled };
}

function untakenName(name: string, taken: ReadonlySet<string>): string {
  for (let number = 2; ; number++) {
    const numbered = `${[...name]
      .slice(0, NAME_LENGTH - ` ${number}`.length)
      .join('')
      .trim()} ${number}`;
    if (!taken.has(foldName(numbered))) return numbered;
  }
}

/** Brings saved ships to a table, under new ids. One whose name is taken there gets a number. */
export function loadShips(game: Game, saved: readonly Ship[], newId: () => string): { game: Game; loaded: Ship[] } {
  checkRoom(game, saved.length);
  const present = new Set(game.ships.map(({ name }) => foldName(name)));
  const taken = new Set([...present, ...saved.map(({ name }) => foldName(name))]);
  const loaded = saved.map((ship) => {
    const name = present.has(foldName(ship.name)) ? untakenName(ship.name, taken) : ship.name;
    taken.add(foldName(name));
    const placed: Ship = { ...ship, id: newId(), name };
    checkShipAllowed(placed, game.settings);
    return shipRulesOf(ship.kind).reduce((sofar, rules) => rules.loaded?.(sofar) ?? sofar, placed);
  });
  return { game: withNewShips(game, loaded), loaded };
}
