import { expect, test } from 'vitest';
import { ARCS, bearingOf, FACINGS, hexDistance, hexsidesFacing, inArc } from '../../src/rules/core/hex.js';
import { tableWith } from '../support/table.js';

const REACH = 40;

/** From the rules' table, as first and last bearings. */
const SPANS = {
  RF: [0, 60],
  R: [60, 120],
  RR: [120, 180],
  LR: [180, 240],
  L: [240, 300],
  LF: [300, 360],
  FA: [300, 60],
  RA: [120, 240],
  FX: [240, 120],
  RX: [60, 300],
  RS: [0, 180],
  LS: [180, 360],
  FH: [270, 90],
  RH: [90, 270],
  360: [0, 360],
};

function neighbours({ column, row }) {
  const beside = column % 2 === 0 ? [row, row + 1] : [row - 1, row];
  return [
    ...[row - 1, row + 1].map((each) => ({ column, row: each })),
    ...[column - 1, column + 1].flatMap((next) => beside.map((each) => ({ column: next, row: each }))),
  ];
}

/** A breadth-first search. */
function hexesAround(start) {
  const found = new Map([[`${start.column},${start.row}`, { hex: start, range: 0 }]]);
  for (const { hex, range } of found.values())
    for (const next of range < REACH ? neighbours(hex) : [])
      if (!found.has(`${next.column},${next.row}`))
        found.set(`${next.column},${next.row}`, { hex: next, range: range + 1 });
  return [...found.values()];
}

function degreesFromBow(from, facing, to) {
  const centre = ({ column, row }) => ({ x: 1.5 * column, y: Math.sqrt(3) * (row + (column % 2 === 0 ? 0.5 : 0)) });
  const [a, b] = [centre(from), centre(to)];
  const degrees = (Math.atan2(b.x - a.x, a.y - b.y) * 180) / Math.PI - 60 * 'ABCDEF'.indexOf(facing);
  return (Math.round((degrees + 720) * 1e6) % 360e6) / 1e6;
}

function between(degrees, [from, to]) {
  return [degrees, degrees + 360].some((each) => each >= from && each <= (to > from ? to : to + 360));
}

const STARTS = [
  { column: 10, row: 10 },
  { column: 11, row: 10 },
  { column: -7, row: 0 },
];

test.each(STARTS)('every range to 40 from $column,$row is the count of steps', (start) => {
  const hexes = hexesAround(start);
  expect(hexes).toHaveLength(1 + 3 * REACH * (REACH + 1));
  expect(
    hexes.filter(({ hex, range }) => hexDistance(start, hex) !== range || hexDistance(hex, start) !== range),
  ).toEqual([]);
});

test.each(STARTS)('every arc and side to range 40 from $column,$row agrees with the angle, at each facing', (start) => {
  expect(ARCS.toSorted()).toEqual(Object.keys(SPANS).sort());
  const wrong = hexesAround(start)
    .slice(1)
    .flatMap(({ hex }) =>
      FACINGS.flatMap((facing) => {
        const degrees = degreesFromBow(start, facing, hex);
        const bearing = bearingOf({ hex: start, facing }, hex);
        const arcs = ARCS.filter((arc) => inArc(arc, bearing) !== between(degrees, SPANS[arc]));
        const sides = [0, 1, 2, 3, 4, 5].filter((side) => between(degrees, [(60 * side + 330) % 360, 60 * side + 30]));
        const struck = hexsidesFacing({ hex: start, facing }, hex).sort();
        return arcs.length > 0 || `${struck}` !== `${sides}` ? { hex, facing, arcs, struck, sides } : [];
      }),
    );
  expect(wrong).toEqual([]);
});

async function measured(game, firer, target) {
  const gm = await tableWith(
    `/table game name:${game}`,
    '/ship add name:Kestrel',
    '/ship add name:Raptor',
    '/map start',
    `/map place ship:Kestrel at:${firer.replace(' ', ' facing:')}`,
    `/map place ship:Raptor at:${target.replace(' ', ' facing:')}`,
  );
  return (await gm.run('/map range target:Raptor ship:Kestrel')).text;
}

test.each([
  ['1010 A', '1005 D', 5, 'arcs LF, RF', 'shield 1.', 'shield 2.'],
  ['1010 A', '1408 A', 4, 'arcs RF, R', 'shield 5.', 'shield 6.'],
  ['1010 A', '1307 F', 5, 'arc RF', 'shield 6.', 'shield 1.'],
  ['1010 A', '1410 E', 4, 'arc R', 'shield 1 or shield 2,', 'shield 2 or shield 3,'],
  ['1010 C', '0715 B', 6, 'arc R', 'shield 1 or shield 6,', 'shield 1 or shield 2,'],
])('from %s to %s is range %i, in %s', async (firer, target, range, arcs, aces, xon) => {
  const text = await measured('aces', firer, target);
  expect(text.startsWith(`**Range ${range}**`)).toBe(true);
  expect(text).toContain(`In ${arcs}, and so`);
  expect(text).toContain(`strikes ${aces}`);
  expect(await measured('xon', firer, target)).toContain(`strikes ${xon}`);
});

test('in one hex every arc bears, and the forward shield is struck', async () => {
  expect(await measured('aces', '1010 B', '1010 E')).toMatch(/Range 0.*every arc bears.*strikes shield 1\./s);
  expect(await measured('xon', '1010 B', '1010 E')).toContain('strikes shield 2.');
});
