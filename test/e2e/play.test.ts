import { createHash } from 'node:crypto';
import { describe, expect, test, vi } from 'vitest';
import { route } from '../support/discord/routes.js';
import { sharedStage } from '../support/discord/stage.js';
import {
  blue,
  everyone,
  gm,
  newChannel,
  newDm,
  newThread,
  red,
  snowflake,
  TOKEN,
  umpire,
  umpires,
} from '../support/discord/world.js';

const stage = await sharedStage();
const { discord } = stage;

const add = (name, options, seat) => discord.command('ship add', { name, ...options }, seat);
const list = async (seat) => (await discord.command('ship list', {}, seat)).content;
const stats = async (ship) => (await discord.command('ship stats', { ship })).content;
const suggested = async (...request) => (await discord.suggest(...request)).map(({ value }) => value);
const mayRule = async (seat) => !(await discord.command('table game', { name: 'xon' }, seat)).private;

describe('buttons', () => {
  test('Add and roll takes /breakdown from an empty table to its roll', async () => {
    const refusal = await discord.command('breakdown', { ship: 'Kestrel' });
    expect(refusal.private).toBe(true);
    const roll = await discord.press(refusal, 'Add and roll');
    expect(roll.private).toBe(false);
    expect(roll.content).toMatch(/^\*\*(No breakdown|Breakdown)/);
    expect(await stats('Kestrel')).toContain('class=cruiser');
  });

  test('Add and roll adds both ships of a boarding', async () => {
    const refusal = await discord.command('board', { attacker: 'Kestrel', defender: 'Raptor' });
    const roll = await discord.press(refusal, 'Add and roll');
    expect(roll.private).toBe(false);
    expect(roll.content).toContain('Round 1');
    expect(await list()).toMatch(/2 ships.*Kestrel.*Raptor/s);
  });

  test('two presses at once count once, and the other is refused in private', async () => {
    const clock = await discord.command('turn show');
    const presses = await Promise.all([1, 2].map(() => discord.press(clock, 'Next turn')));
    expect((await discord.command('turn show')).content).toContain('Turn 2');
    expect(presses.map((message) => message.private).sort()).toEqual([false, true]);
  });

  test('a button acts for whoever presses it', async () => {
    const added = await add('Kestrel');
    expect((await discord.press(added, 'Claim', { user: red })).shown).toContain('@\u200bred claims Kestrel');
    expect((await discord.press(added, 'Edit', { user: blue })).private).toBe(true);
  });

  test('a list of 200 ships pages in place, and shows each ship once', async () => {
    await add('Gnat', { class: 'fighter', count: 200 });
    const message = await discord.command('ship list');
    const first = message.content;
    let seen = first;
    while (message.labels.includes('Next')) {
      expect(await discord.press(message, 'Next')).toBe(message);
      seen += message.content;
    }
    expect(seen.match(/Gnat.\d+/g).map((name) => Number(name.slice(5)))).toEqual(
      Array.from({ length: 200 }, (_, index) => index + 1),
    );
    while (message.labels.includes('Previous')) await discord.press(message, 'Previous');
    expect(message.content).toBe(first);
  });
});

describe('the Edit form', () => {
  test('shows the ship, and saves what is changed', async () => {
    await add('Raptor', { stats: 'security=50' });
    const form = await discord.press(await discord.command('ship show', { ship: 'Raptor' }), 'Edit');
    expect(form.values).toEqual({ name: 'Raptor', side: '', stats: expect.stringContaining('security=50') });
    const changes = { name: 'Harrier', stats: form.values.stats.replace('security=50', 'security=45/50') };
    expect((await discord.submit(form, changes)).private).toBe(false);
    expect(await stats('Harrier')).toContain('security=45/50');
  });

  test('hands back refused text in private, however long', async () => {
    const form = await discord.press(await add('Raptor'), 'Edit');
    const typed = 'nonsense=1 '.repeat(180).trim();
    const refusal = await discord.submit(form, { stats: typed });
    expect(refusal.private).toBe(true);
    expect(refusal.content).toContain(typed);
  });
});

