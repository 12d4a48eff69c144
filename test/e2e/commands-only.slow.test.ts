import { expect, test } from 'vitest';
import { ownStage } from '../support/discord/stage.js';
import { newChannel, newGuild } from '../support/discord/world.js';

const LEFT = 'the bot is out of a server, whose games are kept for now';

test('a server with only the commands plays, and counts as left only once it has removed them', async () => {
  const stage = await ownStage();
  const { discord } = stage;
  const channel = newChannel(newGuild());
  discord.access.commandsOnly.add(channel.guild_id);
  await stage.start();
  await discord.command('ship add', { name: 'Kestrel' }, { channel });

  await (await stage.restart()).logged("a shard's servers are checked");
  expect(stage.bot.stdout).not.toContain(LEFT);
  expect((await discord.command('ship list', {}, { channel })).text).toContain('Kestrel');

  discord.access.commandsOnly.clear();
  expect((await (await stage.restart()).logged(LEFT)).server).toBe(channel.guild_id);
});
