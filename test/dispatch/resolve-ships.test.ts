import { expect, test } from 'vitest';
import { refusalOf, tableWith } from '../support/table.js';

test.each([
  ['Red Kite', 'redkite'],
  ['Red Kite', 'RED   KITE'],
  ['Éclair', 'eclair'],
  ['Eclair', 'E\u0301clair'],
  ['Søren Straße', 'soren strasse'],
  ["Kite's Eye", 'kite’s eye'],
  ['K-7', 'k–7'],
  ['Аврора', 'аврора'],
  ['__proto__', '__PROTO__'],
])('%s answers to %s', async (name, typed) => {
  const table = await tableWith(`/ship add name:${name}`);
  expect((await table.run(`/ship show ship:${typed}`)).plain.split('\n')[0]).toBe(name);
});

test('a near miss is offered the names that fit, and nothing is guessed', async () => {
  const table = await tableWith('/ship add Kestrel', '/ship add Kestral class:fighter', '/ship add Raptor');
  const refusal = await refusalOf(table, '/breakdown Kestrl rolled:1');
  expect(refusal.plain).toContain('Did you mean Kestrel?');
  expect(refusal.labels).toEqual(['Add and roll', 'Use Kestrel']);
  expect((await table.press(refusal, 'Use Kestrel')).plain).toContain('Kestrel rolled 1');
});

test.each([
  ['/breakdown Kestrel', { Kestrel: 'starship' }],
  ['/board Kestrel Raptor', { Kestrel: 'starship', Raptor: 'starship' }],
  ['/attack Viper Wasp', { Viper: 'fighter', Wasp: 'fighter' }],
  ['/pilot Orca', { Orca: 'sub' }],
  ['/breakdown 50%7C|50', { '50%7C|50': 'starship' }],
])('on an empty table, %s reaches its roll in one tap', async (line, kinds) => {
  const red = (await tableWith()).as('red');
  const answer = await red.press(await refusalOf(red, line), 'Add and roll');
  expect(answer.plain).toContain("@red is now this table's GM");
  expect(answer.footnote).toContain('Roll 1');
  expect(Object.fromEntries((await red.game()).ships.map(({ name, kind }) => [name, kind]))).toEqual(kinds);
  expect(await red.journal()).toHaveLength(1);
});

test('Add and roll keeps entered dice for the roll, and uses a ship that was added meanwhile', async () => {
  const table = await tableWith();
  const [first, second] = [
    await table.say('/breakdown Kestrel rolled:2'),
    await table.say('/breakdown KESTREL rolled:3'),
  ];
  expect((await table.press(first, 'Add and roll')).plain).toContain('Kestrel rolled 2');
  expect((await table.press(second, 'Add and roll')).plain).toContain('Kestrel rolled 3');
  expect((await table.game()).ships).toHaveLength(1);
});

test('Add and roll adds nothing if the roll is refused', async () => {
  const table = await tableWith();
  const offer = await table.say('/board Kestrel kestrel');
  await refusalOf(table, () => table.press(offer, 'Add and roll'));
});

test.each([
  ['/breakdown Wasp', 'Wasp is a fighter'],
  ['/breakdown 55', 'no ship called “55”'],
  ['/ship show Nobody', 'no ship called “Nobody”'],
  [`/breakdown ${'x'.repeat(33)}`, 'too long'],
])('%s is refused with no talk of Add and roll', async (line, cause) => {
  const { plain, labels } = await refusalOf(await tableWith('/ship add Wasp class:fighter'), line);
  expect(plain).toContain(cause);
  expect(`${plain} ${labels}`).not.toContain('Add and roll');
});
