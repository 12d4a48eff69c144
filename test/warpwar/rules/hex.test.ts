import { defineHex, distance as hexDistance, Orientation } from 'honeycomb-grid';
import { expect, test } from 'vitest';
import { columnOf, distance, formatHex, hexesOf, neighbours, placeOf, rowOf } from '../../../src/rules/warpwar/hex.js';

const grid = { columns: 9, rows: 7 };
const hexes = hexesOf(grid);

// honeycomb-grid counts from 0, so its odd columns are our even ones.
const { settings } = defineHex({ orientation: Orientation.FLAT, offset: -1 });
const theirs = (hex) => ({ col: columnOf(hex) - 1, row: rowOf(hex) - 1 });
const apart = (from, to) => hexDistance(settings, theirs(from), theirs(to));

test('0412 is column 4, row 12', () => {
  expect([formatHex(412), columnOf(412), rowOf(412)]).toEqual(['0412', 4, 12]);
});

test('every distance agrees with honeycomb-grid', () => {
  for (const from of hexes) expect(hexes.map((to) => distance(from, to))).toEqual(hexes.map((to) => apart(from, to)));
});

test('the neighbours are the hexes one away that are on the map', () => {
  for (const hex of hexes) expect(neighbours(grid, hex)).toEqual(hexes.filter((other) => apart(hex, other) === 1));
});

test('each hex has its own place', () => {
  expect(hexes.map((hex) => placeOf(grid, hex))).toEqual([...Array(63).keys()]);
});
