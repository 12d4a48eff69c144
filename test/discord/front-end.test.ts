import { once } from 'node:events';
import { Events } from 'discord.js';
import { pino } from 'pino';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { CATALOG } from '../../commands/index.js';
import { createClient } from '../../src/discord/bot.js';
import { withChannels } from '../../src/discord/channels.js';
import { CommandMentions } from '../../src/discord/command-mentions.js';
import { NoticeSender } from '../../src/discord/notices.js';
import { registerCommands } from '../../src/discord/register.js';
import { serve } from '../../src/discord/serve.js';
import { INVITED, PERMISSIONS } from '../support/discord/access.js';
import { FakeDiscord } from '../support/discord/fake.js';
import { FOLLOW_UP, lagging, tooLate, turnAway } from '../support/discord/faults.js';
import { loadOpenApi, OPENAPI } from '../support/discord/openapi.js';
import {
  APPLICATION_ID,
  blue,
  gm,
  guildPayload,
  newChannel,
  newDm,
  newGuild,
  newThread,
  newUser,
  PRIVATE_THREAD,
  red,
  TOKEN,
} from '../support/discord/world.js';

// The front end between the fake Discord and a dispatcher that gives whatever answer a test sets.

const discord = await FakeDiscord.start();
const { access, posts } = discord;
const connection = { token: TOKEN, api: discord.api };
const log = pino({ level: 'silent' });
const client = createClient(connection, { count: 1, ids: [0] });
const commands = new CommandMentions();
const noticeSender = new NoticeSender(connection, log, commands);
const answerWith = (parts) => ({ text: '**Done**', audience: 'public', refused: false, buttons: [], ...parts });
let [answer, expected, request, inFlight] = [];

beforeAll(async () => {
  const handle = async (asked) => {
    request = asked;
    return answer;
  };
  const dispatcher = withChannels(client, { handle, audienceOf: () => expected ?? answer.audience });
  inFlight = serve(client, { dispatcher, noticeSender, commands }, log);
  commands.learn(await registerCommands(connection, APPLICATION_ID, CATALOG.commands, log));
  await Promise.all([once(client, Events.ClientReady), client.login(TOKEN)]);
});

beforeEach(() => {
  discord.channel = newChannel();
  posts.messages.length = 0;
  access.refusedDms.clear();
  expected = undefined;
});
afterEach(() => discord.requireNoViolations());
afterAll(async () => {
  await client.destroy();
  await discord.close();
});

/** Does something that gets this answer, and waits for all that the bot sends. */
async function answered(parts, act = () => discord.command('ship list')) {
  answer = answerWith(parts);
  const result = await act();
  await Promise.all(inFlight.values());
  return result;
}

const direct = (act) => act;
const deferred = (act) => () => lagging(discord, act);
const WAYS = [
  ['at once', direct],
  ['after a deferral', deferred],
];

const button = (label, look) => ({ label, customId: label, ...look });
const picture = (contents) => ({ name: 'map.png', description: 'a'.repeat(1500), data: Buffer.from(contents) });
const choices = ['Kestrel', 'Merlin', 'Gnat'].map((label) => ({ label, value: label.toLowerCase() }));
const NEXT = { buttons: [button('Next')] };
const PANEL = { ...NEXT, selects: [{ customId: 'target', placeholder: 'Target', choices, most: 2 }] };
const FIELDS = { ...NEXT, fields: [{ name: 'Systems', value: 'Helm' }] };
const NAME = { name: 'name', label: 'Name', value: 'Orca', required: true, long: false, maxLength: 20 };
const formWith = (...inputs) => ({ form: { customId: 'form', title: 'Ship', inputs } });

test('selects stand above the buttons, which keep their rows and can be disabled', async () => {
  const buttons = [button('A'), button('B', { disabled: true }), button('C', { startsRow: true })];
  const message = await answered({ ...PANEL, buttons });
  expect(message.rows.map((row) => row.map((each) => each.custom_id))).toEqual([['target'], ['A', 'B'], ['C']]);
  await expect(discord.press(message, 'B')).rejects.toThrow('disabled');
  await answered({}, () => discord.pick(message, 'Target', ['Gnat', 'Kestrel']));
  expect(request).toMatchObject({ kind: 'press', customId: 'target', picked: ['gnat', 'kestrel'] });
});

