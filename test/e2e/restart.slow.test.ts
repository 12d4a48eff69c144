import { expect, test } from 'vitest';
import { ownStage } from '../support/discord/stage.js';

test('the headline session runs, and its ships, boarding, buttons and form outlast a restart', async () => {
  const stage = await ownStage();
  const { discord } = stage;
  await stage.start();
  const run = async (name, options) => {
    const message = await discord.command(name, options);
    expect(message.private, message.content).toBe(false);
    return message;
  };
  const kestrel = await run('ship add', { name: 'Kestrel' });
  await run('ship add', { name: 'Raptor', class: 'destroyer', stats: 'security=50' });
  expect((await run('breakdown', { ship: 'Kestrel' })).content).toMatch(/^\*\*(No breakdown|Breakdown).*33\.33%/s);
  expect((await run('board', { attacker: 'Kestrel', defender: 'Raptor' })).content).toContain('Round 1');
  expect((await run('warp convert', { factor: 6, scale: 'tos' })).content).toContain('216 c, TNG 5.02');
  await run('ship add', { name: 'Viper', class: 'fighter' });
  await run('ship add', { name: 'Wasp', class: 'fighter' });
  const attack = await run('attack', { attacker: 'Viper', target: 'Wasp', range: 'long', rolled: '2,4,6' });
  expect(attack.content).toMatch(/2\D+4\D+6/);
  const orca = await run('ship add', { name: 'Orca', class: 'agile-sub' });
  expect((await run('pilot', { ship: 'Orca' })).content).toMatch(/^\*\*.*Orca.*%/s);

  const look = async () => {
    const cards = ['Kestrel', 'Raptor', 'Viper', 'Wasp', 'Orca'].map((ship) => run('ship show', { ship }));
    return (await Promise.all([...cards, run('ship list'), run('turn show')])).map(({ text }) => text);
  };
  const before = await look();
  const unknown = await discord.command('breakdown', { ship: 'Merlin' });
  const form = await discord.press(orca, 'Edit');

  await stage.restart();

  expect(await look()).toEqual(before);
  expect((await discord.press(kestrel, 'Show Kestrel')).text).toBe(before[0]);
  expect((await discord.press(unknown, 'Add and roll')).content).toContain('Added Merlin');
  expect((await discord.press(unknown, 'Add and roll')).private).toBe(true);
  expect((await discord.submit(form, { name: 'Narwhal' })).content).toContain('Narwhal');
});

test.each(['SIGTERM', 'SIGINT'])('%s, even twice, lets the answers under way finish, then exits 0', async (signal) => {
  const stage = await ownStage();
  const { discord } = stage;
  const bot = await stage.start();
  let waited = false;
  // Discord holds the answer until the bot is stopping and has had the signal again.
  discord.intercept = async ({ connected }) => {
    bot.stop(signal);
    await bot.logged('stopping');
    bot.stop(signal);
    await Promise.race([bot.exited, new Promise((resolve) => setTimeout(resolve, 300))]);
    waited = connected();
  };
  expect((await discord.command('ship add', { name: 'Kestrel' })).content).toContain('Added Kestrel');
  expect(waited).toBe(true);
  expect(await bot.exited).toBe(0);
  expect(bot.log.at(-1).msg).toBe('stopped');
});
