import { beforeEach, describe, expect, test } from 'vitest';
import { sharedStage } from '../support/discord/stage.js';
import { newChannel, red, snowflake } from '../support/discord/world.js';
import { done, keysUnder, overwrite, refused, rowsOf, withDatabase } from '../support/faults.js';

const stage = await sharedStage();
const { discord } = stage;

const DAMAGED = /is damaged, so nothing was done.*left as it is/s;
const NEWER = /newer release of Astrogator, so nothing was done.*upgrade/s;
const SPOILS = {
  record: [
    [(text) => text.slice(0, -9), DAMAGED],
    [() => '{"version":1}', DAMAGED],
    [(text) => text.replace(/"version":\d+/, '"version":999'), NEWER],
  ],
  counter: [
    [() => '\u0000\u0000', DAMAGED],
    [() => '-1', DAMAGED],
  ],
};

const ROLL = ['roll', { expression: '2d6' }];
const SAVE = ['fleet save', { name: 'Patrol' }];
const LOAD = ['fleet load', { name: 'Patrol' }];
const RESOLVE = ['campaign resolve'];

/** The last key under `prefix` is spoilt in each way. The first of `needing` must work once it is put back. */
async function spoilAndMend(prefix, kind, needing, spared) {
  const { id: table, guild_id: server } = discord.channel;
  const key = keysUnder(rowsOf(stage), prefix.replace('TABLE', table).replace('SERVER', server)).at(-1);
  const sound = rowsOf(stage)[key];
  for (const [spoil, words] of SPOILS[kind]) {
    overwrite(stage, key, spoil(sound));
    const before = rowsOf(stage);
    for (const call of needing) await refused(discord.command(...call), words);
    expect(rowsOf(stage)).toEqual(before);

    for (const call of spared) await done(discord.command(...call));
    await done(discord.command(...ROLL, { channel: newChannel(snowflake()) }));
    expect(rowsOf(stage)[key]).toBe(spoil(sound));
  }
  overwrite(stage, key, sound);
  expect((await discord.command(...needing[0])).content).not.toMatch(/nothing was/);
}

beforeEach(() => {
  discord.channel = newChannel(snowflake());
});

describe('what is damaged or from a newer release is reported and left alone, and the rest plays on', () => {
  test.each([
    ['table:TABLE', 'record', [ROLL, ['ship list'], ['undo']], []],
    ['revision:TABLE', 'counter', [ROLL, ['ship list']], []],
    ['step:TABLE:', 'record', [['undo']], [ROLL, ['log']]],
    ['server:SERVER', 'record', [SAVE, LOAD], [ROLL]],
    ['revision:server:SERVER', 'counter', [SAVE, LOAD], [ROLL]],
    ['fleet:SERVER:', 'record', [LOAD, SAVE], [ROLL, ['fleet save', { name: 'Other' }]]],
  ])('%s', async (prefix, kind, needing, spared) => {
    await done(discord.command('ship add', { name: 'Viper', class: 'fighter' }));
    await done(discord.command(...SAVE));
    await done(discord.command('ship rename', { ship: 'Viper', name: 'Wasp' }));
    await spoilAndMend(prefix, kind, needing, spared);
  });

  test.each([
    ['campaign:TABLE:now', 'record', [RESOLVE, ['campaign status'], ['order list']], [ROLL]],
    ['revision:campaign:TABLE', 'counter', [RESOLVE, ['order list']], [ROLL]],
    ['campaign:TABLE:report:1:red', 'record', [['campaign report', { turn: 1 }]], [RESOLVE]],
  ])('%s', async (prefix, kind, needing, spared) => {
    const lobby = await done(discord.command('campaign create'));
    await discord.press(lobby, 'Join', { user: red });
    await discord.press(lobby, 'Start');
    await done(discord.command(...RESOLVE));
    await spoilAndMend(prefix, kind, needing, spared);
  });
});

test.each(SPOILS.record.map(([spoil]) => spoil))(
  'a spoilt log entry stops nothing, and is left alone',
  async (spoil) => {
    await done(discord.command(...ROLL));
    const [key] = keysUnder(rowsOf(stage), `journal:${discord.channel.id}:`);
    const spoilt = spoil(rowsOf(stage)[key]);
    overwrite(stage, key, spoilt);
    for (const call of [ROLL, ['log'], ['fair show'], ['fair luck']]) await done(discord.command(...call));
    expect((await done(discord.command('fair reveal'))).content).toContain('Roll 1 was damaged or missing');
    expect(rowsOf(stage)[key]).toBe(spoilt);
  },
);

test('the log names the key of a value that is not JSON, and quotes none of it', async () => {
  await done(discord.command('ship add', { name: 'Nostromo', class: 'fighter' }));
  const key = `table:${discord.channel.id}`;
  overwrite(stage, key, rowsOf(stage)[key].slice(0, -9));
  await refused(discord.command('ship list'), DAMAGED);
  await expect.poll(() => stage.bot.stdout, { timeout: 30_000 }).toContain(`${key}: `);
  expect(stage.bot.stdout).not.toContain('Nostromo');
});

test('the log marks the place of a damaged entry, whose action can still be undone', async () => {
  for (const name of ['Viper', 'Wasp', 'Gnat']) await done(discord.command('ship add', { name, class: 'fighter' }));
  const key = keysUnder(rowsOf(stage), `journal:${discord.channel.id}:`)[1];
  overwrite(stage, key, '{"cut');
  expect((await discord.command('log')).content).toMatch(/Gnat.*An entry here cannot be read.*Viper/s);
  await done(discord.command('undo'));
  expect((await done(discord.command('undo'))).content).toContain('Wasp');
  expect(rowsOf(stage)[key]).toBe('{"cut');
});

test('a table that has lost its revision counter does not write over its log', async () => {
  await done(discord.command(...ROLL));
  withDatabase(stage, (database) => database.exec(`DELETE FROM keyv WHERE key = 'revision:${discord.channel.id}'`));
  const before = rowsOf(stage);
  await refused(discord.command(...ROLL), DAMAGED);
  expect(rowsOf(stage)).toEqual(before);
});
