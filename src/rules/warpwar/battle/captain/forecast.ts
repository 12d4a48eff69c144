import { sum } from '../../../dice/dice.js';
import { type BattleManoeuvre, MISSILE_DAMAGE, manoeuvreOf, type Reading, shotResult } from '../fire.js';
import { beamPower } from '../legal.js';
import type { RoundOrder } from '../state.js';
import { armamentOf, driveHabits, FADING, type Foe, type Likely, missileHabits, tacticHabits } from './foes.js';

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
const FLIGHT = 25;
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
  const weights = foe.orders.map(({ tactic }, age) => (tactic === 'retreat' && age === 0 ? FLIGHT : FADING ** age));
  const total = NOVELTY + sum(weights);
  const parts = [
    improvising(foe, NOVELTY / total),
    ...foe.orders.map((order, age) => repeating(foe, order, (weights[age] ?? 0) / total)),
  ];
  return { postures: parts.flatMap(({ postures }) => postures), volleys: parts.flatMap(({ volleys }) => volleys) };
}

/** An enemy as something to shoot at. */
export interface Mark {
  forecast: Forecast;
  /** Any hit destroys a fighter. */
  frail: boolean;
  /** The worth of a hit that a screen stops: a screen counts once a round, so it opens the way for other ships. */
  screenedWorth: number;
}

export const FIGHTER_WORTH = 2;
/** The table does not change beyond this difference of drives. */
const WIDEST = 5;

function columnOf(firer: BattleManoeuvre, target: BattleManoeuvre): Reading[] {
  return Array.from({ length: 2 * WIDEST + 1 }, (_, place) => shotResult(firer, place - WIDEST, target));
}

const MANOEUVRES: BattleManoeuvre[] = ['attack', 'dodge', 'retreat'];
// Flat, since it is read thousands of times for each order.
const CELLS = MANOEUVRES.flatMap((firer) => MANOEUVRES.flatMap((target) => columnOf(firer, target)));

function placeOf(tactic: BattleManoeuvre): number {
  if (tactic === 'attack') return 0;
  return tactic === 'dodge' ? 1 : 2;
}

function cellOf(volley: ExpectedVolley, target: Posture): Reading | undefined {
  const difference = Math.max(-WIDEST, Math.min(WIDEST, volley.drive - target.drive));
  const column = placeOf(volley.tactic) * MANOEUVRES.length + placeOf(target.tactic);
  return CELLS[column * (2 * WIDEST + 1) + difference + WIDEST];
}

function damageOf(volley: ExpectedVolley, target: Posture): number {
  const cell = cellOf(volley, target);
  return cell?.result === 'hit' ? volley.count * (volley.damage + cell.bonus) : 0;
}

export function expectedDealt(volley: ExpectedVolley, { forecast, frail, screenedWorth }: Mark): number {
  let total = 0;
  for (const posture of forecast.postures) {
    const damage = damageOf(volley, posture);
    if (damage === 0) continue;
    const screened = Math.min(damage, posture.screen);
    total += posture.chance * (frail ? FIGHTER_WORTH * volley.count : damage - screened * (1 - screenedWorth));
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
