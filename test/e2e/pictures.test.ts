import { expect, test } from 'vitest';
import { sharedStage } from '../support/discord/stage.js';

const { discord } = await sharedStage();

const filesOf = ({ files }) => files.map(({ name, data }) => [name, data.subarray(1, 4).toString()]);

test('Refresh replaces the board in place, down to no ships and back', async () => {
  await discord.command('ship add', { name: 'Wasp', class: 'fighter' });
  const message = await discord.command('ship list');
  const [before] = message.files;
  await discord.command('ship damage', { ship: 'Wasp', points: 2 });
  expect(await discord.press(message, 'Refresh')).toBe(message);
  expect(message.content).toContain('blocks 3/5');
  expect(filesOf(message)).toEqual([['board.png', 'PNG']]);
  expect(message.files[0].data.equals(before.data)).toBe(false);

  await discord.command('ship remove', { ship: 'Wasp' });
  expect(filesOf(await discord.press(message, 'Refresh'))).toEqual([]);
  await discord.command('ship add', { name: 'Kestrel' });
  expect(filesOf(await discord.press(message, 'Refresh'))).toEqual([['board.png', 'PNG']]);
  expect(JSON.stringify(discord.requests.at(-1).body)).toContain('"description":"A fleet board of 1 ship.');
});

test('a card comes with its figures in its description', async () => {
  await discord.command('ship add', { name: '大和' });
  const message = await discord.command('ship show', { ship: '大和' });
  expect(filesOf(message)).toEqual([['card.png', 'PNG']]);
  expect(message.files[0].description).toContain('Left warp 15, Right warp 15');
});