test("a form's pickers arrive in its fields", async () => {
  const picker = (name, value, required) => ({ name, label: name, value, required, choices });
  const form = await answered(
    formWith(NAME, picker('own', 'merlin', true), picker('foe', 'merlin', true), picker('ally', '', false)),
  );
  await answered({}, () => discord.submit(form, { foe: 'gnat' }));
  expect(request.fields).toEqual({ name: 'Orca', own: 'merlin', foe: 'gnat', ally: '' });
});

test('a form from before Labels is still read', async () => {
  const form = await answered(formWith(NAME));
  await answered({}, () => discord.submit(form, { name: 'Pike' }, { inRows: true }));
  expect(request.fields).toEqual({ name: 'Pike' });
});

describe.each(WAYS)('an update %s', (_, way) => {
  const update = (message, parts) =>
    answered(
      { text: 'Page 2', audience: 'update', ...parts },
      way(() => discord.press(message, 'Next')),
    );

  test.each([
    ['plain', 'plain', NEXT, NEXT, false],
    ['plain', 'V2', NEXT, PANEL, true],
    ['V2', 'plain', PANEL, NEXT, true],
    ['V2', 'V2', PANEL, PANEL, true],
  ])('replaces a %s message and its picture with a %s answer', async (_, __, first, second, v2) => {
    const message = await answered({ ...first, audience: 'private', files: [picture('one')] });
    expect(await update(message, { ...second, files: [picture('two')] })).toBe(message);
    expect(message).toMatchObject({ content: 'Page 2', private: true, v2 });
    expect(message.files.map(({ data, description }) => [`${data}`, description.length])).toEqual([['two', 1024]]);
  });

  test.each([
    [NEXT, 'Page 2'],
    [FIELDS, 'Page 2\n\n**Systems**\nHelm'],
  ])("leaves nothing of an earlier release's embed", async (parts, text) => {
    const message = await answered(NEXT);
    message.embeds = [{ fields: [{ name: 'Old', value: 'figures' }] }];
    expect(await update(message, parts)).toMatchObject({ embeds: [], text });
  });

  test('can come from a select, or from a form that a button opened', async () => {
    const message = await answered({ ...PANEL, audience: 'private' });
    await answered(
      { ...PANEL, text: 'Picked', audience: 'update' },
      way(() => discord.pick(message, 'Target', ['Gnat'])),
    );
    expect(message.content).toBe('Picked');
    const form = await answered(formWith(NAME), () => discord.press(message, 'Next'));
    await answered(
      { text: 'Named', audience: 'update' },
      way(() => discord.submit(form)),
    );
    expect(message.content).toBe('Named');
  });
});

test('an update of a private message stays private when it was deferred as a public reply', async () => {
  const message = await answered({ ...NEXT, audience: 'private' });
  expected = 'public';
  const later = await answered(
    { audience: 'update' },
    deferred(() => discord.press(message, 'Next')),
  );
  expect([later.private, later.exchange.steps]).toEqual([true, ['defer', 'delete', 'follow up']]);
});

test.each([
  [100_000, ['reply']],
  [1_000_000, ['defer', 'edit']],
])('a file of %i bytes is sent by %j', async (bytes, steps) => {
  expected = 'public';
  const message = await answered({
    ...FIELDS,
    audience: 'private',
    files: [{ name: 'a.json', data: Buffer.alloc(bytes) }],
  });
  expect([message.exchange.steps, message.private, message.files[0].data.length]).toEqual([steps, true, bytes]);
});

describe.each(WAYS)('an answer %s pings once', (_, way) => {
  test.each([
    ['public', {}],
    ['public', FIELDS],
    ['private', {}],
    ['update', {}],
  ])('when it is %s', async (audience, parts) => {
    const source = await answered(NEXT);
    const waiting = { ...parts, audience, text: `Sealed. Waiting for <@${red.id}>`, pings: [red.id] };
    const message = await answered(
      waiting,
      way(() => discord.press(source, 'Next')),
    );
    const { followUps } = message.exchange;
    expect([message, ...followUps].flatMap(({ pings }) => pings)).toEqual([red.id]);
    expect(followUps.map(({ text }) => text).join()).not.toContain('Sealed');
  });
});

