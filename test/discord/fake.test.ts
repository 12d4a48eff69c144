import { on } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { FakeDiscord } from '../support/discord/fake.js';
import { APPLICATION_ID, newChannel, newDm, red, TOKEN } from '../support/discord/world.js';

const COMMANDS = `/applications/${APPLICATION_ID}/commands`;
const ROLL = {
  name: 'roll',
  description: 'Roll',
  contexts: [0],
  integration_types: [0],
  options: [
    { type: 4, name: 'sides', description: 'Sides', required: true, max_value: 100 },
    { type: 3, name: 'note', description: 'Note', required: false, choices: [] },
  ],
};
const SAYING = { content: 'Hello', allowed_mentions: { parse: [] } };
const PRIVATE = { ...SAYING, flags: 64 };
const FORM = {
  custom_id: 'form',
  title: 'Form',
  components: [{ type: 18, label: 'Name', component: { type: 4, style: 1, custom_id: 'name' } }],
};
const V2 = { flags: 1 << 15, components: [{ type: 10, content: 'Hello' }], allowed_mentions: { parse: [] } };

/** The fake with a bare client, which can make the mistakes that discord.js would not. */
async function connect(identify = {}) {
  const discord = await FakeDiscord.start();
  onTestFinished(() => {
    vi.useRealTimers();
    return discord.close();
  });
  const call = async (method, path, body, token = TOKEN) => {
    const headers = { authorization: `Bot ${token}` };
    const response = await fetch(`${discord.api}/v10${path}`, { method, headers, body: JSON.stringify(body) });
    return response.status === 204 ? undefined : response.json();
  };
  await call('PUT', COMMANDS, [ROLL]);
  const socket = new WebSocket(discord.gateway.url);
  const frames = on(socket, 'message');
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await frames.next();
  socket.send(JSON.stringify({ op: 2, d: { token: TOKEN, intents: 1, ...identify } }));
  await Promise.race([frames.next(), closed]);

  const roll = () => {
    const answer = discord.command('roll', { sides: 6 }).catch((error) => error);
    const { id, token } = [...discord.exchanges.values()].at(-1).interaction;
    const webhook = `/webhooks/${APPLICATION_ID}/${token}`;
    return {
      answer,
      callback: (type, data) => call('POST', `/interactions/${id}/${token}/callback`, { type, data }),
      edit: (body) => call('PATCH', `${webhook}/messages/%40original`, body),
      followUp: (body) => call('POST', webhook, body),
    };
  };
  return { discord, call, closed, roll };
}

function skipAhead(milliseconds) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + milliseconds });
}

test.each([
  ['a second response', 40060, (bot) => bot.callback(4, SAYING).then(() => bot.callback(4, SAYING))],
  ['a form after a defer', 40060, (bot) => bot.callback(5).then(() => bot.callback(9, FORM))],
  ['an update in answer to a command', 50035, (bot) => bot.callback(7, SAYING)],
  ['a reply that breaks a limit', 50035, (bot) => bot.callback(4, { ...SAYING, content: 'a'.repeat(2001) })],
  ['a form that breaks a limit', 50035, (bot) => bot.callback(9, { ...FORM, title: '' })],
  ['an edit with no allowed_mentions', 50035, (bot) => bot.callback(4, SAYING).then(() => bot.edit({ content: 'a' }))],
  ['a private edit of a public placeholder', 50035, (bot) => bot.callback(5).then(() => bot.edit(PRIVATE))],
  ['a private follow-up to a public placeholder', 50035, (bot) => bot.callback(5).then(() => bot.followUp(PRIVATE))],
  ['a V2 deferral', 50035, (bot) => bot.callback(5, { flags: 1 << 15 })],
  ['a plain edit of a V2 message', 50035, (bot) => bot.callback(4, V2).then(() => bot.edit({ ...SAYING, flags: 0 }))],
  ['a V2 edit that leaves the content', 50035, (bot) => bot.callback(4, SAYING).then(() => bot.edit(V2))],
  ['a follow-up before any response', 10015, (bot) => bot.followUp(SAYING)],
  ['a response after 3 s', 10062, (bot) => Promise.resolve(skipAhead(3000)).then(() => bot.callback(4, SAYING))],
  ['an edit after 15 minutes', 50027, (bot) => bot.callback(5).then(() => skipAhead(900_000) ?? bot.edit(SAYING))],
])('%s gets error %i, and fails the test', async (_, code, mistake) => {
  const { discord, roll } = await connect();
  expect(await mistake(roll())).toMatchObject({ code });
  expect(() => discord.requireNoViolations()).toThrow(`${code}`);
});

