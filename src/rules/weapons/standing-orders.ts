import { type Game, type Played, shipsOf, withShips } from '../core/game.js';
import type { Ship } from '../core/ship.js';
import type { Dice } from '../dice/dice.js';
import { sightingOf } from '../map/positions.js';
import { shipsInPlay } from '../map/sides.js';
import type { Starship } from '../starships/starship.js';
import { aimAt } from './aim.js';
import type { FireRules } from './fire-rules.js';
import { fireTogether, type Volley } from './volley.js';

export function withoutStandingOrder({ standingOrder: _, ...ship }: Starship): Starship {
  return ship;
}

/** Drops a ship's own order, and every order to fire on it. */
export function dropOrdersOf(game: Game, gone: Ship): Played<never> {
  const ordered = shipsOf(game, 'starship').filter(
    ({ id, standingOrder }) => standingOrder && (id === gone.id || standingOrder.target === gone.id),
  );
  return { game: withShips(game, ...ordered.map(withoutStandingOrder)), events: [] };
}

/**
 * Fires every order that can, at the moment on the game's clock, and drops those of ships or at ships that are out of
 * play. An order waits while either ship is `suspended`.
 */
export function fireStandingOrders<Damage>(
  rules: FireRules<Starship, Damage>,
  start: Game,
  dice: Dice,
  suspended: (ship: Starship) => boolean = () => false,
): { game: Game; volleys: Volley<Starship, Damage>[] } {
  const ordered = start.ships.filter((ship): ship is Starship => ship.kind === 'starship' && !!ship.standingOrder);
  if (ordered.length === 0) return { game: start, volleys: [] };
  const inPlay = new Map<string | undefined, Starship>(shipsInPlay(start).map((ship) => [ship.id, ship]));
  const lapsed = new Set<string>();
  const aims = ordered.flatMap((ship) => {
    const order = ship.standingOrder;
    const target = inPlay.get(order?.target);
    if (!order || !target || target === ship || !inPlay.has(ship.id)) {
      lapsed.add(ship.id);
      return [];
    }
    const sighting = sightingOf(start, ship, target);
    if (!sighting || sighting.range > order.within || suspended(ship) || suspended(target)) return [];
    return aimAt(rules, start, { ship, target }, sighting, order.weapons) ?? [];
  });
  const fired = aims.length > 0 ? fireTogether(rules, start, aims, dice) : { game: start, volleys: [] };
  if (lapsed.size === 0) return fired;
  const dropped = shipsOf(fired.game, 'starship').filter(({ id }) => lapsed.has(id));
  return { ...fired, game: withShips(fired.game, ...dropped.map(withoutStandingOrder)) };
}
