import { setImmediate } from 'node:timers/promises';
import { z } from 'zod';
import type { Origin } from '../command/request.js';
import { Refusal } from '../rules/core/refusal.js';
import type { Ship } from '../rules/core/ship.js';
import { unlessUnusable } from '../store/errors.js';
import { KEYS } from '../store/keys.js';
import { tablesOf } from './listings.js';
import { isGm } from './permissions.js';
import type { Tables } from './tables.js';

/** As little of a record as says who runs it, since a server may have hundreds. */
const gmsSchema = z.object({ ledger: z.object({ gms: z.array(z.string()), parent: z.string().optional() }) });

export interface TableSummary {
  id: string;
  ships: readonly Ship[];
}

/**
 * The server's tables that a member is a GM of, but for any that cannot be read. Manage Channels counts only where it
 * is known to hold. A table whose GM is everyone counts only there too, since its channel may be private.
 */
export async function tablesRunBy(
  tables: Tables,
  { table, server, parent, member, manages }: Origin,
): Promise<TableSummary[]> {
  if (server === undefined) throw new Refusal('A DM has only the one table.', '/ship list shows its ships.');
  const elsewhere = {
    ...member,
    manager: member.manager && manages === undefined,
    roles: member.roles.filter((role) => role !== server),
  };
  const { store } = tables;
  const run: TableSummary[] = [];
  for (const id of (await tablesOf(store, server)).sort()) {
    const { ledger } = gmsSchema.safeParse(await unlessUnusable(store.get(KEYS.record(id)))).data ?? {};
    await setImmediate();
    if (!ledger) continue;
    const near = id === table || id === parent || (member.manager && (ledger.parent ?? id) === (parent ?? table));
    const found = isGm(near ? member : elsewhere, ledger.gms) && (await unlessUnusable(tables.read(id)));
    if (found && (found.game.ships.length > 0 || !found.metadata.link)) run.push({ id, ships: found.game.ships });
  }
  return run;
}
