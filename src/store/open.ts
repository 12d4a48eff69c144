import { dirname } from 'node:path';
import type { Logger } from 'pino';
import { StartupError } from '../startup-error.js';
import type { Adapter } from './adapter.js';
import { SqliteAdapter } from './sqlite.js';
import { Store } from './store.js';

export function isRedis(url: string): boolean {
  return /^rediss?:/.test(url);
}

export function sqlitePath(url: string): string {
  return url.replace(/^sqlite:(\/\/)?/, '');
}

/** Where the console keeps its history and attachments. */
export function folderBeside(url: string): string {
  return isRedis(url) ? 'data' : dirname(sqlitePath(url));
}

export async function openAdapter(url: string, log: Logger): Promise<Adapter> {
  if (isRedis(url)) {
    const { openRedis } = await import('./redis-open.js');
    return openRedis(url, log);
  }
  try {
    return new SqliteAdapter(sqlitePath(url));
  } catch (error) {
    throw new StartupError(
      `STORE_URL names a store that could not be opened (${(error as Error).message}). Point it at an Astrogator store, or at a new file in a folder that this user may write to.`,
    );
  }
}

export async function openStore(url: string, log: Logger): Promise<Store> {
  return new Store(await openAdapter(url, log));
}
