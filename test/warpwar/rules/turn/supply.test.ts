import { expect, test } from 'vitest';
import { campaignWith, ship } from '../../support/state.js';
import { play, star } from '../../support/turn.js';

const garrison = (hex, more) => ship('red', 1, hex, 'PD1', { warp: false, ...more });

/** Red's home is 0303, and its one colony is at `hex`. Red has visited the ends of each of `warplines`. */
function supplied(hex, { warplines = [], visited = warplines.flat(), ships = [garrison(hex)] } = {}) {
  const others = [...new Set(warplines.flat())].filter((end) => end !== 303 && end !== hex).map((end) => star(end));
  const campaign = campaignWith({
    rules: { supply: true },
    worlds: [star(hex, { yield: 1, owner: 'red' }), ...others],
    charts: { red: { stars: [...new Set(visited)].map((end) => ({ hex: end, seen: 0, owned: false })) } },
    warplines,
    ships,
  });
  const worlds = campaign.worlds.map((world) => (world.home ? { ...world, yield: 3 } : world));
  return play({ ...campaign, worlds });
}

const incomeOf = (...setUp) => supplied(...setUp).news('red', 'income')[0];

test('a home yields 3 with no systemship, and a garrisoned world’s 1 goes to the home’s stock', () => {
  const turn = supplied(306);
  expect([turn.world(303).stock, turn.world(306).stock, turn.world(1818).stock]).toEqual([24, 0, 23]);
  expect(turn.news('red', 'income')).toEqual([{ bp: 4, unsupplied: [] }]);
});

test('a world four hexes away yields nothing', () => {
  expect(incomeOf(307)).toEqual({ bp: 3, unsupplied: [307] });
});

test('neither a warpship nor a systemship in its rack is a garrison', () => {
  const ships = [garrison(306, { aboard: 2 }), ship('red', 2, 306, 'PD1 SR1')];
  expect(incomeOf(306, { ships })).toEqual({ bp: 3, unsupplied: [306] });
});

test('warplines are free, and the gaps between them add up', () => {
  const warplines = [
    [303, 910],
    [912, 1502],
  ];
  expect(incomeOf(1502, { warplines }).bp).toBe(4);
  expect(incomeOf(1504, { warplines }).bp).toBe(3);
  expect(
    incomeOf(913, {
      warplines: [
        [303, 1502],
        [910, 1502],
      ],
    }).bp,
  ).toBe(4);
});

test('a warpline that is not charted carries no supply', () => {
  expect(incomeOf(912, { warplines: [[303, 910]], visited: [] }).bp).toBe(3);
});

test('a captured home keeps its own stock, and supplies the worlds near it', () => {
  const worlds = [star(1010, { yield: 3, owner: 'red', home: 'green' }), star(1012, { yield: 1, owner: 'red' })];
  expect(play(campaignWith({ rules: { supply: true }, worlds, ships: [garrison(1012)] })).world(1010).stock).toBe(4);
});
