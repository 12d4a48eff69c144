import { MISSILE_DAMAGE } from '../fire.js';
import { beamPower } from '../power.js';
import type { Round, RoundOrder, Tag } from '../state.js';
import { type BattleView, type Blip, enemiesOf } from '../view.js';

/** What the rounds so far have shown of an enemy that is still fighting. */
export interface Foe {
  tag: Tag;
  kind: Blip['kind'];
  /** Its latest orders, newest first. */
  orders: RoundOrder[];
  /** Its likely PD now. */
  power: number;
  /** The share of its power that it is expected to give to drive, until its orders say otherwise. */
  pace: number;
  /** The drive of the ship that it last fired a beam at, which it must come near in order to hit. */
  quarry?: number;
  /** The hits that it has taken, after screens. */
  taken: number;
  /** What tech adds to its shots and to its screen. */
  weaponTech: number;
  screenTech: number;
}

/** What is assumed of an enemy that has shown nothing yet: that it is like the captain's own ships. */
export interface Likeness {
  power: number;
  pace: number;
  tech: number;
}

const ROUNDS_REMEMBERED = 8;
const SHARE_OF_HITS_ON_POWER = 0.45;

export function spent(order: RoundOrder): number {
  return order.drive + order.screen + beamPower(order) + order.missiles.length;
}

function learn(foes: Map<Tag, Foe>, { orders, shots, hits }: Round): void {
  for (const order of orders) {
    const foe = foes.get(order.tag);
    if (!foe) continue;
    if (order.tactic === 'diplomacy') continue;
    foe.power = Math.max((foe.power + spent(order)) / 2, spent(order));
    foe.orders.unshift(order);
  }
  for (const { from, weapon, result, bonus, damage, difference } of shots) {
    const foe = foes.get(from);
    if (foe?.orders[0] && weapon === 'beam') foe.quarry = foe.orders[0].drive - difference;
    const [beam, another] = foe?.orders[0]?.beams ?? [];
    if (!foe || result !== 'hit' || weapon === 'fighter' || another) continue;
    foe.weaponTech = Math.max(0, damage - bonus - (beam?.power ?? MISSILE_DAMAGE));
  }
  for (const { tag, screened, taken } of hits) {
    const foe = foes.get(tag);
    if (!foe) continue;
    const screen = foe.orders[0]?.screen ?? 0;
    if (screen > 0 && taken > 0) foe.screenTech = Math.max(0, screened - screen);
    foe.taken += taken;
    foe.power = Math.max(0, foe.power - taken * SHARE_OF_HITS_ON_POWER);
  }
}

export function readFoes(view: BattleView, { power, pace, tech }: Likeness): Foe[] {
  const foes = new Map<Tag, Foe>();
  for (const { tag, kind } of enemiesOf(view)) {
    foes.set(tag, { tag, kind, orders: [], power, pace, taken: 0, weaponTech: tech, screenTech: tech });
  }
  for (const round of view.rounds) learn(foes, round);
  return [...foes.values()].map((foe) => ({
    ...foe,
    power: Math.max(1, Math.round(foe.power)),
    orders: foe.orders.slice(0, ROUNDS_REMEMBERED),
  }));
}

/** The most that it has fired in a round, or a guess if it has yet to act. */
export function firepowerOf({ kind, orders, power }: Foe): number {
  if (kind === 'fighter') return MISSILE_DAMAGE;
  if (orders.length === 0) return power / 2;
  return Math.max(...orders.map((order) => beamPower(order) + order.missiles.length * MISSILE_DAMAGE));
}
