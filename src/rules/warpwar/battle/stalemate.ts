import { friendly, type Side } from '../seats.js';
import { applyChange, type BattleDraft, shipsOf } from './field.js';
import { recoverAll } from './fighters.js';
import { dearestFirst, pickUp } from './racks.js';
import { opposed, sidesWithShips } from './sides.js';
import type { Round } from './state.js';

export const QUIET_ROUNDS = 3;

/** How many rounds have passed since the last damage or withdrawal. */
export function quietRounds(rounds: readonly Round[]): number {
  const last = rounds.findLastIndex(
    ({ hits, changes }) => hits.some(({ taken }) => taken > 0) || changes.some(({ change }) => change === 'withdrew'),
  );
  return rounds.length - 1 - last;
}

/**
 * The latest arrivals that have a warpship, and an enemy who was there before them. A side counts as having come with
 * its earliest ally, so that allies leave together and a defender's reinforcements stay.
 */
function intruders(field: BattleDraft, sides: readonly Side[]): Side[] {
  const rank = (side: Side): number => sides.findIndex((other) => friendly(field.alliances, side, other));
  const able = sides.filter(
    (side) =>
      shipsOf(field, side).some(({ ship }) => ship.warp) &&
      sides.some((other) => !friendly(field.alliances, side, other) && rank(other) < rank(side)),
  );
  const latest = Math.max(...able.map(rank));
  return able.filter((side) => rank(side) === latest);
}

/** The warpships leave with whatever systemships and fighters they have room for. */
function withdraw(field: BattleDraft, side: Side): void {
  const ships = shipsOf(field, side);
  const warpships = ships.filter(({ ship }) => ship.warp);
  const carriers = warpships.filter(({ ship }) => ship.now.racks > 0);
  const systemships = dearestFirst(ships.filter(({ ship }) => !ship.warp));
  for (const carrier of carriers) {
    for (const { ship } of systemships) pickUp(field, carrier.ship, ship.number);
  }
  recoverAll(field, side, [...warpships, ...systemships.filter(({ status }) => status === 'carried')]);
  for (const warpship of warpships) applyChange(field, warpship, 'withdrew');
}

/**
 * After the quiet rounds, sends the intruders away, or calls a standoff if there are none who can go. Nobody gives way
 * to fighters alone, whose life support soon ends the matter.
 */
export function breakStalemate(field: BattleDraft): void {
  const sides = opposed(field.alliances, sidesWithShips(field));
  if (sides.length === 0) return;
  const leaving = intruders(field, sides);
  if (leaving.length === 0) field.ended = 'standoff';
  for (const side of leaving) withdraw(field, side);
}