test('an interaction with no response in 3 s fails the test', async () => {
  const { discord, roll } = await connect();
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const { answer } = roll();
  vi.advanceTimersByTime(2999);
  expect(discord.takeViolations()).toEqual([]);
  vi.advanceTimersByTime(1);
  expect(await answer).toBeInstanceOf(Error);
  expect(discord.takeViolations()).toEqual(['no response within 3 s']);
});

const MENTIONS = { content: `<@${red.id}> <@1>`, allowed_mentions: { parse: [], users: [red.id] } };

test('a reply pings only the users that it allows, and shows any other as unknown', async () => {
  const bot = (await connect()).roll();
  await bot.callback(4, MENTIONS);
  expect(await bot.answer).toMatchObject({ pings: [red.id], shown: `<@${red.id}> @unknown-user` });
});

test.each([0, 64])('a deferral with flags %i fixes who sees the answer, whose edit pings nobody', async (flags) => {
  const bot = (await connect()).roll();
  await bot.callback(5, { flags });
  await bot.edit(MENTIONS);
  expect(await bot.answer).toMatchObject({ private: flags === 64, pings: [] });
});

test.each([
  ['cannot see', 50001, ({ permissions }, { id }) => permissions.set(id, 1n << 11n)],
  ['cannot send in', 50013, ({ permissions }, { id }) => permissions.set(id, 1n << 10n)],
  ['has only commands in', 50001, ({ commandsOnly }, { guild_id }) => commandsOnly.add(guild_id)],
  ['has not been added to', 50001, (_, channel) => Object.assign(channel, { type: 12 })],
])('a post to a channel that the bot %s gets error %i, though a reply works', async (_, code, restrict) => {
  const { discord, call, roll } = await connect();
  restrict(discord.access, discord.channel);
  expect(await roll().callback(4, SAYING)).toBeUndefined();
  expect(await call('POST', `/channels/${discord.channel.id}/messages`, SAYING)).toMatchObject({ code });
});

test.each([
  [{ token: 'wrong' }, 4004],
  [{ intents: 1 | (1 << 15) }, 4014],
])('identifying with %j closes the gateway with %i', async (identify, code) => {
  const { discord, closed } = await connect(identify);
  expect(await closed).toBe(code);
  expect(discord.takeViolations()).toHaveLength(1);
});

test('a wrong token, a bad command and an unknown route are violations', async () => {
  const { discord, call } = await connect();
  await call('GET', COMMANDS, undefined, 'wrong');
  await call('PUT', COMMANDS, [{ ...ROLL, name: 'Roll' }]);
  await call('GET', '/users/@me');
  expect(discord.takeViolations()).toEqual([': 401', ': 400', ': 404'].map((code) => expect.stringContaining(code)));
});

test('registered commands gain ids and versions, and lose what is false or empty', async () => {
  const [command] = await (await connect()).call('GET', COMMANDS);
  expect(command).toMatchObject({
    id: expect.any(String),
    version: expect.any(String),
    application_id: APPLICATION_ID,
  });
  expect(command.options[1]).toEqual({ type: 3, name: 'note', description: 'Note' });
});

test('a test can send only what is registered', async () => {
  const { discord } = await connect();
  await expect(discord.command('odds')).rejects.toThrow('not registered');
  await expect(discord.command('roll', { sides: 6 }, { channel: newDm(red) })).rejects.toThrow('not registered');
  await expect(discord.command('roll', {}, { channel: newChannel() })).rejects.toThrow('needs sides');
  await expect(discord.command('roll', { sides: 6, secret: true })).rejects.toThrow('no option secret');
  await expect(discord.command('roll', { sides: '6' })).rejects.toThrow('does not take');
  await expect(discord.command('roll', { sides: 101 })).rejects.toThrow('does not take');
  await expect(discord.suggest('roll', { note: '' })).rejects.toThrow('no autocomplete');
});
