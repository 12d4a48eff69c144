import { once } from 'node:events';
import { Client, Events, GatewayIntentBits } from 'discord.js';
import { pino } from 'pino';
import { afterAll, beforeAll, describe, test, vi } from 'vitest';
import { CATALOG } from '../../commands/index.js';
import { CommandMentions } from '../../src/discord/command-mentions.js';
import { NoticeSender } from '../../src/discord/notices.js';
import { registerCommands } from '../../src/discord/register.js';
import { respond } from '../../src/discord/respond.js';
import { drawPicture } from '../../src/pictures/draw.js';
import { SqliteAdapter } from '../../src/store/sqlite/adapter.js';
import { FakeDiscord } from '../support/discord/fake.js';
import { loadOpenApi, OPENAPI } from '../support/discord/openapi.js';
import { APPLICATION_ID, newChannel, TOKEN } from '../support/discord/world.js';
import { openHost } from '../support/table.js';

vi.mock('../../src/pictures/draw.js', { spy: true });

const discord = await FakeDiscord.start();
const slowTables = new Set();

/** For a slow table, a read lasts until the bot has given Discord a first response. */
class SlowAdapter extends SqliteAdapter {
  async get(key) {
    const table = [...slowTables].find((id) => key.includes(id));
    const exchanges = [...discord.exchanges.values()].filter(({ seat }) => seat.channel.id === table);
    if (table) await vi.waitUntil(() => exchanges.at(-1).steps.length > 0, 30_000);
    return super.get(key);
  }
}

const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: discord.api } });

beforeAll(async () => {
  const { dispatcher } = openHost(new SlowAdapter(':memory:'));
  const commands = new CommandMentions();
  const noticeSender = new NoticeSender({ token: TOKEN, api: discord.api }, pino({ level: 'silent' }), commands);
  client.on(Events.InteractionCreate, (interaction) => respond(interaction, 0, { dispatcher, noticeSender, commands }));
  await registerCommands(
    { token: TOKEN, api: discord.api },
    APPLICATION_ID,
    CATALOG.commands,
    pino({ level: 'silent' }),
  );
  await Promise.all([once(client, Events.ClientReady), client.login(TOKEN)]);
});

afterAll(async () => {
  await client.destroy();
  await discord.close();
});

/** A table of 20 ships that has just become slow, with a message from before that. */
async function slowTable(name, options) {
  const seat = { channel: newChannel() };
  await discord.command('ship add', { name: 'Gnat', count: 20 }, seat);
  const earlier = await discord.command(name ?? 'ship list', options, seat);
  slowTables.add(seat.channel.id);
  return { seat, earlier };
}

const outcome = (message) => [message.private ? 'private' : 'public', ...message.exchange.steps];

describe.concurrent('with a slow store', () => {
  test('a public answer fills in a public placeholder, where a quick one is a direct reply', async ({ expect }) => {
    const { seat, earlier } = await slowTable();
    expect(outcome(earlier)).toEqual(['public', 'reply']);
    const message = await discord.command('ship add', { name: 'Kestrel' }, seat);
    expect(outcome(message)).toEqual(['public', 'defer', 'edit']);
    expect(message.labels).toContain('Show Kestrel');
  });

  test('a private answer is deferred in private', async ({ expect }) => {
    const { seat } = await slowTable();
    expect(outcome(await discord.command('table delete', {}, seat))).toEqual(['private', 'defer', 'edit']);
  });

  test('a page turns in place', async ({ expect }) => {
    const { earlier } = await slowTable();
    expect(await discord.press(earlier, 'Next')).toBe(earlier);
    expect(outcome(earlier)).toEqual(['public', 'defer update', 'edit']);
    expect(earlier.content).toContain('page 2');
  });

  test('a refusal after a public defer deletes the placeholder and follows up in private', async ({ expect }) => {
    const { seat } = await slowTable();
    const refusal = await discord.command('breakdown', { ship: 'Kestrel' }, seat);
    expect(outcome(refusal)).toEqual(['private', 'defer', 'delete', 'follow up']);
    expect((await discord.press(refusal, 'Add and roll')).content).toContain('Added Kestrel');
  });

  test('a form gives way to a private note, since none can follow a defer', async ({ expect }) => {
    const { earlier } = await slowTable('ship show', { ship: 'Gnat 1' });
    const note = await discord.press(earlier, 'Edit');
    expect(outcome(note)).toEqual(['private', 'defer', 'edit']);
    expect(note.content).toContain('Press Edit again');
  });

  test('a deferred answer keeps its attachment', async ({ expect }) => {
    const { earlier } = await slowTable('table delete');
    const message = await discord.press(earlier, 'Delete everything');
    expect(outcome(message)).toEqual(['public', 'defer', 'edit']);
    expect(message.files.map(({ name }) => name)).toEqual(['audit.json']);
  });

  test('autocomplete offers nothing, since it cannot defer', async ({ expect }) => {
    const { seat } = await slowTable();
    expect(await discord.suggest('ship show', { ship: '' }, seat)).toEqual([]);
  });
});

test("a picture that waits behind another table's is deferred, and a roll goes ahead of both", async ({ expect }) => {
  const [first, second] = [{ channel: newChannel() }, { channel: newChannel() }];
  for (const seat of [first, second]) await discord.command('ship add', { name: 'Gnat' }, seat);
  let release = () => {};
  const { drawPicture: draw } = await vi.importActual('../../src/pictures/draw.js');
  const held = new Promise((resolve) => (release = resolve));
  drawPicture.mockClear().mockImplementationOnce((picture) => held.then(() => draw(picture)));
  const slow = discord.command('ship list', {}, first);
  await vi.waitUntil(() => drawPicture.mock.calls.length > 0, 30_000);
  const waiting = discord.command('ship list', {}, second);
  const deferred = ({ seat, steps }) => seat.channel.id === second.channel.id && steps.includes('defer');
  await vi.waitUntil(() => [...discord.exchanges.values()].some(deferred), 30_000);
  expect(outcome(await discord.command('roll', { expression: '2d6' }, second))).toEqual(['public', 'reply']);
  release();
  for (const message of await Promise.all([slow, waiting])) {
    expect(outcome(message)).toEqual(['public', 'defer', 'edit']);
    expect(message.files.map(({ name }) => name)).toEqual(['board.png']);
  }
});

test.skipIf(!OPENAPI)("deferrals, edits and follow-ups match Discord's OpenAPI file", async ({ expect }) => {
  const [first, second] = await Promise.all([slowTable(), slowTable()]);
  await Promise.all([discord.press(first.earlier, 'Next'), discord.command('ship show', { ship: 'X' }, second.seat)]);
  expect(discord.requests.filter(({ body }) => body).flatMap(loadOpenApi())).toEqual([]);
});
