import { afterEach, describe, expect, test, vi } from 'vitest';
import { withFirstRelease } from '../support/kept.js';
import { contents, openHost, seatAt } from '../support/table.js';
import { discordError, watch } from '../support/watch.js';

const DAY = 86_400_000;
/** Of two shards, these fall to 0, 1 and 0. */
const [HOME, ODD, OTHER] = [1000n, 1001n, 1002n].map((time) => `${time << 22n}`);
const used = (server) => ['INTERACTION_CREATE', { guild_id: server }];
const removed = ['GUILD_DELETE', { id: HOME }];

const pass = (days) => vi.setSystemTime(Date.now() + days * DAY);
afterEach(() => void vi.useRealTimers());

async function play(host, table, server, parent) {
  const { send } = seatAt(host, { table, server });
  for (const line of ['/ship add name:Barge class:sub', '/fleet save name:Patrol', '/table default'])
    expect((await send({ kind: 'line', line, parent })).refused).toBe(false);
}

/** The bot has played in three servers, and the console on the same store. */
async function hosted() {
  const host = openHost();
  for (const [table, server] of [
    ['11', HOME],
    ['21', ODD],
    ['31', OTHER],
    ['console-main', 'console'],
  ])
    await play(host, table, server);
  await watch(host, [HOME, ODD, OTHER], [HOME, ODD, OTHER].map(used));
  return host;
}

const tablesIn = async ({ adapter }) => (await adapter.keys('table:')).map((key) => key.slice('table:'.length));
const ALL = ['11', '21', '31', 'console-main'];

describe('a deleted channel', () => {
  test('takes its threads and its campaign, and leaves the store as it was before them', async () => {
    const host = await hosted();
    const before = await contents(host.adapter);
    const seat = (table) => seatAt(host, { table, server: HOME });
    await seat('12').run('/ship add Kestrel', '/campaign create deadline:24h', '/campaign start');
    await seat('13').send({ kind: 'line', line: '/roll d6', parent: '12' });
    await seat('14').send({ kind: 'line', line: '/roll d6', parent: '11' });
    await watch(host, [HOME, ODD, OTHER], [['CHANNEL_DELETE', { id: '12', guild_id: HOME }]]);
    expect(await tablesIn(host)).toEqual(['11', '14', '21', '31', 'console-main']);
    const events = [
      ['THREAD_DELETE', { id: '14', guild_id: HOME }],
      ['CHANNEL_DELETE', { id: '99', guild_id: HOME }],
    ];
    await watch(host, [HOME, ODD, OTHER], events);
    expect(await contents(host.adapter)).toEqual(before);
  });

  test('that the bot missed goes once Discord has confirmed it', async () => {
    const host = await hosted();
    for (const [table, parent] of [['12'], ['13', '12'], ['14', '11'], ['15'], ['16']])
      await play(host, table, HOME, parent);
    const get = vi.fn(async (route) => {
      if (route === '/channels/15') return { type: 0 };
      throw route === '/channels/16' ? discordError(403, 50001) : discordError(404, 10003);
    });
    const created = ['GUILD_CREATE', { id: HOME, channels: [{ id: '11' }] }];
    await watch(host, [HOME, ODD, OTHER], [created, created], { get });
    expect(await tablesIn(host)).toEqual(['11', '14', '15', '16', ...ALL.slice(1)]);
    expect(get.mock.calls.map(([route]) => route.slice(-2))).toEqual(['12', '13', '15', '16', '15']);
  });

  test('waits for a store that is down', async () => {
    const host = await hosted();
    vi.spyOn(host.adapter, 'setMany').mockRejectedValueOnce(new Error('disk full'));
    await watch(host, [HOME, ODD, OTHER], [['CHANNEL_DELETE', { id: '11', guild_id: HOME }]]);
    expect(await tablesIn(host)).toEqual(ALL.slice(1));
  });

  test.each([
    ['no longer there', () => Promise.reject(discordError(404, 10003)), [], 1],
    ['a thread of it', async () => ({ type: 11, parent_id: '12' }), [], 1],
    ['a thread of another', async () => ({ type: 11, parent_id: '77' }), ['15'], 1],
    ['a channel in that category', async () => ({ type: 0, parent_id: '12' }), ['15'], 1],
    ['hidden from the bot', () => Promise.reject(discordError(403, 50001)), ['15'], 1],
    ['beyond it for now', () => Promise.reject(discordError(404, 0)), ['15'], 2],
  ])("asks Discord about the first release's table, which is %s", async (_, answer, left, questions) => {
    const host = await withFirstRelease(openHost(), '15', HOME);
    const get = vi.fn(answer);
    await watch(host, [HOME], Array(2).fill(['CHANNEL_DELETE', { id: '12', guild_id: HOME }]), { get });
    expect(await tablesIn(host)).toEqual(left);
    expect(get).toHaveBeenCalledTimes(questions);
  });
});

