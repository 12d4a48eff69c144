import { expect, test } from 'vitest';
import { shown } from '../../dice/support/odds.js';
import { refusalOf, tableWith } from '../../support/table.js';
import { dogfightWith, NO_BURN_OUT, SIDES } from '../support.js';

const CAT_WAITS = '/fighter setup intruder:Red drift:north rolled:1,1,1,1,6,1';

test.each([
  ['green', undefined, 12, 1],
  ['amber', undefined, 11, 3],
  ['red', undefined, 10, 6],
  ['green', 9, 9, 10],
  ['amber', 8, 8, 15],
  ['red', 12, 12, 1],
])('at %s, set to %s, a block burns out on %i+', async (level, value, on, ways) => {
  const gm = await tableWith(`/ship add Ace class:fighter stats:energy=${level}`);
  if (value) await gm.run(`/table rule fighters.${level}-burn-out ${value}`);
  const odds = `${level} ${on}+ (${shown(ways / 36)})`;
  expect((await gm.run('/turn show')).plain).toContain(odds);
  expect((await gm.run(`/turn next rolled:6,${on - 7}`)).plain).toContain(`none.\nAt ${odds}`);
  await gm.run(`/turn next rolled:6,${on - 6}`);
  expect((await gm.stats('Ace')).blocks).toBe('4/5');
});

test.each([
  ['on emergency power', 'blocks=0/5', ''],
  ['in the middle of a turn', 'blocks=5', 'step:phase'],
])('nothing burns out %s', async (_, stats, step) => {
  const gm = await tableWith(`/ship add Ace class:fighter stats:${stats}`);
  expect((await refusalOf(gm, `/turn next ${step} rolled:6,6`)).plain).toContain('uses 0 dice');
});

test('the dice go to saves, burn-out, drift, arrivals and then initiative', async () => {
  const gm = await tableWith(...SIDES, '/ship set Bat armour=yes', CAT_WAITS, '/attack Ace Bat rolled:6,1,1,1');
  const { plain } = await gm.run('/turn next rolled:5,6,6,1,2,6,4,3,5');
  expect(plain).toMatch(
    /Saves on.*: 5\..*Ace \(6\+6\), Bat \(1\+2\).*drifts north \(6\).*Cat arrives \(4\).*Red \(3\), Blue \(5\)\. First to move: Blue/s,
  );
  expect([(await gm.stats('Ace')).blocks, (await gm.stats('Bat')).blocks]).toEqual(['4/5', '5']);
});

test.each([
  ['drift 6', '5,1', 'Drift on 6+ (16.67%): none (5)'],
  ['drift 5', '5,1', 'Drift on 5+ (33.33%): the terrain drifts north (5)'],
  ['arrival 4', '1,3', 'Arrivals on 4+ (50%): Cat waits (3)'],
  ['arrival 3', '1,3', 'Arrivals on 3+ (66.67%): Cat arrives (3)'],
])('with fighters.%s, %s gives "%s"', async (rule, faces, words) => {
  const gm = await tableWith(...SIDES, ...NO_BURN_OUT, CAT_WAITS, `/table rule fighters.${rule}`);
  expect((await gm.run(`/turn next rolled:${faces}`)).plain).toContain(words);
});

// Of the 36 rolls, a lead of 1 wins 21 and ties 5, and a lead of 2 wins 26 and ties 4.
test.each([
  ['bonus', 'none', 'first higher', 'Red (3+1), Blue (3)', 'Red', 21 / 31],
  ['penalty', 'none', 'first higher', 'Red (3−1), Blue (3)', 'Blue', 21 / 31],
  ['bonus', 'penalty', 'first higher', 'Red (3+1), Blue (3−1)', 'Red', 26 / 32],
  ['bonus', 'none', 'initiative 2', 'Red (3+2), Blue (3)', 'Red', 26 / 32],
  ['bonus', 'none', 'first lower', 'Red (3+1), Blue (3)', 'Blue', 21 / 31],
])('initiative with %s against %s, and fighters.%s', async (red, blue, rule, rolls, first, chance) => {
  const choices = `intruder-initiative:${red} interceptor-initiative:${blue}`;
  const gm = await tableWith(...SIDES, ...NO_BURN_OUT, `${CAT_WAITS} ${choices}`, `/table rule fighters.${rule}`);
  const { plain } = await gm.run('/turn next rolled:1,1,3,3');
  expect(plain).toContain(`Initiative: ${rolls}. First to move: ${first} (${shown(chance)}).`);
});

test('ties are rolled again, and kept to the small print', async () => {
  const { text, labels } = await (await dogfightWith(...NO_BURN_OUT)).run('/turn next rolled:1,2,2,6,6,4,4,1,3');
  expect(text).toContain('Red (1), Blue (3). **First to move: Blue** (50%).\n-# Ties rolled again: 2–2, 6–6, 4–4.');
  expect(labels.slice(-3)).toEqual(['Cat', 'Ace', 'Bat']);
});
