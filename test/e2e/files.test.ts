import { expect, onTestFinished, test, vi } from 'vitest';
import { sharedStage } from '../support/discord/stage.js';
import { newChannel } from '../support/discord/world.js';

const { discord } = await sharedStage();

test.each(['table', 'fleet'])('a %s is exported from one channel and imported in another', async (name) => {
  await discord.command('ship add', { name: 'Kestrel' });
  const [{ name: filename, data }] = (await discord.command(`${name} export`)).files;
  const seat = { channel: newChannel() };
  await discord.command(`${name} import`, { file: discord.attach(filename, data) }, seat);
  expect(await discord.suggest('ship show', { ship: '' }, seat)).toMatchObject([{ value: 'Kestrel' }]);
});

test('an oversized file is refused in private, with the limit', async () => {
  const file = discord.attach('big.csv', Buffer.alloc(2 * 1024 * 1024 + 1, 'a'));
  const message = await discord.command('fleet import', { file });
  expect(message).toMatchObject({ private: true, content: expect.stringContaining('limit of 2 MB') });
});

test('a slow download is deferred, happens once, and does not hold up the table', async () => {
  const file = discord.attach('slow.csv', 'name\nRaptor');
  const downloads = () => discord.requests.filter(({ path }) => path.endsWith('slow.csv')).length;
  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  discord.intercept = ({ path }) => path.endsWith('slow.csv') && held;
  onTestFinished(() => {
    discord.intercept = undefined;
  });
  const importing = discord.command('fleet import', { file });
  const exchange = [...discord.exchanges.values()].at(-1);
  await vi.waitUntil(() => exchange.steps.length > 0, 10_000);
  expect((await discord.command('ship add', { name: 'Kestrel' })).content).toContain('Added Kestrel');
  release();
  expect((await importing).content).toContain('Imported 1 ship');
  expect(exchange.steps).toEqual(['defer', 'edit']);
  expect(downloads()).toBe(1);
});
