import { z } from 'zod';
import type { Game } from '../rules/core/game.js';
import { gameSchema, shipSchema } from '../rules/core/schema.js';
import type { Ship } from '../rules/core/ship.js';
import { parseStored } from '../store/format.js';

/** The parts of an object that an action changed, as they were before it. */
const partsSchema = z.strictObject({
  parts: z.record(z.string(), z.unknown()),
  /** Optional parts that it did not have. */
  absent: z.array(z.string()).optional(),
});

export type Parts = z.infer<typeof partsSchema>;

export function partNames({ parts, absent = [] }: Parts): string[] {
  return [...Object.keys(parts), ...absent];
}

/** What an action changed of a game. The contents are checked when they are put back. */
export const beforeImageSchema = partsSchema.extend({
  /** A ship that the action added has an id alone. */
  ships: z.array(
    z.strictObject({
      id: z.string(),
      /** The whole of it, and its place: for an action that added, removed or reordered ships, and in formats 1 and 2. */
      index: z.int().min(0).optional(),
      ship: z.unknown().optional(),
      /** Or else only what changed. */
      fields: partsSchema.optional(),
      stats: partsSchema.optional(),
    }),
  ),
});

export type BeforeImage = z.infer<typeof beforeImageSchema>;
export type ShipImage = BeforeImage['ships'][number];

type Fields = Record<string, unknown>;

/** As equal as their JSON. An edit shares most of its objects with what it edited, so little is walked. */
function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b || Array.isArray(a) !== Array.isArray(b)) return false;
  const [one, other] = [a as Fields, b as Fields];
  for (const key in one) if (!same(one[key], other[key])) return false;
  for (const key in other) if (!Object.hasOwn(one, key) && other[key] !== undefined) return false;
  return true;
}

/** Undefined if none has changed, leaving `except` aside. */
function changedParts(before: object, after: object, except?: string): Parts | undefined {
  if (before === after) return undefined;
  const [was, now] = [before as Fields, after as Fields];
  const parts: [string, unknown][] = [];
  const absent: string[] = [];
  for (const name in was)
    if (name !== except && was[name] !== undefined && !same(was[name], now[name])) parts.push([name, was[name]]);
  for (const name in now) if (now[name] !== undefined && was[name] === undefined) absent.push(name);
  if (parts.length + absent.length === 0) return undefined;
  return { parts: Object.fromEntries(parts), absent: absent.length > 0 ? absent : undefined };
}

function putBack(now: object, { parts, absent = [] }: Parts = { parts: {} }): object {
  return { ...Object.fromEntries(Object.entries(now).filter(([name]) => !absent.includes(name))), ...parts };
}

/** Whether no ship has come, gone or changed its place. */
export function isSameRoster(before: readonly Ship[], after: readonly Ship[]): boolean {
  return before.length === after.length && before.every((ship, at) => ship === after[at] || ship.id === after[at]?.id);
}

function editedShips(before: readonly Ship[], after: readonly Ship[]): ShipImage[] {
  const images: ShipImage[] = [];
  before.forEach((was, index) => {
    const now = after[index] as Ship;
    if (was === now) return;
    const [fields, stats] = [changedParts(was, now, 'stats'), changedParts(was.stats, now.stats)];
    if (fields || stats) images.push({ id: was.id, fields, stats });
  });
  return images;
}

function shipImages(before: readonly Ship[], after: readonly Ship[]): ShipImage[] {
  if (isSameRoster(before, after)) return editedShips(before, after);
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
  const changed = changedParts(before, after, 'ships');
  const ships = shipImages(before.ships, after.ships);
  if (!changed && ships.length === 0) return undefined;
  return { parts: changed?.parts ?? {}, absent: changed?.absent, ships };
}

/** Whether anything changed besides ships. */
export function changesParts(image: BeforeImage | undefined): boolean {
  return image !== undefined && partNames(image).length > 0;
}

/** Puts an image back on the game that its action left. Ships that it leaves alone keep their identity. */
export function restore(game: Game, image: BeforeImage): Game {
  const images = new Map(image.ships.map((each) => [each.id, each]));
  const ships = game.ships.flatMap((ship) => {
    if (!images.has(ship.id)) return ship;
    const { fields, stats } = images.get(ship.id) ?? {};
    if (!fields && !stats) return [];
    return parseStored(shipSchema, { ...putBack(ship, fields), stats: putBack(ship.stats, stats) });
  });
  for (const { index, ship } of image.ships)
    if (index !== undefined) ships.splice(index, 0, parseStored(shipSchema, ship));
  return { ...parseStored(gameSchema, { ...putBack(game, image), ships: [] }), ships };
}
