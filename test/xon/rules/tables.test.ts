import { describe, expect, test } from 'vitest';
import { addShips } from '../../../src/rules/core/roster.js';
import { NEW_GAME } from '../../../src/rules/core/schema.js';
import { parsePairs } from '../../../src/rules/core/stats.js';
import { needsOf } from '../../../src/rules/xon/batteries.js';
import { parseRange } from '../../../src/rules/xon/measures.js';
import { accelerationBonus, adjustmentAt, weightClass } from '../../../src/rules/xon/power.js';
import { sweep } from '../../../src/rules/xon/sensors.js';
import { beamFault, costOf, fireBeam, usualType } from '../../../src/rules/xon/tractor.js';
import { plasmaHit } from '../../../src/rules/xon/transit.js';
import { forced, seeded } from '../../support/dice.js';

let ids = 0;
const ship = (stats) =>
  addShips(NEW_GAME, { name: 'S', pairs: parsePairs(stats) }, seeded(1), () => `${++ids}`).added[0].ship;
const beamUse = (holder, weight, mode, more = {}) => ({
  holder: ship(`power=999 ${holder}`),
  held: ship(`weight=${weight}`),
  mode,
  stationary: false,
  ...more,
});
const fault = (...given) => beamFault(NEW_GAME, beamUse(...given), false)?.reason ?? 'allowed';

const TOPS = [5, 15, 25, 40, 60, 80, 100, 120, 140, 160, 180, 210, 240, 300, 350, 400, 450, 500, 600, 700].map(
  (top) => top * 1000,
);

test('each class ends at its weight, and has its usual tractor and battery needs', () => {
  const ships = TOPS.map((weight) => ship(`weight=${weight}`));
  expect(ships.map(weightClass)).toEqual(TOPS.map((_, index) => index + 1));
  expect(TOPS.map((weight) => weightClass(ship(`weight=${weight + 1}`)))).toEqual(
    TOPS.map((_, index) => Math.min(20, index + 2)),
  );
  expect(ships.map(usualType).join('')).toBe('AEEEEEEEEERRRTTTVVYY');
  const column = (name) => ships.map((each) => needsOf(each)[name]).join('');
  expect(column('lifeSupport')).toBe('11111111222333445567');
  expect(column('transporter')).toBe('22222222222222333344');
  expect(column('backups')).toBe('11111111111111222233');
});

describe.each([
  ['A', 4, 1, 25, 1, '8 6 4 2'],
  ['A2', 4, 1 / 2, 50, 1, '8 6 4 2'],
  ['E', 8, 1, 100, 4000, '8 7 6 5 4 3 2 1'],
  ['E2', 8, 1 / 2, 150, 4000, '8 7 6 5 4 3 2 1'],
  ['R', 16, 2, 200, 160_001, '10 10 9 9 8 8 7 7 6 6 5 5 4 3 2 1'],
  ['T', 18, 2, 325, 240_001, '10 10 9 9 8 8 7 7 6 6 5 5 4 4 3 3 2 1'],
  ['T2', 18, 1, 350, 240_001, '10 10 9 9 8 8 7 7 6 6 5 5 4 4 3 3 2 1'],
  ['V', 21, 3, 475, 400_001, '9 9 8 8 8 7 7 7 6 6 6 5 5 5 4 4 3 3 2 2 1'],
  ['X', 22, 3, 550, 400_001, '10 10 10 9 9 9 8 8 7 7 6 6 5 5 4 4 3 3 2 2 1 1'],
  ['Y', 24, 2, 775, 500_001, '10 10 10 9 9 9 8 8 8 7 7 7 6 6 5 5 4 4 3 3 2 2 1 1'],
])('tractor type %s', (type, reach, ratio, payload, lightest, chart) => {
  const giant = `weight=700000 tractor-type=${type}`;

  test('hits by its fire chart, as far as its range', () => {
    const aimed = beamUse(giant, 100, 'tow');
    const fire = (range, face) => fireBeam(NEW_GAME, aimed, { range }, 'id', forced(face)).shot.hit;
    const best = (range) => [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].filter((face) => fire(range, face)).length;
    expect(Array.from({ length: reach }, (_, index) => best(index + 1)).join(' ')).toBe(chart);
    expect(() => fire(reach + 1, 1)).toThrow(`reaches ${reach} hexes`);
  });

  test('has its ratio, payload and lightest ship', () => {
    expect(costOf(beamUse(giant, 700_000, 'tow')).power).toBe(10 * ratio);
    expect(fault(giant, payload * 1000, 'tow')).toBe('allowed');
    expect(fault(giant, payload * 1000 + 1, 'tow')).toContain('payload');
    expect(fault(`weight=${lightest} tractor-type=${type}`, 1, 'tow')).toBe('allowed');
    if (lightest > 1) expect(fault(`weight=${lightest - 1} tractor-type=${type}`, 1, 'tow')).toContain('needs a ship');
  });
});

