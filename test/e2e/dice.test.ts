import { expect, test } from 'vitest';
import { verifyAudit } from '../../src/fairness/verify.js';
import { sharedStage } from '../support/discord/stage.js';

const { discord } = await sharedStage();

test("a roll is drawn under Discord's id, and the audit file agrees with what the channel saw", async () => {
  const rolled = await discord.command('roll', { expression: '3d6 # @everyone' });
  expect(rolled.pings).toEqual([]);
  const [, id, commitment] = rolled.content.match(/Roll 1 · id (\d{17,}) · commitment (\w+)/);
  const audit = JSON.parse((await discord.command('fair reveal')).files[0].data);
  expect(verifyAudit(audit, commitment).problems).toEqual([]);
  expect(audit.actions[0].id).toBe(id);
  expect(rolled.content).toContain(audit.actions[0].dice.map(({ face }) => face).join(', '));
});

test('a secret roll is private until Reveal posts it', async () => {
  const secret = await discord.command('roll', { expression: '5d100', secret: true });
  const shown = await discord.press(secret, 'Reveal');
  expect([secret.private, shown.private]).toEqual([true, false]);
  expect(shown.content.split('\n').slice(0, 2)).toEqual(secret.content.split('\n').slice(0, 2));
});

test('odds come with a PNG', async () => {
  const [{ name, data }] = (await discord.command('odds', { expression: '20d6!', target: 100 })).files;
  expect([name, data.subarray(1, 4).toString()]).toEqual(['odds.png', 'PNG']);
});

test.each([
  { expression: '40d6!kh3', repeat: 15 },
  { expression: Array(28).fill('d6>4!').join('+'), repeat: 1 },
  { expression: Array(50).fill('d%').join('+'), repeat: 20 },
])('a large roll still leads with its total, within the limits: $expression', async (options) => {
  expect((await discord.command('roll', options)).content).toMatch(/^\*\*\d+\*\*/);
});

test('autocomplete stays within its limits for a long expression', async () => {
  const expression = Array(14).fill('4d6kh3').join('+');
  expect((await discord.suggest('roll', { expression })).map(({ value }) => value)).toEqual([expression]);
});
