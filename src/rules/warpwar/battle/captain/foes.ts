import { sum } from '../../../dice/dice.js';
import { type BattleManoeuvre, MISSILE_DAMAGE } from '../fire.js';
import { beamPower } from '../legal.js';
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
interface Likeness {
  power: number;
  pace: number;
  tech: number;
}

const ROUNDS_REMEMBERED = 8;
const SHARE_OF_HITS_ON_POWER = 0.45;

function spent(order: RoundOrder): number {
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

export type Likely<T> = T & { chance: number };

/** What is left of an order's weight as evidence, a round later. */
export const FADING = 0.75;
const TACTIC_WEIGHTS = { attack: 1.1, dodge: 0.9, retreat: 0.05 };
const WEIGHT_OF_A_TACTIC_SEEN = 0.2;
const WEIGHT_OF_A_DRIVE_SEEN = 2;
const FIGHTER_DRIVES = [1, 2, 3, 4, 5];
/** How far from a likely drive another may fall, however large the ship. */
const WIDEST_SPREAD = { unseen: 4, seen: 3 };

function normalised<T>(weighted: Likely<T>[]): Likely<T>[] {
  const total = sum(weighted.map(({ chance }) => chance));
  return weighted.filter(({ chance }) => chance > 0).map((each) => ({ ...each, chance: each.chance / total }));
}

function drivesUpTo(fastest: number): number[] {
  return Array.from({ length: fastest + 1 }, (_, drive) => drive);
}

export function tacticHabits({ kind, orders }: Foe): Likely<{ tactic: BattleManoeuvre }>[] {
  const tactics: BattleManoeuvre[] = kind === 'systemship' ? ['attack', 'dodge'] : ['attack', 'dodge', 'retreat'];
  if (kind === 'fighter') return [{ tactic: 'attack', chance: 1 }];
  return normalised(
    tactics.map((tactic) => {
      const seen = orders.filter((order) => order.tactic === tactic).length;
      return { tactic, chance: TACTIC_WEIGHTS[tactic] + seen * WEIGHT_OF_A_TACTIC_SEEN };
    }),
  );
}

/** Drives near those that it has used, scaled down as it loses power, and near the pace of a ship of its size. */
export function driveHabits({ kind, orders, power, pace, quarry }: Foe): Likely<{ drive: number }>[] {
  if (kind === 'fighter') return normalised(FIGHTER_DRIVES.map((drive) => ({ drive, chance: 1 })));
  const peaks = [
    { centre: power * pace, spread: Math.min(WIDEST_SPREAD.unseen, 1 + power / 3), weight: 1 },
    ...(quarry === undefined ? [] : [{ centre: Math.min(quarry, power), spread: WIDEST_SPREAD.seen, weight: 1 }]),
    ...orders.map((order, age) => ({
      centre: order.drive * Math.min(1, power / Math.max(1, spent(order))),
      spread: Math.min(WIDEST_SPREAD.seen, 1 + power / 6),
      weight: WEIGHT_OF_A_DRIVE_SEEN * FADING ** age,
    })),
  ];
  const heightAt = (drive: number): number =>
    sum(
      peaks.map(({ centre, spread, weight }) => (weight / spread) * Math.max(0, 1 - Math.abs(drive - centre) / spread)),
    );
  return normalised(drivesUpTo(power).map((drive) => ({ drive, chance: heightAt(drive) })));
}

/** A missile's drive is free, so any that could hit a ship of the foe's own size is as likely as another. */
export function missileHabits({ orders, power }: Foe): Likely<{ drive: number }>[] {
  const fastest = Math.max(power, ...orders.map(spent)) + 1;
  return normalised(drivesUpTo(fastest).map((drive) => ({ drive: drive + 1, chance: 1 })));
}

interface Armament {
  beam: number;
  screen: number;
  tubes: number;
  /** How often it fires missiles rather than beams. */
  missileShare: number;
}

/** The most that it has shown of each system, or a middling ship's share if it has yet to act. */
export function armamentOf({ kind, orders, power }: Foe): Armament {
  if (kind === 'fighter') return { beam: 0, screen: 0, tubes: 1, missileShare: 1 };
  if (orders.length === 0) {
    return { beam: Math.ceil(power / 2), screen: Math.floor(power / 4), tubes: 1, missileShare: 0.25 };
  }
  const most = (of: (order: RoundOrder) => number): number => Math.max(...orders.map(of));
  const beam = most(beamPower);
  const tubes = most(({ missiles }) => missiles.length);
  return { beam, screen: most(({ screen }) => screen), tubes, missileShare: Math.min(tubes, beam > 0 ? 0.5 : 1) };
}
