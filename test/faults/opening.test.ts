import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import { pino } from 'pino';
import { expect, test } from 'vitest';
import { UnusableRecord } from '../../src/store/errors.js';
import { openStore } from '../../src/store/open.js';
import { SqliteAdapter } from '../../src/store/sqlite/adapter.js';
import { ownStage } from '../support/discord/stage.js';
import { canRun, NO_PRLIMIT } from '../support/faults.js';
import { scratchFolder } from '../support/folder.js';
import { inOwnMounts, NO_MOUNTS } from '../support/mounts.js';

const READ_ONLY = /that is read-only .*Let this user write/;
const DAMAGED = /that is damaged .*astrogator restore/;

async function stageWithStore() {
  const stage = await ownStage();
  const path = `${stage.folder}/store.sqlite`;
  const adapter = new SqliteAdapter(path);
  await adapter.setMany(Array.from({ length: 200 }, (_, n) => ({ key: `key:${n}`, value: `"${'x'.repeat(200)}"` })));
  await adapter.disconnect();
  return { stage, path };
}

async function expectRefusal({ stage, path }, words, through) {
  const before = readFileSync(path);
  const bot = stage.launch({ through });
  expect(await bot.exited).toBe(1);
  expect(bot.stderr).toMatch(/^STORE_URL names a store .+\n$/);
  expect(bot.stderr).toMatch(words);
  expect(stage.discord.requests).toEqual([]);
  expect(readFileSync(path).equals(before)).toBe(true);
}

test('a store on a read-only mount is named at start-up', async ({ skip }) => {
  skip(NO_MOUNTS, 'a read-only mount needs unshare and user namespaces');
  const through = inOwnMounts('mount --bind "$PWD" "$PWD" && mount -o remount,bind,ro "$PWD"');
  await expectRefusal(await stageWithStore(), READ_ONLY, through);
});

test('a store that the user may not write to is named at start-up', async ({ skip }) => {
  // In a user namespace of its own, root is held to a file's mode like anyone else.
  const through = process.getuid?.() === 0 ? ['unshare', '--user'] : [];
  skip(through.length > 0 && !canRun(...through, 'true'), 'root may write to anything, without user namespaces');
  const made = await stageWithStore();
  chmodSync(made.path, 0o400);
  await expectRefusal(made, READ_ONLY, through);
});

test('a disk that takes no writes is named at start-up', async ({ skip }) => {
  skip(NO_PRLIMIT, 'failing a write needs prlimit');
  await expectRefusal(await stageWithStore(), /full or failing .*Make room/, ['prlimit', '--fsize=0']);
});

test.each([
  ['cut short', (file) => file.subarray(0, file.length / 2)],
  ['overwritten in the middle', (file) => file.fill(0xff, 5 * 4096, 6 * 4096)],
])('a database that is %s is named at start-up, and left as it is', async (_, spoil) => {
  const made = await stageWithStore();
  writeFileSync(made.path, spoil(readFileSync(made.path)));
  await expectRefusal(made, DAMAGED);
});

test('a page that goes bad after start-up reads as damage, and the other pages still read', async () => {
  const { path } = await stageWithStore();
  const store = await openStore(`sqlite:${path}`, pino());
  writeFileSync(path, readFileSync(path).fill(0xff, 5 * 4096, 6 * 4096));
  const reads = await Promise.all(Array.from({ length: 200 }, (_, n) => store.get(`key:${n}`).catch((error) => error)));
  const failures = reads.filter((read) => read !== 'x'.repeat(200));
  expect(new Set(failures.map((error) => error.constructor))).toEqual(new Set([UnusableRecord]));
  expect(failures.length).toBeLessThan(20);
  await store.close();
});

test('a new file that another process is still setting up is waited for', async () => {
  const path = `${scratchFolder()}/store.sqlite`;
  const other = new Database(path);
  other.exec('BEGIN IMMEDIATE');
  setTimeout(() => other.close(), 30);
  const store = await openStore(`sqlite:${path}`, pino());
  expect(await store.scan('')).toEqual([]);
  await store.close();
});
