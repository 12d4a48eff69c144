import { expect, test } from 'vitest';
import { Refusal } from '../../../src/rules/core/refusal.js';
import { EnteredDice, parseFaces } from '../../../src/rules/dice/dice.js';
import { forced } from '../../support/dice.js';
import { refusalOf, tableWith } from '../../support/table.js';

test.each(['3,4,6', '3 4 6', ' 3, 4,  6, ', '3;4;6', '３，４，６', '03,04,06'])('%j is three faces', (text) => {
  expect(parseFaces(text)).toEqual([3, 4, 6]);
});

test('percentile dice show 100 as 00', () => expect(parseFaces('00,100,07')).toEqual([100, 100, 7]));

test.each([',', 'six', '3.5', '3+4', '1e3', '6²'])('%j is not faces', (text) => {
  expect(() => parseFaces(text)).toThrow(Refusal);
});

test('entered dice go first, and the source rolls the rest', () => {
  const dice = new EnteredDice([3, 55], forced(2));
  expect([dice.roll(6), dice.roll(100), dice.roll(6)]).toEqual([3, 55, 2]);
  expect(dice.used).toEqual([
    { sides: 6, face: 3 },
    { sides: 100, face: 55 },
  ]);
});

test.each([
  ['7', 'd6, which cannot show 7'],
  ['0', 'cannot show 0'],
  ['-1', 'cannot show -1'],
  ['6,9', 'Entered die 2'],
  ['1,2', 'uses 1 die, and you entered 2'],
  ['1 preview:yes', 'Leave rolled out'],
])('rolled:%s on a breakdown is refused', async (rolled, cause) => {
  const table = await tableWith('/ship add Kestrel');
  expect((await refusalOf(table, `/breakdown Kestrel rolled:${rolled}`)).plain).toContain(cause);
});
