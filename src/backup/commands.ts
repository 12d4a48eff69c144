import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Logger } from 'pino';
import { StartupError } from '../startup-error.js';
import type { Adapter } from '../store/adapter.js';
import { isRedis, openAdapter, sqlitePath } from '../store/open.js';
import { lines } from '../wording/text.js';
import { Account } from './account.js';
import { withBackup } from './backup-file.js';
import { conditionOfPart } from './condition.js';
import { formatBackup } from './format.js';
import { type Holding, partsOf } from './holding.js';
import { restore } from './restore.js';
import { saveBackup } from './save.js';
import type { Wishes } from './verdict.js';
import { everyHolding } from './walk.js';

const WHICH_STORE = "Set STORE_URL to the bot's store, or run this in the folder that the bot runs in.";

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

async function* counting(holdings: AsyncIterable<Holding>, account: Account): AsyncGenerator<Holding> {
  for await (const holding of holdings) {
    const { owner, records } = holding;
    for (const part of owner ? partsOf(owner) : []) {
      const condition = conditionOfPart(part, records);
      if (condition !== 'missing') account.add({ outcome: 'added', about: part.kind, id: part.id });
      if (condition === 'damaged') account.add({ outcome: 'unusable', about: part.kind, id: part.id });
    }
    for (const id of owner ? [] : records.keys()) account.add({ outcome: 'added', about: 'key', id });
    yield holding;
  }
}

/** `astrogator backup`. Gives what to print. */
export async function runBackup(url: string, path: string, log: Logger): Promise<string> {
  const name = storeName(url);
  if (!isRedis(url) && !existsSync(name))
    throw new StartupError(`There is no store at ${name}, so no backup was made. ${WHICH_STORE}`);
  const account = new Account();
  await withAdapter(url, log, 'No backup was made. Check the store, and run this again.', async (adapter) => {
    if ((await adapter.keysAfter('', 1)).length === 0)
      throw new StartupError(`The store at ${name} is empty, so no backup was made. ${WHICH_STORE}`);
    await saveBackup(path, formatBackup(counting(everyHolding(adapter), account), new Date()));
  });
  return lines(
    `Backed up ${account.total('added') || 'a store with no games'} from ${name} to ${path}.`,
    account.has('unusable') && 'These are damaged, and were copied as they are. Keep your earlier backups of them.',
    ...account.listed('unusable'),
  );
}

/** `astrogator restore`. It tells what it did even if the store fails part of the way, and gives the exit code. */
export function runRestore(
  url: string,
  path: string,
  wishes: Wishes,
  log: Logger,
  say: (text: string) => void,
): Promise<number> {
  const fix = 'Each table is restored whole or not at all, so check the store and run this again.';
  const account = new Account();
  return withBackup(path, async ({ made, holdings }) => {
    if (wishes.only !== undefined) await requireHeld(holdings(), wishes.only, path);
    await withAdapter(url, log, fix, async (adapter) => {
      const empty = (await adapter.keysAfter('', 1)).length === 0;
      say(`Restoring the backup of ${made} into ${storeName(url)}${empty ? ', a new and empty store' : ''}.`);
      try {
        for await (const finding of restore(adapter, holdings(), wishes)) account.add(finding);
      } finally {
        say(account.text() || 'No game was restored.');
      }
      if (account.has('added') && !wishes.newSecrets && !account.has('renewed'))
        say('Dice secrets are as they were backed up. If one was revealed since, its GM should run /fair reveal.');
    });
    return account.has('busy') ? 1 : 0;
  });
}

async function requireHeld(holdings: AsyncIterable<Holding>, id: string, path: string): Promise<void> {
  for await (const { owner, records } of holdings)
    if (owner?.id === id && partsOf(owner).some((part) => conditionOfPart(part, records) !== 'missing')) return;
  throw new StartupError(
    `${path} has no table or server ${id}. Give the id of its channel or server (Copy ID, in Discord's Developer Mode), or console-NAME.`,
  );
}
