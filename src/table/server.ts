import { z } from 'zod';
import { RULE_SETS } from '../rules/game.js';
import { settingsSchema } from '../rules/settings.js';
import { idSchema } from '../rules/ships/id.js';
import { type Ship, shipSchema } from '../rules/ships/ship.js';
import type { Commit } from '../store/store.js';
import { readCounter } from './edits.js';
import { FORMAT_VERSION, parseStored, versionSchema } from './record.js';
import { KEYS, type Storage } from './storage.js';

/** What a list or a suggestion needs of a fleet. Its ships have a key of their own. */
const fleetSchema = z.strictObject({
  id: idSchema,
  name: z.string(),
  savedBy: z.string(),
  ships: z.array(z.strictObject({ name: z.string(), class: z.string() })),
});

/** What a new table in the server starts with. */
const defaultsSchema = z.strictObject({
  gms: z.array(z.string()),
  ruleSet: z.enum(RULE_SETS),
  settings: settingsSchema,
  /** They were set with Manage Channels, or by a GM of defaults that were. */
  vouched: z.boolean().optional(),
});

export const serverSchema = z.strictObject({
  version: versionSchema,
  defaults: defaultsSchema.optional(),
  fleets: z.array(fleetSchema),
});
export const fleetShipsSchema = z.strictObject({ version: versionSchema, ships: z.array(shipSchema) });

export type SavedFleet = z.infer<typeof fleetSchema>;

/** What a server's channels share, as it was read. */
export interface Server extends Omit<z.infer<typeof serverSchema>, 'version'> {
  id: string;
  revision: number;
}

/** A server as it is to be stored, with the ships of a fleet that is new and the id of one that has gone. */
export interface ServerChange {
  server: Server;
  saved?: { id: string; ships: Ship[] };
  dropped?: string | undefined;
}

export async function readServer(storage: Storage, id: string): Promise<Server> {
  const revision = await readCounter(storage, KEYS.serverRevision(id));
  const { defaults, fleets } = parseStored(
    serverSchema,
    (await storage.get(KEYS.server(id))) ?? { version: FORMAT_VERSION, fleets: [] },
  );
  return { id, revision, defaults, fleets };
}

/** Undefined if another channel has replaced or removed the fleet since the server was read. */
export async function readFleetShips(storage: Storage, server: string, fleet: string): Promise<Ship[] | undefined> {
  const stored = await storage.get(KEYS.fleet(server, fleet));
  return stored === undefined ? undefined : parseStored(fleetShipsSchema, stored).ships;
}

export function serverCommit({ server: { id, revision, defaults, fleets }, saved, dropped }: ServerChange): Commit {
  return {
    revision: { key: KEYS.serverRevision(id), seen: revision },
    writes: [
      { key: KEYS.server(id), value: { version: FORMAT_VERSION, defaults, fleets } },
      ...(saved ? [{ key: KEYS.fleet(id, saved.id), value: { version: FORMAT_VERSION, ships: saved.ships } }] : []),
    ],
    deletes: dropped ? [KEYS.fleet(id, dropped)] : [],
  };
}
