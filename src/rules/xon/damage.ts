import { type Game, type Played, shipsOf, withShips } from '../core/game.js';
import type { Dice } from '../dice/dice.js';
import type { Starship } from '../starships/starship.js';
import { shielded, sidesDown } from './allocation.js';
import { loseSuperstructure } from './power.js';
import { phaseCount } from './power-used.js';
import { xonSetting } from './settings.js';
import { locatedHit, type PlasmaHit } from './transit.js';

type Roll = NonNullable<PlasmaHit['roll']>;

/** One weapon's hit. */
export interface XonHit {
  side: number;
  /** The points that the shield stopped, and those that got through. */
  absorbed: number;
  through: number;
  /** None if the shield stopped it all. */
  roll: Roll | undefined;
  /** There was nothing left to hit there, so half went to superstructure. */
  passedOn: boolean;
  /** The phases for which a sensor hit stops its fire. */
  sensorPhases: number;
  before: Starship;
  after: Starship;
}

function sensorPhases({ settings }: Game): number {
  return xonSetting(settings, 'xon.sensor-phases');
}

/** Undefined for a ship whose sensors have not been hit, or have been repaired since. */
function phasesSinceSensorHit(game: Game, { sensorHitIn, stats }: Starship): number | undefined {
  return sensorHitIn === undefined || stats.sensor.left > 0 ? undefined : phaseCount(game) - sensorHitIn;
}

/** Fire in a phase is simultaneous, so a sensor hit tells from the next. */
export function sensorsOut(game: Game, ship: Starship): boolean {
  const since = phasesSinceSensorHit(game, ship) ?? 0;
  return since > 0 && since <= sensorPhases(game);
}

/** A step of several phases counts as one after a sensor hit, or the ship would never miss a chance to fire. */
export function carrySensorHits(game: Game, to: number): Played<never> {
  const sensorHitIn = phaseCount({ ...game, clock: { ...game.clock, now: to } }) - 1;
  const hit = shipsOf(game, 'starship').filter((ship) => phasesSinceSensorHit(game, ship) === 0);
  if (hit.length === 0 || sensorHitIn <= phaseCount(game)) return { game, events: [] };
  return { game: withShips(game, ...hit.map((ship) => ({ ...ship, sensorHitIn }))), events: [] };
}

function isLeftToHit(game: Game, ship: Starship, side: number, location: Roll['location']): boolean {
  const { phaser, torp, power } = ship.stats;
  return {
    'shield generator': !sidesDown(ship).includes(side),
    'beam weapon': phaser.left > 0,
    'missile weapon': torp.left > 0,
    engine: power.left > 0,
    superstructure: true,
    sensors: phasesSinceSensorHit(game, ship) !== 0 && !sensorsOut(game, ship),
  }[location];
}

/** `side` is 1 to 6. It rolls one d10 if any points get through to a ship that is not yet destroyed. */
export function takeHit(game: Game, before: Starship, side: number, points: number, dice: Dice): XonHit {
  const { ship, absorbed } = shielded(game, before, side, points);
  const through = points - absorbed;
  const { roll, after } = locatedHit(ship, ship.stats.destroyed ? 0 : through, dice);
  const hit = { side, absorbed, through, roll, passedOn: false, sensorPhases: sensorPhases(game), before, after };
  if (!roll) return hit;
  if (!isLeftToHit(game, ship, side, roll.location))
    return { ...hit, passedOn: true, after: loseSuperstructure(ship, Math.floor(through / 2)) };
  if (roll.location === 'shield generator')
    return { ...hit, after: { ...after, generatorsLost: [...sidesDown(ship), side] } };
  return roll.location === 'sensors' ? { ...hit, after: { ...after, sensorHitIn: phaseCount(game) } } : hit;
}
