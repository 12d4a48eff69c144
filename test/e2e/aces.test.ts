import { expect, test } from 'vitest';
import { sharedStage } from '../support/discord/stage.js';

const { discord } = await sharedStage();

const add = (stats, options) => discord.command('ship add', { name: 'Kestrel', stats, ...options });

test('speed autocomplete sends numbers, and one can be picked', async () => {
  await add('speed=41');
  const [fastest] = await discord.suggest('speed', { speed: '' });
  expect(fastest).toEqual({ name: '61', value: 61 });
  expect((await discord.command('speed', { speed: fastest.value })).content).toContain('goes speed 61');
});

test('impulses are called in one message, and the end of the turn gets its own', async () => {
  await add('speed=110');
  const call = await discord.command('turn next', { step: 'impulse' });
  for (const impulse of [2, 3]) {
    expect(await discord.press(call, 'Next impulse')).toBe(call);
    expect(call.content).toContain(`Turn 1, impulse ${impulse}`);
  }
  expect(await discord.press(call, 'Skip to next event')).toBe(call);
  expect(call.content).toContain('Turn 1, impulse 32');
  const report = await discord.press(call, 'End turn');
  expect(await discord.press(report, 'Next impulse')).not.toBe(report);
  expect(report.content).toContain('Turn 2');
});

test('a sealed order is private', async () => {
  await add('speed=40');
  await discord.command('table rule', { name: 'aces.sealed', value: 'yes' });
  expect((await discord.command('speed', { speed: 53 })).private).toBe(true);
});

test('a turn of 200 ships fits, with every ship in the attachment', async () => {
  for (const letter of 'ABCDEFGHIJ') await add('speed=500', { name: `Wing ${letter}`, count: 20 });
  const report = await discord.command('turn next');
  expect(report.content).toMatch(/^\*\*Turn 2\*\*\n\d+ checks: /);
  const [{ name, data }] = report.files;
  expect(name).toBe('reply.txt');
  expect(data.toString().match(/for its engines/g)).toHaveLength(200);
});

test('a long plan fits, with its chart and every turn attached', async () => {
  await add('warp=40+40 move-cost=20');
  const { files } = await discord.command('transwarp plan', { speed: 900 });
  expect(files.map(({ name }) => name)).toEqual(['plan.png', 'reply.txt']);
  expect(files[1].data.toString()).toMatch(/- Turn \d+: 900 /);
});
