import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { listen, shut } from '../support/discord/server.js';
import { ownStage } from '../support/discord/stage.js';
import { GUILD_ID, TOKEN } from '../support/discord/world.js';

async function expectOneLine(bot, pattern) {
  expect(await bot.exited).toBe(1);
  expect(bot.stderr).toMatch(/^.+\n$/);
  expect(bot.stderr).toMatch(pattern);
  expect(bot.stdout + bot.stderr).not.toContain(TOKEN);
}

test.each([
  ['DISCORD_TOKEN', 'two words', /Reset Token/],
  ['DISCORD_GUILD_ID', TOKEN, /Copy Server ID/],
  ['STORE_URL', 'postgres:games', /sqlite:PATH/],
  ['STORE_URL', 'sqlite:notes.txt', /Point it at/],
  ['LOG_LEVEL', 'loud', /debug, info, warn/],
  ['DISCORD_API_URL', 'not an address', /such as http/],
])('%s=%s is refused before anything is sent', async (name, value, fix) => {
  const stage = await ownStage();
  writeFileSync(join(stage.folder, 'notes.txt'), 'This is not a database.\n'.repeat(10));
  await expectOneLine(stage.launch({ env: { [name]: value } }), new RegExp(`^${name} .*${fix.source}`));
  expect(stage.discord.requests).toEqual([]);
});

test.each([[[]], [['register']]])('a token that Discord rejects is tried once, with arguments %j', async (args) => {
  const stage = await ownStage();
  const bot = stage.launch({ args, env: { DISCORD_TOKEN: `${TOKEN}-revoked` } });
  await expectOneLine(bot, /^DISCORD_TOKEN was rejected.*Reset Token/);
  expect(stage.discord.takeViolations()).toEqual([expect.stringContaining('401')]);
});

test('a token that only the gateway rejects, as behind a proxy, is named too', async () => {
  const stage = await ownStage();
  stage.discord.gateway.token = 'another';
  await expectOneLine(stage.launch(), /^DISCORD_TOKEN was rejected.*Reset Token/);
  expect(stage.discord.takeViolations()).toEqual([expect.stringContaining('4004')]);
});

test('a token that is reset while the bot runs stops it', async () => {
  const stage = await ownStage();
  const bot = await stage.start();
  stage.discord.gateway.disconnect(4004);
  await expectOneLine(bot, /^DISCORD_TOKEN was rejected.*Reset Token/);
});

test('a server that the bot is not in gets the invite link, and costs no log-in', async () => {
  const stage = await ownStage();
  const bot = stage.launch({ env: { DISCORD_GUILD_ID: `${BigInt(GUILD_ID) + 1n}` } });
  await expectOneLine(bot, /^DISCORD_GUILD_ID .*invite the bot with https:/);
  expect(stage.discord.requests.at(-1).path).toContain(`/guilds/${BigInt(GUILD_ID) + 1n}/commands`);
  expect(stage.discord.gateway.identifies).toBe(0);
});

test('an API address with the wrong path is named', async () => {
  const stage = await ownStage();
  const bot = stage.launch({ env: { DISCORD_API_URL: `${stage.discord.api}/wrong` } });
  await expectOneLine(bot, /^DISCORD_API_URL .*Check the address/);
  expect(stage.discord.takeViolations()).toEqual([expect.stringContaining('404')]);
});

test.each([[[]], [['register']]])('an API address that is not Discord is named, with arguments %j', async (args) => {
  const stage = await ownStage();
  const other = await listen(() => []);
  onTestFinished(() => shut(other));
  const env = { DISCORD_API_URL: `http://127.0.0.1:${other.address().port}/api` };
  await expectOneLine(
    stage.launch({ args, env }),
    /^DISCORD_API_URL .*(names no application|describes no gateway).*Check the address/,
  );
});

test('a .env that Notepad saved as .env.txt is pointed out', async () => {
  const stage = await ownStage();
  writeFileSync(join(stage.folder, '.env.txt'), 'LOG_LEVEL=warn');
  await expectOneLine(stage.launch(), /saved as \.env\.txt.*Rename it/);
});
