import { expect, test } from 'vitest';
import { campaignWith, ship } from '../../support/state.js';
import { orders, play, star } from '../../support/turn.js';

const raider = (hex, number = 1) => ship('red', number, hex, 'PD1');
const THREE = ['red', 'blue', 'green'];

test('the last player holding a home world wins', () => {
  expect(play(campaignWith()).campaign.verdict).toBeUndefined();
  expect(play(campaignWith({ ships: [raider(1818)] })).campaign.verdict).toEqual({ by: 'homes', winners: ['red'] });
});

test('the last alliance holding home worlds wins together, with a member that has lost its own', () => {
  const alliances = [['red', 'green']];
  const both = { by: 'homes', winners: ['red', 'green'] };
  expect(play(campaignWith({ seats: THREE, alliances, ships: [raider(1818)] })).campaign.verdict).toEqual(both);
  const plans = { green: orders({ type: 'give-world', to: 'red', world: 318 }) };
  const ships = [raider(1818), ship('green', 1, 909, 'PD1')];
  expect(play(campaignWith({ seats: THREE, alliances, ships, plans })).campaign.verdict).toEqual(both);
});

test('an ally’s ally is no ally', () => {
  const alliances = [
    ['red', 'blue'],
    ['red', 'green'],
  ];
  expect(play(campaignWith({ seats: THREE, alliances })).campaign.verdict).toBeUndefined();
});

test('the most income wins at the set turn, and a tie is shared', () => {
  const verdict = (turn, worlds) => play(campaignWith({ rules: { lastTurn: 5 }, turn, worlds })).campaign.verdict;
  const colony = [star(505, { owner: 'blue', yield: 1 })];
  expect(verdict(4, colony)).toBeUndefined();
  expect(verdict(5, colony)).toEqual({ by: 'income', winners: ['blue'] });
  expect(verdict(5, [])).toEqual({ by: 'income', winners: ['red', 'blue'] });
});

test('a player with no world and no ship is eliminated, and told once', () => {
  const turn = play(campaignWith({ seats: THREE, ships: [raider(1818)] }));
  expect([turn.news('blue', 'eliminated'), turn.campaign.verdict]).toEqual([[{}], undefined]);
  expect(play(turn.campaign).report('blue').news).toEqual([]);
});

test('a player who has lost their home plays on with a ship', () => {
  const turn = play(campaignWith({ seats: THREE, ships: [raider(1818), ship('blue', 1, 909, 'PD1')] }));
  expect([turn.news('blue', 'world-lost'), turn.news('blue', 'eliminated')]).toEqual([[{ hex: 1818, home: true }], []]);
});
