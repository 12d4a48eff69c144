import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import { open, realpath, rename, stat, writeFile } from 'node:fs/promises';
import { constants } from 'node:os';
import { dirname } from 'node:path';
import { StartupError } from '../cli/startup-error.js';
import { BACKUP_PREFIX, openingOf } from './format.js';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;
const FIXES: Record<string, string> = {
  ENOENT: 'Make its folder first.',
  ENOSPC: 'Free some space, or give a path on another disk.',
};

/** A mistyped path could otherwise overwrite the store itself. */
async function requireReplaceable(path: string): Promise<void> {
  const found = await stat(path).catch(() => undefined);
  if (!found) return;
  if (!found.isFile())
    throw new StartupError(`${path} is a folder or a pipe. Give a file's name, such as astrogator.backup.`);
  const file = await open(path);
  const opening = await openingOf(file).finally(() => file.close());
  if (found.size > 0 && !opening.startsWith(BACKUP_PREFIX))
    throw new StartupError(`${path} exists and is not a backup, so it was left alone. Give another name.`);
}

async function writeThenRename(path: string, partial: string, text: AsyncIterable<string>): Promise<void> {
  const file = await open(partial, 'wx', 0o600);
  try {
    await writeFile(file, text);
    await file.sync();
  } finally {
    await file.close();
  }
  await rename(partial, path);
  // Windows cannot sync a folder.
  if (process.platform === 'win32') return;
  const folder = await open(dirname(path));
  await folder.sync().finally(() => folder.close());
}

/** The file appears whole, durable and for its owner alone, or else what was at `path` stays. */
export async function saveBackup(path: string, text: AsyncIterable<string>): Promise<void> {
  const target = await realpath(path).catch(() => path);
  const partial = `${target}.${randomBytes(4).toString('hex')}.partial`;
  const discard = (): void => {
    try {
      rmSync(partial);
    } catch {
      // It was renamed, or never made.
    }
  };
  const interrupt = (signal: (typeof SIGNALS)[number]): never => {
    discard();
    process.exit(128 + constants.signals[signal]);
  };
  for (const signal of SIGNALS) process.once(signal, interrupt);
  try {
    await requireReplaceable(path);
    await writeThenRename(target, partial, text);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    const fix = FIXES[code] ?? 'Give a path in a folder that this user may write to.';
    throw new StartupError(`${path} could not be written (${code}). ${fix}`);
  } finally {
    discard();
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}
