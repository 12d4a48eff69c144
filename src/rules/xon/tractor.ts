import { type Game, shipById, withItem, withShips } from '../core/game.js';
import { Objection, Refusal } from '../core/refusal.js';
import { type Dice, sum } from '../dice/dice.js';
import type { Starship } from '../starships/starship.js';
import { REJOIN, speedsOf, warpOf } from './chase-state.js';
import { drainBatteries, numeral, powerOnHand, statFix, sublightOf, tonnes, weightClass } from './power.js';
import { powerUsed, tractorSpend, withTractorSpend } from './power-used.js';
import type { Beam } from './state.js';

export const MODES = ['tow', 'grab', 'repel', 'push'] as const;
type Mode = (typeof MODES)[number];
type TractorType = Starship['stats']['tractor-type'];

/** The d10 needed to hit, from range 1. A chart ends at its types' range. */
const CHARTS = {
  A: [8, 6, 4, 2],
  E: [8, 7, 6, 5, 4, 3, 2, 1],
  R: [10, 10, 9, 9, 8, 8, 7, 7, 6, 6, 5, 5, 4, 3, 2, 1],
  T: [10, 10, 9, 9, 8, 8, 7, 7, 6, 6, 5, 5, 4, 4, 3, 3, 2, 1],
  V: [9, 9, 8, 8, 8, 7, 7, 7, 6, 6, 6, 5, 5, 5, 4, 4, 3, 3, 2, 2, 1],
  X: [10, 10, 10, 9, 9, 9, 8, 8, 7, 7, 6, 6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1],
  Y: [10, 10, 10, 9, 9, 9, 8, 8, 8, 7, 7, 7, 6, 6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1],
};

interface TractorSpec {
  chart: readonly number[];
  /** Power units for one beam point. */
  ratio: number;
  payload: number;
  leastClass?: number;
  leastWeight?: number;
}

/** Each is one upgrade on the one before. */
const TRACTORS: Record<TractorType, TractorSpec> = {
  A: { chart: CHARTS.A, ratio: 1, payload: 25_000 },
  A2: { chart: CHARTS.A, ratio: 1 / 2, payload: 50_000 },
  E: { chart: CHARTS.E, ratio: 1, payload: 100_000, leastWeight: 4000 },
  E2: { chart: CHARTS.E, ratio: 1 / 2, payload: 150_000, leastWeight: 4000 },
  R: { chart: CHARTS.R, ratio: 2, payload: 200_000, leastClass: 11 },
  T: { chart: CHARTS.T, ratio: 2, payload: 325_000, leastClass: 14 },
  T2: { chart: CHARTS.T, ratio: 1, payload: 350_000, leastClass: 14 },
  V: { chart: CHARTS.V, ratio: 3, payload: 475_000, leastClass: 17 },
  X: { chart: CHARTS.X, ratio: 3, payload: 550_000, leastClass: 17 },
  Y: { chart: CHARTS.Y, ratio: 2, payload: 775_000, leastClass: 19 },
};

const UPGRADE_POWER = 2;
export const PANEL_POWER = 12;

/** The target's weight as a percentage of the user's: a ceiling, or for a push a floor. */
const WEIGHT_LIMITS: Record<Mode, number> = { tow: 130, grab: 100, repel: 70, push: 140 };

export function usualType(ship: Starship): TractorType {
  const shipClass = weightClass(ship);
  const best = (['Y', 'V', 'T', 'R'] as const).find((type) => shipClass >= (TRACTORS[type].leastClass ?? 0));
  return best ?? (shipClass === 1 ? 'A' : 'E');
}

export interface BeamUse {
  holder: Starship;
  held: Starship;
  mode: Mode;
  stationary: boolean;
  /** How far a repel or a push moves its ship. */
  hexes?: number | undefined;
}

interface BeamCost {
  points: number;
  upgrades: number;
  power: number;
}

export function costOf({ holder, held, mode, stationary, hexes = 1 }: BeamUse): BeamCost {
  const steps = (percent: number): number => Math.ceil((held.stats.weight * 100) / (holder.stats.weight * percent));
  const shove = 4 * steps(140) * hexes;
  const points = { tow: steps(10), grab: steps(5) * (stationary ? 1 : 2), repel: shove, push: shove }[mode];
  const type = holder.stats['tractor-type'];
  const order = Object.keys(TRACTORS);
  const upgrades = UPGRADE_POWER * Math.max(0, order.indexOf(type) - order.indexOf(usualType(holder)));
  return { points, upgrades, power: Math.ceil(points * TRACTORS[type].ratio) + upgrades };
}

