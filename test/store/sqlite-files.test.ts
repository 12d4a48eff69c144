import { copyFileSync, mkdirSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { SqliteAdapter } from '../../src/store/sqlite/adapter.js';
import { scratchFolder } from '../support/folder.js';
import { openHost, seatAt } from '../support/table.js';

async function playedAt(path) {
  const lines = [];
  const adapter = new SqliteAdapter(path, pino({}, { write: (line) => lines.push(JSON.parse(line).msg) }));
  onTestFinished(() => adapter.disconnect());
  const gm = seatAt(openHost(adapter));
  await gm.run('/ship add Viper');
  return { gm, lines };
}

function replace(path) {
  copyFileSync(path, `${path}.copy`);
  renameSync(`${path}.copy`, path);
}

test.each([
  ['is deleted', (path) => rmSync(path)],
  ['is replaced', replace],
  ['loses its -wal file', (path) => rmSync(`${path}-wal`)],
  ['loses its -shm file', (path) => rmSync(`${path}-shm`)],
  ['loses its folder', (path) => rmSync(dirname(path), { recursive: true })],
])('once the database %s, not one more action is confirmed', async (_, fault) => {
  const path = join(scratchFolder(), 'data', 'store.sqlite');
  const { gm, lines } = await playedAt(path);
  fault(path);
  for (const line of ['/roll 2d6', '/ship add Wasp', '/ship list'])
    expect(await gm.say(line)).toMatchObject({ refused: true, plain: expect.stringContaining('nothing was done') });
  expect(lines).toEqual([expect.stringContaining('a file of the SQLite store is gone')]);
});

test('what a deleted -wal file held is saved to the database at once', async () => {
  const path = join(scratchFolder(), 'store.sqlite');
  const { gm } = await playedAt(path);
  rmSync(`${path}-wal`);
  await gm.say('/roll 2d6');
  copyFileSync(path, `${path}.copy`);
  const copy = new SqliteAdapter(`${path}.copy`);
  expect((await copy.snapshot([], ['ship:table:']))[0].value).toContain('Viper');
  await copy.disconnect();
});

test('play goes on once a file that was moved is back', async () => {
  const path = join(scratchFolder(), 'store.sqlite');
  const { gm } = await playedAt(path);
  renameSync(path, `${path}.moved`);
  expect((await gm.say('/roll 2d6')).refused).toBe(true);
  renameSync(`${path}.moved`, path);
  await expect.poll(async () => (await gm.say('/roll 2d6')).refused, { timeout: 30_000 }).toBe(false);
});

test('behind a symbolic link, the files beside its target are the ones watched', async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'real'));
  symlinkSync(join(folder, 'real', 'store.sqlite'), join(folder, 'link.sqlite'));
  const { gm } = await playedAt(join(folder, 'link.sqlite'));
  rmSync(join(folder, 'real', 'store.sqlite-wal'));
  expect((await gm.say('/roll 2d6')).refused).toBe(true);
});
