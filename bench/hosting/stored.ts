import { SqliteAdapter } from '../../src/store/sqlite/adapter.js';
import { Store } from '../../src/store/store.js';
import { Tables } from '../../src/table/tables.js';
import type { Bot } from './bot.js';

/** Throws unless the file holds one commit for each answer that was counted, and every table's ships. */
export async function checkStored(path: string, { tables: played, mix }: Bot): Promise<void> {
  const store = new Store(new SqliteAdapter(path));
  const tables = new Tables(store);
  try {
    for (const { id, actions } of played) {
      const { revision, game } = await tables.read(id);
      if (revision !== actions || game.ships.length !== mix.ships)
        throw new Error(`a table has ${revision} commits and ${game.ships.length} ships after ${actions} actions`);
    }
  } finally {
    await store.close();
  }
}
