import { expect, test } from 'vitest';
import { battleOf, beam, fight, HEX, order } from '../../support/battle.js';
import { choices, fightOut, share } from '../../support/captain.js';
import { ship } from '../../support/state.js';

const DESIGN = 'PD7 B4 S3';
const pair = (more) => battleOf([ship('red', 1, HEX, DESIGN, more), ship('blue', 1, HEX, DESIGN)]);
const tactics = (battle, standing, side) => [
  ...new Set(choices(battle, { standing, side }).map(([{ tactic }]) => tactic)),
];

test('the bolder the stance, the more a captain attacks, and the more power goes to its beam', () => {
  const [aggressive, balanced, cautious] = ['aggressive', 'balanced', 'cautious'].map((stance) => {
    const battles = Array.from({ length: 60 }, (_, seed) => fightOut(pair(), seed, { standing: { red: { stance } } }));
    const orders = battles.flatMap(({ rounds }) => rounds.slice(0, 3).map(({ orders }) => orders[0]));
    const total = (of) => orders.reduce((sum, each) => sum + of(each), 0);
    return {
      attacks: share(orders, ({ tactic }) => tactic === 'attack'),
      beamToScreen: total(({ beams }) => beams[0]?.power ?? 0) / total(({ screen }) => screen),
    };
  });
  expect(aggressive.beamToScreen).toBeGreaterThan(balanced.beamToScreen);
  expect(balanced.beamToScreen).toBeGreaterThan(cautious.beamToScreen);
  expect(aggressive.attacks).toBeGreaterThan(balanced.attacks);
  expect(balanced.attacks).toBeGreaterThan(cautious.attacks);
}, 30_000);

// The design has 14 points of ratings.
test.each([
  [0, DESIGN, true],
  [50, 'PD4 B2 S2', false],
  [50, 'PD4 B2 S1', true],
  [60, 'PD3 B2 S1', false],
  [60, 'PD3 B1 S1', true],
  [100, 'PD1 B0', false],
])('told to retreat at %i per cent, a ship with %s left retreats: %s', (retreat, now, leaves) => {
  const chosen = tactics(pair({ now }), { retreat });
  expect(chosen.includes('retreat')).toBe(leaves);
  if (leaves) expect(chosen).toEqual(['retreat']);
});

test('missiles that were fired are not losses', () => {
  const battle = battleOf([ship('red', 1, HEX, 'PD3 B1 T1 M30', { now: 'PD3 B1 T1' }), ship('blue', 1, HEX, DESIGN)]);
  expect(tactics(battle, { retreat: 10 })).not.toContain('retreat');
});

test.each(['truce', 'ally'])('under diplomacy %s a captain opens with an offer, behind its screen', (diplomacy) => {
  expect(choices(pair(), { standing: { diplomacy } })[0]).toEqual([order('red-1', 'diplomacy', 0, { screen: 3 })]);
  expect(fightOut(pair(), 1, { standing: { red: { diplomacy }, blue: { diplomacy } } }).ended).toBe('truce');
});

test('a spurned offer is not repeated, and a late one is answered only under diplomacy', () => {
  const spurned = fight(pair(), [order('red-1', 'diplomacy', 0), order('blue-1', 'dodge', 1)]);
  expect(tactics(spurned, { diplomacy: 'truce' })).not.toContain('diplomacy');
  const offered = fight(spurned, [order('red-1', 'dodge', 1), order('blue-1', 'diplomacy', 0)]);
  expect(tactics(offered, { diplomacy: 'truce' })).toEqual(['diplomacy']);
  expect(tactics(offered, { diplomacy: 'no' })).not.toContain('diplomacy');
});

test('nobody parleys with or for a home defence, and it never retreats', () => {
  const battle = battleOf([ship('defence', 1, HEX, DESIGN, { warp: false, now: 'PD1' }), ship('red', 1, HEX, DESIGN)]);
  expect(tactics(battle, { diplomacy: 'truce' })).not.toContain('diplomacy');
  for (const tactic of tactics(battle, { diplomacy: 'truce', retreat: 0 }, 'defence')) {
    expect(['attack', 'dodge']).toContain(tactic);
  }
});

test.each([
  ['threat', ['blue-1']],
  ['damaged', ['blue-2']],
  ['warpships', ['blue-3']],
  ['systemships', ['blue-1']],
])('told to fire first at %s, a captain picks %s', (targets, expected) => {
  const blue = [{ warp: false }, { warp: false }, {}].map((more, n) => ship('blue', n + 1, HEX, 'PD9 B6', more));
  // Blue 1 shows the largest beam, and Blue 2 is hit. Nothing hits Red.
  const battle = fight(battleOf([ship('red', 1, HEX, DESIGN), ...blue]), [
    order('red-1', 'dodge', 0, beam(2, 'blue-2')),
    order('blue-1', 'attack', 0, beam(6, 'red-1')),
    order('blue-2', 'attack', 1, beam(1, 'red-1')),
    order('blue-3', 'attack', 1, beam(2, 'red-1')),
  ]);
  const aimedAt = choices(battle, { standing: { targets } }).map(([{ beams }]) => beams[0].target);
  expect([...new Set(aimedAt)]).toEqual(expected);
});

test('told to fire first at systemships, a captain passes over a more dangerous warpship', () => {
  const blue = [ship('blue', 1, HEX, 'PD9 B6'), ship('blue', 2, HEX, 'PD2', { warp: false })];
  const battle = fight(battleOf([ship('red', 1, HEX, DESIGN), ...blue]), [
    order('blue-1', 'dodge', 3, beam(6, 'red-1')),
  ]);
  const aimedAt = choices(battle, { standing: { targets: 'systemships' } }).map(([{ beams }]) => beams[0].target);
  expect([...new Set(aimedAt)]).toEqual(['blue-2']);
});