describe('a server that the bot has left', () => {
  test.each([
    ['while it ran', (host) => watch(host, [HOME, ODD, OTHER], [removed])],
    ['while it was down', (host) => watch(host, [ODD, OTHER])],
  ])('%s keeps everything for 30 days, over restarts, and then nothing', async (_, leave) => {
    const host = await hosted();
    await leave(host);
    const before = await contents(host.adapter);
    pass(29.9);
    await watch(host, [ODD, OTHER]);
    expect(await contents(host.adapter)).toEqual(before);
    pass(0.2);
    await watch(host, [ODD, OTHER]);
    const others = Object.entries(before).filter(([key]) => !key.includes(HOME) && !key.split(':').includes('11'));
    expect(await contents(host.adapter)).toEqual({ ...Object.fromEntries(others), 'revision:11': '4' });
  });

  test.each([
    ['invited back', (host) => watch(host, [ODD, OTHER], [['GUILD_CREATE', { id: HOME }]])],
    ['invited back while it was down', (host) => watch(host, [HOME, ODD, OTHER])],
    ['used again', (host) => watch(host, [ODD, OTHER], [used(HOME)])],
  ])('is as it was once the bot is %s', async (_, comeBack) => {
    const host = await hosted();
    const before = await contents(host.adapter);
    await watch(host, [HOME, ODD, OTHER], [removed]);
    pass(20);
    await comeBack(host);
    expect(await contents(host.adapter)).toEqual(before);
  });

  test.each([
    ['says that the bot is in it', async () => ({ id: HOME })],
    ['does not answer', () => Promise.reject(new Error('timed out'))],
    ['is some other server', () => Promise.reject(discordError(404, 0))],
  ])('stays if Discord %s when the time is up', async (_, get) => {
    const host = await hosted();
    await watch(host, []);
    pass(31);
    await watch(host, [], [], { get });
    expect(await tablesIn(host)).toEqual(ALL);
  });

  test('goes even if the note of its bot was damaged', async () => {
    const host = await hosted();
    await host.adapter.set(`presence:${HOME}`, '{');
    await watch(host, [HOME, ODD, OTHER], [removed]);
    pass(31);
    await watch(host, [ODD, OTHER]);
    expect(await tablesIn(host)).toEqual(ALL.slice(1));
  });

  test('loses its damaged tables too, but not one from a newer release', async () => {
    const host = await hosted();
    await play(host, '12', HOME);
    await host.adapter.set('table:11', '{"version":999}');
    await host.adapter.set('table:12', '{');
    await watch(host, [ODD, OTHER]);
    pass(31);
    await watch(host, [ODD, OTHER]);
    expect(await tablesIn(host)).toEqual(ALL);
  });
});

describe('a server that installed only the commands', () => {
  const get = async (route) => {
    if (route === `/applications/1/guilds/${HOME}/commands`) return [];
    throw discordError(404, 10004);
  };

  test('keeps its games however long it is idle, and for 30 days after the commands are found gone', async () => {
    const host = await hosted();
    const before = await contents(host.adapter);
    for (const days of [31, 400]) {
      await watch(host, [ODD, OTHER], [], { get });
      pass(days);
    }
    expect(await contents(host.adapter)).toEqual(before);
    await watch(host, [ODD, OTHER]);
    pass(29.9);
    await watch(host, [ODD, OTHER]);
    expect(await tablesIn(host)).toEqual(ALL);
    pass(0.2);
    await watch(host, [ODD, OTHER]);
    expect(await tablesIn(host)).toEqual(ALL.slice(1));
  });

  test('keeps its games even if it was marked as left', async () => {
    const host = await hosted();
    const before = await contents(host.adapter);
    await watch(host, [ODD, OTHER]);
    pass(31);
    await watch(host, [ODD, OTHER], [], { get });
    expect(await contents(host.adapter)).toEqual(before);
  });
});

describe('no grace period starts', () => {
  test.each([
    ['in an outage', [HOME, ODD, OTHER], [['GUILD_DELETE', { id: HOME, unavailable: true }]], {}],
    ["under another bot's token", [], [], { bot: '2' }],
    ['when another bot is removed', [HOME], [removed], { bot: '2' }],
    ["for another process's shard", [ODD], [], { shard: 1, count: 2 }],
    ["on a list that is another shard's", [ODD], [], { shard: 0, count: 2 }],
  ])('%s', async (_, servers, events, options) => {
    const host = await hosted();
    const before = await contents(host.adapter);
    await watch(host, servers, events, options);
    pass(31);
    await watch(host, servers, [], options);
    expect(await contents(host.adapter)).toEqual(before);
  });

  test('for the console, even when every server goes', async () => {
    const host = await hosted();
    const consoles = async () =>
      Object.entries(await contents(host.adapter)).filter(([key]) => key.includes('console'));
    const before = await consoles();
    await watch(host, []);
    pass(31);
    await watch(host, []);
    expect(await tablesIn(host)).toEqual(['console-main']);
    expect(await consoles()).toEqual(before);
  });
});

test.each([
  ['in half of its servers deletes the rest in time', [OTHER], ['31']],
  ['in none of its servers deletes nothing', [ODD], ['11', '31']],
])("on the first release's store, a bot that is %s", async (_, servers, left) => {
  const host = await withFirstRelease(await withFirstRelease(openHost(), '11', HOME), '31', OTHER);
  await watch(host, servers);
  expect(await host.adapter.keys('channel:')).toEqual([`channel:${HOME}:11`, `channel:${OTHER}:31`]);
  pass(31);
  await watch(host, servers);
  expect(await tablesIn(host)).toEqual(left);
});
