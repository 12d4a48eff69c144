import { expect, test } from 'vitest';
import { tableWith } from '../support/table.js';

const FLEET = [
  '/ship add Drifter',
  '/ship add Raptor owner:blue side:North',
  '/ship add Réaver owner:red',
  '/ship add Hulk stats:destroyed=yes',
  '/ship add Wasp class:fighter',
];

test.each([
  ['ship show', { ship: '' }, ['Drifter', 'Raptor', 'Réaver', 'Hulk', 'Wasp']],
  ['ship show', { ship: 'R' }, ['Raptor', 'Réaver', 'Drifter']],
  ['ship show', { ship: 'rea' }, ['Réaver']],
  ['breakdown', { ship: '' }, ['Réaver', 'Drifter']],
  ['board', { defender: '', attacker: 'reaver' }, ['Drifter', 'Raptor']],
  ['attack', { target: '' }, ['Wasp']],
  ['ship add', { class: 'cru' }, ['cruiser', 'fast-cruiser']],
  ['ship add', { side: 'n' }, ['North']],
  ['ship add', { stats: 'ene', class: 'fighter' }, ['energy=']],
  ['ship set', { stats: 'armour=yes blo', ship: 'Wasp' }, ['armour=yes blocks=5']],
  ['ship set', { stats: 'energy=', ship: 'Wasp' }, ['energy=green', 'energy=amber', 'energy=red']],
  ['table rule', { name: 'enter' }, ['entered-dice']],
  ['table rule', { value: '', name: 'advance' }, ['gm', 'anyone', 'default']],
  ['help', { topic: 'priv' }, ['privacy']],
  ['ship show', { constructor: '' }, []],
  ['gone', { ship: '' }, []],
])('for a player, /%s with %j suggests %j', async (name, options, expected) => {
  const { dispatcher, origin, logged } = (await tableWith(...FLEET)).as('red');
  const suggestions = await dispatcher.suggest({ ...origin, name, options, focused: Object.keys(options)[0] });
  expect(suggestions.map(({ value }) => value)).toEqual(expected);
  expect(logged).toEqual([]);
});
