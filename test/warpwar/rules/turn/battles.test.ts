import { expect, test } from 'vitest';
import { handOver, roundsAwaiting } from '../../../../src/rules/warpwar/battle/fight.js';
import { viewOf } from '../../../../src/rules/warpwar/view.js';
import { campaignWith, ship } from '../../support/state.js';
import { course, play, playRound, star, withPlans } from '../../support/turn.js';

const rules = { battles: 'live' };
const defence = ship('defence', 1, 507, 'PD9 B5 S4', { warp: false });
const awaitedInBattle = (campaign) =>
  campaign.empires.map(({ seat }) => seat).filter((seat) => roundsAwaiting(campaign, seat).length > 0);
const retreat = (tag) => [{ tag, tactic: 'retreat' }];
const wait = (tag) => [{ tag, tactic: 'attack' }];

/** Red's W1 comes down from 0505 on blue's W1 at 0507. */
function clash({ others = [], steps = [506, 507], plans = {}, ...rest } = {}) {
  const ships = [ship('red', 1, 505, 'PD5 B3 SR1'), ship('blue', 1, 507, 'PD5 B3'), ...others];
  return campaignWith({ rules, ships, plans: { red: { courses: [course(1, steps)] }, ...plans }, ...rest });
}

const escapeOfRed = (campaign) =>
  playRound(play(campaign).campaign, 507, { red: retreat('red-1'), blue: wait('blue-1') });

test('home defences attack only ships that stop', () => {
  const scout = (steps) =>
    play(
      campaignWith({
        worlds: [star(507)],
        ships: [ship('red', 1, 505, 'PD5'), defence],
        plans: { red: { courses: [course(1, steps)] } },
      }),
    );
  const passing = scout([506, 507, 508]);
  expect([passing.ship('red', 1).hex, passing.report('red').battles, passing.chart('red').contacts]).toEqual([
    508,
    [],
    [],
  ]);
  expect(scout([506, 507]).report('red').battles).toMatchObject([{ hex: 507, atStar: true }]);
});

test('a live battle pauses the turn, until its players have sealed their orders', () => {
  const { campaign, reports } = play(clash({ seats: ['red', 'blue', 'green'] }));
  expect([reports, campaign.turn, campaign.worlds[0].stock]).toEqual([undefined, 1, 20]);
  expect(awaitedInBattle(campaign)).toEqual(['red', 'blue']);
  expect([viewOf(campaign, 'red').battles.length, viewOf(campaign, 'green').battles]).toEqual([1, []]);
  const half = playRound(campaign, 507, { red: wait('red-1') }).campaign;
  expect([awaitedInBattle(half), half.midTurn.battles[0].rounds]).toEqual([['blue'], []]);
});

test('computer players are never awaited', () => {
  expect(awaitedInBattle(play(clash({ empires: { blue: { computer: true } } })).campaign)).toEqual(['red']);
});

test('handing over keeps the orders already written for the round, and leaves the other player in command', () => {
  const order = { tag: 'red-1', tactic: 'dodge', drive: 5, screen: 0, beams: [], missiles: [] };
  const waiting = withPlans(play(clash()).campaign, 'red', {
    sealed: [{ hex: 507, round: 1, orders: [order], done: 'no' }],
  });
  const { campaign } = playRound(handOver(waiting, ['red']), 507, { blue: wait('blue-1') });
  const { rounds } = campaign.midTurn.battles[0];
  expect(awaitedInBattle(campaign)).toEqual(['blue']);
  expect(rounds).toHaveLength(1);
  expect(rounds[0].orders).toContainEqual(order);
});

test('a battle handed over whole, and stored meanwhile, gives the turn that the captains would have given', () => {
  const stored = JSON.parse(JSON.stringify(handOver(play(clash()).campaign, ['red', 'blue'])));
  const [live, auto] = [play(stored), play(clash({ rules: {} }))];
  expect(live.reports).toEqual(auto.reports);
  expect({ ...live.campaign, rules: auto.campaign.rules }).toEqual(auto.campaign);
});

