import { expect, test } from 'vitest';
import { sharedStage } from '../support/discord/stage.js';
import { blue, red } from '../support/discord/world.js';

const { discord } = await sharedStage();
const PRIMARY = 1;
const primaryOf = ({ buttons }) => buttons.find(({ style }) => style === PRIMARY).label;

test('a duel goes from /play to its result in one private message', async () => {
  const panel = await discord.press(await discord.command('play', {}, { user: red }), 'ACES duel');
  const [steering] = panel.selects.filter(({ placeholder }) => placeholder === 'Steering');
  expect(await discord.pick(panel, 'Steering', [steering.options[1].label])).toBe(panel);
  for (let taps = 0; taps < 120 && primaryOf(panel) !== 'Play again'; taps++) {
    expect(await discord.press(panel, primaryOf(panel))).toBe(panel);
    expect(panel).toMatchObject({ private: true, files: [{ type: 'image/png' }] });
  }
  expect(panel.labels).toEqual(['Play again', 'Other games']);
});

test('two friends each get a panel, and of two presses at once one counts', async () => {
  const invitation = await discord.command('play', { scenario: 'duel', opponent: blue }, { user: red });
  expect(invitation.pings).toEqual([blue.id]);
  const panel = await discord.press(invitation, 'Accept', { user: blue });
  expect(panel.private).toBe(true);
  expect(panel.content).toContain('You are Red');
  expect((await discord.command('play', {}, { user: red })).content).toContain('You are Blue');
  await Promise.all([1, 2].map(() => discord.press(panel, primaryOf(panel))));
  expect(panel.content).toContain('Waiting for');
  expect(primaryOf(panel)).toBe('Refresh');
});
