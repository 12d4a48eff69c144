import { Refusal, tried } from '../../core/refusal.js';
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
