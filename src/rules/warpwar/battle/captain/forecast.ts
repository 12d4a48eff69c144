import { sum } from '../../../dice/dice.js';
import { MISSILE_DAMAGE } from '../fire.js';
import type { RoundOrder } from '../state.js';
import { beamPower, type Foe } from './foes.js';

export type Manoeuvre = 'attack' | 'dodge' | 'retreat';

/** How a ship may fly in the round ahead. `screen` includes its tech. */
export interface Posture {
  tactic: Manoeuvre;
  drive: number;
  screen: number;
}

/** `count` shots of `damage` each, before the table's bonus. */
export interface Volley {
  weapon: 'beam' | 'missile';
  tactic: Manoeuvre;
  drive: number;
  count: number;
  damage: number;
}

type Likely<T> = T & { chance: number };

export interface Forecast {
  postures: Likely<Posture>[];
  volleys: Likely<Volley>[];
}

/** How much a foe is expected to do something new, beside the weight of 1 on what it did last round. */
const NOVELTY = 2.5;
const FADING = 0.75;
const HABITS = { attack: 1.1, dodge: 0.8, retreat: 0.05 };
/** A ship that has tried to leave will most likely try again. */
const FLIGHT = 6;
const MISSILE_DRIVES = [1, 2, 3, 4, 5];
const MOST_DRIVES = 8;

function manoeuvreOf({ tactic }: RoundOrder): Manoeuvre {
  return tactic === 'diplomacy' ? 'attack' : tactic;
}

function screenOf(foe: Foe, power: number): number {
  return power > 0 ? power + foe.screenTech : 0;
}

function missilesAt(foe: Foe, drive: number, count: number, chance: number): Likely<Volley> {
  return { weapon: 'missile', tactic: 'attack', drive, count, damage: MISSILE_DAMAGE + foe.weaponTech, chance };
}

function beamAt(foe: Foe, { tactic, drive }: Posture, power: number, chance: number): Likely<Volley>[] {
  return power > 0 ? [{ weapon: 'beam', tactic, drive, count: 1, damage: power + foe.weaponTech, chance }] : [];
}

function repeating(foe: Foe, order: RoundOrder, chance: number): Forecast {
  const posture = { tactic: manoeuvreOf(order), drive: order.drive, screen: screenOf(foe, order.screen), chance };
  const count = order.missiles.length;
  const missiles = order.missiles.map(({ drive }) => missilesAt(foe, drive, count, chance / count));
  return { postures: [posture], volleys: [...beamAt(foe, posture, beamPower(order), chance), ...missiles] };
}

/** Any split of its power, within the most that it has shown of each system. Low drives leave more for weapons. */
function improvising(foe: Foe, chance: number): Forecast {
  const { orders, power, kind } = foe;
  const most = (of: (order: RoundOrder) => number, unseen: number): number =>
    orders.length > 0 ? Math.max(...orders.map(of)) : unseen;
  const beam = kind === 'fighter' ? 0 : most(beamPower, Math.ceil(power / 2));
  const screen = kind === 'fighter' ? 0 : most((order) => order.screen, Math.floor(power / 4));
  const tubes = most(({ missiles }) => missiles.length, 1);
  const missileShare = beam === 0 ? 1 : Math.min(tubes, 1) * (orders.length > 0 ? 0.5 : 0.25);
  const tactics: Manoeuvre[] = kind === 'fighter' ? ['attack'] : ['attack', 'dodge', 'retreat'];
  const [slowest, fastest] = kind === 'fighter' ? [1, MISSILE_DRIVES.length] : [0, power];
  const step = Math.ceil((fastest + 1) / MOST_DRIVES);
  const ways = tactics.flatMap((tactic) => {
    const habit = HABITS[tactic] + orders.filter((order) => order.tactic === tactic).length / 2;
    return Array.from({ length: Math.floor((fastest - slowest) / step) + 1 }, (_, place) => {
      const drive = slowest + place * step;
      const fired = Math.min(beam, Math.ceil((power - drive) * 0.7));
      const shield = screenOf(foe, Math.min(screen, power - drive - fired));
      return { tactic, drive, screen: shield, fired, weight: habit * (fastest - drive + 1) };
    });
  });
  const total = sum(ways.map(({ weight }) => weight));
  const postures = ways.map(({ weight, ...way }) => ({ ...way, chance: (chance * weight) / total }));
  const missileChance = (chance * missileShare) / MISSILE_DRIVES.length;
  return {
    postures,
    volleys: [
      ...postures.flatMap((posture) => beamAt(foe, posture, posture.fired, posture.chance * (1 - missileShare))),
      ...MISSILE_DRIVES.map((drive) => missilesAt(foe, drive, tubes, missileChance)),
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