test('a ship that escapes goes back to the hex that it came from, with its cargo', () => {
  const turn = escapeOfRed(
    clash({ others: [ship('red', 2, 505, 'PD1', { warp: false, aboard: 1 })], steps: [506, 606, 507] }),
  );
  expect(turn.news('red', 'fell-back')).toEqual([{ ship: 'W1', from: 507, to: 606 }]);
  expect([turn.ship('red', 2).hex, turn.ship('blue', 1).hex]).toEqual([606, 507]);
});

// Of 0507's neighbours, 0508 and 0607 are the nearest to blue's home at 1818, at 17 hexes each.
const escapeOfBlue = (setUp) =>
  playRound(play(clash(setUp)).campaign, 507, { red: wait('red-1'), blue: retreat('blue-1') });

test('one that had not moved falls back toward home, but not on an enemy that it knows of', () => {
  expect(escapeOfBlue().ship('blue', 1).hex).toBe(508);
  const contacts = [{ hex: 508, side: 'red', warpships: 1, systemships: 0, seen: 0 }];
  expect(escapeOfBlue({ charts: { blue: { contacts } } }).ship('blue', 1).hex).toBe(607);
});

test('falling back on an unseen enemy starts no battle until the next turn, but denies it the star', () => {
  const turn = escapeOfBlue({ others: [ship('red', 2, 508, 'PD1')], worlds: [star(508)] });
  expect([turn.ship('blue', 1).hex, turn.report('blue').battles.length, turn.world(508).owner]).toEqual([
    508,
    1,
    undefined,
  ]);
  expect(turn.chart('blue').contacts).toContainEqual({ hex: 508, side: 'red', warpships: 1, systemships: 0, seen: 1 });
  expect(
    play(turn.campaign)
      .report('blue')
      .battles.map(({ hex }) => hex),
  ).toEqual([508]);
});

test.each([
  [['red', 'blue'], 'blue'],
  [['blue', 'red'], 'red'],
])('when both come in the order %j, %s withdraws after three rounds with no damage', (order, last) => {
  const ships = [ship('red', 1, 506, 'PD5 B1'), ship('blue', 1, 508, 'PD5 B1')];
  const plans = { red: { courses: [course(1, [507])] }, blue: { courses: [course(1, [507])] } };
  let turn = play(campaignWith({ rules, ships, plans }), order);
  for (let round = 0; round < 3; round++)
    turn = playRound(turn.campaign, 507, { red: wait('red-1'), blue: wait('blue-1') });
  expect([turn.ship('red', 1).hex, turn.ship('blue', 1).hex]).toEqual(last === 'red' ? [506, 507] : [507, 508]);
});

test('a side that was there already came first, whenever it moves, and a star’s owner before any other', () => {
  const arrivals = (campaign) => play(campaign, ['red', 'blue']).campaign.midTurn.battles[0].arrivals;
  expect(arrivals(clash())).toEqual(['blue', 'red']);
  const ships = [ship('red', 1, 1818, 'PD1 B1'), ship('blue', 1, 1818, 'PD1 B1')];
  expect(arrivals(campaignWith({ rules, ships }))).toEqual(['blue', 'red']);
});

test('damage lasts, and a destroyed ship leaves the map with its cargo', () => {
  const others = [ship('red', 2, 505, 'PD1', { warp: false, aboard: 1 })];
  const fire = (tag, target) => [{ tag, tactic: 'attack', beams: [{ beam: 0, power: 1, target }] }];
  const ships = [ship('red', 1, 505, 'PD2 B1 SR1'), ship('blue', 1, 507, 'PD5 B3', { tech: 1 }), ...others];
  const fought = playRound(play({ ...clash(), ships }).campaign, 507, {
    red: fire('red-1', 'blue-1'),
    blue: fire('blue-1', 'red-1'),
  });
  // Blue keeps its hits as they were placed.
  const turn = playRound(fought.campaign, 507, { blue: [] });
  // Each hits at +2: blue's beam does 1 + 1 + 2, and red's 1 + 2.
  expect(turn.news('red', 'destroyed')).toEqual([
    { ship: 'W1', hex: 507 },
    { ship: 'S2', hex: 507 },
  ]);
  expect(turn.campaign.ships.map(({ now }) => now.pd + now.beams[0])).toEqual([5]);
});
