import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { clockOutBy, givenUp, unawaited, until } from '../support/discord/faults.js';
import { ownStage } from '../support/discord/stage.js';
import { newChannel, newGuild } from '../support/discord/world.js';

const HOUR = 3_600_000;

const hit = (discord, points) => discord.command('ship damage', { ship: 'Orca', points });
const hull = async (discord) => (await discord.command('ship list')).text.match(/(\d+)\/60/)[1];

async function withOrca(env) {
  const stage = await ownStage();
  const bot = await stage.start({ env });
  const added = await stage.discord.command('ship add', { name: 'Orca', class: 'sub', stats: 'hull=60' });
  return { bot, added, discord: stage.discord, gateway: stage.discord.gateway };
}

/** Gives a function that lets the bot resume. */
function cutOff(gateway, options, session = gateway.sessions[0]) {
  let mend = () => undefined;
  gateway.beforeResume = new Promise((resolve) => {
    mend = resolve;
  });
  session.drop(options);
  return mend;
}

const besides = (discord, pattern) => discord.takeViolations().filter((violation) => !pattern.test(violation));

test.each([
  ['right', 0],
  ['an hour fast', HOUR],
  ['an hour slow', -HOUR],
])('a resume replays what was answered, too late and in time, with a clock that is %s', async (_, error) => {
  const { bot, added, discord, gateway } = await withOrca(clockOutBy(error));
  // A form cannot follow a deferral, so this shows that the bot does not take every interaction for a late one.
  expect((await discord.press(added, 'Edit')).values.name).toBe('Orca');
  await hit(discord, 1);
  const mend = cutOff(gateway, { overlap: 1 });
  const late = unawaited(discord, hit(discord, 2));
  await expect(late.answer).rejects.toThrow('no response');
  const inTime = hit(discord, 4);
  mend();

  expect((await inTime).private).toBe(false);
  expect((await givenUp(bot, late)).err.code).toBe(10062);
  expect(await hull(discord)).toBe('55');
  expect([gateway.identifies, gateway.resumes, discord.posts.messages]).toEqual([1, 1, []]);
  expect(besides(discord, /no response|10062|40060/)).toEqual([]);
});

test('a slow clock does not let in a late interaction that is the first the bot has seen', async () => {
  const stage = await ownStage();
  const { discord } = stage;
  const bot = await stage.start({ env: clockOutBy(-HOUR) });
  const mend = cutOff(discord.gateway);
  const late = unawaited(discord, discord.command('ship add', { name: 'Kestrel' }));
  await expect(late.answer).rejects.toThrow('no response');
  mend();
  await givenUp(bot, late);
  expect((await discord.command('ship list')).content).toContain('No ships');
  expect(besides(discord, /no response|10062/)).toEqual([]);
});

test('an interaction that comes again after /table delete does nothing, soon or long after', async () => {
  const { bot, added, discord } = await withOrca();
  const { exchange } = added;
  await discord.press(await discord.command('table delete'), 'Delete everything');
  // Each delivery gets a line in the log, and in the end the bot has forgotten the id and asks Discord.
  const seen = () => bot.log.filter(({ interaction }) => interaction === exchange.interaction.id);
  for (let deliveries = 1; !seen().at(-1)?.err; deliveries++) {
    discord.redeliver(exchange);
    await until(() => seen().length === deliveries);
    expect((await discord.command('ship list')).content).toContain('No ships');
    await sleep(500);
  }
  expect(seen().at(-1).err.code).toBe(40060);
  expect(besides(discord, /40060/)).toEqual([]);
});

test('after an invalid session the bot logs in again, though Discord turns the first try away', async () => {
  const { bot, discord, gateway } = await withOrca();
  gateway.crowded = 1;
  gateway.sessions[0].invalidate();
  await until(() => gateway.identifies === 2 || bot.stderr);
  expect(bot.stderr).toBe('');
  await hit(discord, 1);
  expect(await hull(discord)).toBe('59');
  expect(gateway.startLimit.remaining).toBe(997);
});

test('a start finishes though one shard is resuming as the last comes in', async () => {
  const stage = await ownStage();
  const { discord } = stage;
  const { gateway } = discord;
  const [first, last] = [newGuild(0, 2), newGuild(1, 2)];
  Object.assign(gateway, { shards: 2, guilds: new Set([first, last]), unavailable: new Set([last]) });
  const bot = stage.launch({ env: { HEALTH_PORT: '0' } });
  const { port } = await bot.logged('serving /healthz and /metrics');
  const reach = (...shards) =>
    until(async () => {
      const health = await (await fetch(`http://127.0.0.1:${port}/healthz`)).json();
      return shards.every((up, id) => health.shards[id] === up);
    });
  await reach(true);
  await until(() => gateway.identifies === 2);
  const mend = cutOff(gateway, {}, gateway.sessionOf(first));
  await reach(false);
  gateway.createGuild(last);
  await reach(false, true);
  mend();
  await reach(true, true);
  expect((await discord.command('ship list', {}, { channel: newChannel(first) })).content).toContain('No ships');
});

test('an event that discord.js cannot read is logged, and play goes on', async () => {
  const { bot, added, discord, gateway } = await withOrca();
  gateway.dispatch('INTERACTION_CREATE', { ...added.exchange.interaction, entitlements: null });
  expect((await bot.logged('an error was not handled')).err.type).toBe('TypeError');
  // The stage fails any test that leaves this line in the log.
  bot.stdout = '';
  expect(await hull(discord)).toBe('60');
});
