import { oneOf, quote, Refusal, tried } from '../../core/refusal.js';
import { foldKeyword } from '../../core/spelling.js';
import { formatHex } from '../hex.js';
import { namesIn, parseHex, shipNamed } from '../orders/naming.js';
import type { Plans } from '../plans.js';
import type { CampaignShip } from '../ship.js';
import type { View } from '../view.js';
import { checkRoundOrders } from './legal.js';
import type { RoundOrder, Sealed, Tag } from './state.js';
import { type BattleView, enemiesOf } from './view.js';

/** What takes an order for a round: a ship, or without one a fighter. */
export interface Unit {
  tag: Tag;
  ship?: CampaignShip;
}

export function unitsOf({ own, ownFighters }: BattleView): Unit[] {
  return [
    ...own.flatMap(({ tag, ship, status }) => (tag && status === 'fighting' ? { tag, ship } : [])),
    ...ownFighters.flatMap(({ tag, status }) => (status === 'fighting' ? { tag } : [])),
  ];
}

/** Whether the player still has orders to give in a battle. */
export function isEngaged(battle: BattleView): boolean {
  return !battle.ended && unitsOf(battle).length > 0 && enemiesOf(battle).length > 0;
}

export function roundAhead({ rounds }: BattleView): number {
  return rounds.length + 1;
}

/** The player's orders for the round ahead. Of an earlier round's, only a hand-over lasts. */
export function draftOf({ plans }: View, battle: BattleView): Sealed {
  const [{ hex }, round] = [battle, roundAhead(battle)];
  const last = plans.sealed.find((each) => each.hex === hex);
  return last?.round === round ? last : { hex, round, orders: [], done: last?.done === 'battle' ? 'battle' : 'no' };
}

/** The battles whose next round the player has not sealed. */
export function awaiting(view: View): BattleView[] {
  return view.battles.filter((battle) => isEngaged(battle) && draftOf(view, battle).done === 'no');
}

function withDraft({ plans }: View, draft: Sealed): Plans {
  return { ...plans, sealed: [...plans.sealed.filter(({ hex }) => hex !== draft.hex), draft] };
}

/** Replaces those ships' orders. A round that was sealed stays sealed. */
export function writeOrders(view: View, battle: BattleView, written: readonly RoundOrder[]): Plans {
  const draft = draftOf(view, battle);
  const orders = [...draft.orders.filter(({ tag }) => !written.some((order) => order.tag === tag)), ...written];
  checkRoundOrders(battle, view.rules, orders);
  return withDraft(view, { ...draft, orders });
}

/** Leaves those ships to their captains for this round. */
export function eraseOrders(view: View, battle: BattleView, units: readonly Unit[]): Plans {
  const draft = draftOf(view, battle);
  const orders = draft.orders.filter(({ tag }) => !units.some((unit) => unit.tag === tag));
  return withDraft(view, { ...draft, orders });
}

export function seal(view: View, battle: BattleView, done: Sealed['done']): Plans {
  return withDraft(view, { ...draftOf(view, battle), done });
}

export function lastOrderOf({ rounds }: BattleView, tag: Tag): RoundOrder | undefined {
  return rounds.at(-1)?.orders.find((order) => order.tag === tag);
}

/** Gives each ship with no order its last one again. `unfit` are those that can no longer carry it out. */
export function repeatLastRound(view: View, battle: BattleView): { plans: Plans; unfit: Unit[] } {
  const { orders } = draftOf(view, battle);
  const unfit: Unit[] = [];
  let { plans } = view;
  for (const unit of unitsOf(battle)) {
    const last = lastOrderOf(battle, unit.tag);
    if (!last || orders.some(({ tag }) => tag === unit.tag)) continue;
    const written = tried(() => writeOrders({ ...view, plans }, battle, [last]));
    if (written instanceof Refusal) unfit.push(unit);
    else plans = written;
  }
  return { plans, unfit };
}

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
