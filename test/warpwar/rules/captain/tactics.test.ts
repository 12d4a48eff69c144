import { expect, test } from 'vitest';
import { battleOf, fight, HEX, order } from '../../support/battle.js';
import { choices, fightOut, share } from '../../support/captain.js';
import { RULES, ship } from '../../support/state.js';

const RAIDER = ship('blue', 1, HEX, 'PD6 B4 S2');
const red = (number, design, more) => ship('red', number, HEX, design, more);
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const firstOrders = (ships, options) => choices(battleOf([...ships, RAIDER], options), options).map(([first]) => first);

test.each(['PD5 B3 S2 T1 M3', 'PD6 B4 S2', 'PD8 B5 S3', 'PD7 T3 M12'])('%s has no opening to count on', (design) => {
  const openings = firstOrders([red(1, design)]).map(({ tactic, drive }) => `${tactic} ${drive}`);
  const kinds = [...new Set(openings)];
  expect(kinds.length).toBeGreaterThanOrEqual(3);
  for (const kind of kinds) expect(share(openings, (each) => each === kind)).toBeLessThan(0.6);
});

test('a captain learns an enemy’s habit', () => {
  // Only missiles at drives 3 to 5 hit a ship that dodges at 1, and only those at 8 to 10 one that dodges at 6.
  const hitRate = (drive) => {
    const dodge = (battle) => fight(battle, [order('blue-1', 'dodge', drive)]);
    const battle = dodge(dodge(battleOf([red(1, 'PD7 T2 M9'), ship('blue', 1, HEX, 'PD7')])));
    const missiles = choices(battle).flatMap(([first]) => first.missiles);
    return share(missiles, (missile) => missile.drive >= drive + 2 && missile.drive <= drive + 4);
  };
  expect(hitRate(1)).toBeGreaterThan(0.75);
  expect(hitRate(6)).toBeGreaterThan(0.75);
});

test.each([
  ['PD3 B2 S1', {}],
  ['PD3 S2', { warp: false }],
  ['PD4 T2 M9', { warp: false }],
  ['PD5 B3 S2', { warp: false }],
])('a stronger intruder takes the hex from %s, and does not stall', (design, more) => {
  const ships = [ship('blue', 1, HEX, design, more), red(1, 'PD10 B6 S3')];
  const fates = seeds(60).map((seed) => fightOut(battleOf(ships), seed).combatants[1].status);
  expect(share(fates, (fate) => fate === 'fighting')).toBeGreaterThanOrEqual(0.9);
});

test('a fleet fires together, but not all at one small ship', () => {
  const fleets = ['red', 'blue'].flatMap((side) => seeds(30).map((n) => ship(side, n + 1, HEX, 'PD6 B4 S2')));
  const [orders] = choices(battleOf(fleets), { times: 1 });
  const targets = new Set(orders.map(({ beams }) => beams[0].target));
  expect(targets.size).toBeGreaterThan(1);
  expect(targets.size).toBeLessThan(15);
});

test.each([
  ['PD6', 'PD6'],
  ['PD6 T2 M6', 'PD6 T2'],
])('a warpship built as %s flees when it is an unarmed %s', (design, now) => {
  for (const { tactic } of firstOrders([red(1, design, { now })])) expect(tactic).toBe('retreat');
  expect(share(firstOrders([red(1, design, { now })]), ({ drive }) => drive >= 5)).toBeGreaterThan(0.75);
});

const cargo = (number, design) => red(number, design, { warp: false, aboard: 1 });
const CONVOY = [red(1, 'PD6 SR3'), cargo(2, 'PD2 B1'), cargo(3, 'PD5 B3'), cargo(4, 'PD1')];

test('at a star a carrier drops its armed systemships, the strongest first, and then leaves', () => {
  const players = { blue: ({ own }) => [order('blue-1', 'dodge', own[0].ship.now.pd)] };
  const { rounds } = fightOut(battleOf([RAIDER, ...CONVOY]), 1, { players });
  const carrier = rounds.slice(0, 3).map(({ orders }) => orders.find(({ tag }) => tag === 'red-1'));
  expect(carrier.map(({ tactic, unload }) => unload ?? tactic)).toEqual([3, 2, 'retreat']);
  expect(carrier[2].load).toBeUndefined();
});

test('in open space, or under orders to retreat, a carrier flees with its cargo', () => {
  for (const options of [{ atStar: false }, { standing: { retreat: 0 } }]) {
    const [{ tactic, unload }] = firstOrders(CONVOY, options);
    expect([tactic, unload]).toEqual(['retreat', undefined]);
  }
});

test('a carrier takes a beaten systemship with it, which holds its fire, but leaves a sound garrison', () => {
  const withGarrison = (now) => battleOf([red(1, 'PD6 SR1'), red(2, 'PD6 B4', { warp: false, now }), RAIDER]);
  for (const [carrier, garrison] of choices(withGarrison('PD2 B1'))) {
    expect(carrier).toMatchObject({ tactic: 'retreat', load: 2 });
    expect(garrison.beams).toEqual([]);
  }
  for (const [carrier] of choices(withGarrison('PD6 B4'))) expect(carrier.load).toBeUndefined();
});

test.each(['tubes', 'systemship'])(
  'with %s fighters, a carrier launches, stays, and recovers as it flees',
  (fighters) => {
    const rules = { ...RULES, fighters };
    const opening = battleOf([red(1, 'PD4 L2 F3'), RAIDER]);
    const [orders] = choices(opening, { rules });
    expect(orders[0].launch).toBe(3);
    const launched = fight(opening, orders, rules);
    const [[carrier, ...flight]] = choices(launched, { rules });
    expect(carrier.tactic).not.toBe('retreat');
    expect(flight.map(({ missiles }) => missiles.length)).toEqual(Array(3).fill(fighters === 'tubes' ? 1 : 2));
    expect(choices(launched, { rules, standing: { retreat: 0 } })[0][0]).toMatchObject({
      tactic: 'retreat',
      recover: 3,
    });
  },
);

test('a beam splits among fighters where the rules allow, and extra beams all fire', () => {
  const rules = { ...RULES, fighters: 'systemship', extraBeams: true };
  const carrier = ship('blue', 1, HEX, 'PD4 B1 L2 F4');
  const launch = [order('blue-1', 'dodge', 0, { launch: 4 })];
  const battle = fight(battleOf([red(1, 'PD12 B3'), carrier]), launch, rules);
  const rays = choices(battle, { rules }).map(([{ beams }]) => new Set(beams.map(({ target }) => target)).size);
  expect(share(rays, (count) => count === 3)).toBeGreaterThan(0.75);
  const lit = firstOrders([red(1, 'PD12 B2 B2 B1')], { rules }).map(({ beams }) => beams.length);
  expect(share(lit, (count) => count === 3)).toBeGreaterThan(0.75);
});
