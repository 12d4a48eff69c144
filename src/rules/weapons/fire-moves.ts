import { type Game, shipById, withShips } from '../core/game.js';
import { Refusal } from '../core/refusal.js';
import type { Dice } from '../dice/dice.js';
import { enemiesWithin } from '../map/nearby.js';
import { leftTheBattle, positionOf } from '../map/positions.js';
import { shipsInPlay } from '../map/sides.js';
import type { Starship } from '../starships/starship.js';
import { type Aim, aimAt, sightingUnder } from './aim.js';
import type { FireRules } from './fire-rules.js';
import type { Selection, StandingOrder } from './fire-state.js';
import { type Mount, mountsOf } from './mounts.js';
import { chartsOf, selected } from './selection.js';
import { withoutStandingOrder } from './standing-orders.js';
import { fireTogether, type Volley } from './volley.js';

/** What a starship on a map can do with its weapons, under either game. */
export type FireMove = { key: string } & (
  | { type: 'fire'; target: string; weapons?: Selection }
  | ({ type: 'standing-order' } & StandingOrder)
  | { type: 'hold-fire' }
);

type Rules = FireRules<Starship, unknown>;

// These keep the moves to 25.
const TARGETS_OFFERED = 3;
const KINDS_OFFERED = 3;
const RANGES_OFFERED = 6;

/** With `only`, just the weapons of that mount's kind. */
export function fireAt(target: Starship, only?: Mount): FireMove {
  const move = { key: `fire ${target.id}`, type: 'fire', target: target.id } as const;
  return only ? { ...move, key: `${move.key} ${only.index}`, weapons: [{ weapon: only.chart.name }] } : move;
}

export function fireWithin(target: Starship, within: number): FireMove {
  return { key: `within ${within} ${target.id}`, type: 'standing-order', target: target.id, within };
}

export const HOLD_FIRE: FireMove = { key: 'hold fire', type: 'hold-fire' };

export function isFireMove(move: { type: string }): move is FireMove {
  return move.type === 'fire' || move.type === 'standing-order' || move.type === 'hold-fire';
}

/** The enemies in play, the nearest first. */
export function nearestEnemies(game: Game, { id }: Starship): Starship[] {
  const inPlay = shipsInPlay(game);
  const ship = inPlay.find((each) => each.id === id);
  return ship ? enemiesWithin(inPlay, ship, Infinity).map(({ target }) => target) : [];
}

/** The volley that the ship could fire now, by the map. */
export function aimOnMap(
  rules: Rules,
  game: Game,
  ship: Starship,
  target: Starship,
  weapons?: Selection,
): Aim<Starship> | undefined {
  const sighting = sightingUnder(rules, game, ship, target);
  return sighting && aimAt(rules, game, { ship, target }, sighting, weapons);
}

/** The least range at which one of these weapons fires: Infinity if the ship has none. */
export function leastRange(game: Game, ship: Starship, weapons?: Selection): number {
  return Math.min(...selected(mountsOf(game, ship), weapons).map(({ chart }) => chart.brackets[0]?.from ?? 0));
}

/** Ranges at which one of its charts changes column, spread from the nearest to the farthest. */
function orderRanges(game: Game, ship: Starship): number[] {
  const charts = chartsOf(mountsOf(game, ship).filter(({ working }) => working));
  const all = [...new Set(charts.flatMap(({ brackets }) => brackets.map(({ to }) => to)))].sort((a, b) => a - b);
  const ends = all.length > RANGES_OFFERED ? all.filter((range) => range > 0) : all;
  if (ends.length <= RANGES_OFFERED) return ends;
  const step = (ends.length - 1) / (RANGES_OFFERED - 1);
  return Array.from({ length: RANGES_OFFERED }, (_, index) => ends[Math.round(index * step)] ?? 0);
}

function volleyMoves(rules: Rules, game: Game, ship: Starship, enemies: readonly Starship[]): FireMove[] {
  const aims = enemies.flatMap((target) => aimOnMap(rules, game, ship, target) ?? []).slice(0, TARGETS_OFFERED);
  return aims.flatMap(({ target, weapons }, index) => {
    const kinds = chartsOf(weapons).flatMap((chart) => weapons.find((each) => each.chart === chart) ?? []);
    const alone = index === 0 && kinds.length > 1 ? kinds.slice(0, KINDS_OFFERED) : [];
    return [fireAt(target), ...alone.map((kind) => fireAt(target, kind))];
  });
}

/** At most 25: volleys, then standing orders, then holding fire. `enemies` are those it may fire on, the nearest first. */
export function legalFireMoves(
  rules: Rules,
  game: Game,
  ship: Starship,
  enemies: readonly Starship[] = nearestEnemies(game, ship),
): FireMove[] {
  const ranges = orderRanges(game, ship);
  const order = ship.standingOrder;
  const orders = enemies.slice(0, TARGETS_OFFERED).flatMap((target, index) => {
    const usual = index < 2 ? ranges : ranges.slice(-2);
    const standing = order?.target === target.id && !order.weapons ? [order.within] : [];
    return [...new Set([...usual, ...standing])].sort((a, b) => a - b).map((within) => fireWithin(target, within));
  });
  return [...volleyMoves(rules, game, ship, enemies), ...orders, ...(order || orders.length > 0 ? [HOLD_FIRE] : [])];
}

function noShot(rules: Rules, game: Game, ship: Starship, target: Starship): Refusal {
  const range = sightingUnder(rules, game, ship, target)?.range ?? 0;
  const { reason, fix } = rules.prohibition(game, ship) ??
    rules.conditions(game, ship, target, range).prohibition ?? {
      reason: `${ship.name} has no ready weapon that bears on ${target.name} and reaches it.`,
      fix: 'Give a standing order, and it fires when one does.',
    };
  return new Refusal(reason, fix);
}

/** The caller makes its own game's event of each volley. An order is private, and has none. */
export function applyFireMove<Damage>(
  rules: FireRules<Starship, Damage>,
  game: Game,
  ship: Starship,
  move: FireMove,
  dice: Dice,
): { game: Game; volleys: Volley<Starship, Damage>[] } {
  if (move.type === 'hold-fire') return { game: withShips(game, withoutStandingOrder(ship)), volleys: [] };
  const target = shipById(game, move.target, 'starship');
  const gone = [ship, target].find((each) => !positionOf(game, each));
  if (gone) throw new Refusal(...leftTheBattle(gone));
  if (target.stats.destroyed) throw new Refusal(`${target.name} is destroyed.`, 'Choose another target.');
  if (move.type === 'standing-order') {
    const { within, weapons } = move;
    const standingOrder = { target: target.id, within, ...(weapons && { weapons }) };
    return { game: withShips(game, { ...ship, standingOrder }), volleys: [] };
  }
  const aim = aimOnMap(rules, game, ship, target, move.weapons);
  if (!aim) throw noShot(rules, game, ship, target);
  return fireTogether(rules, game, [aim], dice);
}
