import { sum } from '../../../dice/dice.js';
import { beamPower } from '../power.js';
import type { RoundOrder } from '../state.js';
import type { BattleManoeuvre } from '../table.js';
import { type Foe, spent } from './foes.js';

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
