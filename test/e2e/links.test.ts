import { expect, test } from 'vitest';
import { sharedStage } from '../support/discord/stage.js';
import { blue, everyone, newChannel, newThread, newUser, red } from '../support/discord/world.js';
import { done, refused } from '../support/faults.js';

const { discord } = await sharedStage();

test('a thread is linked and unlinked by buttons, and a crew member plays there', async () => {
  const channel = newThread(discord.channel);
  const [asRed, asBlue] = [red, blue].map((user) => ({ user, channel }));
  await done(discord.command('ship add', { name: 'Kestrel' }, { user: red }));
  const empty = await discord.command('ship list', {}, asRed);
  await refused(discord.press(empty, "Play on the channel's table", { user: blue }), /not a GM of that one/);
  const linked = await discord.press(empty, "Play on the channel's table");
  await done(discord.command('ship assign', { ship: 'Kestrel', crew: blue }, asRed));
  await done(discord.command('ship note', { ship: 'Kestrel', add: 'Owes 40' }, asBlue));
  expect((await discord.command('ship note', { ship: 'Kestrel' })).content).toContain('Owes 40');
  const tables = await discord.command('ship list', { server: true }, asRed);
  expect([tables.private, tables.content]).toEqual([true, expect.stringMatching(/1 table.*- Kestrel/s)]);
  await refused(discord.press(linked, 'Unlink', { user: blue }), /Only a GM/);
  await done(discord.press(linked, 'Unlink'));
  await refused(discord.command('ship note', { ship: 'Kestrel' }, asBlue), /no ship called/);
});

test('a private channel whose GM is everyone is neither linked nor listed for someone who is shut out', async () => {
  await done(discord.command('table gm', { add: everyone }));
  await done(discord.command('ship add', { name: 'Hidden' }));
  const outside = { user: newUser('outsider'), channel: newChannel() };
  const hidden = { ...discord.channel, permissions: '0' };
  await refused(discord.command('table link', { channel: hidden }, outside), /cannot see that channel/);
  expect((await discord.command('ship list', { server: true }, outside)).content).not.toContain('Hidden');
  await done(discord.command('table link', { channel: discord.channel }, outside));
});

test("a refusal's button imports the file without its unknown columns, and one corrects a roll", async () => {
  const file = discord.attach('fleet.csv', 'Ship Name,BPV,Year\nHood,125,130\n');
  const unknown = await discord.command('fleet import', { file });
  expect((await discord.press(unknown, 'Import without them')).content).toContain('Imported 1 ship');
  const two = await discord.command('roll', { expression: '2d6, 1d8' });
  for (const label of ['Roll 2d6', 'Roll 1d8']) expect((await discord.press(two, label)).private).toBe(false);
});