const SMALL = 'weight=10000 tractor-type=E';

test.each([
  ['tow', 13_000, 13_001],
  ['grab', 10_000, 10_001],
  ['repel', 7000, 7001],
  ['push', 14_000, 13_999],
])('a 10,000 t ship can %s %i t, but not %i t', (mode, allowed, refused) => {
  expect(fault(SMALL, allowed, mode)).toBe('allowed');
  expect(fault(SMALL, refused, mode)).toContain('of its own weight');
});

test.each([
  [SMALL, 5000, 'tow', {}, 5],
  [SMALL, 5001, 'tow', {}, 6],
  [SMALL, 5000, 'grab', {}, 20],
  [SMALL, 5001, 'grab', { stationary: true }, 11],
  [SMALL, 7000, 'repel', { hexes: 3 }, 12],
  [SMALL, 14_000, 'push', {}, 4],
  [SMALL, 14_001, 'push', { hexes: 2 }, 16],
  ['weight=10000 tractor-type=E2', 5000, 'tow', {}, 3 + 2],
  ['weight=5000 tractor-type=E2', 5000, 'tow', {}, 5 + 6],
])('%s on %i t: a %s %o takes %i power', (holder, weight, mode, more, power) => {
  expect(costOf(beamUse(holder, weight, mode, more)).power).toBe(power);
});

test('the acceleration table, then ratios that it lacks', () => {
  const cells = `1/1:3 2/1:2 3/1:1 4/1:0 5/1:0 6/1:0 7/1:0 8/1:0 9/1:0 10/1:0 1/2:4 1/3:4 1/4:5 1/5:5 1/6:5 1/7:5 1/8:6 1/9:6
    1/10:6 2/2:3 2/3:3 2/4:4 2/5:4 2/6:4 2/7:4 2/8:5 2/9:5 2/10:5 3/2:2 3/3:3 3/4:3 3/5:3 3/6:4 3/7:4 3/8:4 3/9:4 3/10:4
    5/2:1 7/2:0 4/3:2 20/1:0 1/20:6`;
  for (const cell of cells.split(/\s+/)) {
    const [over, under, bonus] = cell.split(/[/:]/).map(Number);
    expect(accelerationBonus({ over, under }), cell).toBe(bonus);
  }
});

test.each([
  [0.1, 1, -2],
  [0.2, 0.5, -1],
  [0.25, 0, 0],
  [0.3, -0.5, 1],
  [0.4, -1, 4],
  [0.5, -1, 4],
  [0.6, -1, 4],
  [0.7, -1, 4],
  [0.75, -1.5, 6],
  [0.8, -1.5, 6],
  [0.9, -2, 9],
  [0.05, 1, -2],
  [0.39, -0.5, 1],
])('%f c adjusts power by %f and movement by %i', (speed, power, hexes) => {
  expect(adjustmentAt(speed)).toEqual({ power, hexes });
});

test.each([
  ['804.5 km', 'tos', 'short', 'reliable', true],
  ['805 km', 'tos', 'medium', 'reliable', true],
  ['80,450 km', 'tos', 'medium', 'reliable', true],
  ['80,451 km', 'tos', 'long', 'reliable', true],
  ['16', 'tos', 'long', 'reliable', true],
  ['17 hexes', 'tos', 'long', 'sketchy', true],
  ['30', 'tos', 'long', 'sketchy', true],
  ['31', 'tos', 'long', 'sketchy', false],
  ['32', 'tos', 'long', 'sketchy', false],
  ['33', 'tos', 'long', undefined, false],
  ['32.6 ly', 'tos', 'long', undefined, false],
  ['32.7 ly', 'tos', undefined, undefined, false],
  ['17.6', 'movie', 'long', 'reliable', true],
  ['17.7', 'movie', 'long', 'sketchy', true],
  ['12 pc', 'tng', 'long', undefined, false],
  ['12.1 pc', 'tng', undefined, undefined, false],
])('sensors at %s for a %s ship', (range, era, band, data, findsCloaked) => {
  expect(sweep(parseRange(range), era)).toMatchObject({ band, data, findsCloaked });
});

test.each([
  [[1], 'shield-generators', 5, 5],
  [[2], 'phaser', 6, 6],
  [[3], 'torp', 2, 2],
  [[4, 5, 6], 'power', 20, 12],
  [[7, 8, 9], 'superstructure', 16, 8],
  [[10], 'sensor', 0, 0],
])('a plasma hit on %j damages %s', (faces, stat, vortex, wormhole) => {
  for (const face of faces) {
    const hit = (through) => plasmaHit(ship('superstructure=40'), through, 0, forced(face));
    expect([hit('vortex').after.stats[stat].left, hit('wormhole').after.stats[stat].left]).toEqual([vortex, wormhole]);
    expect(hit('vortex').roll.chance).toBe(faces.length / 10);
  }
});