/** A beam that is on, with its ships. */
export interface ActiveTractor extends BeamUse {
  beam: Beam;
  cost: BeamCost;
}

export interface TractorShot {
  beamUse: BeamUse;
  cost: BeamCost;
  /** None for a target that is willing, or already held. */
  roll: { face: number; needed: number; range: number } | undefined;
  hit: boolean;
}

export function activeTractor(game: Game, beam: Beam): ActiveTractor {
  const [holder, held] = [shipById(game, beam.holder, 'starship'), shipById(game, beam.held, 'starship')];
  const beamUse = { holder, held, mode: beam.mode, stationary: beam.stationary };
  return { ...beamUse, beam, cost: costOf(beamUse) };
}

export function beamBetween({ beams }: Game, holder: Starship, held: Starship): Beam | undefined {
  return beams.find((beam) => beam.holder === holder.id && beam.held === held.id);
}

export function withoutBeam(game: Game, { id }: Beam): Game {
  return { ...game, beams: game.beams.filter((beam) => beam.id !== id) };
}

export function withBeam(game: Game, beam: Beam): Game {
  return { ...game, beams: withItem(game.beams, beam) };
}

function powerSpent(game: Game, ship: Starship): number {
  return tractorSpend(game, ship) + (powerUsed(game, ship)?.power ?? 0);
}

/** The power that a ship has not spent, and that its beams on other targets leave it. */
export function sparePower(game: Game, holder: Starship, held: Starship): number {
  const others = game.beams.filter((beam) => beam.holder === holder.id && beam.held !== held.id);
  return Math.max(
    0,
    powerOnHand(holder) - powerSpent(game, holder) - sum(others.map((beam) => activeTractor(game, beam).cost.power)),
  );
}

/** Whether the target of a grab counts as stationary. One that is pulling away never does. */
export function isStationary(game: Game, holder: Starship, held: Starship, declared: boolean | undefined): boolean {
  return !beamBetween(game, holder, held)?.escape && (declared ?? sublightOf(held) === 0);
}

function typeFault(holder: Starship): Refusal | undefined {
  const type = holder.stats['tractor-type'];
  const { leastClass = 1, leastWeight = 1 } = TRACTORS[type];
  if (weightClass(holder) >= leastClass && holder.stats.weight >= leastWeight) return undefined;
  const needs = leastClass > 1 ? `class ${numeral(leastClass)}` : tonnes(leastWeight);
  return new Objection(
    `A type ${type} tractor needs a ship of ${needs} or more, and ${holder.name} is class ${numeral(weightClass(holder))}, at ${tonnes(holder.stats.weight)}.`,
    `Fit its usual type with /ship set ship:${holder.name} stats:tractor-type=${usualType(holder)}`,
  );
}

function weightFault({ holder, held, mode }: BeamUse): Refusal | undefined {
  const limit = (holder.stats.weight * WEIGHT_LIMITS[mode]) / 100;
  const share = `${WEIGHT_LIMITS[mode]}% of its own weight`;
  const weighs = `${held.name} weighs ${tonnes(held.stats.weight)}`;
  if (mode === 'push' && held.stats.weight < limit)
    return new Objection(
      `${holder.name} can only push off ${tonnes(limit)} or more, ${share}, and ${weighs}.`,
      'Choose a heavier target.',
    );
  if (mode !== 'push' && held.stats.weight > limit)
    return new Objection(
      `${holder.name} can ${mode} up to ${tonnes(limit)}, ${share}, and ${weighs}.`,
      'Choose a lighter target, or another mode.',
    );
  const moved = mode === 'push' ? holder : held;
  const type = holder.stats['tractor-type'];
  if (moved.stats.weight <= TRACTORS[type].payload) return undefined;
  const stronger = Object.entries(TRACTORS).find(([, { payload }]) => payload >= moved.stats.weight)?.[0];
  return new Objection(
    `A type ${type} tractor has a payload of ${tonnes(TRACTORS[type].payload)}, and ${moved.name} weighs ${tonnes(moved.stats.weight)}.`,
    stronger ? statFix(holder, `tractor-type=${stronger}`) : 'No tractor can move so much.',
  );
}

function speedFault(game: Game, { holder, held, mode }: BeamUse): Refusal | undefined {
  const ships = [holder, held];
  const warping = ships.find((ship) => warpOf(game, ship));
  if (warping && (mode === 'tow' || mode === 'grab'))
    return new Objection(`${warping.name} is at warp, where there is no ${mode}.`, 'Both ships must be at sublight.');
  const gone = ships.find(({ flight }) => flight?.warpedOut);
  if (gone) return new Objection(`${gone.name} has left the fight.`, REJOIN);
  if (speedsOf(game, holder, held) !== 'other-speed') return undefined;
  return new Objection(
    `${holder.name} and ${held.name} are not at the same warp speed.`,
    'A beam, like a weapon, needs matched speeds or a strafing pass.',
  );
}

