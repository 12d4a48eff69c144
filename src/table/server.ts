import { z } from 'zod';
import { Refusal } from '../rules/core/refusal.js';
import { RULE_SETS, settingsSchema, shipSchema } from '../rules/core/schema.js';
import { idSchema } from '../rules/core/ship.js';
import { type Chart, WEAPON_TABLE_STATE } from '../rules/weapons/chart.js';
import { unlessUnusable } from '../store/errors.js';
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
  ...WEAPON_TABLE_STATE,
});
export const fleetShipsSchema = z.strictObject({
  version: versionSchema,
  ships: z.array(shipSchema),
  ...WEAPON_TABLE_STATE,
});

export type SavedFleet = z.infer<typeof fleetSchema>;

/** A saved fleet's ships, with the charts that they use other than the house's. */
export type FleetContents = Omit<z.infer<typeof fleetShipsSchema>, 'version'>;

/** What a server's channels share, as it was read. */
export interface Server extends Omit<z.infer<typeof serverSchema>, 'version'> {
  id: string;
  revision: number;
}

/** A server as it is to be stored, with the ships of a fleet that is new and the id of one that has gone. */
export interface ServerChange {
  server: Server;
  saved?: FleetContents & { id: string };
  dropped?: string | undefined;
}

export async function readServer(store: Store, id: string): Promise<Server> {
  const revision = await readCounter(store, KEYS.serverRevision(id));
  const { defaults, fleets, charts } = parseStored(
    serverSchema,
    (await store.get(KEYS.server(id))) ?? { version: FORMAT_VERSION, fleets: [] },
  );
  return { id, revision, defaults, fleets, charts };
}

/** Undefined if another channel has replaced or removed the fleet since the server was read. */
async function readFleet(store: Store, server: string, fleet: string): Promise<FleetContents | undefined> {
  const stored = await store.get(KEYS.fleet(server, fleet));
  return stored === undefined ? undefined : parseStored(fleetShipsSchema, stored);
}

export function serverCommit({
  server: { id, revision, defaults, fleets, charts },
  saved,
  dropped,
}: ServerChange): Commit {
  return {
    revision: { key: KEYS.serverRevision(id), seen: revision },
    writes: [
      { key: KEYS.server(id), value: { version: FORMAT_VERSION, defaults, fleets, charts } },
      ...(saved
        ? [
            {
              key: KEYS.fleet(id, saved.id),
              value: { version: FORMAT_VERSION, ships: saved.ships, charts: saved.charts },
            },
          ]
        : []),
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
  contentsOf(fleet: SavedFleet): Promise<FleetContents>;
  /** None in a DM, or if the server's record is unusable, which must not stop play at a table. */
  charts(): Promise<Chart[]>;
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
    charts: async () => (id === undefined ? [] : ((await unlessUnusable(server()))?.charts ?? [])),
    async contentsOf(fleet): Promise<FleetContents> {
      const contents = await readFleet(store, id ?? '', fleet.id);
      if (contents) return contents;
      throw new Refusal(`The fleet ${fleet.name} was changed in another channel just now.`, 'Try again.');
    },
    tables: async () => (id === undefined ? [] : tablesOf(store, id)),
    mayManageFleets: ({ defaults }) => isGm(member, defaults?.vouched ? defaults.gms : []),
  };
}
