import { Refusal } from '../rules/refusal.js';
import type { Ship } from '../rules/ships/ship.js';
import { CampaignStore } from './campaign/cabinet.js';
import { tablesOf } from './channels.js';
import { type Member, playerAt } from './permissions.js';
import { readFleetShips, readServer, type SavedFleet, type Server } from './server.js';
import type { Storage } from './storage.js';

/** What a command may read of its own server, and of no other. Nothing is read until it is asked for. */
export interface ServerReader {
  /** Refuses in a DM. */
  server(): Promise<Server>;
  /** None in a DM. */
  fleets(): Promise<SavedFleet[]>;
  shipsOf(fleet: SavedFleet): Promise<Ship[]>;
  /** How many of its tables hold one, finished or not. None in a DM. */
  campaigns(): Promise<number>;
  /**
   * Whether the user has Manage Channels or is a GM of vouched defaults. Being a table's GM is not enough to change
   * what others have saved, since anyone can become one in an empty channel, and set a server's first defaults there.
   */
  mayManageFleets(server: Server): boolean;
  /** Or has Manage Channels. */
  isDefaultGm(server: Server): boolean;
}

export function serverReaderOf(storage: Storage, id: string | undefined, member: Member): ServerReader {
  async function server(): Promise<Server> {
    if (id !== undefined) return readServer(storage, id);
    throw new Refusal(
      'Saved fleets and defaults belong to a server, and this is a DM.',
      '/fleet export and /fleet import move ships anywhere, as a file.',
    );
  }
  return {
    server,
    fleets: async () => (id === undefined ? [] : (await server()).fleets),
    async shipsOf(fleet): Promise<Ship[]> {
      const ships = await readFleetShips(storage, id ?? '', fleet.id);
      if (ships) return ships;
      throw new Refusal(`The fleet ${fleet.name} was changed in another channel just now.`, 'Try again.');
    },
    async campaigns(): Promise<number> {
      const tables = id === undefined ? [] : await tablesOf(storage, id);
      return (await Promise.all(tables.map((table) => new CampaignStore(storage, table).exists()))).filter(Boolean)
        .length;
    },
    mayManageFleets: ({ defaults }) => playerAt(member, defaults?.vouched ? defaults.gms : []).gm,
    isDefaultGm: ({ defaults }) => playerAt(member, defaults?.gms ?? []).gm,
  };
}