function powerFault(game: Game, beamUse: BeamUse): Refusal | undefined {
  const { holder, held, mode } = beamUse;
  const [{ power }, spare] = [costOf(beamUse), sparePower(game, holder, held)];
  if (power <= spare) return undefined;
  const reason = `That ${mode} needs ${power} power, and ${holder.name} has ${spare} to spare.`;
  const spent = powerSpent(game, holder);
  if (spent > 0) {
    const step = power <= spare + tractorSpend(game, holder) ? 'phase' : 'turn';
    return new Refusal(reason, `It has spent ${spent} already: wait for the next ${step}.`);
  }
  const enough = Math.max(holder.stats.power.full, holder.stats.power.left + Math.ceil(power - spare));
  return new Refusal(
    reason,
    holder.aux ? 'Its batteries are too low: /xon aux restores main power.' : statFix(holder, `power=${enough}`),
  );
}

/** Why a beam cannot do this. Only a lack of power is past a GM's overruling, as the beam would fail at once. */
export function beamFault(game: Game, beamUse: BeamUse, anyway: boolean): Refusal | undefined {
  const objection = anyway
    ? undefined
    : (typeFault(beamUse.holder) ?? weightFault(beamUse) ?? speedFault(game, beamUse));
  return objection ?? powerFault(game, beamUse);
}

/** The d10 needed to hit. Undefined beyond the beam's range. */
export function tractorToHit({ stats }: Starship, range: number): number | undefined {
  return TRACTORS[stats['tractor-type']].chart[Math.max(1, range) - 1];
}

export interface BeamAim {
  range: number;
  willing: boolean;
  anyway: boolean;
}

/** A hit that repels or pushes is over at once, and ends any hold on that target. */
export function fireBeam(
  game: Game,
  beamUse: BeamUse,
  aim: BeamAim,
  id: string,
  dice: Dice,
): { game: Game; shot: TractorShot } {
  const { holder, held, mode, stationary } = beamUse;
  const fault = beamFault(game, beamUse, aim.anyway);
  if (fault) throw fault;
  const type = holder.stats['tractor-type'];
  const needed = tractorToHit(holder, aim.range);
  if (needed === undefined)
    throw new Refusal(
      `A type ${type} tractor reaches ${TRACTORS[type].chart.length} hexes, not ${aim.range}.`,
      'Close the range first.',
    );
  const present = beamBetween(game, holder, held);
  const roll = aim.willing || present ? undefined : { face: dice.roll(10), needed, range: aim.range };
  const shot = { beamUse, cost: costOf(beamUse), roll, hit: !roll || roll.face <= needed };
  if (shot.hit && (mode === 'tow' || mode === 'grab'))
    return {
      game: withBeam(game, { id: present?.id ?? id, holder: holder.id, held: held.id, mode, stationary }),
      shot,
    };
  const paid = withShips(
    game,
    holder.aux ? drainBatteries(holder, shot.cost.power) : withTractorSpend(game, holder, shot.cost.power),
  );
  return { game: present ? withoutBeam(paid, present) : paid, shot };
}

export function checkBeamChange(game: Game, { holder, held, mode, stationary }: BeamUse, anyway: boolean): void {
  if (holder.id === held.id)
    throw new Refusal(`${holder.name} cannot put a beam on itself.`, 'Name another ship as the target.');
  const present = beamBetween(game, holder, held);
  if (present?.mode === mode && (present.escape || mode === 'tow' || present.stationary === stationary))
    throw new Refusal(
      `${holder.name} already has a ${mode} on ${held.name}.`,
      'Give another mode, or use /tractor release.',
    );
  const earned = mode === 'grab' && present?.escape?.mayGrab;
  if (present?.escape && (mode === 'tow' || mode === 'grab') && !earned && !anyway)
    throw new Objection(
      `${held.name} is pulling away, so ${holder.name} cannot switch to a ${mode}.`,
      'A tow becomes a grab only on a crew roll, in the phase when the escape begins.',
    );
}

export function maySwitchToGrab(game: Game, tractor: ActiveTractor): boolean {
  return Boolean(tractor.beam.escape?.mayGrab) && !beamFault(game, { ...tractor, mode: 'grab' }, false);
}
