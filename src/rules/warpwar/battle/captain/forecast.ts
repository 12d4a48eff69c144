import { sum } from '../../../dice/dice.js';
import { MISSILE_DAMAGE } from '../fire.js';
import { beamPower } from '../power.js';
import type { RoundOrder } from '../state.js';
import { type BattleManoeuvre, manoeuvreOf } from '../table.js';
import type { Foe } from './foes.js';
import { armamentOf, driveHabits, FADING, type Likely, missileHabits, tacticHabits } from './habits.js';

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
