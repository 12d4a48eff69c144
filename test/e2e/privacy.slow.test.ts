import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { Rejection } from '../support/discord/rejection.js';
import { ownStage } from '../support/discord/stage.js';
import { GUILD_ID, newChannel, newThread, TOKEN } from '../support/discord/world.js';

const PATIENCE = { timeout: 30_000 };

function storeOf({ folder }) {
  const database = new Database(join(folder, 'store.sqlite'));
  onTestFinished(() => void database.close());
  return {
    keys: (like) => database.prepare('SELECT key FROM keyv WHERE key LIKE ?').pluck().all(like),
    get: (key) => database.prepare('SELECT value FROM keyv WHERE key = ?').pluck().get(key),
    set: (key, value) => database.prepare('UPDATE keyv SET value = ? WHERE key = ?').run(value, key),
  };
}

test("a channel's data goes with it and its threads, and a server's after its grace period", async () => {
  const stage = await ownStage();
  const { discord } = stage;
  await stage.start();
  const store = storeOf(stage);
  const [doomed, spared] = [newChannel(), newChannel()];
  const [inner, lone] = [newThread(doomed), newThread(spared)];
  for (const channel of [doomed, spared, inner, lone])
    await discord.command('ship add', { name: 'Kestrel' }, { channel });
  await discord.command('fleet save', { name: 'Patrol' }, { channel: spared });

  discord.deleteChannel({ id: doomed.parent_id, type: 4, name: 'category', guild_id: GUILD_ID });
  discord.deleteChannel(doomed);
  discord.deleteChannel(lone);
  await expect.poll(() => store.keys('table:%'), PATIENCE).toEqual([`table:${spared.id}`]);
  for (const { id } of [doomed, inner, lone]) expect(store.keys(`%${id}%`)).toEqual([]);

  discord.gateway.deleteGuild(GUILD_ID);
  await stage.bot.logged('the bot is out of a server, whose games are kept for now');
  await stage.bot.stop();
  const key = `presence:${GUILD_ID}`;
  const presence = JSON.parse(store.get(key));
  store.set(key, JSON.stringify({ ...presence, leftAt: presence.leftAt - 30 * 86_400_000 }));
  discord.intercept = ({ path }) => {
    if (path.endsWith(`/guilds/${GUILD_ID}`)) throw new Rejection(404, 10004, 'Unknown Guild');
  };
  await (await stage.start()).logged("a server's games were deleted");
  expect(store.keys('%')).toEqual([`revision:${spared.id}`]);
});

test('a log at trace level, with errors in it, has no token, no secret and nothing that was typed', async () => {
  const stage = await ownStage();
  const { discord } = stage;
  const bot = await stage.start({ env: { LOG_LEVEL: 'trace' } });
  const store = storeOf(stage);
  const { id } = discord.channel;
  const card = await discord.command('ship add', { name: 'Zyzzyva', class: 'sub' });
  await discord.submit(await discord.press(card, 'Edit'), { name: 'Zyzzyva Two' });
  await discord.command('roll', { expression: '2d6 # zyzzyva', secret: true });
  await discord.command('roll', { expression: 'zyzzyva +' });
  await discord.suggest('ship show', { ship: 'Zyzzy' });
  await discord.command('table import', { file: discord.attach('zyzzyva.json', '{"zyzzyva":') });
  await discord.command('campaign create');
  const [table, campaign] = [`table:${id}`, `campaign:${id}:now`];
  const secrets = [JSON.parse(store.get(table)).ledger.secret, JSON.parse(store.get(campaign)).secret];

  // Discord turns away an answer that has the dice secret in it.
  discord.intercept = ({ path }) => {
    if (path.endsWith('/callback')) throw new Rejection(404, 10062, 'Unknown interaction');
  };
  discord.command('fair reveal').catch(() => undefined);
  await bot.logged('an answer did not reach Discord');
  discord.intercept = undefined;
  secrets.push(JSON.parse(store.get(table)).ledger.secret);

  const spoils = [(text) => text.slice(0, -9), (text) => text.replace('"secret":"', '"Zyzzyva":1,"secret":"zyzzyva')];
  for (const key of [campaign, table]) {
    const sound = store.get(key);
    for (const spoil of spoils) {
      store.set(key, spoil(sound));
      expect((await discord.command('campaign status')).content).toContain('damaged');
    }
  }
  await bot.stop();

  expect(bot.log.filter(({ err }) => err).length).toBeGreaterThanOrEqual(5);
  const written = `${bot.stdout}${bot.stderr}`.toLowerCase();
  for (const hidden of [TOKEN, ...discord.exchanges.keys(), ...secrets, 'zyzzy'])
    expect(written).not.toContain(hidden.toLowerCase());
});
