import { expect, test } from 'vitest';
import { Objection } from '../../../src/rules/core/refusal.js';
import { advanceClock, settleChange } from '../../../src/rules/core/turn.js';
import { checkSubsTurn, subSides, subsToMove } from '../../../src/rules/subs/order.js';
import { forced } from '../../support/dice.js';
import { duelOf } from '../support.js';

const start = await duelOf({ Orca: 'red', Pike: 'blue', Tuna: 'red', Eel: 'green' });
const sub = (game, name) => game.ships.find((each) => each.name === name);
const names = (subs) => subs.map(({ name }) => name);
const settled = (game, ...faces) => settleChange(game, game, forced(...faces)).game;
const changed = (game, name, changes, ...faces) =>
  settled(
    { ...game, ships: game.ships.map((each) => (each.name === name ? { ...each, ...changes } : each)) },
    ...faces,
  );
const moved = (game, name) => changed(game, name, { moved: true });
const order = (game) => subSides(game).map(({ subs, rolls }) => `${subs[0].side} ${rolls}`);
const rolled = settled(start, 6, 4, 1);

test('the higher roll moves first, and only sides that tie roll again', () => {
  expect(order(settled(start, 2, 5, 3))).toEqual(['blue 5', 'green 3', 'red 2']);
  expect(order(settled(start, 2, 5, 2, 4, 4, 1, 6))).toEqual(['blue 5', 'green 2,4,6', 'red 2,4,1']);
  expect(order(settled(start, 3, 3, 3, 1, 2, 2, 6, 5))).toEqual(['blue 3,2,6', 'green 3,2,5', 'red 3,1']);
});

test('a side moves all its subs, in any order, before the next', () => {
  expect(names(subsToMove(rolled))).toEqual(['Orca', 'Tuna']);
  expect(() => checkSubsTurn(rolled, sub(rolled, 'Tuna'))).not.toThrow();
  const half = moved(rolled, 'Tuna');
  expect(() => checkSubsTurn(half, sub(half, 'Pike'))).toThrow(Objection);
  expect(names(subsToMove(moved(half, 'Orca')))).toEqual(['Pike']);
});

test('a ready side holds nobody up, and has lost its move once a later side makes one', () => {
  const ready = { ...rolled, ready: ['red'] };
  expect(names(subsToMove(ready))).toEqual(['Pike']);
  expect(() => checkSubsTurn(ready, sub(ready, 'Orca'))).not.toThrow();
  const later = { ...moved(ready, 'Pike'), ready: [] };
  expect(names(subsToMove(later))).toEqual(['Eel']);
  expect(() => checkSubsTurn(later, sub(later, 'Orca'))).toThrow(/gave up its move/);
});

test('a new side is rolled for before the first move, and goes last after it', () => {
  expect(order(changed(rolled, 'Tuna', { side: 'grey' }, 1, 2, 3, 4))).toEqual([
    'green 4',
    'grey 3',
    'blue 2',
    'red 1',
  ]);
  const late = changed(moved(rolled, 'Orca'), 'Tuna', { side: 'grey', initiative: undefined });
  expect(order(late)).toEqual(['red 6', 'blue 4', 'green 1', 'grey ']);
});

test('as the turn ends, unmoved subs run on as far as the edge, and the sides roll once', () => {
  const under = (name, thrust, more) => {
    const each = sub(rolled, name);
    return { ...each, ...more, stats: { ...each.stats, thrust } };
  };
  const ships = [
    under('Orca', 8),
    under('Pike', 8, { moved: true }),
    under('Tuna', 10, { spot: { x: 45, y: 5, heading: 90 } }),
    under('Eel', 0),
  ];
  const dice = forced(1, 2, 3);
  const { game, events } = advanceClock({ ...rolled, ships }, 'turn', dice);
  expect(game.ships.map(({ spot }) => `${spot.x.toFixed(4)},${spot.y}`)).toEqual([
    '10.0000,12',
    '15.0000,20',
    '48.0000,5',
    '25.0000,20',
  ]);
  expect(events.map(({ type }) => type)).toEqual(['ran-on', 'ran-on', 'sub-order']);
  expect(order(game)).toEqual(['green 3', 'blue 2', 'red 1']);
});

test('with no table there is no order, and no die is drawn', () => {
  const { game } = advanceClock({ ...start, openTable: undefined }, 'turn', forced());
  expect(subsToMove(game)).toEqual([]);
  expect(() => checkSubsTurn(game, sub(game, 'Eel'))).not.toThrow();
});
