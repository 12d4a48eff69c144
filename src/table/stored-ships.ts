import { z } from 'zod';
import { KIND_SCHEMAS, shipSchema } from '../rules/core/schema.js';
import { idSchema, type Ship } from '../rules/core/ship.js';
import type { RawRecords } from '../store/adapter.js';
import { UnusableRecord } from '../store/errors.js';
import { FORMAT_VERSION, parseStored, readBack, versionSchema } from '../store/format.js';
import { KEYS } from '../store/keys.js';
import { type Edits, Json, parseJson } from '../store/store.js';
import { type BeforeImage, isSameRoster, partNames, type ShipImage } from './before-image.js';
import { asRead, editAsRead } from './read-back.js';
import type { Table } from './record.js';
import { shareStats } from './shared-stats.js';

/** A table's ships, in their order. */
export const rosterSchema = z.strictObject({
  version: versionSchema,
  ids: z.array(idSchema).refine((ids) => new Set(ids).size === ids.length),
});

export const storedShipSchema = z.strictObject({ version: versionSchema, ship: shipSchema });

function parseKey<Value>(schema: z.ZodType<Value>, key: string, records: RawRecords): Value {
  const text = records.get(key);
  if (text === undefined) throw new UnusableRecord('damaged', `${key} is missing`);
  return parseStored(schema, parseJson(key, text), key);
}

/** Throws unless `records` hold the table's roster and every ship on it. */
export function parseShips(table: string, records: RawRecords): Ship[] {
  return parseKey(rosterSchema, KEYS.roster(table), records).ids.map((id) => {
    const key = KEYS.ship(table, id);
    const { ship } = parseKey(storedShipSchema, key, records);
    if (ship.id !== id) throw new UnusableRecord('damaged', `${key} holds another ship`);
    return shareStats(ship);
  });
}

/** Throws if the ship could not be read back. */
function shipAsRead(ship: Ship, stored: Ship | undefined, { fields, stats }: Partial<ShipImage>): Ship {
  if (stored?.kind !== ship.kind || !(fields || stats)) return shareStats(asRead(shipSchema, ship, 'ship'));
  const schema = KIND_SCHEMAS[ship.kind];
  const read = fields ? editAsRead(schema, stored, ship, fields, 'ship') : stored;
  if (!stats) return read;
  const values = editAsRead(schema.shape.stats, stored.stats, ship.stats, stats, 'ship.stats');
  return shareStats({ ...read, stats: values } as Ship, partNames(stats));
}

export interface ShipEdits extends Edits {
  /** All the ships, as a read would give them after the commit. */
  ships: Ship[];
  /** The length of the longest text that is written. */
  longest: number;
}

/** Stores the ships that `image` shows to have changed, or all if the table has none apart. Throws if one is invalid. */
export function storeShips(
  { id: table, game, stamp, leftoverKeys }: Table,
  after: Ship[],
  image?: BeforeImage,
): ShipEdits {
  const stored = stamp === undefined ? [] : game.ships;
  const touched = new Map<string, Partial<ShipImage>>(
    stamp === undefined ? after.map(({ id }) => [id, {}]) : image?.ships.map((each) => [each.id, each]),
  );
  const edits: ShipEdits = { writes: [], deletes: [], ships: stored, longest: 0 };
  if (stamp !== undefined && touched.size === 0) return edits;

  edits.ships = after.map((ship, index) => {
    if (ship === stored[index]) return ship;
    const changed = touched.get(ship.id);
    if (!changed) return stored.find(({ id }) => id === ship.id) as Ship;
    const value = new Json({ version: FORMAT_VERSION, ship });
    edits.writes.push({ key: KEYS.ship(table, ship.id), value });
    edits.longest = Math.max(edits.longest, value.text.length);
    return shipAsRead(ship, stored[index], changed);
  });
  if (stamp !== undefined && isSameRoster(stored, after)) return edits;

  const roster = readBack(rosterSchema, { version: FORMAT_VERSION, ids: after.map(({ id }) => id) });
  const staying = new Set(roster.ids);
  edits.writes.push({ key: KEYS.roster(table), value: roster });
  // A commit deletes before it writes, so a leftover ship that is on the roster is stored again.
  edits.deletes = leftoverKeys ?? stored.flatMap(({ id }) => (staying.has(id) ? [] : KEYS.ship(table, id)));
  return edits;
}
