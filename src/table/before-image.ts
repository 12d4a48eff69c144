import { z } from 'zod';
import type { Game } from '../rules/core/game.js';
import { gameSchema, shipSchema } from '../rules/core/schema.js';
import type { Ship } from '../rules/core/ship.js';
import { parseStored } from '../store/format.js';

/**
 * The parts of a game that an action changed, as they were before it. The contents are checked when they are put back,
 * by parsing the whole game.
 */
export const beforeImageSchema = z.strictObject({
  parts: z.record(z.string(), z.unknown()),
  /** Optional parts that the game did not have. */
  absent: z.array(z.string()).optional(),
  /** A ship that the action added has an id alone. */
  ships: z.array(z.strictObject({ id: z.string(), index: z.int().min(0).optional(), ship: z.unknown().optional() })),
});

export type BeforeImage = z.infer<typeof beforeImageSchema>;

/** As equal as their JSON. An edit shares most of its objects with what it edited, so little is walked. */
function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b || Array.isArray(a) !== Array.isArray(b)) return false;
  const [one, other] = [a as Record<string, unknown>, b as Record<string, unknown>];
  for (const key in one) if (!same(one[key], other[key])) return false;
  for (const key in other) if (!Object.hasOwn(one, key) && other[key] !== undefined) return false;
  return true;
}

/** Whether no ship has come, gone or changed its place. */
export function isSameRoster(before: readonly Ship[], after: readonly Ship[]): boolean {
  return before.length === after.length && before.every(({ id }, index) => id === after[index]?.id);
}

function shipImages(before: readonly Ship[], after: readonly Ship[]): BeforeImage['ships'] {
  if (isSameRoster(before, after)) {
    const changed = before.filter((ship, index) => !same(ship, after[index]));
    return changed.map((ship) => ({ id: ship.id, index: before.indexOf(ship), ship }));
  }
  const shipsAfter = new Map(after.map((ship) => [ship.id, ship]));
  const idsBefore = new Set(before.map(({ id }) => id));
  const staying = before.filter(({ id }) => shipsAfter.has(id));
  const reordered = after.filter(({ id }) => idsBefore.has(id)).some(({ id }, index) => id !== staying[index]?.id);
  return [
    ...before.flatMap((ship, index) =>
      !reordered && same(ship, shipsAfter.get(ship.id)) ? [] : [{ id: ship.id, index, ship }],
    ),
    ...after.flatMap(({ id }) => (idsBefore.has(id) ? [] : [{ id }])),
  ];
}

/** Undefined when nothing changed. */
export function beforeImage(before: Game, after: Game): BeforeImage | undefined {
  const parts = (Object.keys(before) as (keyof Game)[])
    .filter((part) => part !== 'ships' && before[part] !== undefined && !same(before[part], after[part]))
    .map((part) => [part, before[part]]);
  const absent = (Object.keys(after) as (keyof Game)[]).filter(
    (part) => after[part] !== undefined && before[part] === undefined,
  );
  const ships = shipImages(before.ships, after.ships);
  if (parts.length + absent.length + ships.length === 0) return undefined;
  return { parts: Object.fromEntries(parts), ...(absent.length > 0 && { absent }), ships };
}

/** Whether anything changed besides ships. */
export function changesParts(image: BeforeImage | undefined): boolean {
  return image !== undefined && (image.absent !== undefined || Object.keys(image.parts).length > 0);
}

/** Puts back what an image holds. Ships that it leaves alone keep their identity. */
export function restore(game: Game, { parts, absent = [], ships }: BeforeImage): Game {
  const returning = ships.flatMap(({ index, ship }) =>
    index === undefined ? [] : { index, ship: parseStored(shipSchema, ship) },
  );
  const touched = new Set(ships.map(({ id }) => id));
  const restored = game.ships.filter(({ id }) => !touched.has(id));
  for (const { index, ship } of returning) restored.splice(index, 0, ship);
  const kept = Object.fromEntries(Object.entries(game).filter(([part]) => !absent.includes(part)));
  return { ...parseStored(gameSchema, { ...kept, ...parts, ships: [] }), ships: restored };
}