describe('a refused DM', () => {
  const dm = (user, audience, text = 'A DM was refused.') => answerWith({ to: user.id, ifRefused: { text, audience } });
  const told = ({ exchange }) => exchange.followUps.map((message) => [message.content, message.private]);

  test.each([
    [50007, 'private'],
    [40003, 'private'],
    [50007, 'public'],
  ])('with error %i is reported once, in %s', async (code, audience) => {
    access.refusedDms.set(red.id, code).set(blue.id, code);
    const notices = [dm(red, audience), dm(gm, audience, 'Not said.'), dm(blue, audience)];
    expect(told(await answered({ notices }))).toEqual([['A DM was refused.', audience === 'private']]);
    expect(posts.messages.map(({ recipient }) => recipient)).toEqual([gm.id]);
  });

  test('with no request is reported only if that is public, and pings its user if it names them', async () => {
    await answered({});
    access.refusedDms.set(red.id, 50007);
    await noticeSender.announce(discord.channel.id, [dm(red, 'private'), dm(red, 'public', `<@${red.id}>, look.`)]);
    expect(posts.messages).toMatchObject([{ content: `<@${red.id}>, look.`, pings: [red.id] }]);
  });

  test('that is unsigned is reported with no follow-up', async () => {
    access.refusedDms.set(red.id, 50007);
    expect(told(await answered({ notices: [{ ...dm(red, 'public'), unsigned: true }] }))).toEqual([]);
    expect(posts.messages).toMatchObject([{ content: 'A DM was refused.' }]);
  });

  test('is not reported in the channel when its private follow-up fails', async () => {
    access.refusedDms.set(red.id, 50007);
    const fault = turnAway(discord, FOLLOW_UP, tooLate);
    await answered({ notices: [dm(red, 'private')] });
    expect([fault.turnedAway, posts.messages]).toEqual([1, []]);
  });
});

test('a DM can be a V2 message with a picture and a tappable command', async () => {
  await answered({ notices: [answerWith({ ...FIELDS, text: '`/order build`', to: red.id, files: [picture('one')] })] });
  const { id } = discord.registry.list().find(({ name }) => name === 'order');
  expect(posts.messages).toMatchObject([{ v2: true, content: expect.stringContaining(`</order build:${id}>`) }]);
});

function commandsOnlyChannel() {
  const channel = newChannel(newGuild());
  access.commandsOnly.add(channel.guild_id);
  return channel;
}

test.each([
  ['the bot is in', newChannel],
  ['has only the commands', commandsOnlyChannel],
])('names are nicknames, else global names, else user names, in a server that %s', async (_, channelOf) => {
  const ann = { ...newUser('ann1'), globalName: 'Ann', nick: 'Admiral' };
  const bob = { ...newUser('bob1'), globalName: 'Bob' };
  const namesFor = async (user, owner) => {
    await answered({}, () => discord.command('ship add', { name: 'K', owner }, { user, channel: channelOf() }));
    return request.names;
  };
  expect(await namesFor(ann, bob)).toEqual({ [ann.id]: 'Admiral', [bob.id]: 'Bob' });
  expect(await namesFor(red, ann)).toEqual({ [red.id]: 'red', [ann.id]: 'Admiral' });
});

