import { expect, test } from 'vitest';
import { tableWith } from '../support/table.js';

test('a turn report lists what is pending only when it is new or has changed', async () => {
  const gm = await tableWith('/ship add Kestrel', '/ship add Raptor', '/tractor use Raptor ship:Kestrel');
  await gm.run('/turn remind in:9 text:Drones');
  const report = await gm.run('/turn next');
  expect(report).toMatchObject({ plain: 'Turn 2', labels: ['Next turn', 'Release: Raptor'] });
  expect((await gm.run('/turn show')).plain).toMatch(/Kestrel holds Raptor.*Drones/s);
});

test('a reply that used several house rules says so once, in small print, and the log has no mark of it', async () => {
  const gm = await tableWith(
    '/ship add Viper class:fighter stats:extra-guns=yes blocks=2',
    '/ship add Wasp class:fighter stats:armour=yes',
  );
  const answer = await gm.run('/attack Viper Wasp sudden:0 rolled:6,1,1,1,1');
  expect(answer.plain.match(/house rule/g)).toHaveLength(1);
  expect(answer.footnote).toMatch(/^-# .*house rule/);
  await gm.run('/turn next');
  expect(JSON.stringify([answer, await gm.journal()])).not.toContain('\\u001e');
});

test('a name that says house rule is left as it is', async () => {
  const gm = await tableWith('/ship add name:A (house rule)');
  const { text, footnote } = await gm.run('/speed 5');
  expect([text.includes('A (house rule) goes'), footnote]).toEqual([true, undefined]);
});

test('the reply that ends a dogfight leads with the winner', async () => {
  const gm = await tableWith(
    '/ship add Viper class:fighter side:intruder',
    '/ship add Wasp class:fighter side:interceptor',
    '/fighter setup',
  );
  expect((await gm.run('/ship set Wasp destroyed=yes')).text).toMatch(/^\*\*Victory to the intruder/);
});

test("a refusal's fix has its commands in code spans, but not those that the user typed", async () => {
  const gm = await tableWith('/ship add Kestrel');
  const { text } = await gm.say('/ship show "/ship list"');
  expect(text).toContain('called “/ship list”');
  expect(text).toContain('`/ship add` makes a new ship, and `/ship list` shows them all.');
});
