import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isLegalMove, legalMoves } from '../../../src/rules/subs/legal-moves.js';
import { endOfMove, moveOnTable } from '../../../src/rules/subs/table-move.js';
import { tableWith } from '../../support/table.js';

const SIZE = 48;
const gm = await tableWith('/ship add Orca class:agile-sub stats:thrust=10', '/map start');
const [game, orca] = [await gm.game(), await gm.ship('Orca')];
const RUNS = { seed: 16, numRuns: 300 };

const inches = fc.integer({ min: 0, max: SIZE * 2 }).map((halves) => halves / 2);
const spots = fc.record({ x: inches, y: inches, heading: fc.integer({ min: 0, max: 359 }) });
const degrees = fc.integer({ min: -90, max: 90 });
const orders = fc.record({
  thrust: fc.integer({ min: 0, max: 20 }),
  manoeuvre: fc.constantFrom(undefined, 'drag', 'zoom', 'immelmann'),
  depth: fc.constant(3),
  turns: fc.record({ start: degrees, mid: degrees, end: degrees }),
});

const endFrom = (spot, order) => endOfMove(game, { ...orca, spot }, order).spot;
const near = ({ x, y, heading }) => ({ x: expect.closeTo(x, 4), y: expect.closeTo(y, 4), heading });

test('a mirrored move ends at the mirrored place', () => {
  const mirrored = ({ x, y, heading }) => ({ x: SIZE - x, y, heading: (360 - heading) % 360 });
  fc.assert(
    fc.property(spots, orders, (spot, order) => {
      const turns = { start: -order.turns.start, mid: -order.turns.mid, end: -order.turns.end };
      expect(endFrom(mirrored(spot), { ...order, turns })).toMatchObject(near(mirrored(endFrom(spot, order))));
    }),
    RUNS,
  );
});

test('a move ends on the table, and at the same place if the table is given a quarter turn', () => {
  const rotated = ({ x, y, heading }) => ({ x: SIZE - y, y: x, heading: (heading + 90) % 360 });
  fc.assert(
    fc.property(spots, orders, (spot, order) => {
      const end = endFrom(spot, order);
      expect([end.x, end.y].every((each) => each >= 0 && each <= SIZE)).toBe(true);
      expect(endFrom(rotated(spot), order)).toMatchObject(near(rotated(end)));
    }),
    RUNS,
  );
});

test.each([
  ['an agile sub', orca, [undefined, 'drag', 'zoom', 'immelmann']],
  ['a plain sub', { ...orca, stats: { ...orca.stats, agile: false } }, [undefined, 'drag']],
  ['a sub out of control', { ...orca, test: 'minor' }, [undefined]],
  ['a sub that has moved', { ...orca, moved: true }, []],
])('each move listed for %s is legal, and ends where it says', (_, sub, manoeuvres) => {
  const moves = legalMoves(game, sub);
  expect(new Set(moves.map(({ order }) => order.manoeuvre))).toEqual(new Set(manoeuvres));
  for (const { order, end } of moves) {
    expect(isLegalMove(game, sub, order)).toBe(true);
    expect(moveOnTable(game, sub, order, 0, { roll: () => 6 }).after.spot).toEqual(end.spot);
  }
});

test('a listed move passes always, or on 26 rolls in 36, or on 21 at full boost', () => {
  for (const { order, odds } of legalMoves(game, orca))
    expect(odds.pass).toBeCloseTo(order.manoeuvre ? (order.thrust > 10 ? 21 : 26) / 36 : 1);
});
