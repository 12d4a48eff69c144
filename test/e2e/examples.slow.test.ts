import { expect, test } from 'vitest';
import { parseLine } from '../../src/dispatch/parse.js';
import { SqliteAdapter } from '../../src/store/sqlite/adapter.js';
import { Message } from '../support/discord/message.js';
import { loadOpenApi, OPENAPI } from '../support/discord/openapi.js';
import { sharedStage } from '../support/discord/stage.js';
import { GUILD_ID, gm, newChannel } from '../support/discord/world.js';
import { examplesOf } from '../support/examples.js';
import { EXAMPLE_FILES } from '../support/files.js';
import { catalog, openHost, seatAt } from '../support/table.js';

const stage = await sharedStage();
const { discord } = stage;
const beside = openHost(new SqliteAdapter(`${stage.folder}/store.sqlite`));

const SHIPS = { Kestrel: 'cruiser', Raptor: 'destroyer', Viper: 'fighter', Wasp: 'fighter', Orca: 'agile-sub' };
const BRIDGE = newChannel();
const READERS = {
  channel: () => BRIDGE,
  integer: Number,
  number: Number,
  flag: (text) => ['true', 'yes'].includes(text),
  file: (name) => discord.attach(name, EXAMPLE_FILES[name]),
};

function type(line) {
  const { name, options } = parseLine(catalog, line);
  const declared = catalog.slashAction(name).options;
  const values = Object.entries(options).map(([key, text]) => [key, (READERS[declared[key].type] ?? String)(text)]);
  return discord.command(name, Object.fromEntries(values));
}

function addShips() {
  return Promise.all(Object.entries(SHIPS).map(([name, kind]) => discord.command('ship add', { name, class: kind })));
}

test.each(examplesOf(catalog))(
  '$line and each of its buttons are within the limits',
  async ({ line, audience, setUp, prepare }) => {
    await prepare(seatAt(beside, { table: discord.channel.id, server: GUILD_ID, user: gm.id }), BRIDGE.id);
    for (const step of setUp) await type(step);
    const message = await type(line);
    // The fake has checked the form that this opens, and there is no message.
    if (line.startsWith('/weapon add')) return expect(message).not.toBeInstanceOf(Message);
    expect(message.private).toBe(audience === 'private' || /secret:true|^\/move|^\/ship list server/.test(line));
    expect(message.files.map(({ name }) => name)).not.toContain('reply.txt');
    // Each press is of a copy, since a button may rewrite its own message.
    const copy = () => Object.assign(new Message(message.seat), message);
    for (const label of message.labels) expect((await discord.press(copy(), label)).content ?? '').not.toMatch(/a bug/);
  },
);

test('every option with autocomplete answers within the limits', async () => {
  await addShips();
  const unanswered = [];
  for (const { name, options } of catalog.slashActions) {
    for (const [key, { suggest, ship }] of Object.entries(options)) {
      if (ship && (await discord.suggest(name, { [key]: '' })).length === 0) unanswered.push(`${name} ${key}`);
      if (suggest) await discord.suggest(name, { [key]: '' });
    }
  }
  expect(unanswered).toEqual([]);
});

test('every help topic fits in a message', async () => {
  const topics = [...catalog.commands, ...catalog.slashActions].map(({ name }) => name);
  for (const topic of [...topics, ...(await discord.command('help')).labels])
    expect((await discord.command('help', { topic })).files, topic).toEqual([]);
});

test.skipIf(!OPENAPI)("registration and every kind of direct response match Discord's OpenAPI file", async () => {
  await stage.launch({ args: ['register'], env: { DISCORD_GUILD_ID: GUILD_ID } }).exited;
  await discord.command('ship add', { name: 'Gnat', count: 20 });
  const [{ value: ship }] = await discord.suggest('ship show', { ship: '' });
  await discord.submit(await discord.press(await discord.command('ship show', { ship }), 'Edit'));
  await discord.press(await discord.command('ship list'), 'Next');
  await discord.press(await discord.command('table delete'), 'Delete everything');

  const faultsOf = loadOpenApi();
  const sent = discord.requests.filter(({ body }) => body);
  expect(sent.filter(({ method }) => method === 'PUT')).toHaveLength(2);
  expect([4, 7, 8, 9].filter((kind) => !sent.some(({ body }) => body.type === kind))).toEqual([]);
  expect(sent.flatMap(faultsOf)).toEqual([]);
  expect(faultsOf({ ...sent.at(-1), body: { type: 4, data: { content: 7 } } })).toHaveLength(1);
  expect(faultsOf({ ...sent[0], body: [{ description: 'No name' }] })).toHaveLength(1);
});
