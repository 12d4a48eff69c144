import { setImmediate as nextTick } from 'node:timers/promises';
import type { Adapter } from '../store/adapter.js';
import { keyGroupsOf, type OwnedRecords, ownerOf, recordsOf } from './holding.js';
import { isStray, readOwnedRecords } from './snapshot.js';

const KEYS_AT_A_TIME = 1000;

async function* everyKey(adapter: Adapter): AsyncGenerator<string> {
  for (let last: string | undefined = ''; last !== undefined; ) {
    const page = await adapter.keysAfter(last, KEYS_AT_A_TIME);
    yield* page;
    last = page.at(-1);
    // SQLite answers at once, and a signal has to be heard.
    await nextTick();
  }
}

/**
 * Every key in the store, an owner at a time. An owner's turn comes at its counter, so that nothing need be remembered
 * of it. One that has no counter goes at its first key, and only those are remembered.
 */
export async function* readAllRecords(adapter: Adapter): AsyncGenerator<OwnedRecords> {
  const taken = new Set<string>();
  let previous: string | undefined;
  for await (const key of everyKey(adapter)) {
    const owner = ownerOf(key);
    if (!owner || (await isStray(adapter, owner, key))) {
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
