import { TICKS } from '../core/clock.js';
import type { Game } from '../core/game.js';
import type { Referee } from '../core/game-rules.js';
import { hexDistance } from '../core/hex.js';
import type { Verdict } from '../core/scenario-state.js';
import { sum } from '../dice/dice.js';
import { shipsInPlay } from '../map/sides.js';
import type { Starship } from '../starships/starship.js';
import { boxTotals } from './stats.js';

/** The quarry is away at `escapeRange`, and crippled with no more than `crippledShare` of its warp boxes. */
export const CHASE = { name: 'chase', hunter: 'Hunter', quarry: 'Quarry', escapeRange: 60, crippledShare: 1 / 2 };

/** A shield box counts for little, so that a hit which does not get through wins little. */
export const SHIELD_WORTH = 1 / 4;

/** Kept, since each captain weighs every ship. */
const STRENGTHS = new WeakMap<Starship['stats'], number>();

export function strengthOfShip(ship: Starship): number {
  const kept = STRENGTHS.get(ship.stats);
  if (kept !== undefined) return kept;
  const { warp, systems, shields } = boxTotals(ship);
  const strength = warp.left + systems.left + SHIELD_WORTH * shields.left;
  STRENGTHS.set(ship.stats, strength);
  return strength;
}

export function isChase({ scenario }: Game): boolean {
  return scenario?.name === CHASE.name;
}

function isCaught({ links }: Game, quarry: Starship, hunters: readonly Starship[]): boolean {
  const { left, full } = boxTotals(quarry).warp;
  const held = links.some((link) => link.held === quarry.id && hunters.some(({ id }) => id === link.holder));
  return held || left <= full * CHASE.crippledShare;
}

/** A quarry that is still free when the last turn ends has got away, whatever it has left. */
function chaseVerdict(game: Game): Verdict | undefined {
  if (!game.scenario || !isChase(game)) return undefined;
  const ships = shipsInPlay(game);
  const hunters = ships.filter(({ side }) => side === CHASE.hunter);
  const quarries = ships.filter(({ side }) => side === CHASE.quarry);
  if (hunters.length === 0 || quarries.length === 0) return undefined;
  const free = quarries.filter((quarry) => !isCaught(game, quarry, hunters));
  if (free.length === 0) return { winner: CHASE.hunter, why: 'caught' };
  const away = free.some((quarry) =>
    hunters.every(({ position }) => hexDistance(position.hex, quarry.position.hex) >= CHASE.escapeRange),
  );
  const outlasted = game.clock.now >= game.scenario.turnLimit * TICKS.turn;
  return away || outlasted ? { winner: CHASE.quarry, why: 'escaped' } : undefined;
}

export const ACES_REFEREE: Referee = {
  strengthOf: (game, side) =>
    sum(shipsInPlay(game).flatMap((ship) => (ship.side === side ? strengthOfShip(ship) : []))),
  verdict: chaseVerdict,
};
