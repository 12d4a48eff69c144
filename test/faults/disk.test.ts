import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { ownStage } from '../support/discord/stage.js';
import { newChannel } from '../support/discord/world.js';
import { canRun, done, journalIn, limitFiles, NO_PRLIMIT, refused, rowsOf, shipsIn } from '../support/faults.js';
import { inOwnMounts, NO_MOUNTS } from '../support/mounts.js';

const NOT_SAVED = /could not be saved, so nothing was done/;
/** With `-D` the traced program keeps the process id, so the stage can stop it. */
const STRACE = ['strace', '-D', '-f', '--seccomp-bpf', '-o', '/dev/null', '-e', 'trace=fsync,fdatasync'];
const WAIT = { timeout: 30_000 };

function add(discord, name, where) {
  return discord.command('ship add', { name, class: 'fighter' }, where);
}

/** Every kind of write is refused, at once and at several tables, while reading goes on. */
async function expectOnlyReads(discord) {
  await Promise.all([
    refused(add(discord, 'Lost'), NOT_SAVED),
    refused(discord.command('undo'), NOT_SAVED),
    refused(discord.command('fleet save', { name: 'Lost' }), NOT_SAVED),
    refused(discord.command('roll', { expression: '2d6' }, { channel: newChannel() }), NOT_SAVED),
    refused(discord.command('campaign create', {}, { channel: newChannel() }), NOT_SAVED),
  ]);
  expect((await done(discord.command('ship list'))).text).toContain('Viper');
}

test('on a full disk nothing is done, and play goes on once there is room', async ({ skip }) => {
  skip(NO_MOUNTS, 'a small disk needs unshare and user namespaces');
  const stage = await ownStage();
  const { discord, folder } = stage;
  mkdirSync(`${folder}/disk`);
  const bot = await stage.start({
    through: inOwnMounts('mount -t tmpfs -o size=2m tmpfs disk'),
    env: { STORE_URL: 'sqlite:disk/store.sqlite' },
  });
  await done(add(discord, 'Viper'));

  const filler = `/proc/${bot.pid}/cwd/disk/filler`;
  expect(() => writeFileSync(filler, Buffer.alloc(2 * 2 ** 20))).toThrow(/ENOSPC/);
  await expectOnlyReads(discord);
  expect((await bot.logged('a request failed')).err.cause.message).toMatch(/disk is full/);

  rmSync(filler);
  await done(add(discord, 'Wasp'));
  expect((await discord.command('log')).content).toMatch(/^(?!.*Lost).*Wasp.*Viper/s);
});

test('a disk that takes no writes, or only part of one, leaves no trace of what was refused', async ({ skip }) => {
  skip(NO_PRLIMIT, 'failing a write needs prlimit');
  const stage = await ownStage();
  const { discord, folder } = stage;
  const bot = await stage.start();
  await done(add(discord, 'Viper'));
  const before = rowsOf(stage);

  for (const bytes of [0, statSync(`${folder}/store.sqlite-wal`).size + 5000]) {
    limitFiles(bot, bytes);
    await expectOnlyReads(discord);
  }
  limitFiles(bot, 'unlimited');
  expect(rowsOf(stage)).toEqual(before);
  await done(add(discord, 'Wasp'));

  // A restart reads the write-ahead log afresh, with the torn write at its end.
  limitFiles(bot, statSync(`${folder}/store.sqlite-wal`).size + 5000);
  await refused(add(discord, 'Lost'), NOT_SAVED);
  await stage.restart('SIGKILL');
  expect(shipsIn(rowsOf(stage), discord.channel).map(({ name }) => name)).toEqual(['Viper', 'Wasp']);
  expect(journalIn(rowsOf(stage), discord.channel)).toHaveLength(2);
});

test('a failed fsync is "not confirmed", and the next action goes through', async ({ skip }) => {
  skip(!canRun(...STRACE, 'true'), 'failing an fsync needs strace');
  const stage = await ownStage();
  const { discord, folder } = stage;
  await stage.start();
  await done(add(discord, 'Viper'));
  await stage.bot.stop('SIGKILL');
  const failOnce = ['-P', `${folder}/store.sqlite-wal`, '-e', 'inject=fsync,fdatasync:error=EIO:when=1'];
  await stage.start({ through: [...STRACE, ...failOnce] });
  await refused(add(discord, 'Moth'), /not confirmed/);
  await done(add(discord, 'Wasp'));
});

test('a log on a disk that takes no writes stops nothing, and catches up afterwards', async ({ skip }) => {
  skip(NO_PRLIMIT, 'failing a write needs prlimit');
  const stage = await ownStage();
  const { discord, folder } = stage;
  const log = () => readFileSync(`${folder}/log`, 'utf8');
  writeFileSync(`${folder}/log`, '');
  const bot = stage.launch({ through: ['sh', '-c', 'exec "$@" > log 2>&1', 'sh'] });
  await vi.waitUntil(() => log().includes('"ready"'), WAIT);

  limitFiles(bot, log().length + 20);
  for (const name of ['Gnat', 'Moth']) await refused(add(discord, name), NOT_SAVED);
  limitFiles(bot, 'unlimited');
  await done(add(discord, 'Viper'));
  expect(await bot.stop()).toBe(0);
  const lines = log().trim().split('\n');
  expect(lines.filter((line) => JSON.parse(line).msg === 'a request failed')).toHaveLength(2);
});

test('a log whose reader has gone stops nothing', async () => {
  const stage = await ownStage();
  const bot = await stage.start();
  bot.closeOutput();
  await done(add(stage.discord, 'Viper'));
  // Stopping is logged at any level.
  expect(await bot.stop()).toBe(0);
  expect(bot.stderr).toBe('');
});

test('a deleted database is noticed with nobody playing, in the log and /healthz, and nothing more is done', async () => {
  const stage = await ownStage();
  const bot = await stage.start({ env: { HEALTH_PORT: '0' } });
  const { port } = await bot.logged('serving /healthz and /metrics');
  await done(add(stage.discord, 'Viper'));
  rmSync(`${stage.folder}/store.sqlite`);
  await expect.poll(() => bot.stdout, WAIT).toContain('a file of the SQLite store is gone');
  const health = await fetch(`http://127.0.0.1:${port}/healthz`);
  expect([health.status, (await health.json()).store]).toEqual([503, false]);
  await refused(add(stage.discord, 'Lost'), /nothing was done/);
});
