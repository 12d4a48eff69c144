import { expect, test } from 'vitest';
import { campaignWith, ratings, ship } from '../../support/state.js';
import { course, orders, play, star } from '../../support/turn.js';

const THREE = ['red', 'blue', 'green'];
const sitting = (owner, number = 1) => ship(owner, number, 505, 'PD3');

test('a star is not owned on the turn that a ship arrives, but after a full turn there', () => {
  const plans = { red: { courses: [course(1, [505])] } };
  const arrival = play(campaignWith({ worlds: [star(505)], ships: [ship('red', 1, 504, 'PD3')], plans }));
  expect(arrival.world(505)).toEqual(star(505));
  const next = play(arrival.campaign);
  expect(next.news('red', 'world-taken')).toEqual([{ hex: 505, yield: 6, stock: 0, home: false, techBp: 0 }]);
  expect(next.world(505)).toEqual(star(505, { owner: 'red', stock: 6 }));
  expect(next.news('red', 'income')).toEqual([{ bp: 16, unsupplied: [] }]);
});

test('the new owner takes the stock, and the old one is told', () => {
  const turn = play(campaignWith({ worlds: [star(505, { owner: 'blue', stock: 13 })], ships: [sitting('red')] }));
  expect(turn.world(505)).toMatchObject({ owner: 'red', stock: 19 });
  expect(turn.news('blue', 'world-lost')).toEqual([{ hex: 505, home: false }]);
  expect(turn.news('blue', 'income')).toMatchObject([{ bp: 10 }]);
});

test('a world stays owned when its ships leave', () => {
  expect(play(campaignWith({ worlds: [star(505, { owner: 'blue' })] })).world(505)).toMatchObject({
    owner: 'blue',
    stock: 6,
  });
});

test.each([
  ['leaves and comes back', [course(1, [506, 505])]],
  ['is relieved by another', [course(1, [506]), course(2, [505])]],
])('a ship that %s has not been kept there', (_, courses) => {
  const ships = [sitting('red'), ship('red', 2, 504, 'PD3')];
  expect(
    play(campaignWith({ worlds: [star(505)], ships, plans: { red: { courses } } })).world(505).owner,
  ).toBeUndefined();
});

test('a systemship dropped by a carrier that began the turn at the star takes it', () => {
  const ships = [ship('red', 1, 505, 'PD3 SR1'), ship('red', 2, 505, 'PD1', { warp: false, aboard: 1 })];
  const plans = { red: { courses: [course(1, [{ unload: 2 }, 506])] } };
  expect(play(campaignWith({ worlds: [star(505)], ships, plans })).world(505).owner).toBe('red');
});

test('an enemy that was there as the turn opened prevents it, even by leaving without a fight', () => {
  const plans = { blue: { courses: [course(1, [506])] } };
  const turn = play(campaignWith({ worlds: [star(505)], ships: [sitting('red'), sitting('blue')], plans }));
  expect([turn.world(505).owner, turn.report('red').battles]).toEqual([undefined, []]);
});

test('a ship that the owner builds there saves the world only by staying to fight', () => {
  const build = orders({ type: 'build', world: 505, ship: 1, name: 'W1', warp: true, design: ratings('PD1') });
  const setUp = { worlds: [star(505, { owner: 'blue', stock: 6 })], ships: [sitting('red')] };
  const ownerAfter = (courses) =>
    play(campaignWith({ ...setUp, plans: { blue: { ...build, courses } } })).world(505).owner;
  expect([ownerAfter([]), ownerAfter([course(1, [506])])]).toEqual(['blue', 'red']);
});

test('combat prevents it, even when the enemy is driven off', () => {
  const ships = [sitting('red'), ship('blue', 1, 504, 'PD3')];
  const turn = play(campaignWith({ worlds: [star(505)], ships, plans: { blue: { courses: [course(1, [505])] } } }));
  expect([turn.world(505).owner, turn.report('red').battles.length]).toEqual([undefined, 1]);
});

