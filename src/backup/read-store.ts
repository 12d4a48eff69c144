import { setImmediate as nextTick } from 'node:timers/promises';
import { dueAt } from '../campaign/deadlines.js';
import { campaignRecordSchema } from '../campaign/record.js';
import { type Adapter, type RawRecords, recordsOf } from '../store/adapter.js';
import { KEYS } from '../store/keys.js';
import { placeSchema } from '../table/listings.js';
import { jsonOf, keyGroupsOf, type OwnedRecords, type Owner, ownerOf, SHARED_LISTS } from './keys.js';

/** The keys in `SHARED_LISTS` that a table's records imply. Undefined if they cannot be read. */
function listingsOf(id: string, records: RawRecords): string[] | undefined {
  const [table, campaign] = [records.get(KEYS.record(id)), records.get(KEYS.campaign(id, 'now'))];
  const place = placeSchema.safeParse(jsonOf(table)).data;
  const record = campaign === undefined ? undefined : campaignRecordSchema.safeParse(jsonOf(campaign)).data;
  if ((table !== undefined && !place) || (campaign !== undefined && !(record && place))) return undefined;
  const at = record && dueAt(record);
  return [...(place ? [KEYS.channel(place.ledger.server, id)] : []), ...(at === undefined ? [] : [KEYS.due(at, id)])];
}

function headsOf(owner: Owner): string[] {
  return keyGroupsOf(owner).map(({ head }) => head);
}

/** Everything stored for an owner, as it stood at one moment. It takes three snapshots at most, however busy the table. */
export async function readOwnedRecords(adapter: Adapter, owner: Owner): Promise<RawRecords> {
  const { kind, id } = owner;
  const groups = keyGroupsOf(owner);
  const read = async (keys: string[], prefixes: string[] = []): Promise<RawRecords> => {
    const entries = await adapter.snapshot(
      [...groups.flatMap(({ counter, head, keys = [] }) => [counter, head, ...keys]), ...keys],
      [...groups.flatMap((group) => group.prefixes), ...prefixes],
    );
    return recordsOf(entries.filter(({ key }) => ownerOf(key)?.id === id));
  };
  if (kind === 'server') return read([KEYS.presence(id)]);

  // To read the shared lists whole for each table would cost the square of their number.
  const listings = listingsOf(id, recordsOf(await adapter.snapshot(headsOf(owner), [])));
  const records = listings && (await read(listings));
  return records && listingsOf(id, records)?.every((key) => listings.includes(key)) ? records : read([], SHARED_LISTS);
}

/** Whether this is a shared-list key that its table does not imply, which `readOwnedRecords` leaves out. */
async function isOrphanListing(adapter: Adapter, owner: Owner, key: string): Promise<boolean> {
  if (!SHARED_LISTS.some((list) => key.startsWith(list))) return false;
  const records = recordsOf(await adapter.snapshot([key, ...headsOf(owner)], []));
  return records.has(key) && listingsOf(owner.id, records)?.includes(key) === false;
}

const KEYS_AT_A_TIME = 1000;

async function* everyKey(adapter: Adapter): AsyncGenerator<string> {
  for (let last: string | undefined = ''; last !== undefined; ) {
    const page = await adapter.keysAfter(last, KEYS_AT_A_TIME);
    yield* page;
    last = page.at(-1);
    // SQLite is synchronous, so yield to the event loop for signal handlers.
    await nextTick();
  }
}

/**
 * Every key in the store, an owner at a time. An owner is read when the scan reaches its counter, so no list of
 * owners is kept. One that has no counter is read at its first key, and only those are remembered.
 */
export async function* readAllRecords(adapter: Adapter): AsyncGenerator<OwnedRecords> {
  const taken = new Set<string>();
  let previous: string | undefined;
  for await (const key of everyKey(adapter)) {
    const owner = ownerOf(key);
    if (!owner || (await isOrphanListing(adapter, owner, key))) {
      yield { owner: undefined, records: recordsOf(await adapter.snapshot([key], [])) };
      continue;
    }
    const [{ counter }] = keyGroupsOf(owner);
    if (taken.has(counter)) continue;
    if (key !== counter && counter !== previous && (await adapter.get(counter)) === undefined) taken.add(counter);
    if (key === counter || taken.has(counter)) yield { owner, records: await readOwnedRecords(adapter, owner) };
    previous = counter;
  }
}
