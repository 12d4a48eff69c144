import { describe, expect, test, vi } from 'vitest';
import { ownStage } from '../support/discord/stage.js';
import { NO_REDIS, ownRedis, relayTo } from '../support/redis.js';
import { openHost, seatAt } from '../support/table.js';

const LOST = 'the connection to Redis is lost, and is being tried again';
const BACK = 'the connection to Redis is back';
const NOTHING_DONE = /nothing was done/;
const NOT_CONFIRMED = /not confirmed/;

const gnats = (count, from = 0) => Array.from({ length: count }, (_, n) => `Gnat ${from + n + 1}`);

/** A bot on Redis, with Kestrel at its table. The stage fails the test for any answer that misses Discord's 3 s. */
async function playOn(redis, url = redis.url) {
  const stage = await ownStage();
  const { discord } = stage;
  const bot = await stage.start({ env: { STORE_URL: url } });
  const add = async (name, where) => (await discord.command('ship add', { name, class: 'fighter' }, where)).content;
  const seat = async () => seatAt(openHost(await redis.adapter()), { table: discord.channel.id });
  const stored = async () => (await (await seat()).game()).ships.map(({ name }) => name).sort();
  expect(await add('Kestrel')).toContain('Added Kestrel');
  return { stage, discord, bot, add, seat, stored };
}

async function expectRefused(answers) {
  for (const answer of await Promise.all(answers)) expect(answer).toMatch(NOTHING_DONE);
}

/** The bot takes actions again, has lived throughout, and logged far fewer problems than it had failed requests. */
async function expectRecovery({ bot, add }) {
  expect(await add('Raptor')).toContain('Added Raptor');
  expect(await bot.stop()).toBe(0);
  expect(bot.log.filter(({ level }) => level >= 40).length, bot.stdout).toBeLessThan(10);
}

/** An address for the server that calls `hook` just before passing on the first commit that names the ship. */
function beforeCommitOf(redis, ship, hook) {
  let called = false;
  const watch = (data) => {
    if (called || !data.includes(ship)) return;
    called = true;
    hook();
  };
  return relayTo(() => redis, watch);
}

describe.skipIf(NO_REDIS)('a bot on Redis', () => {
  test('stopped: nothing is done, and play goes on when it is back', async () => {
    const redis = await ownRedis();
    const play = await playOn(redis);
    await redis.stop();
    await expectRefused(gnats(30).map((name) => play.add(name)));
    expect(await play.discord.suggest('ship show', { ship: 'K' })).toEqual([]);
    await redis.start();
    await play.bot.logged(BACK);
    await expectRecovery(play);
    expect(await play.stored()).toEqual(['Kestrel', 'Raptor']);
  });

  test('frozen: a queue of requests shares one timeout, and none lands after the thaw', async () => {
    const redis = await ownRedis();
    const play = await playOn(redis);
    redis.freeze();
    // At 5 s each, these would outlast the test.
    await expectRefused(gnats(30).map((name) => play.add(name)));
    redis.thaw();
    await play.bot.logged(BACK);
    await expectRecovery(play);
    expect(play.bot.log.filter(({ msg }) => msg === LOST)).toMatchObject([
      { err: { message: 'no answer came in 5 s' } },
    ]);
    expect(await play.stored()).toEqual(['Kestrel', 'Raptor']);
  });

  test('frozen with a commit on its way: that one is not confirmed, and lands once', async () => {
    const redis = await ownRedis();
    const play = await playOn(redis, await beforeCommitOf(redis, 'Limbo', () => redis.freeze()));
    const [limbo, ...queued] = ['Limbo', ...gnats(3)].map((name) => play.add(name));
    expect(await limbo).toMatch(NOT_CONFIRMED);
    await expectRefused(queued);
    redis.thaw();
    await play.bot.logged(BACK);
    await vi.waitFor(async () => expect(await play.stored()).toContain('Limbo'), 30_000);
    await expectRecovery(play);
    expect(await play.stored()).toEqual(['Kestrel', 'Limbo', 'Raptor']);
  });

  test('killed under load, three times: every answer is true', async () => {
    const redis = await ownRedis();
    const play = await playOn(redis);
    const answers = new Map();
    for (let round = 0; round < 3; round++) {
      const sent = gnats(12, round * 12).map(async (name) => answers.set(name, await play.add(name)));
      await sent[round];
      await Promise.all([redis.restart('SIGKILL'), ...sent]);
      await vi.waitUntil(() => play.bot.log.filter(({ msg }) => msg === BACK).length > round, 30_000);
    }
    const stored = await play.stored();
    for (const [name, answer] of answers)
      if (!NOT_CONFIRMED.test(answer)) expect(answer).toMatch(stored.includes(name) ? `Added ${name}` : NOTHING_DONE);
    expect(await (await play.seat()).journal()).toHaveLength(stored.length);
    expect(await play.add('Raptor')).toContain('Added Raptor');
  });

  test('out of memory: nothing is done, looking still works, and play goes on when there is room', async () => {
    const redis = await ownRedis();
    const play = await playOn(redis);
    await redis.call('CONFIG', 'SET', 'maxmemory', 1);
    await expectRefused(gnats(30).map((name) => play.add(name)));
    expect((await play.discord.command('ship list')).text).toContain('Kestrel');
    await redis.call('CONFIG', 'SET', 'maxmemory', 0);
    await expectRecovery(play);
    expect(play.bot.stdout).toContain('OOM');
    expect(await play.stored()).toEqual(['Kestrel', 'Raptor']);
  });

  test('out of memory: a table can still be deleted', async () => {
    const redis = await ownRedis();
    const { discord, stored } = await playOn(redis);
    await redis.call('CONFIG', 'SET', 'maxmemory', 1);
    const asked = await discord.command('table delete');
    await discord.press(asked, asked.buttons[0].label);
    expect(await stored()).toEqual([]);
  });

  test('two processes on one table lose no action, and only one adds a name that both ask for', async () => {
    const redis = await ownRedis();
    const { stage, discord, add, seat, stored } = await playOn(redis);
    await stage.start({ env: { STORE_URL: redis.url } });
    const sessions = [...discord.gateway.sessions];
    expect(sessions).toHaveLength(2);
    const names = gnats(24);
    const answers = await Promise.all(names.map((name, n) => add(name, { session: sessions[n % 2] })));
    expect(answers).toEqual(names.map((name) => expect.stringContaining(`Added ${name}`)));
    const twins = await Promise.all(sessions.map((session) => add('Twin', { session })));
    expect(twins.filter((answer) => answer.includes('Added Twin'))).toHaveLength(1);
    expect(await stored()).toEqual([...names, 'Kestrel', 'Twin'].sort());
    expect(await (await seat()).journal()).toHaveLength(26);
  });
});
