import { TICKS, ticksIntoTurn } from '../core/clock.js';
import type { Game } from '../core/game.js';
import { FACINGS, hexAhead, type Placement } from '../core/hex.js';
import { sum } from '../dice/dice.js';
import { type Sighting, sightingOf } from '../map/positions.js';
import type { Starship } from '../starships/starship.js';
import { weaponsOf } from '../weapons/readiness.js';
import { powerSplitOf, shieldPoints } from './allocation.js';
import {
  BOW_SIDES,
  firepowerOf,
  goodRange,
  guessedShield,
  likelyThrough,
  wantsToBoard,
  workingWeapons,
} from './captain-estimates.js';
import { XON_FIRE_RULES } from './fire.js';
import { movesOf } from './movement.js';
import { isPastEdge } from './towing.js';
import { isKnownOpen, transporterRange } from './transporters.js';

/** All in points of damage. */
const WORTH = { boarding: 25, hexOfRange: 0.6, hexTooFar: 10, hexsideOff: 0.5, edge: 1, sameHex: 3 };
/** How much the next exchange of fire counts beside this one. */
const LATER = 0.3;
/** The range that it closes to, which keeps an enemy from passing it in one move. */
const CLOSE_RANGE = 3;
const ENEMIES_WEIGHED = 3;

export function isLastPhase({ clock }: Game): boolean {
  return ticksIntoTurn(clock.now) + TICKS.phase >= TICKS.turn;
}

/** How a ship would stand towards one enemy. */
export interface Prospect {
  range: number;
  /** The mean damage of its ready weapons that bear, and how much of that is likely to get through. */
  volley: number;
  through: number;
  /** It could beam across, if its volley brought down any shield of the enemy's that is in the way. */
  boards: boolean;
  /** It faces a side that has no shield, or one of the enemy's three stern sides. */
  weakSide: 'down' | 'stern' | undefined;
  worth: number;
}

function strongest({ shields }: Sighting, points: (side: number) => number): number {
  return Math.max(...shields.map(points));
}

/** Works out once what does not depend on where the ship ends its move. */
export function prospectsAgainst(game: Game, ship: Starship, enemy: Starship): (at: Placement) => Prospect {
  const [ours, theirs] = [workingWeapons(game, ship), workingWeapons(game, enemy)];
  const silenced = (each: Starship): boolean => XON_FIRE_RULES.prohibition(game, each) !== undefined;
  const ready = silenced(ship) ? [] : weaponsOf(XON_FIRE_RULES, game, ship).filter(({ unready }) => !unready);
  const unfired = silenced(enemy) ? [] : theirs.filter(({ unready }) => !unready);
  const [fireNow, fireLater] = [firepowerOf(game, ship, enemy, ready), firepowerOf(game, ship, enemy, ours)];
  const [threatNow, threatLater] = [firepowerOf(game, enemy, ship, unfired), firepowerOf(game, enemy, ship, theirs)];
  const shields = powerSplitOf(game, ship).shields.map((_, index) => shieldPoints(game, ship, index + 1));
  const boarding = wantsToBoard(game, ship, enemy);
  const { place, passed } = movesOf(game, enemy);
  const enemyStays = place !== undefined || passed;
  const wantedRange = ours.length > 0 || boarding ? CLOSE_RANGE : Infinity;
  // Without this, two ships that each fear the other's volley would never close.
  const farthest = ready.length > 0 ? goodRange(fireLater) : Infinity;

  return (position) => {
    const moved = { ...ship, position };
    const [out, back] = [sightingOf(game, moved, enemy), sightingOf(game, enemy, moved)] as [Sighting, Sighting];
    const { range, bearing = 0 } = out;
    const ownShield = strongest(back, (side) => shields[side - 1] ?? 0);
    const enemyShield = strongest(out, (side) => guessedShield(enemy, side));
    const volley = fireNow(out);
    const through = likelyThrough(volley, enemyShield);
    const threat = threatNow(enemyStays ? back : { range, bearing: undefined });
    const later = likelyThrough(fireLater(out), enemyShield) - likelyThrough(threatLater(back), ownShield);
    const open = boarding && isKnownOpen(game, enemy, moved);
    const boards = boarding && ownShield === 0 && range <= transporterRange(ship) && (open || volley > enemyShield);
    const steering =
      wantedRange === Infinity
        ? WORTH.hexOfRange * range
        : -WORTH.hexOfRange * Math.abs(range - wantedRange) -
          (WORTH.hexsideOff * Math.min(bearing, 360 - bearing)) / 60;
    const misplaced = range === 0 ? WORTH.sameHex : WORTH.hexTooFar * Math.max(0, range - farthest);
    const worth =
      through - likelyThrough(threat, ownShield) + LATER * later + (boards ? WORTH.boarding : 0) + steering - misplaced;
    const astern = out.shields.every((side) => !BOW_SIDES.includes(side));
    const weakSide = enemyShield === 0 ? 'down' : astern ? 'stern' : undefined;
    return { range, volley, through, boards, weakSide, worth };
  };
}

/** What each place is worth to a ship whose `enemies` are listed nearest first. The nearer count for more. */
export function placeValuer(game: Game, ship: Starship, enemies: readonly Starship[]): (at: Placement) => number {
  const prospects = enemies.slice(0, ENEMIES_WEIGHED).map((enemy) => prospectsAgainst(game, ship, enemy));
  return (at) => {
    const atEdge = FACINGS.some((facing) => isPastEdge(game, hexAhead(at.hex, facing)));
    return sum(prospects.map((prospect, index) => prospect(at).worth / 2 ** index)) - (atEdge ? WORTH.edge : 0);
  };
}
