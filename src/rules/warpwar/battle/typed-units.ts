import { oneOf, quote, Refusal } from '../../refusal.js';
import { foldKeyword } from '../../spelling.js';
import { formatHex } from '../hex.js';
import { namesIn, parseHex, shipNamed } from '../orders/naming.js';
import type { View } from '../view.js';
import { awaiting, isEngaged, type Unit, unitsOf } from './seal.js';
import type { BattleView } from './view.js';

export const FIGHTERS = 'fighters';
export const ALL_SHIPS = 'all';
const NAMES_LISTED = 8;

/** A fighter has only its tag, so that comes before a ship's name. A ship's own tag comes after it. */
function unitsCalled(view: View, battle: BattleView, name: string): Unit[] {
  const [units, wanted] = [unitsOf(battle), foldKeyword(name)];
  if (wanted === ALL_SHIPS) return units.filter(({ ship }) => ship);
  const tagged = units.filter(({ tag, ship }) => foldKeyword(tag) === wanted || (!ship && wanted === FIGHTERS));
  if (tagged.some(({ ship }) => !ship)) return tagged;
  const isName = view.ships.some((ship) => foldKeyword(ship.name) === wanted);
  if (!isName && (wanted === FIGHTERS || wanted.match(/^([a-z]+)\d+$/)?.[1] === view.seat)) return tagged;
  const { number } = shipNamed(view, name);
  return units.filter(({ ship }) => ship?.number === number);
}

/** Ships and fighters apart by commas, `all` ships, or all `fighters`. Left out, it is the only ship. */
export function unitsNamed(view: View, battle: BattleView, typed: string | undefined): Unit[] {
  const units = unitsOf(battle);
  const ships = units.flatMap(({ ship }) => ship?.name ?? []);
  const words = [...ships.slice(0, NAMES_LISTED), ...(units.length > ships.length ? [FIGHTERS] : [])];
  const [hex, fix] = [formatHex(battle.hex), `Give ship: ${oneOf(ships.length > 1 ? [...words, ALL_SHIPS] : words)}.`];
  const names = namesIn(typed ?? '');
  if (names.length === 0) {
    if (ships.length > 1) throw new Refusal(`You have ${ships.length} ships fighting at ${hex}.`, fix);
    return ships.length === 0 ? units : units.filter(({ ship }) => ship);
  }
  const named = names.flatMap((name) => {
    const found = unitsCalled(view, battle, name);
    if (found.length === 0) throw new Refusal(`Nothing of yours called ${quote(name)} is fighting at ${hex}.`, fix);
    return found;
  });
  return units.filter(({ tag }) => named.some((unit) => unit.tag === tag));
}

/** The battle at `hex`, or else the one that `ship` is in, or else the first that awaits the player. */
export function findBattle(view: View, { hex, ship }: { hex?: string; ship?: string }): BattleView | undefined {
  if (hex !== undefined) {
    const wanted = parseHex(view, hex);
    return view.battles.find((battle) => battle.hex === wanted);
  }
  const battles = [...awaiting(view), ...view.battles.filter(isEngaged)];
  const [name] = namesIn(ship ?? '');
  return battles.find((battle) => name && unitsCalled(view, battle, name).length > 0) ?? battles[0];
}

/** As `findBattle`, for one that takes orders. */
export function battleFor(view: View, named: { hex?: string; ship?: string }): BattleView {
  const battle = findBattle(view, named);
  if (battle && isEngaged(battle)) return battle;
  if (view.rules.battles === 'auto') {
    throw new Refusal('The captains fight this campaign’s battles.', 'Tell them how with /order standing.');
  }
  const hexes = view.battles.filter(isEngaged).map(({ hex }) => formatHex(hex));
  throw hexes.length > 0
    ? new Refusal('You have no battle to fight in that hex.', `Give ${oneOf(hexes)}.`)
    : new Refusal('You have no battle to fight.', 'You will be told when one waits on you.');
}
