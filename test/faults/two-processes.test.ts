import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { ownStage } from '../support/discord/stage.js';
import { newChannel, newThread, red } from '../support/discord/world.js';
import { done, journalIn, refused, rowsOf, shipsIn } from '../support/faults.js';

test('two processes that start together on one store, and play at one table, lose nothing', async () => {
  const [first, second] = [await ownStage(), await ownStage()];
  const { channel } = first.discord;
  second.discord.channel = channel;
  await Promise.all([first.start(), second.start({ env: { STORE_URL: `sqlite:${first.folder}/store.sqlite` } })]);

  const names = [];
  const play = async ({ discord }, prefix) => {
    for (let count = 1; count <= 8; count++) {
      const name = `${prefix} ${count}`;
      await done(discord.command('ship add', { name, class: 'fighter' }));
      await done(discord.command('roll', { expression: '2d6' }));
      await done(discord.command('fleet save', { name, ship: name }));
      names.push(name);
    }
  };
  await Promise.all([play(first, 'Gnat'), play(second, 'Moth'), play(first, 'Wasp'), play(second, 'Flea')]);

  const rows = rowsOf(first);
  const journal = journalIn(rows, channel);
  const namesOf = (things) => things.map(({ name }) => name).sort();
  expect(namesOf(shipsIn(rows, channel))).toEqual(names.sort());
  expect(namesOf(JSON.parse(rows[`server:${channel.guild_id}`]).fleets)).toEqual(names);
  expect([journal.length, rows[`revision:${channel.id}`]]).toEqual([96, '96']);
  expect(journal.flatMap(({ roll }) => roll?.number ?? [])).toEqual(names.map((_, index) => index + 1));

  await first.bot.stop('SIGKILL');
  await done(second.discord.command('undo'));
  expect(shipsIn(rowsOf(first), channel)).toHaveLength(31);
});

test('actions at the same moment in two linked channels, through two processes, each count once', async () => {
  const [first, second] = [await ownStage(), await ownStage()];
  const { channel } = first.discord;
  const [thread, other] = [newThread(channel), newChannel()];
  await Promise.all([first.start(), second.start({ env: { STORE_URL: `sqlite:${first.folder}/store.sqlite` } })]);
  await done(first.discord.command('ship add', { name: 'Kestrel', class: 'fighter' }, { user: red }));
  [first.discord.channel, second.discord.channel] = [thread, other];
  await done(first.discord.command('table link'));
  const unmanaged = { ...channel, permissions: red.permissions };
  await refused(second.discord.command('table link', { channel: unmanaged }), /not a GM of that one/);
  await done(second.discord.command('table link', { channel }));

  const names = ['Kestrel'];
  const play = async ({ discord }, prefix) => {
    for (let count = 1; count <= 8; count++) {
      await done(discord.command('ship add', { name: `${prefix} ${count}`, class: 'fighter' }));
      await done(discord.command('roll', { expression: '2d6' }));
      names.push(`${prefix} ${count}`);
    }
  };
  await Promise.all([play(first, 'Gnat'), play(second, 'Moth'), play(first, 'Wasp'), play(second, 'Flea')]);

  const rows = rowsOf(first);
  const journal = journalIn(rows, channel);
  expect(
    shipsIn(rows, channel)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(names.sort());
  expect([journal.length, rows[`revision:${channel.id}`]]).toEqual([67, '67']);
  expect(journal.flatMap(({ roll }) => roll?.number ?? [])).toEqual(Array.from({ length: 32 }, (_, at) => at + 1));
  for (const each of [thread, other]) expect([shipsIn(rows, each), journalIn(rows, each).length]).toEqual([[], 1]);
  await done(second.discord.command('table reset'));
});

test('while another process holds the lock, reads go on, and a write is deferred and then refused', async () => {
  const stage = await ownStage();
  const { discord } = stage;
  await stage.start();
  const other = new Database(`${stage.folder}/store.sqlite`);
  other.exec('BEGIN IMMEDIATE');
  const waiting = discord.command('ship add', { name: 'Lost' });
  await discord.command('ship list', {}, { channel: newChannel() });
  await refused(waiting, /could not be saved, so nothing was done/);
  other.close();
  await done(discord.command('ship add', { name: 'Kestrel' }));
  expect(shipsIn(rowsOf(stage), discord.channel).map(({ name }) => name)).toEqual(['Kestrel']);
});
