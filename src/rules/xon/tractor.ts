import { type Game, shipById, withItem, withShips } from '../core/game.js';
import { Objection, Refusal } from '../core/refusal.js';
import { type Dice, sum } from '../dice/dice.js';
import type { Starship } from '../starships/starship.js';
import { REJOIN, speedsOf, warpOf } from './chase-state.js';
import { drainBatteries, numeral, powerOnHand, statFix, tonnes, weightClass } from './power.js';
import type { Beam } from './state.js';
import { type BeamCost, costOf, type Pull, TRACTORS, usualType, WEIGHT_LIMITS } from './tractor-chart.js';

/** A beam that is on, with its ships. */
export interface Hold extends Pull {
  beam: Beam;
  cost: BeamCost;
}

export interface TractorShot {
  pull: Pull;
  cost: BeamCost;
  /** None for a target that is willing, or already held. */
  roll: { face: number; needed: number; range: number } | undefined;
  hit: boolean;
}

export function holdOf(game: Game, beam: Beam): Hold {
  const [holder, held] = [shipById(game, beam.holder, 'starship'), shipById(game, beam.held, 'starship')];
  const pull = { holder, held, mode: beam.mode, stationary: beam.stationary };
  return { ...pull, beam, cost: costOf(pull) };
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

/** The power that a ship's beams on other targets leave it. */
export function sparePower(game: Game, holder: Starship, held: Starship): number {
  const others = game.beams.filter((beam) => beam.holder === holder.id && beam.held !== held.id);
  return Math.max(0, powerOnHand(holder) - sum(others.map((beam) => holdOf(game, beam).cost.power)));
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

function weightFault({ holder, held, mode }: Pull): Refusal | undefined {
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

function speedFault(game: Game, { holder, held, mode }: Pull): Refusal | undefined {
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

function powerFault(game: Game, pull: Pull): Refusal | undefined {
  const { holder, held, mode } = pull;
  const [{ power }, spare] = [costOf(pull), sparePower(game, holder, held)];
  if (power <= spare) return undefined;
  const enough = Math.max(holder.stats.power.full, holder.stats.power.left + Math.ceil(power - spare));
  return new Refusal(
    `That ${mode} needs ${power} power, and ${holder.name} has ${spare} to spare.`,
    holder.aux ? 'Its batteries are too low: /xon aux restores main power.' : statFix(holder, `power=${enough}`),
  );
}

/** Why a beam cannot do this. Only a lack of power is past a GM's overruling, as the beam would fail at once. */
export function pullFault(game: Game, pull: Pull, anyway: boolean): Refusal | undefined {
  const objection = anyway ? undefined : (typeFault(pull.holder) ?? weightFault(pull) ?? speedFault(game, pull));
  return objection ?? powerFault(game, pull);
}

interface Aim {
  range: number;
  willing: boolean;
  anyway: boolean;
}

/** A hit that repels or pushes is over at once, and ends any hold on that target. */
export function fireBeam(game: Game, pull: Pull, aim: Aim, id: string, dice: Dice): { game: Game; shot: TractorShot } {
  const { holder, held, mode, stationary } = pull;
  const fault = pullFault(game, pull, aim.anyway);
  if (fault) throw fault;
  const type = holder.stats['tractor-type'];
  const needed = TRACTORS[type].chart[Math.max(1, aim.range) - 1];
  if (needed === undefined)
    throw new Refusal(
      `A type ${type} tractor reaches ${TRACTORS[type].chart.length} hexes, not ${aim.range}.`,
      'Close the range first.',
    );
  const present = beamBetween(game, holder, held);
  const roll = aim.willing || present ? undefined : { face: dice.roll(10), needed, range: aim.range };
  const shot = { pull, cost: costOf(pull), roll, hit: !roll || roll.face <= needed };
  if (shot.hit && (mode === 'tow' || mode === 'grab'))
    return {
      game: withBeam(game, { id: present?.id ?? id, holder: holder.id, held: held.id, mode, stationary }),
      shot,
    };
  const paid = holder.aux ? withShips(game, drainBatteries(holder, shot.cost.power)) : game;
  return { game: present ? withoutBeam(paid, present) : paid, shot };
}

export function checkBeamChange(game: Game, { holder, held, mode, stationary }: Pull, anyway: boolean): void {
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

export function maySwitchToGrab(game: Game, hold: Hold): boolean {
  return Boolean(hold.beam.escape?.mayGrab) && !pullFault(game, { ...hold, mode: 'grab' }, false);
}
