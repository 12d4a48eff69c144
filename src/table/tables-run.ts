import { setImmediate } from 'node:timers/promises';
import { z } from 'zod';
import type { Origin } from '../command/request.js';
import { Refusal } from '../rules/core/refusal.js';
import { unlessUnusable } from '../store/errors.js';
import { KEYS } from '../store/keys.js';
import type { Store } from '../store/store.js';
import { tablesOf } from './listings.js';
import { isGm } from './permissions.js';

/** As little of a record as a list needs, since a server may have hundreds. */
const summarySchema = z.object({
  ledger: z.object({ gms: z.array(z.string()), parent: z.string().optional(), link: z.unknown().optional() }),
  game: z.object({
    ships: z.array(
      z.object({ name: z.string(), side: z.string().optional(), stats: z.object({ destroyed: z.boolean() }) }),
    ),
  }),
});

export type TableSummary = { id: string } & z.infer<typeof summarySchema>['game'];

/**
 * The server's tables that a member is a GM of, but for any that cannot be read. Manage Channels counts only where it
 * is known to hold. A table whose GM is everyone counts only there too, since its channel may be private.
 */
export async function tablesRunBy(
  store: Store,
  { table, server, parent, member, manages }: Origin,
): Promise<TableSummary[]> {
  if (server === undefined) throw new Refusal('A DM has only the one table.', '/ship list shows its ships.');
  const elsewhere = {
    ...member,
    manager: member.manager && manages === undefined,
    roles: member.roles.filter((role) => role !== server),
  };
  const run: TableSummary[] = [];
  for (const id of (await tablesOf(store, server)).sort()) {
    const { ledger, game } = summarySchema.safeParse(await unlessUnusable(store.get(KEYS.record(id)))).data ?? {};
    await setImmediate();
    if (!ledger || !game || (ledger.link && game.ships.length === 0)) continue;
    const near = id === table || id === parent || (member.manager && (ledger.parent ?? id) === (parent ?? table));
    if (isGm(near ? member : elsewhere, ledger.gms)) run.push({ id, ...game });
  }
  return run;
}
