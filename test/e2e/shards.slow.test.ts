import { expect, test } from 'vitest';
import { until } from '../support/discord/faults.js';
import { makeOverdue, startCampaign } from '../support/discord/overdue.js';
import { ownStage } from '../support/discord/stage.js';
import { gm, newChannel, newDm, newGuild } from '../support/discord/world.js';

const WAITING = "waiting to log in, as the day's log-ins are running low";

const shardsOf = ({ sessions }) => sessions.map(({ shard, count }) => `${shard}/${count}`).sort();

/** A channel in a server of each shard. */
function channelsOn(gateway, count) {
  gateway.guilds = new Set(Array.from({ length: count }, (_, shard) => newGuild(shard, count)));
  return [...gateway.guilds].map((guild) => newChannel(guild));
}

async function requestsDone(bot) {
  const { port } = await bot.logged('serving /healthz and /metrics');
  const metrics = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
  return Number(metrics.match(/^astrogator_requests_total\{action="ship add",outcome="done"\} (\d+)/m)?.[1] ?? 0);
}

test('two processes with a shard each share a store, and a deadline is announced once', async () => {
  const stage = await ownStage();
  const { discord } = stage;
  const channels = channelsOn(discord.gateway, 2);
  const bots = ['0', '1'].map((SHARD_IDS) => stage.launch({ env: { SHARD_COUNT: '2', SHARD_IDS, HEALTH_PORT: '0' } }));
  await Promise.all(bots.map((bot) => bot.logged('ready')));
  expect(shardsOf(discord.gateway)).toEqual(['0/2', '1/2']);
  expect(discord.requests.filter(({ method }) => method === 'PUT')).toHaveLength(1);

  for (const channel of [...channels, newDm(gm)]) await discord.command('ship add', { name: 'Kestrel' }, { channel });
  expect(await Promise.all(bots.map(requestsDone))).toEqual([2, 1]);

  for (const channel of channels) await startCampaign(discord, channel);
  for (const channel of channels) await makeOverdue(stage, channel);
  await until(() => discord.posts.messages.length >= 2);
  // A bot finishes the round that it is on before it stops, so any second notice would be here by then.
  expect(await Promise.all(bots.map((bot) => bot.stop()))).toEqual([0, 0]);
  expect(discord.posts.messages.map(({ seat }) => seat.channel.id).sort()).toEqual(channels.map(({ id }) => id).sort());
  for (const { content } of discord.posts.messages) expect(content).toMatch(/Turn 1 is done/);
});

test.each(['before', 'after'])(
  'a process with no first shard makes commands tappable if they are registered %s it starts',
  async (when) => {
    const stage = await ownStage();
    const { discord } = stage;
    const [, channel] = channelsOn(discord.gateway, 2);
    const register = () => stage.launch({ args: ['register'] }).exited;
    if (when === 'before') await register();
    await stage.start({ env: { SHARD_COUNT: '2', SHARD_IDS: '1' } });
    if (when === 'after') await register();
    const { id } = discord.registry.list().find(({ name }) => name === 'ship');
    const hint = async () => (await discord.command('ship list', {}, { channel })).content;
    if (when === 'after') await until(async () => (await hint()).includes('</'));
    expect(await hint()).toContain(`</ship add:${id}>`);
  },
);

test('with no setting, one process runs as many shards as Discord recommends', async () => {
  const stage = await ownStage();
  const { discord } = stage;
  const channels = channelsOn(discord.gateway, 3);
  Object.assign(discord.gateway, { shards: 3, refuseCount: (count) => count < 3 && 4011 });
  await stage.start();
  expect(shardsOf(discord.gateway)).toEqual(['0/3', '1/3', '2/3']);
  for (const channel of channels)
    expect((await discord.command('ship add', { name: 'Kestrel' }, { channel })).content).toContain('Added Kestrel');
});

test.each([
  [4011, { SHARD_COUNT: '2' }, /^SHARD_COUNT is too low.*\n$/],
  [4010, { SHARD_COUNT: '2', SHARD_IDS: '1' }, /^SHARD_COUNT was refused.*\n$/],
  [4011, {}, /^Discord now wants another count of shards.*\n$/],
])('a close with %i under %j is one line', async (code, env, line) => {
  const stage = await ownStage();
  stage.discord.gateway.refuseCount = () => code;
  const bot = stage.launch({ env });
  expect(await bot.exited).toBe(1);
  expect(bot.stderr).toMatch(line);
});

test('the line is written even if the client never reports that it has closed', async () => {
  const stage = await ownStage();
  stage.discord.gateway.refuseCount = () => 4011;
  const stuck = new URL('../support/discord/stuck-client.mjs', import.meta.url);
  const bot = stage.launch({ env: { SHARD_COUNT: '1', NODE_OPTIONS: `--import ${stuck}` } });
  expect([await bot.exited, bot.stderr]).toEqual([1, expect.stringMatching(/^SHARD_COUNT is too low.*\n$/)]);
});

test.each([0, 20])('with %i log-ins left, a start waits for the next day, and can be stopped', async (remaining) => {
  const stage = await ownStage();
  const { gateway } = stage.discord;
  Object.assign(gateway.startLimit, { remaining, reset_after: 7_200_000 });
  const bot = stage.launch();
  expect(await bot.logged(WAITING)).toMatchObject({ remaining, seconds: 7200 });
  expect(await bot.stop()).toBe(0);
  expect([gateway.identifies, gateway.startLimit.remaining]).toEqual([0, remaining]);
});

test('a lost session waits too when the log-ins are low, and logs in once they are renewed', async () => {
  const stage = await ownStage();
  const { gateway } = stage.discord;
  Object.assign(gateway.startLimit, { remaining: 21, reset_after: 100 });
  const bot = await stage.start();
  gateway.sessions[0].invalidate();
  await until(() => bot.log.some(({ msg, remaining }) => msg === WAITING && remaining === 20));
  expect(gateway.identifies).toBe(1);
  gateway.startLimit.remaining = 1000;
  await until(() => gateway.identifies === 2);
  expect((await stage.discord.command('ship list')).content).toContain('No ships');
});
