import { z } from 'zod';
import type { Game } from '../rules/game.js';

/**
 * The parts of a game that an action changed, as they were before it. The contents are checked when they are put back,
 * by parsing the whole game.
 */
export const beforeImageSchema = z.strictObject({
  parts: z.record(z.string(), z.unknown()),
  /** A ship that the action added has an id alone. */
  ships: z.array(z.strictObject({ id: z.string(), index: z.int().min(0).optional(), ship: z.unknown().optional() })),
});

export type BeforeImage = z.infer<typeof beforeImageSchema>;

function same(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

/** Undefined when nothing changed. */
export function beforeImage(before: Game, after: Game): BeforeImage | undefined {
  const parts = Object.entries(before).filter(
    ([part, value]) => part !== 'ships' && !same(value, after[part as keyof Game]),
  );
  const shipsAfter = new Map(after.ships.map((ship) => [ship.id, ship]));
  const idsBefore = new Set(before.ships.map(({ id }) => id));
  const ships = [
    ...before.ships.flatMap((ship, index) =>
      same(ship, shipsAfter.get(ship.id)) ? [] : [{ id: ship.id, index, ship }],
    ),
    ...after.ships.flatMap(({ id }) => (idsBefore.has(id) ? [] : [{ id }])),
  ];
  return parts.length + ships.length > 0 ? { parts: Object.fromEntries(parts), ships } : undefined;
}
