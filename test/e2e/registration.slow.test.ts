import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Rejection } from '../support/discord/rejection.js';
import { ownStage } from '../support/discord/stage.js';
import { APPLICATION_ID, GUILD_ID } from '../support/discord/world.js';

const HEADLINE = ['attack', 'board', 'breakdown', 'help', 'pilot', 'ship', 'table', 'turn', 'warp'];

const names = (commands) => commands.map(({ name }) => name);
const puts = ({ requests }) => requests.filter(({ method }) => method === 'PUT');

test('a start registers the commands only when they have changed, and logs the invite link', async () => {
  const stage = await ownStage();
  const { discord } = stage;
  const bot = await stage.start();
  const registered = discord.registry.list();
  expect(names(registered)).toEqual(expect.arrayContaining(HEADLINE));
  for (const command of registered) expect(command).toMatchObject({ contexts: [0, 1], integration_types: [0] });
  const link = new URL(bot.stdout.match(/https:[^"\s]+/)[0]);
  expect(link.origin + link.pathname).toBe('https://discord.com/oauth2/authorize');
  expect(link.searchParams.get('client_id')).toBe(APPLICATION_ID);
  expect(link.searchParams.get('scope')).toBe('bot applications.commands');

  await stage.restart();
  expect(puts(discord)).toHaveLength(1);

  registered.find(({ name }) => name === 'breakdown').options.pop();
  await stage.restart();
  expect(puts(discord)).toHaveLength(2);
});

test('DISCORD_GUILD_ID in .env registers in one server, and register --remove takes off one copy of two', async () => {
  const stage = await ownStage();
  const { discord } = stage;
  writeFileSync(join(stage.folder, '.env'), `DISCORD_GUILD_ID=${GUILD_ID}\n`);
  await stage.start();
  expect(discord.registry.list()).toEqual([]);
  expect((await discord.command('warp convert', { factor: 2, scale: 'tos' })).content).toContain('8 c');

  expect(await stage.launch({ args: ['register'], env: { DISCORD_GUILD_ID: '' } }).exited).toBe(0);
  expect(stage.bot.stdout).toContain(`client_id=${APPLICATION_ID}`);
  expect(names(discord.registry.list())).toEqual(names(discord.registry.list(GUILD_ID)));

  expect(await stage.launch({ args: ['register', '--remove'] }).exited).toBe(0);
  expect(stage.bot.log.map(({ msg }) => msg)).toEqual(['removed the commands']);
  expect(discord.registry.list(GUILD_ID)).toEqual([]);
  expect(names(discord.registry.list())).toEqual(expect.arrayContaining(HEADLINE));
  expect(discord.gateway.identifies).toBe(1);
});

test.each([
  [400, {}, /^Discord turned the commands down \(No more\).*\n$/],
  [429, { 'retry-after': '7170' }, /^Discord is limiting .* 120 minutes\.\n$/],
])('when a registration gets a %i, register says why and the bot still starts', async (status, headers, line) => {
  const stage = await ownStage();
  stage.discord.intercept = ({ method }) => {
    if (method === 'PUT') throw new Rejection(status, 30034, 'No more', headers);
  };
  const register = stage.launch({ args: ['register'] });
  const bot = await stage.start();
  expect(bot.log.find(({ level }) => level === 50).msg).toContain('could not be registered');
  expect(await register.exited).toBe(1);
  expect(register.stderr).toMatch(line);
});
