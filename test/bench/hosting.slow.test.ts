import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Bot } from '../../dist/bench/hosting/bot.js';
import { BOOKKEEPING, MAP_BATTLE } from '../../dist/bench/hosting/script.js';
import { checkStored } from '../../dist/bench/hosting/stored.js';
import { newWorld } from '../../dist/bench/hosting/world.js';

async function started(program, variables, mix = BOOKKEEPING) {
  const folder = mkdtempSync(join(tmpdir(), 'astrogator-'));
  const bot = new Bot(newWorld(1, 1), mix);
  onTestFinished(async () => {
    await bot.kill();
    rmSync(folder, { recursive: true });
  });
  await bot.start(new URL(`../../dist/${program}`, import.meta.url), folder, variables);
  return { bot, table: bot.tables[0], file: join(folder, 'data/astrogator.sqlite') };
}

test("every step of the benchmark's script is accepted and stored, and a miscount is caught", async () => {
  const { bot, table, file } = await started('src/main.js');
  await table.playTo(43);
  await bot.kill();
  await expect(checkStored(file, bot)).resolves.toBeUndefined();
  await expect(checkStored(file, { ...bot, tables: [{ id: table.id, actions: 44 }] })).rejects.toThrow(
    '43 commits and 20 ships',
  );
});

test('every other action of the map mix draws a picture, and each is stored', async () => {
  const { bot, table, file } = await started('src/main.js', {}, MAP_BATTLE);
  await table.playTo(4);
  const drew = [];
  while (drew.length < 12) drew.push((await table.act()).picture > 5000);
  expect(drew.filter(Boolean)).toHaveLength(6);
  await bot.kill();
  await expect(checkStored(file, bot)).resolves.toBeUndefined();
});

test('a refusal stops the benchmark, and is not counted', async () => {
  const { table } = await started('src/main.js', { RATE_LIMIT: '1' });
  await expect(table.playTo(2)).rejects.toThrow('was refused');
  expect(table.actions).toBe(1);
});

test('the bare bot sends a reply of the size that it is given', async () => {
  const { table } = await started('bench/hosting/bare.js', { REPLY_BYTES: '400' });
  expect(await table.act()).toEqual({ text: 400, picture: 0 });
});