describe('whether the bot can post', () => {
  const { viewChannel, sendMessages, sendInThreads, attachFiles, manageThreads } = PERMISSIONS;
  const thread = () => newThread(newChannel());
  const privateThread = () => newThread(newChannel(), PRIVATE_THREAD);

  /** What the request says, which must agree with what Discord then does with a post. */
  async function cannotPost(channel) {
    await answered({}, () => discord.command('ship list', {}, { channel }));
    await noticeSender.announce(channel.id, [answerWith({ files: [picture('one')] })]);
    expect(posts.messages.splice(0)).toHaveLength(request.cannotPost ? 0 : 1);
    return request.cannotPost;
  }

  test.each([
    ['a channel', newChannel, INVITED, undefined],
    ['a DM', () => newDm(gm), 0n, undefined],
    ['a hidden channel', newChannel, INVITED & ~viewChannel, 'permissions'],
    ['a read-only channel', newChannel, INVITED & ~sendMessages, 'permissions'],
    ['a channel with no files', newChannel, INVITED & ~attachFiles, 'permissions'],
    ['a thread of a read-only channel', thread, INVITED & ~sendMessages, undefined],
    ['a read-only thread', thread, INVITED & ~sendInThreads, 'permissions'],
    ['a private thread, with Manage Threads', privateThread, INVITED | manageThreads, undefined],
    ['a server with only the commands', commandsOnlyChannel, INVITED, 'no-bot'],
  ])('in %s', async (_, channelOf, permissions, why) => {
    const channel = channelOf();
    access.permissions.set(channel.id, permissions);
    expect(await cannotPost(channel)).toBe(why);
  });

  test('in a private thread, only while it is a member', async () => {
    const channel = privateThread();
    expect(await cannotPost(channel)).toBe('private-thread');
    expect(await cannotPost(channel)).toBe('private-thread');
    discord.addToThread(channel);
    expect(await cannotPost(channel)).toBeUndefined();
    discord.removeFromThread(channel);
    expect(await cannotPost(channel)).toBe('private-thread');
  });

  describe('in a server whose channels were listed', () => {
    /** A server that the bot has just joined, with two channels, and a private thread in each that it is in. */
    async function joined() {
      const guild = newGuild();
      const channels = [newChannel(guild), newChannel(guild)];
      const threads = channels.map((channel) => newThread(channel, PRIVATE_THREAD));
      for (const { id } of threads) access.threads.add(id);
      discord.gateway.dispatch('GUILD_CREATE', { ...guildPayload(guild), channels, threads });
      await once(client, Events.GuildCreate);
      return { guild, channels, threads };
    }

    /** Checks what discord.js holds of a server, once it has had all the events so far. */
    async function expectCached(guild, channels) {
      await answered({});
      const ids = channels.map(({ id }) => id);
      expect([...client.guilds.cache.get(guild).channels.cache.keys()]).toEqual(ids);
      expect([...client.channels.cache.filter(({ guildId }) => guildId === guild).keys()]).toEqual(ids);
    }

    test('only threads are kept, and commands, presses and posts work in both', async () => {
      const { guild, channels, threads } = await joined();
      for (const channel of [channels[0], threads[0]]) {
        expect(await cannotPost(channel)).toBeUndefined();
        const message = await answered(NEXT, () => discord.command('ship list', {}, { channel }));
        await answered({ audience: 'update' }, () => discord.press(message, 'Next'));
        expect(request).toMatchObject({ kind: 'press', table: channel.id });
      }
      await expectCached(guild, threads);
    });

    test('a channel that is made or edited later is not kept either', async () => {
      const { guild, channels, threads } = await joined();
      discord.gateway.dispatch('CHANNEL_CREATE', newChannel(guild));
      discord.gateway.dispatch('CHANNEL_UPDATE', { ...channels[0], name: 'bridge' });
      discord.gateway.dispatch('CHANNEL_PINS_UPDATE', { guild_id: guild, channel_id: channels[1].id });
      await expectCached(guild, threads);
    });

    test('a thread is forgotten with its channel, or when the bot is taken out of it', async () => {
      const { guild, channels, threads } = await joined();
      discord.deleteChannel(channels[0]);
      await expectCached(guild, [threads[1]]);
      discord.removeFromThread(threads[1]);
      await expectCached(guild, []);
    });

    test.each(['channel', 'server'])('not in a private thread that a new list for its %s leaves out', async (scope) => {
      const { guild, channels, threads } = await joined();
      access.threads.delete(threads[0].id);
      const listed = scope === 'server' ? { threads: [threads[1]] } : { threads: [], channel_ids: [channels[0].id] };
      discord.gateway.dispatch('THREAD_LIST_SYNC', { guild_id: guild, members: [], ...listed });
      expect(await cannotPost(threads[0])).toBe('private-thread');
      expect(await cannotPost(threads[1])).toBeUndefined();
    });
  });
});

test.skipIf(!OPENAPI)("all that was sent above matches Discord's OpenAPI file", async () => {
  await answered({ ...PANEL, files: [picture('one')] });
  expect(discord.requests.filter(({ body }) => body).flatMap(loadOpenApi())).toEqual([]);
});
