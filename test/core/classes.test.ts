import { expect, test } from 'vitest';
import { addShips } from '../../src/rules/core/roster.js';
import { NEW_GAME } from '../../src/rules/core/schema.js';
import { parsePairs, statTexts } from '../../src/rules/core/stats.js';
import { forced, seeded } from '../support/dice.js';

const statsOf = (order, dice = seeded(1)) =>
  statTexts(addShips(NEW_GAME, { name: 'Kestrel', ...order }, dice, () => '100000000000').game.ships[0]);

test.each([
  ['cruiser', '15+15', '1', '5-6', 'D'],
  ['fast-cruiser', '12+12', '2/3', '5-6', 'B'],
  ['destroyer', '8+8', '1/2', '4-6', 'C'],
  ['frigate', '6+6', '1/3', '5-6', 'A'],
  ['dreadnought', '15+15+15', '3/2', '3-6', 'E'],
])('a %s has warp %s, cost %s, breakdown %s and mode %s, and starts at rest', (name, warp, cost, breakdown, mode) => {
  expect(statsOf({ class: name })).toMatchObject({
    warp,
    'move-cost': cost,
    breakdown,
    'turn-mode': mode,
    speed: '0',
    'shields-up': 'no',
  });
});

test.each([
  ['cruiser', { 'f-hull': '12', excess: '6', cargo: '0', era: 'tos' }],
  ['freighter', { warp: '6+6', 'move-cost': '1/2' }],
  ['shuttle', { warp: '0' }],
  ['fighter', { blocks: '5', 'extra-guns': 'no', armour: 'no', 'extra-engines': 'no', changer: 'no' }],
  ['sub', { 'top-speed': '20', depth: '3', pilot: '0', thrust: '0', agile: 'no' }],
  ['Agile Sub', { 'top-speed': '20', depth: '3', pilot: '0', thrust: '0', agile: 'yes' }],
])('a %s has %j', (name, figures) => expect(statsOf({ class: name })).toMatchObject(figures));

test('a shuttle is class I, which ends at 5,000 tonnes', () => {
  expect(Number(statsOf({ class: 'shuttle' }).weight)).toBeLessThanOrEqual(5000);
});

test('security is 35, the crew 25 and the captain 45, each plus 3d10 unless given', () => {
  expect(statsOf({}, forced(1, 2, 3, 4, 5, 6, 10, 10, 10))).toMatchObject({
    security: '41',
    'crew-rating': '40',
    'captain-rating': '75',
  });
  expect(statsOf({ pairs: parsePairs('Security=50 captain_rating=9') }, forced(1, 1, 1))).toMatchObject({
    security: '50',
    'crew-rating': '28',
    'captain-rating': '9',
  });
});