describe('autocomplete', () => {
  test('offers the ships that fit, whatever the case or accents, with other options missing', async () => {
    await add('Éclair');
    await add('Kestrel');
    await add('Eclipse', { class: 'fighter' });
    expect(await suggested('breakdown', { ship: 'ECL' })).toEqual(['Éclair']);
    expect(await suggested('attack', { target: '' })).toEqual(['Eclipse']);
    expect(await suggested('board', { attacker: 'Kestrel', defender: '' })).toEqual(['Éclair']);
  });

  test('stops at 25 suggestions, and offers none that would lose typed text', async () => {
    await add('Gnat', { class: 'fighter', count: 30 });
    expect(await suggested('ship show', { ship: 'gn' })).toHaveLength(25);
    expect(await suggested('ship add', { stats: 'security=50 spe' })).toContain('security=50 speed=');
    expect(await suggested('ship add', { stats: `${'security=50 '.repeat(10)}spe` })).toEqual([]);
  });
});

describe('tables and GMs', () => {
  test('a thread, its channel and a channel beside it are three tables', async () => {
    const thread = { channel: newThread(discord.channel) };
    await add('Kestrel');
    await add('Raptor', {}, thread);
    expect(await list()).toMatch(/1 ship\b.*Kestrel/s);
    expect(await list(thread)).toMatch(/1 ship\b.*Raptor/s);
    expect(await list({ channel: newChannel() })).toContain('No ships');
  });

  test('a DM is a table whose user is its GM', async () => {
    const dm = { user: red, channel: newDm(red) };
    expect(await mayRule({ user: red })).toBe(false);
    expect(await mayRule(dm)).toBe(true);
    const added = await add('Kestrel', { owner: red }, dm);
    expect((await discord.press(added, 'Show Kestrel')).shown).toContain('@\u200bred');
    expect(await list({ user: blue, channel: newDm(blue) })).toContain('No ships');
  });

  test('Manage Channels makes a GM beside the named one', async () => {
    await add('Kestrel', {}, { user: red });
    expect([await mayRule({ user: red }), await mayRule({ user: gm })]).toEqual([true, true]);
    expect(await mayRule({ user: blue })).toBe(false);
  });

  test.each([
    ['the bot is in', undefined],
    ['the client has not cached', snowflake()],
  ])('a role makes GMs of its members, in a server that %s', async (_, guild) => {
    discord.channel = newChannel(guild);
    expect((await discord.command('table gm', { add: umpires })).content).toContain(`<@&${umpires.id}>`);
    expect([await mayRule({ user: umpire }), await mayRule({ user: red })]).toEqual([true, false]);
    await discord.command('table gm', { remove: umpires });
    expect(await mayRule({ user: umpire })).toBe(false);
  });

  test.each([
    ['a user', blue],
    ['@everyone', everyone],
  ])('%s can be named as GM, without a ping', async (_, named) => {
    expect(await discord.command('table gm', { add: named })).toMatchObject({ private: false, pings: [] });
    expect(await mayRule({ user: blue })).toBe(true);
  });

  test('/table delete asks in private, then attaches the secret that the rolls committed to', async () => {
    const [, commitment] = (await add('Kestrel')).content.match(/commitment `?([0-9a-f]{16})/);
    const question = await discord.command('table delete');
    expect(question.private).toBe(true);
    const { files } = await discord.press(question, 'Delete everything');
    expect(files.map(({ name }) => name)).toEqual(['audit.json']);
    const { secret } = JSON.parse(files[0].data);
    expect(createHash('sha256').update(Buffer.from(secret, 'hex')).digest('hex').slice(0, 16)).toBe(commitment);
    expect(await list()).toContain('No ships');
  });
});

describe('bad and hostile input', () => {
  test.each([
    ['attack', { attacker: 'Kestrel', target: 'Wasp' }, /no ship called “Wasp”/],
    ['board', { attacker: 'Kestrel', defender: 'Kestrel' }, /itself/],
    ['ship set', { ship: 'Kestrel', stats: 'speed=3 breakdown=banana' }, /breakdown/],
    ['warp convert', { factor: 11, scale: 'tng' }, /10/],
    ['ship show', { ship: 'Kestral' }, /Kestrel/],
  ])('/%s %j is refused in private, and changes nothing', async (name, options, cause) => {
    await add('Kestrel');
    const before = await stats('Kestrel');
    expect(await discord.command(name, options)).toMatchObject({
      private: true,
      content: expect.stringMatching(cause),
    });
    expect(await stats('Kestrel')).toBe(before);
  });

  test.each([
    '@everyone',
    '@here',
    '<@123456789012345678>',
    '__proto__',
    '**a** ||b|| `c` ~~d~~',
    '[a](https://b.example)',
  ])('a ship called %s pings nobody and stays text', async (name) => {
    const added = await add(name, { owner: red });
    const card = await discord.press(added, `Show ${name}`);
    for (const { content, pings } of [added, card, await discord.command('breakdown', { ship: name })]) {
      expect(pings).toEqual([]);
      expect(content).not.toContain(name);
      expect(content.replace(/\\(.)|\u200b/g, '$1')).toContain(name);
    }
    expect(await suggested('ship show', { ship: '' })).toEqual([name]);
  });

  test.each(['__proto__', 'constructor', 'toString'])('the text %s is not taken for a user or a role', async (name) => {
    expect((await add(name, { owner: red })).labels).toContain(`Show ${name}`);
  });

  test('an over-long reply fits, with the whole of it attached', async () => {
    await add('Hawk', { count: 30 });
    await add('Dove', { count: 30 });
    const pairs = Array.from({ length: 30 }, (_, at) => ({ attacker: `Hawk ${at + 1}`, defender: `Dove ${at + 1}` }));
    for (const pair of pairs) await discord.command('board', { ...pair, wait: true });
    const message = await discord.command('turn next');
    expect(message.content).toMatch(/^\*\*Turn 2.*reply\.txt.*commitment/s);
    expect(message.files.map(({ name }) => name)).toEqual(['reply.txt']);
    for (const { defender } of pairs) expect(`${message.files[0].data}`).toContain(defender);
  });

  test('a thousand entered dice still leave a reply that fits', async () => {
    await add('Kestrel', { stats: 'f-hull=200 a-hull=200 cargo=200 excess=200' });
    const rolled = Array(500).fill('3,4').join();
    const message = await discord.command('ship damage', { ship: 'Kestrel', points: 500, rolled });
    expect(message.content).toMatch(/^\*\*Kestrel takes 500 points.*entered/is);
  });
});

describe('repeats and races', () => {
  test('a duplicate delivery counts once, whether it comes at once or after the answer', async () => {
    await add('Raptor', { stats: 'crew-units=90' });
    const hit = discord.command('ship set', { ship: 'Raptor', stats: 'crew-units-=1' });
    discord.redeliver();
    await hit;
    await stats('Raptor');
    const { exchange } = await hit;
    discord.redeliver(exchange);
    const turnedAway = () => stage.bot.log.filter((each) => each.interaction === exchange.interaction.id);
    await vi.waitUntil(() => turnedAway().length === 2, 30_000);
    // On a slow machine the bot has forgotten it by now, and asks Discord.
    expect(discord.takeViolations().filter((each) => !each.includes('40060'))).toEqual([]);
    expect(await stats('Raptor')).toContain('crew-units=89/90');
  });

  test('50 simultaneous hits on one ship all count', async () => {
    await add('Orca', { class: 'sub', stats: 'hull=60' });
    const hit = (_, index) =>
      discord.command('ship damage', { ship: 'Orca', points: 1 }, { user: [red, blue][index % 2] });
    await Promise.all(Array.from({ length: 50 }, hit));
    expect(await stats('Orca')).toContain('hull=10/60');
  });
});

test('the log holds no token and no typed text, even when Discord turns an answer away', async () => {
  const added = await add('Classified', { side: 'Confidential' });
  await discord.command('ship show', { ship: 'Unmentionable' });
  discord.intercept = (call) => {
    discord.intercept = undefined;
    route(discord, call);
  };
  const { exchange } = await discord.press(added, 'Show Classified');
  const entry = await vi.waitUntil(
    () => stage.bot.log.find((each) => each.interaction === exchange.interaction.id),
    30_000,
  );
  expect(entry.err.code).toBe(40060);
  expect(discord.takeViolations()).toEqual([expect.stringContaining('40060')]);
  const output = stage.bot.stdout + stage.bot.stderr;
  for (const secret of [TOKEN, 'interaction-token', 'Classified', 'Confidential', 'Unmentionable'])
    expect(output).not.toContain(secret);
});
