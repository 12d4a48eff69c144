import type { Game } from '../core/game.js';
import { Objection } from '../core/refusal.js';
import { sightingOf } from '../map/positions.js';
import { areEnemies, shipsInPlay } from '../map/sides.js';
import type { Starship } from '../starships/starship.js';
import { knownShield, shieldPoints } from './allocation.js';
import { xonPosition } from './on-map.js';

const TRANSPORTER_RANGE = { tos: 4, movie: 5, tng: 6 };

export function transporterRange({ class: shipClass, stats }: Starship): number {
  return TRANSPORTER_RANGE[shipClass === 'shuttle' ? 'tos' : stats.era];
}

/** Whether the map, and not `shields-up`, says what stands between two ships. */
export function mapShowsShields(game: Game, ...ships: [Starship, Starship]): boolean {
  return ships.every((ship) => xonPosition(game, ship));
}

/** On the line between two sides, both have to be down. */
function raisedSide(game: Game, ship: Starship, towards: Starship): number | undefined {
  if (!mapShowsShields(game, ship, towards)) return undefined;
  return sightingOf(game, towards, ship)?.shields.find((side) => shieldPoints(game, ship, side) > 0);
}

/** Whether everyone knows that no shield of `ship` stands between it and another. */
export function isKnownOpen(game: Game, ship: Starship, towards: Starship): boolean {
  return sightingOf(game, towards, ship)?.shields.every((side) => knownShield(game, ship, side) === 0) ?? false;
}

/** It says which side is up, and never by how much. */
export function facingShieldFault(game: Game, from: Starship, to: Starship): Objection | undefined {
  const [own, other] = [raisedSide(game, from, to), raisedSide(game, to, from)];
  if (own !== undefined)
    return new Objection(
      `Nobody can beam across: shield ${own} of ${from.name} is up, and faces ${to.name}.`,
      "Give that side no points with /power, before a turn's first move or shot.",
    );
  if (other === undefined) return undefined;
  return new Objection(
    `Nobody can beam across: shield ${other} of ${to.name} is up, and faces ${from.name}.`,
    'Shoot that side down in this phase, or move to face one that is down.',
  );
}

/**
 * Whether any ship on the boarders' side can beam them out, as one always can with no map. Boarders who `hold` the
 * ship drop its shields themselves.
 */
export function canBeamOut(game: Game, attacker: Starship, defender: Starship, hold: boolean): boolean {
  if (!game.map || !defender.position) return true;
  return shipsInPlay(game).some(
    (ship) =>
      ship.id !== defender.id &&
      !areEnemies(ship, attacker) &&
      ship.aux?.transporters !== 0 &&
      (sightingOf(game, ship, defender)?.range ?? Infinity) <= transporterRange(ship) &&
      raisedSide(game, ship, defender) === undefined &&
      (hold || raisedSide(game, defender, ship) === undefined),
  );
}
