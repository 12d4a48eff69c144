import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Logger } from 'pino';
import { StartupError } from '../cli/startup-error.js';
import type { Adapter } from '../store/adapter.js';
import { isRedis, openAdapter, sqlitePath } from '../store/open.js';
import { lines } from '../wording/shared/text.js';
import type { RestoreOptions } from './compare.js';
import { formatBackup, withBackup } from './format.js';
import { groupState, keyGroupsOf, type OwnedRecords } from './keys.js';
import { readAllRecords } from './read-store.js';
import { restore } from './restore.js';
import { saveBackup } from './save.js';
import { Summary } from './summary.js';

const WRONG_STORE_FIX = "Set STORE_URL to the bot's store, or run this in the folder that the bot runs in.";

/** Without its user or password. */
function storeName(url: string): string {
  if (!isRedis(url)) return resolve(sqlitePath(url));
  const { protocol, host, pathname } = new URL(url);
  return `${protocol}//${host}${pathname}`;
}

async function withAdapter(
  url: string,
  log: Logger,
  fix: string,
  use: (adapter: Adapter) => Promise<void>,
): Promise<void> {
  const adapter = await openAdapter(url, log);
  try {
    await use(adapter);
  } catch (error) {
    if (error instanceof StartupError) throw error;
    const { message, cause } = error as Error;
    throw new StartupError(`The store failed (${cause instanceof Error ? cause.message : message}). ${fix}`);
  } finally {
    await adapter.disconnect?.();
  }
}

async function* counting(backup: AsyncIterable<OwnedRecords>, summary: Summary): AsyncGenerator<OwnedRecords> {
  for await (const section of backup) {
    const { owner, records } = section;
    for (const group of owner ? keyGroupsOf(owner) : []) {
      const condition = groupState(group, records);
      if (condition !== 'missing') summary.add({ outcome: 'added', about: group.kind, id: group.id });
      if (condition === 'damaged') summary.add({ outcome: 'unusable', about: group.kind, id: group.id });
    }
    for (const id of owner ? [] : records.keys()) summary.add({ outcome: 'added', about: 'key', id });
    yield section;
  }
}

/** `astrogator backup`. Gives what to print. */
export async function runBackup(url: string, path: string, log: Logger): Promise<string> {
  const name = storeName(url);
  if (!isRedis(url) && !existsSync(name))
    throw new StartupError(`There is no store at ${name}, so no backup was made. ${WRONG_STORE_FIX}`);
  const summary = new Summary();
  await withAdapter(url, log, 'No backup was made. Check the store, and run this again.', async (adapter) => {
    if ((await adapter.keysAfter('', 1)).length === 0)
      throw new StartupError(`The store at ${name} is empty, so no backup was made. ${WRONG_STORE_FIX}`);
    await saveBackup(path, formatBackup(counting(readAllRecords(adapter), summary), new Date()));
  });
  return lines(
    `Backed up ${summary.total('added') || 'a store with no games'} from ${name} to ${path}.`,
    summary.has('unusable') && 'These are damaged, and were copied as they are. Keep your earlier backups of them.',
    ...summary.listed('unusable'),
  );
}

/** `astrogator restore`. It prints what it did even if the store fails part of the way, and gives the exit code. */
export function runRestore(
  url: string,
  path: string,
  options: RestoreOptions,
  log: Logger,
  print: (text: string) => void,
): Promise<number> {
  const fix = 'Each table is restored whole or not at all, so check the store and run this again.';
  const summary = new Summary();
  return withBackup(path, async ({ made, records }) => {
    if (options.only !== undefined) await requireInBackup(records(), options.only, path);
    await withAdapter(url, log, fix, async (adapter) => {
      const empty = (await adapter.keysAfter('', 1)).length === 0;
      print(`Restoring the backup of ${made} into ${storeName(url)}${empty ? ', a new and empty store' : ''}.`);
      try {
        for await (const result of restore(adapter, records(), options)) summary.add(result);
      } finally {
        print(summary.text() || 'No game was restored.');
      }
      if (summary.has('added') && !options.newSecrets && !summary.has('renewed'))
        print('Dice secrets are as they were backed up. If one was revealed since, its GM should run /fair reveal.');
    });
    return summary.has('busy') ? 1 : 0;
  });
}

async function requireInBackup(backup: AsyncIterable<OwnedRecords>, id: string, path: string): Promise<void> {
  for await (const { owner, records } of backup)
    if (owner?.id === id && keyGroupsOf(owner).some((group) => groupState(group, records) !== 'missing')) return;
  throw new StartupError(
    `${path} has no table or server ${id}. Give the id of its channel or server (Copy ID, in Discord's Developer Mode), or console-NAME.`,
  );
}
