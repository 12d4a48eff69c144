import { expect, test } from 'vitest';
import { DEFAULT_STANDING } from '../../../../src/rules/warpwar/plans.js';
import { campaignWith, ship } from '../../support/state.js';
import { course, orders, play, star } from '../../support/turn.js';

const seats = ['red', 'blue', 'green'];
const alliances = [['red', 'blue']];
const meeting = [ship('red', 1, 505, 'PD3 B1'), ship('blue', 1, 505, 'PD3 B1')];
const offer = (to) => orders({ type: 'ally', to });
const parley = (diplomacy) => ({ standing: { ...DEFAULT_STANDING, diplomacy } });

test('two players in one hex who both order it become allies, and do not fight', () => {
  const turn = play(campaignWith({ seats, ships: meeting, plans: { red: offer('blue'), blue: offer('red') } }));
  expect([turn.campaign.alliances, turn.report('red').battles]).toEqual([alliances, []]);
  expect([turn.news('red', 'allied'), turn.news('blue', 'allied')]).toEqual([[{ other: 'blue' }], [{ other: 'red' }]]);
  expect(turn.report('green').news.map(({ type }) => type)).toEqual(['income']);
});

test('alliances form only in a shared hex, and no offer is heard from afar', () => {
  const turn = play(campaignWith({ seats, plans: { red: offer('blue'), blue: offer('red') } }));
  expect([turn.campaign.alliances, turn.news('blue', 'alliance-offered')]).toEqual([[], []]);
  expect(turn.news('red', 'overtaken')).toEqual([
    { reason: 'No alliance was made with Blue: your ships shared no hex with theirs.' },
  ]);
});

test('an offer from one side is passed on', () => {
  const turn = play(campaignWith({ seats, ships: meeting, plans: { red: offer('blue') } }));
  expect([turn.campaign.alliances, turn.news('blue', 'alliance-offered')]).toEqual([[], [{ other: 'red' }]]);
});

test.each([
  ['ally', 'ally', false, alliances, []],
  ['ally', 'truce', false, [], [{ other: 'red' }]],
  ['truce', 'truce', false, [], []],
  ['ally', 'ally', true, [], [{ other: 'red' }]],
])(
  'a truce between "%s" and "%s" (a computer: %s) ends the fight, and gives %j',
  (red, blue, computer, allied, offered) => {
    const plans = { red: parley(red), blue: parley(blue) };
    const turn = play(campaignWith({ seats, ships: meeting, plans, empires: { blue: { computer } } }));
    expect([turn.report('red').battles[0].ended, turn.campaign.ships]).toEqual(['truce', meeting]);
    expect([turn.campaign.alliances, turn.news('blue', 'alliance-offered')]).toEqual([allied, offered]);
  },
);

test('either side can end an alliance, and their ships fight that turn', () => {
  const turn = play(
    campaignWith({ seats, alliances, ships: meeting, plans: { blue: orders({ type: 'break', to: 'red' }) } }),
  );
  expect([turn.campaign.alliances, turn.report('red').battles.length]).toEqual([[], 1]);
  expect(turn.news('red', 'alliance-broken')).toEqual([{ other: 'blue', byUs: false }]);
  expect(turn.news('blue', 'alliance-broken')).toEqual([{ other: 'red', byUs: true }]);
});

const convoy = [
  ship('red', 41, 505, 'PD3 SR1', { name: 'Fortieth' }),
  ship('red', 17, 505, 'PD1', { warp: false, aboard: 41 }),
  ship('blue', 2, 1818, 'PD1', { name: 'w3' }),
];

test('a given ship and its cargo take the receiver’s next numbers and new names, and leave their orders behind', () => {
  const red = {
    ...orders({ type: 'give-ship', to: 'blue', ship: 41 }),
    courses: [course(41, [506])],
    exceptions: [{ ship: 41, standing: { retreat: 0 } }],
  };
  const turn = play(campaignWith({ seats, alliances, ships: convoy, plans: { red } }));
  expect(turn.campaign.ships).toEqual([
    convoy[2],
    ship('blue', 3, 505, 'PD3 SR1', { name: 'W3a' }),
    ship('blue', 4, 505, 'PD1', { warp: false, aboard: 3 }),
  ]);
  expect(turn.news('red', 'gave').map(({ gift }) => gift)).toEqual([{ ship: 'Fortieth' }, { ship: 'S17' }]);
  expect(turn.news('blue', 'received').map(({ gift }) => gift)).toEqual([{ ship: 'W3a' }, { ship: 'S4' }]);
  expect(turn.empire('blue').plans.nextShip).toBe(5);
  expect(turn.empire('red').plans).toMatchObject({ courses: [], exceptions: [] });
});

test('a given world goes with its stock, and onto the receiver’s chart', () => {
  const plans = { red: orders({ type: 'give-world', to: 'blue', world: 505 }) };
  const turn = play(campaignWith({ seats, alliances, worlds: [star(505, { owner: 'red', stock: 7 })], plans }));
  expect(turn.world(505)).toMatchObject({ owner: 'blue', stock: 13 });
  expect(turn.chart('blue').stars[0]).toMatchObject({ hex: 505, yield: 6, owned: true });
});

test('gifts are overtaken when the receiver breaks the alliance first', () => {
  const red = orders({ type: 'give-ship', to: 'blue', ship: 41 }, { type: 'give-world', to: 'blue', world: 303 });
  const turn = play(
    campaignWith({ seats, alliances, ships: convoy, plans: { red, blue: orders({ type: 'break', to: 'red' }) } }),
  );
  expect(turn.news('red', 'overtaken').map(({ reason }) => reason)).toEqual([
    'Fortieth was not given to Blue: you are no longer allies.',
    'The world at 0303 was not given to Blue: you are no longer allies.',
  ]);
  expect([turn.ship('red', 41).name, turn.world(303).owner, turn.news('blue', 'received')]).toEqual([
    'Fortieth',
    'red',
    [],
  ]);
});

test('a ship scrapped at an ally’s world adds a quarter of its value to that stock', () => {
  const setUp = {
    seats,
    ships: [ship('red', 1, 1818, 'PD5 B3 S2 T1 M3')],
    plans: { red: orders({ type: 'scrap', ship: 1 }) },
  };
  const turn = play(campaignWith({ ...setUp, alliances }));
  expect([turn.world(1818).stock, turn.news('blue', 'salvage')]).toEqual([20 + 4 + 10, [{ hex: 1818, bp: 4 }]]);
  const unallied = play(campaignWith(setUp));
  expect([unallied.news('red', 'overtaken').length, unallied.campaign.ships.length]).toEqual([1, 1]);
});
