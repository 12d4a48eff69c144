import { dirname } from 'node:path';
import type { Logger } from 'pino';
import type { Adapter } from './adapter.js';
import { SqliteAdapter } from './sqlite/adapter.js';
import { explainOpening, whenUnlocked } from './sqlite/file.js';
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
    const { openRedis } = await import('./redis/open.js');
    return openRedis(url, log);
  }
  try {
    return await whenUnlocked(() => new SqliteAdapter(sqlitePath(url), log));
  } catch (error) {
    throw explainOpening(error);
  }
}

export async function openStore(url: string, log: Logger): Promise<Store> {
  return new Store(await openAdapter(url, log));
}
