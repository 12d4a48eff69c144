import { expect, test } from 'vitest';
import { campaignWith, ratings, ship } from '../../support/state.js';
import { course, orders, play, star } from '../../support/turn.js';

const research = (bp) => orders({ type: 'research', world: 303, bp });

test('level n costs 10 × n, in any instalments', () => {
  const after = (tech, paid, bp) =>
    play(campaignWith({ empires: { red: { tech, research: paid } }, plans: { red: research(bp) } })).empire('red');
  expect(after(0, 0, 9)).toMatchObject({ tech: 0, research: 9 });
  expect(after(0, 9, 1)).toMatchObject({ tech: 1, research: 0 });
  expect(after(2, 15, 14)).toMatchObject({ tech: 2, research: 29 });
  expect(after(2, 15, 17)).toMatchObject({ tech: 3, research: 2 });
});

test('nobody rises more than one level a turn by paying', () => {
  const first = play(campaignWith({ empires: { red: { research: 30 } } }));
  expect([first.empire('red').research, first.news('red', 'tech')]).toEqual([20, [{ level: 1 }]]);
  expect(play(first.campaign).empire('red')).toMatchObject({ tech: 2, research: 0 });
});

test('any player can be given a level, and climbs to it one a turn without spending research', () => {
  const plans = { blue: orders({ type: 'give-tech', to: 'red', level: 2 }) };
  const first = play(campaignWith({ empires: { red: { research: 25 }, blue: { tech: 3 } }, plans }));
  expect(first.news('red', 'received')).toEqual([{ other: 'blue', gift: { level: 2 } }]);
  expect(first.empire('red')).toMatchObject({ tech: 1, research: 25 });
  const second = play(first.campaign);
  expect(second.empire('red')).toMatchObject({ tech: 2, research: 25 });
  expect(play(second.campaign).empire('red')).toMatchObject({ tech: 2, research: 25 });
});

test('the giver does not learn whether the gift was any use', () => {
  const plans = { blue: orders({ type: 'give-tech', to: 'red', level: 1 }) };
  const told = (tech) => play(campaignWith({ empires: { red: { tech }, blue: { tech: 1 } }, plans })).report('blue');
  expect(told(0)).toEqual(told(4));
});

test('a ship has the level held as the turn opened, and moves in the turn that it is built', () => {
  const build = { type: 'build', world: 303, ship: 1, name: 'Kite', warp: true, design: ratings('PD2') };
  const plans = { red: { ...orders({ type: 'research', world: 303, bp: 10 }, build), courses: [course(1, [304])] } };
  const turn = play(campaignWith({ plans }));
  expect([turn.empire('red').tech, turn.world(303).stock]).toEqual([1, 20 - 10 - 7 + 10]);
  expect(turn.ship('red', 1)).toMatchObject({ tech: 0, hex: 304 });
  expect(turn.empire('red').plans.orders).toEqual([]);
});

function capture(theirs, hexes, red = {}) {
  const worlds = hexes.map((hex) => star(hex, { owner: 'blue' }));
  const ships = hexes.map((hex, place) => ship('red', place + 1, hex, 'PD1'));
  return play(campaignWith({ worlds, ships, empires: { red: { tech: 1, ...red }, blue: { tech: theirs } } }));
}

test.each([
  [-1, 0],
  [0, 0],
  [1, 5],
  [2, 4],
  [5, 1],
  [6, 0],
  [8, 0],
])('a world captured from a player %i levels ahead gives %i BP', (ahead, bp) => {
  const turn = capture(1 + ahead, [505]);
  expect([turn.empire('red').research, turn.news('red', 'world-taken')[0].techBp]).toEqual([bp, bp]);
});

test('each further such world gives 1, until the level is reached', () => {
  expect(capture(3, [505, 507, 509]).empire('red')).toMatchObject({ research: 4 + 1 + 1, looted: true });
  expect(capture(3, [505], { looted: true, research: 19 }).empire('red')).toMatchObject({
    tech: 2,
    research: 0,
    looted: false,
  });
});
