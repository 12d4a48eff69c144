import { UnusableRecord, unlessUnusable } from '../store/errors.js';
import { readCounter, requireNotNewer } from '../store/format.js';
import { KEYS } from '../store/keys.js';
import type { Commit, Store } from '../store/store.js';
import { placeOf } from './listings.js';

interface Deletion {
  id: string;
  server: string | undefined;
  /** The revision that the deletion was decided at. */
  seen?: number | undefined;
  /** The channel itself has gone. Otherwise the revision counters stay, to keep its old buttons stale. */
  gone?: boolean;
}

interface Counter {
  key: string;
  /** Undefined if it is damaged. */
  seen: number | undefined;
}

async function counterAt(store: Store, key: string): Promise<Counter> {
  return { key, seen: await unlessUnusable(readCounter(store, key)) };
}

/** A newer release may keep things under keys that this one does not know, and would leave behind. */
async function requireDeletable(store: Store, key: string): Promise<void> {
  requireNotNewer(await unlessUnusable(store.get(key)));
}

/** One commit of `deletes`, guarded by each of the `counters` that can be read. A damaged counter goes too. */
function guarded(counters: readonly Counter[], deletes: string[]): Commit[] {
  const sound = counters.flatMap(({ key, seen }) => (seen === undefined ? [] : { key, seen }));
  const damaged = counters.flatMap(({ key, seen }) => (seen === undefined ? key : []));
  if (sound.length === 0) throw new UnusableRecord('damaged', 'no revision can be read');
  const last = sound.length - 1;
  return sound.map((revision, at) => ({ revision, writes: [], deletes: at === last ? [...deletes, ...damaged] : [] }));
}

/** Deletes a table with its ships, log, steps, campaign and deadline. It parses none of them, so damaged ones go too. */
export async function deleteTableData(store: Store, { id, server, seen, gone }: Deletion): Promise<void> {
  const own = seen === undefined ? await counterAt(store, KEYS.revision(id)) : { key: KEYS.revision(id), seen };
  const campaigns = await counterAt(store, KEYS.campaignRevision(id));
  await requireDeletable(store, KEYS.record(id));
  await requireDeletable(store, KEYS.campaign(id, 'now'));
  const [place, campaign] = [await placeOf(store, id), await store.scan(KEYS.campaign(id, ''))];
  if (gone && own.seen === 0 && campaigns.seen === 0 && !place) return;

  const due = campaign.length > 0 ? await store.scan(KEYS.dueList) : [];
  const deletes = [
    KEYS.record(id),
    KEYS.roster(id),
    ...(await store.scan(KEYS.ships(id))),
    ...new Set([server, place?.server].map((each) => KEYS.channel(each, id))),
    ...(await store.scan(KEYS.journal(id))),
    ...(await store.scan(KEYS.steps(id))),
    ...campaign,
    ...due.filter((key) => key.endsWith(`:${id}`)),
    ...(gone ? [own.key, campaigns.key] : []),
  ];
  await store.commit(...guarded(campaign.length > 0 || own.seen === undefined ? [own, campaigns] : [own], deletes));
}

/** Deletes what a server's channels share. */
export async function deleteServerData(store: Store, id: string): Promise<void> {
  const key = KEYS.serverRevision(id);
  const seen = await readCounter(store, key);
  await requireDeletable(store, KEYS.server(id));
  const deletes = [KEYS.server(id), ...(await store.scan(KEYS.fleet(id, ''))), KEYS.presence(id), key];
  await store.commit({ revision: { key, seen }, writes: [], deletes });
}