test('allies do not take each other’s worlds, until the alliance is broken', () => {
  const setUp = {
    seats: THREE,
    alliances: [['red', 'blue']],
    worlds: [star(505, { owner: 'blue' })],
    ships: [sitting('red')],
  };
  expect(play(campaignWith(setUp)).world(505).owner).toBe('blue');
  const plans = { red: orders({ type: 'break', to: 'blue' }) };
  expect(play(campaignWith({ ...setUp, plans })).world(505).owner).toBe('red');
});

test('between allies, a star goes to whoever kept more ships there, and then to whoever moved first', () => {
  const shared = (...ships) => campaignWith({ seats: THREE, alliances: [['red', 'blue']], worlds: [star(505)], ships });
  expect(play(shared(sitting('red'), sitting('blue'), sitting('blue', 2))).world(505).owner).toBe('blue');
  const level = shared(sitting('red'), sitting('blue'));
  expect(play(level, ['green', 'red', 'blue']).world(505).owner).toBe('red');
  expect(play(level, ['blue', 'green', 'red']).world(505).owner).toBe('blue');
});

/** Red lies at Blue's world as Blue builds a systemship there. A warpship costs its ratings and 5. */
function besieged({ besiegers = ['PD12 B8 S4'], design = 'PD1', rules = { siegeOdds: 4 }, ...more } = {}) {
  const build = { type: 'build', world: 505, ship: 1, name: 'Token', warp: false, design: ratings(design) };
  return campaignWith({
    rules,
    worlds: [star(505, { owner: 'blue', stock: 20 })],
    ships: besiegers.map((each, at) => ship('red', at + 1, 505, each)),
    plans: { blue: orders(build) },
    ...more,
  });
}

test.each([
  ['1 BP against 29', {}, 'red'],
  ['7 BP against 29', { design: 'PD1 B6' }, 'red'],
  ['7 BP against 28, which is a quarter exactly', { design: 'PD1 B6', besiegers: ['PD12 B8 S3'] }, 'blue'],
  ['7 BP against 28 and 6 more', { design: 'PD1 B6', besiegers: ['PD12 B8 S3', 'PD1'] }, 'red'],
  ['7 BP against 29, where the odds must be over 5', { design: 'PD1 B6', rules: { siegeOdds: 5 } }, 'blue'],
  ['1 BP against 29, in a campaign without the rule', { rules: {} }, 'blue'],
])('a siege in which the defender is destroyed: %s', (_, changes, owner) => {
  const turn = play(besieged(changes));
  expect(turn.news('blue', 'destroyed')).toEqual([{ ship: 'Token', hex: 505 }]);
  expect(turn.world(505).owner).toBe(owner);
});

test('besiegers count for what they are worth now, not as they were built', () => {
  const ships = [ship('red', 1, 505, 'PD30 B8 S4', { now: 'PD12 B8 S3' })];
  const turn = play(besieged({ design: 'PD1 B6', ships }));
  expect([turn.ship('blue', 1), turn.world(505).owner]).toEqual([undefined, 'blue']);
});

test('a token defender that cannot be shifted keeps the world', () => {
  const turn = play(besieged({ besiegers: ['PD30'] }));
  expect([turn.ship('blue', 1).hex, turn.world(505).owner]).toEqual([505, 'blue']);
});

test('the siege rule takes no world on the turn that its besiegers arrive', () => {
  const ships = [ship('red', 1, 504, 'PD12 B8 S4'), ship('blue', 1, 505, 'PD1', { warp: false })];
  const turn = play(besieged({ ships, plans: { red: { courses: [course(1, [505])] } } }));
  expect([turn.ship('blue', 1), turn.world(505).owner]).toEqual([undefined, 'blue']);
});

test.each([
  ['stays, and is destroyed or driven off', [], 'red'],
  ['leaves without a fight', [course(1, [506])], 'blue'],
])('under the siege rule, a token that was there as the turn opened and %s', (_, courses, owner) => {
  const ships = [ship('red', 1, 505, 'PD12 B8 S4'), ship('blue', 1, 505, 'PD1')];
  expect(play(besieged({ ships, plans: { blue: { courses } } })).world(505).owner).toBe(owner);
});
