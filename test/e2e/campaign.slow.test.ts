import { expect, test, vi } from 'vitest';
import { SqliteAdapter } from '../../src/store/sqlite/adapter.js';
import { loadOpenApi, OPENAPI } from '../support/discord/openapi.js';
import { ownStage } from '../support/discord/stage.js';
import { blue, gm, red } from '../support/discord/world.js';
import { openHost, seatAt } from '../support/table.js';
import { plant, recordOf, storedRecord } from '../warpwar/support/campaign.js';
import { campaignWith, ship } from '../warpwar/support/state.js';

const WAIT = { timeout: 30_000 };

function beside({ folder, discord }) {
  return seatAt(openHost(new SqliteAdapter(`${folder}/store.sqlite`)), { table: discord.channel.id });
}

function noticeOf({ exchange }) {
  return vi.waitUntil(() => exchange.followUps[0], WAIT);
}

test('a channel plays a turn by its buttons, and the next resolves at a deadline that passed while the bot was down', async () => {
  const stage = await ownStage();
  const { discord } = stage;
  await stage.start();
  const lobby = await discord.command('campaign create', { deadline: '24h' });
  await discord.press(lobby, 'Join', { user: red });
  const open = await noticeOf(await discord.press(lobby, 'Start'));
  expect(open).toMatchObject({ private: false, pings: [red.id] });

  expect((await discord.command('order build', { design: 'PD5 B3' }, { user: red })).private).toBe(true);
  await discord.press(open, 'Ready', { user: red });
  const last = await discord.press(open, 'Ready', { user: gm });
  const done = await noticeOf(last);
  expect([last.private, done.private, done.pings]).toEqual([true, false, [red.id]]);
  const report = await discord.press(done, 'My report', { user: red });
  expect([report.private, report.files[0].type]).toEqual([true, 'image/png']);

  await stage.bot.stop('SIGKILL');
  const record = await storedRecord(beside(stage));
  await plant(beside(stage), { ...record, clock: { ...record.clock, since: record.clock.since - 25 * 3_600_000 } });
  await stage.start();
  const posted = await vi.waitUntil(() => discord.posts.messages[0], WAIT);
  expect([posted.content, posted.pings]).toEqual([expect.stringMatching(/Turn 2 is done/), [gm.id, red.id]]);
  expect((await discord.press(posted, 'My orders', { user: red })).private).toBe(true);
});

test('a live battle is called by DM, and a win at a deadline is posted with its map and its dice', async () => {
  const stage = await ownStage();
  const { discord } = stage;
  const ships = [ship('red', 1, 909, 'PD5 B3'), ship('blue', 1, 909, 'PD5 B3')];
  const record = recordOf(campaignWith({ rules: { battles: 'live', lastTurn: 1 }, ships }));
  record.players[0].user = red.id;
  record.players[1].user = blue.id;
  await plant(beside(stage), record);
  await stage.start();
  expect((await noticeOf(await discord.command('campaign resolve'))).pings).toEqual([]);
  await vi.waitUntil(() => discord.posts.messages.length === 2, WAIT);
  expect(discord.posts.messages.map(({ recipient }) => recipient)).toEqual([red.id, blue.id]);
  expect(discord.posts.messages[0].content).toContain(`<#${discord.channel.id}>`);

  const waiting = await storedRecord(beside(stage));
  await plant(beside(stage), { ...waiting, clock: { ...waiting.clock, allowed: 1 } });
  const end = await vi.waitUntil(() => discord.posts.messages[2], WAIT);
  expect(end.files.map(({ name }) => name.split('.').at(-1))).toEqual(['png', 'json']);
  if (OPENAPI) expect(discord.requests.filter(({ body }) => body).flatMap(loadOpenApi())).toEqual([]);
});

test('the end of a live turn is not a follow-up, which would show the channel who was fighting', async () => {
  const stage = await ownStage();
  const { discord } = stage;
  const ships = [ship('red', 1, 909, 'PD5 B3'), ship('blue', 1, 909, 'PD5 B3')];
  const record = recordOf(campaignWith({ rules: { battles: 'live' }, ships }));
  Object.assign(record.players[0], { user: red.id, quiet: true });
  Object.assign(record.players[1], { user: blue.id, quiet: true });
  await plant(beside(stage), record);
  await stage.start();
  await noticeOf(await discord.command('campaign resolve'));
  await discord.command('order battle', { seal: 'battle' }, { user: blue });
  const sealed = await discord.command('order battle', { seal: 'battle' }, { user: red });
  expect(sealed.content).toMatch(/turn 1 is done/);
  const done = await vi.waitUntil(() => discord.posts.messages[0], WAIT);
  expect([done.content, sealed.exchange.followUps]).toEqual([expect.stringMatching(/Turn 1 is done/), []]);
});
