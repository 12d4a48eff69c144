import { type Dice, rollMany, sum } from '../dice/dice.js';
import type { Game, RuleSet } from '../game.js';
import { quote, Refusal } from '../refusal.js';
import { setting } from '../settings.js';
import { findKeyword, foldName } from '../spelling.js';
import { findClass, type ShipClass, USUAL_CLASS } from './classes.js';
import { whole } from './count.js';
import { editShip, isClassPair } from './edit.js';
import { findShip, parseShipName } from './names.js';
import type { Ship } from './ship.js';
import { kindsWith, type StatPair, type StatValues } from './stat-text.js';
import type { Kind } from './stats.js';

export const SHIP_LIMIT = 250;

/** A starship's ratings are these plus 3d10, drawn in this order. */
const RATING_BASES = { security: 35, 'crew-rating': 25, 'captain-rating': 45 };

const USUAL_KIND: Record<RuleSet, Kind> = {
  any: 'starship',
  aces: 'starship',
  xon: 'starship',
  fighters: 'fighter',
  subs: 'sub',
};

export interface NewShips {
  name: string;
  class?: string | ShipClass | undefined;
  pairs?: readonly StatPair[] | undefined;
  side?: string | undefined;
  owner?: string | undefined;
  count?: number | undefined;
}

export interface RatingRoll {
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
  return first ?? findClass(USUAL_CLASS[telling?.[0] ?? USUAL_KIND[game.ruleSet]]);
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
  const holder = findShip(game, name);
  if (!holder || holder.id === renaming?.id) return name;
  throw new Refusal(
    `This table already has a ship called ${quote(holder.name)}.`,
    'Choose another name, or change that ship with /ship set.',
  );
}

function rollRatings({ stats }: ShipClass, pairs: readonly StatPair[], dice: Dice): RatingRoll[] {
  return Object.entries(RATING_BASES)
    .filter(([stat]) => !(stat in stats))
    .filter(([stat]) => !pairs.some(({ key, operator }) => operator === '=' && findKeyword(key, [stat])))
    .map(([stat, base]) => ({ stat, base, faces: rollMany(dice, 3, 10) }));
}

function startingStats({ settings }: Game, { kind, stats }: ShipClass, rolls: RatingRoll[]): StatValues {
  if (kind === 'sub') {
    const depth = Math.min(Number(stats.depth), setting(settings, 'subs.depths'));
    return { hull: whole(setting(settings, 'subs.hull')), ...stats, depth };
  }
  const ratings = rolls.map(({ stat, base, faces }) => {
    const rating = base + sum(faces);
    return [stat, stat === 'captain-rating' ? rating : whole(rating)];
  });
  return { ...stats, ...Object.fromEntries(ratings) };
}

export function checkRoom({ ships }: Game, more: number): void {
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
    const rolls = shipClass.kind === 'starship' ? rollRatings(shipClass, pairs, dice) : [];
    const stats = startingStats(game, shipClass, rolls);
    const { name: className, kind, counters } = shipClass;
    const stock = { id: newId(), name, class: className, side, owner, counters, kind, stats } as Ship;
    return { ship: editShip(stock, pairs, game.settings), rolls };
  });
  return { game: { ...game, ships: [...game.ships, ...added.map(({ ship }) => ship)] }, added };
}

export function renameShip(game: Game, ship: Ship, typed: string): Ship {
  return { ...ship, name: freeName(game, parseShipName(typed), ship) };
}

export function removeShip(game: Game, ship: Ship): Game {
  return { ...game, ships: game.ships.filter(({ id }) => id !== ship.id) };
}
