import { z } from 'zod';
import { Refusal } from '../rules/core/refusal.js';
import { RULE_SETS, settingsSchema, shipSchema } from '../rules/core/schema.js';
import { idSchema, type Ship } from '../rules/core/ship.js';
import { FORMAT_VERSION, parseStored, readCounter, versionSchema } from '../store/format.js';
import { KEYS } from '../store/keys.js';
import type { Commit, Store } from '../store/store.js';
import { tablesOf } from './listings.js';
import { isGm, type Member } from './permissions.js';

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
  /** They were set with Manage Channels. Before format 3, any table's GM could set a server's first. */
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

export async function readServer(store: Store, id: string): Promise<Server> {
  const revision = await readCounter(store, KEYS.serverRevision(id));
  const { defaults, fleets } = parseStored(
    serverSchema,
    (await store.get(KEYS.server(id))) ?? { version: FORMAT_VERSION, fleets: [] },
  );
  return { id, revision, defaults, fleets };
}

/** Undefined if another channel has replaced or removed the fleet since the server was read. */
async function readFleetShips(store: Store, server: string, fleet: string): Promise<Ship[] | undefined> {
  const stored = await store.get(KEYS.fleet(server, fleet));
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

/** What a command may read of its own server, and of no other. Nothing is read until it is asked for. */
export interface ServerReader {
  /** Refuses in a DM. */
  server(): Promise<Server>;
  /** None in a DM. */
  fleets(): Promise<SavedFleet[]>;
  shipsOf(fleet: SavedFleet): Promise<Ship[]>;
  /** The ids of its tables. None in a DM. */
  tables(): Promise<string[]>;
  /**
   * Whether the user has Manage Channels or is a GM of vouched defaults. Being a table's GM is not enough to change
   * what others have saved, since anyone can become one in an empty channel.
   */
  mayManageFleets(server: Server): boolean;
}

export function serverReaderOf(store: Store, id: string | undefined, member: Member): ServerReader {
  async function server(): Promise<Server> {
    if (id !== undefined) return readServer(store, id);
    throw new Refusal(
      'Saved fleets and defaults belong to a server, and this is a DM.',
      '/fleet export and /fleet import move ships anywhere, as a file.',
    );
  }
  return {
    server,
    fleets: async () => (id === undefined ? [] : (await server()).fleets),
    async shipsOf(fleet): Promise<Ship[]> {
      const ships = await readFleetShips(store, id ?? '', fleet.id);
      if (ships) return ships;
      throw new Refusal(`The fleet ${fleet.name} was changed in another channel just now.`, 'Try again.');
    },
    tables: async () => (id === undefined ? [] : tablesOf(store, id)),
    mayManageFleets: ({ defaults }) => isGm(member, defaults?.vouched ? defaults.gms : []),
  };
}
