import { sum } from '../../../dice/dice.js';
import { type BattleManoeuvre, MISSILE_DAMAGE, manoeuvreOf, shotResult, type TableResult } from '../fire.js';
import { beamPower } from '../legal.js';
import type { Round, RoundOrder, Tag } from '../state.js';
import { type BattleView, enemiesOf, type VisibleUnit } from '../view.js';

/** What the rounds so far have shown of an enemy that is still fighting. */
export interface Foe {
  tag: Tag;
  kind: VisibleUnit['kind'];
  /** Its latest orders, newest first. */
  orders: RoundOrder[];
  /** Its likely PD now. */
  power: number;
  /** The share of its power that it is expected to give to drive, until its orders say otherwise. */
  pace: number;
  /** The drive of the ship that it last fired a beam at, which it must come near in order to hit. */
  targetDrive?: number;
  /** The hits that it has taken, after screens. */
  taken: number;
  /** What tech adds to its shots and to its screen. */
  weaponTech: number;
  screenTech: number;
}

/** What is assumed of an enemy that has shown nothing yet: that it is like the captain's own ships. */
interface FoeDefaults {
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
    if (!foe || order.tactic === 'diplomacy') continue;
    // The first order seen outweighs a guess that was far too large.
    const believed = foe.orders.length === 0 ? Math.min(foe.power, 3 * spent(order)) : foe.power;
    foe.power = Math.max((believed + spent(order)) / 2, spent(order));
    foe.orders.unshift(order);
  }
  for (const { from, weapon, result, bonus, damage, difference } of shots) {
    const foe = foes.get(from);
    if (foe?.orders[0] && weapon === 'beam') foe.targetDrive = foe.orders[0].drive - difference;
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

export function readFoes(view: BattleView, { power, pace, tech }: FoeDefaults): Foe[] {
  const foes = new Map<Tag, Foe>();
  for (const { tag, kind } of enemiesOf(view)) {
    foes.set(tag, {
      tag,
      kind,
      orders: [],
      power,
      pace,
      taken: 0,
      weaponTech: tech,
      screenTech: tech,
    });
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

type Likely<T> = T & { chance: number };

/** What is left of an order's weight as evidence, a round later. */
const FADING = 0.75;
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

function tacticHabits({ kind, orders }: Foe): Likely<{ tactic: BattleManoeuvre }>[] {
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
function driveHabits({ kind, orders, power, pace, targetDrive }: Foe): Likely<{ drive: number }>[] {
  if (kind === 'fighter') return normalised(FIGHTER_DRIVES.map((drive) => ({ drive, chance: 1 })));
  const peaks = [
    { centre: power * pace, spread: Math.min(WIDEST_SPREAD.unseen, 1 + power / 3), weight: 1 },
    ...(targetDrive === undefined
      ? []
      : [{ centre: Math.min(targetDrive, power), spread: WIDEST_SPREAD.seen, weight: 1 }]),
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
function missileHabits({ orders, power }: Foe): Likely<{ drive: number }>[] {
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
function armamentOf({ kind, orders, power }: Foe): Armament {
  if (kind === 'fighter') return { beam: 0, screen: 0, tubes: 1, missileShare: 1 };
  if (orders.length === 0) {
    return { beam: Math.ceil(power / 2), screen: Math.floor(power / 4), tubes: 1, missileShare: 0.25 };
  }
  const most = (of: (order: RoundOrder) => number): number => Math.max(...orders.map(of));
  const beam = most(beamPower);
  const tubes = most(({ missiles }) => missiles.length);
  return { beam, screen: most(({ screen }) => screen), tubes, missileShare: Math.min(tubes, beam > 0 ? 0.5 : 1) };
}

/** How a ship may fly in the round ahead. `screen` includes its tech. */
export interface Posture {
  tactic: BattleManoeuvre;
  drive: number;
  screen: number;
}

/** `count` shots of `damage` each, before the table's bonus. */
export interface ExpectedVolley {
  weapon: 'beam' | 'missile';
  tactic: BattleManoeuvre;
  drive: number;
  count: number;
  damage: number;
}

export interface Forecast {
  postures: Likely<Posture>[];
  volleys: Likely<ExpectedVolley>[];
}

/** How much a foe is expected to do something new, beside the weight of 1 on exactly what it did last round. */
const NOVELTY = 10;
/** A ship that has just tried to leave will most likely try the same again. */
const RETREAT_AGAIN = 25;
const BEAM_SHARE = 0.7;

function screenOf(foe: Foe, power: number): number {
  return power > 0 ? power + foe.screenTech : 0;
}

function missilesAt(foe: Foe, drive: number, count: number, chance: number): Likely<ExpectedVolley> {
  return { weapon: 'missile', tactic: 'attack', drive, count, damage: MISSILE_DAMAGE + foe.weaponTech, chance };
}

function beamAt(foe: Foe, { tactic, drive }: Posture, power: number, chance: number): Likely<ExpectedVolley>[] {
  return power > 0 ? [{ weapon: 'beam', tactic, drive, count: 1, damage: power + foe.weaponTech, chance }] : [];
}

function repeating(foe: Foe, order: RoundOrder, chance: number): Forecast {
  const drive = foe.kind === 'fighter' ? order.drive : Math.min(order.drive, foe.power);
  const posture = { tactic: manoeuvreOf(order.tactic), drive, screen: screenOf(foe, order.screen), chance };
  const count = order.missiles.length;
  const missiles = order.missiles.map((shot) => missilesAt(foe, shot.drive, count, chance / count));
  return { postures: [posture], volleys: [...beamAt(foe, posture, beamPower(order), chance), ...missiles] };
}

/** Any tactic at any drive, with the rest of its power in as much beam and screen as it has shown. */
function improvising(foe: Foe, share: number): Forecast {
  const { beam, screen, tubes, missileShare } = armamentOf(foe);
  const drives = driveHabits(foe);
  const postures = tacticHabits(foe).flatMap(({ tactic, chance }) =>
    drives.map(({ drive, chance: atDrive }) => {
      const spare = Math.max(0, foe.power - drive);
      const fired = Math.min(beam, Math.ceil(spare * BEAM_SHARE));
      const shield = screenOf(foe, Math.min(screen, spare - fired));
      return { tactic, drive, screen: shield, fired, chance: share * chance * atDrive };
    }),
  );
  const flights = missileHabits(foe);
  return {
    postures,
    volleys: [
      ...postures.flatMap((posture) => beamAt(foe, posture, posture.fired, posture.chance * (1 - missileShare))),
      ...flights.map(({ drive, chance }) => missilesAt(foe, drive, tubes, share * missileShare * chance)),
    ],
  };
}

/** What a foe may do in the round ahead: something it has done lately, or something new. */
export function forecast(foe: Foe): Forecast {
  const weights = foe.orders.map(({ tactic }, age) =>
    tactic === 'retreat' && age === 0 ? RETREAT_AGAIN : FADING ** age,
  );
  const total = NOVELTY + sum(weights);
  const parts = [
    improvising(foe, NOVELTY / total),
    ...foe.orders.map((order, age) => repeating(foe, order, (weights[age] ?? 0) / total)),
  ];
  return { postures: parts.flatMap(({ postures }) => postures), volleys: parts.flatMap(({ volleys }) => volleys) };
}

/** An enemy as something to shoot at. */
export interface TargetModel {
  forecast: Forecast;
  /** Any hit destroys a fighter. */
  isFighter: boolean;
  /** The worth of a hit that a screen stops: a screen counts once a round, so it opens the way for other ships. */
  screenedWorth: number;
}

export const FIGHTER_WORTH = 2;
/** The table does not change beyond this difference of drives. */
const WIDEST = 5;

function tableColumn(firer: BattleManoeuvre, target: BattleManoeuvre): TableResult[] {
  return Array.from({ length: 2 * WIDEST + 1 }, (_, place) => shotResult(firer, place - WIDEST, target));
}

const MANOEUVRES: BattleManoeuvre[] = ['attack', 'dodge', 'retreat'];
// Flat, since it is read thousands of times for each order.
const CELLS = MANOEUVRES.flatMap((firer) => MANOEUVRES.flatMap((target) => tableColumn(firer, target)));

function tacticIndex(tactic: BattleManoeuvre): number {
  if (tactic === 'attack') return 0;
  return tactic === 'dodge' ? 1 : 2;
}

function cellOf(volley: ExpectedVolley, target: Posture): TableResult | undefined {
  const difference = Math.max(-WIDEST, Math.min(WIDEST, volley.drive - target.drive));
  const column = tacticIndex(volley.tactic) * MANOEUVRES.length + tacticIndex(target.tactic);
  return CELLS[column * (2 * WIDEST + 1) + difference + WIDEST];
}

function damageOf(volley: ExpectedVolley, target: Posture): number {
  const cell = cellOf(volley, target);
  return cell?.result === 'hit' ? volley.count * (volley.damage + cell.bonus) : 0;
}

export function expectedDealt(volley: ExpectedVolley, { forecast, isFighter, screenedWorth }: TargetModel): number {
  let total = 0;
  for (const posture of forecast.postures) {
    const damage = damageOf(volley, posture);
    if (damage === 0) continue;
    const screened = Math.min(damage, posture.screen);
    total += posture.chance * (isFighter ? FIGHTER_WORTH * volley.count : damage - screened * (1 - screenedWorth));
  }
  return total;
}

export function expectedTaken(posture: Posture, { volleys }: Forecast): number {
  let total = 0;
  for (const volley of volleys) total += volley.chance * Math.max(0, damageOf(volley, posture) - posture.screen);
  return total;
}

/** The chance that a beam keeps a retreating ship here. */
export function chanceOfBeingHeld(posture: Posture, { volleys }: Forecast): number {
  let total = 0;
  for (const volley of volleys) {
    if (volley.weapon === 'beam' && cellOf(volley, posture)?.result !== 'escapes') total += volley.chance;
  }
  return total;
}

/** The chance that a beam keeps a retreating enemy here without hitting it. */
export function chanceOfPinning(beam: ExpectedVolley, { postures }: Forecast): number {
  let total = 0;
  for (const posture of postures) {
    if (posture.tactic === 'retreat' && cellOf(beam, posture)?.result === 'miss') total += posture.chance;
  }
  return total;
}
