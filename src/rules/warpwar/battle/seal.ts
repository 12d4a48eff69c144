import { Refusal, tried } from '../../core/refusal.js';
import type { Plans } from '../plans.js';
import type { CampaignShip } from '../ship.js';
import type { View } from '../view.js';
import { canOfferTruce, isArmed } from './captain/index.js';
import { checkRoundOrders } from './legal.js';
import { partsOf, placedOn, roomIn, type StruckShip, struckShips } from './placing.js';
import type { Placing, RoundOrder, Sealed, Tag } from './state.js';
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

function sealedAt({ plans }: View, { hex }: BattleView): Sealed | undefined {
  return plans.sealed.find((each) => each.hex === hex);
}

function draftAfter(last: Sealed | undefined, battle: BattleView): Sealed {
  const [{ hex }, round] = [battle, roundAhead(battle)];
  return last?.round === round ? last : { hex, round, orders: [], done: last?.done === 'battle' ? 'battle' : 'no' };
}

/** The player's orders for the round ahead. Of an earlier round's, only a hand-over lasts. */
export function draftOf(view: View, battle: BattleView): Sealed {
  return draftAfter(sealedAt(view, battle), battle);
}

/**
 * Whether the player can do more than flee or sit still: fire, use a rack or a launch tube, or answer an offer of a
 * truce. It rests on their own view, so that being asked tells them nothing of the enemy.
 */
function hasChoice(battle: BattleView): boolean {
  const units = unitsOf(battle);
  const hasSystemship = battle.own.some(
    ({ ship, status }) => !ship.warp && (status === 'fighting' || (status === 'carried' && battle.atStar)),
  );
  const canAct = ({ ship }: Unit): boolean =>
    !ship || isArmed(ship) || ship.now.fighters * ship.now.launchTubes > 0 || (ship.now.racks > 0 && hasSystemship);
  return units.some(canAct) || (battle.rounds.length > 0 && canOfferTruce(battle));
}

/** Whether a battle waits on a player: for a round with a real choice, or to place the hits of one that they sealed. */
export function isAwaited(battle: BattleView, sealed: Sealed | undefined): boolean {
  const last = sealed?.hex === battle.hex ? sealed : undefined;
  if (draftAfter(last, battle).done !== 'no') return false;
  const foughtByHand = last !== undefined && last.round >= battle.rounds.length;
  return (isEngaged(battle) && hasChoice(battle)) || (foughtByHand && struckShips(battle).length > 0);
}

export function awaiting(view: View): BattleView[] {
  return view.battles.filter((battle) => isAwaited(battle, sealedAt(view, battle)));
}

/** The battles in which the player can still give an order or place a hit. */
export function stillOpen(view: View): BattleView[] {
  return view.battles.filter((battle) => isEngaged(battle) || isAwaited(battle, sealedAt(view, battle)));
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

export function handOverAll(view: View): Plans {
  return stillOpen(view).reduce((plans, battle) => seal({ ...view, plans }, battle, 'battle'), view.plans);
}

/** Also takes back the ship's order, which it may no longer be able to carry out. */
export function writePlacing(view: View, battle: BattleView, struck: StruckShip, placing: Placing): Plans {
  if (partsOf(struck).some((part) => placedOn(placing, part) > 0 && roomIn(struck, placing, part) < 0))
    throw new Refusal('The ship cannot take its hits that way.', '/order battle shows how things stand.');
  const draft = draftOf(view, battle);
  const orders = draft.orders.filter(({ tag }) => tag !== struck.tag);
  return withDraft(view, { ...draft, orders, placings: { ...draft.placings, [struck.tag]: placing }, done: 'no' });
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
