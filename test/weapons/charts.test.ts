import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatCharts, parseCharts } from '../../src/files/charts.js';
import { sheetText } from '../../src/files/csv.js';
import { HOUSE_CHARTS } from '../../src/rules/weapons/house-charts.js';
import { mountsOf } from '../../src/rules/weapons/mounts.js';
import { refusalOf, tableWith } from '../support/table.js';

const HOUSE = readFileSync(new URL('house-charts.csv', import.meta.url), 'utf8');
const lance = (damage = 7, system = 'torp') =>
  `weapon,lance\nsystem,${system}\nrange,1-2,3-4\nhit,4,2\ndamage,${damage},2d6+1\n`;
const forServer = (seat, data) =>
  seat.send({
    kind: 'command',
    name: 'weapon import',
    options: { file: 'f', server: 'true' },
    openFile: async () => Buffer.from(data),
  });
const firstChart = async (seat, name) => mountsOf(await seat.game(), await seat.ship(name))[0].chart;

test.each([',', ';', '\t', ' '])('the house charts read alike with %j between cells', async (mark) => {
  const typed = HOUSE.replaceAll(',', mark).replaceAll('-', '–').toUpperCase();
  expect((await parseCharts(typed)).charts).toEqual(HOUSE_CHARTS);
});

test('an export guards its ranges, and reads back', async () => {
  const { text } = await sheetText(formatCharts(HOUSE_CHARTS));
  expect(text).toContain("range,'0-1,'2-3");
  expect((await parseCharts(text)).charts).toEqual(HOUSE_CHARTS);
});

test.each([
  ['range,1-2,5-6\nhit,1,1\ndamage,1,1', /row 2.*gap.*Change 5-6 to 3-6/s],
  ['range,1-3,3-6\nhit,1,1\ndamage,1,1', /row 2.*overlap.*4-6/s],
  ...['3-Apr', '04/03/2026', '46115'].map((date) => [`range,1-2,${date},5-6`, /row 2.*date.*'3-4/s]),
  ['range,1-2\n1,5\n2,4\n4,1', /no row for face 3/],
  ['range,1-2,3-4\nhit,4\ndamage,1,1', /row 3.*1 cell.*range 3-4/s],
])('%j is refused with its cause', async (rows, cause) => {
  const seat = await tableWith();
  const { plain } = await refusalOf(seat, () => seat.upload('weapon import', `weapon,lance\n${rows}`));
  expect(plain).toMatch(/Chart lance/);
  expect(plain).toMatch(cause);
});

test('the form takes a filled-in chart, and hands back a refused one', async () => {
  const seat = await tableWith();
  const form = await seat.run('/weapon add name:Plasma R');
  const half = form.form.inputs[0].value.replace('range ', 'range 0-1 2-3').replace('hit ', 'hit 5 3');
  expect((await refusalOf(seat, () => seat.submit(form, { chart: half }))).plain).toContain('hit 5 3');
  expect((await seat.submit(form, { chart: `${half}9, power + 2` })).described).toContain('damage: 9, power+2');
  expect((await seat.run('/weapon list')).plain).toContain('plasma-r');
  await refusalOf(seat, () => seat.as('ann').submit(form, { chart: lance() }));
  await seat.run('/weapon remove name:plasma r');
  expect((await seat.game()).charts).toBeUndefined();
});

test.each([
  ['3x beam (FA)', '3xbeam(FA)', '3', '0'],
  ['3×beam(fa/l), 2 torpedoes FA', '3xbeam(FA/L)+2xtorpedo(FA)', '3', '2'],
  ['2 beams f/p 1 missile a', '2xbeam(FA/L)+1xmissile(RA)', '2', '1'],
  ['4xbeam(360) phaser=5/7', '4xbeam(360)', '2/4', '0'],
  ['none', 'none', '0', '0'],
])('weapons=%s', async (typed, weapons, phaser, torp) => {
  const seat = await tableWith(`/ship add name:Kestrel stats:weapons=${typed}`);
  expect(await seat.stats('Kestrel')).toMatchObject({ weapons, phaser, torp });
});

test('an unknown weapon or arc is named, with the nearest', async () => {
  const seat = await tableWith('/ship add name:Kestrel');
  expect((await refusalOf(seat, '/ship set ship:Kestrel stats:weapons=2xbeem(FA)')).plain).toMatch(/beem.*mean beam/s);
  expect((await refusalOf(seat, '/ship set ship:Kestrel stats:weapons=2xbeam(FAA)')).plain).toMatch(
    /FAA.*nearest is FA/s,
  );
});

test('a table keeps the server chart that its ships first used', async () => {
  const seat = await tableWith('/ship add name:Old');
  const [office, later] = [seat.at('office'), seat.at('later')];
  await forServer(office, lance(7) + lance(7).replace('lance', 'beam'));
  await seat.run('/ship add name:Kestrel stats:weapons=2xlance(FA)');
  await forServer(office, lance(8));
  await later.run('/ship add name:Plain', '/ship add name:Kestrel stats:weapons=lance(FA)');
  expect((await firstChart(seat, 'Kestrel')).brackets[0].damage.plus).toBe(7);
  expect((await firstChart(later, 'Kestrel')).brackets[0].damage.plus).toBe(8);
  expect(await firstChart(seat, 'Old')).toEqual(HOUSE_CHARTS[0]);
  expect(await firstChart(later, 'Plain')).toMatchObject({ system: 'phaser', brackets: { length: 2 } });
  await refusalOf(seat, '/weapon remove name:lance');
});

test('weapons, their damage and the optional stats go from table to table', async () => {
  const seat = await tableWith();
  await seat.upload('weapon import', lance());
  await seat.run(
    '/ship add name:Kestrel stats:weapons=3xlance(FA) torp=2/3 alert=5 shield-ratio=1/3 max-shield=9',
    '/ship add name:Plain',
    '/fleet save name:Guard',
  );
  const [saved, sheet, whole] = ['saved', 'sheet', 'whole'].map((name) => seat.at(name));
  const fileOf = async (line) => (await seat.run(line)).files[0].data;
  await saved.run('/fleet load name:Guard');
  const csv = await fileOf('/fleet export');
  await refusalOf(sheet, () => sheet.upload('fleet import', csv));
  await sheet.upload('weapon import', await fileOf('/weapon export'));
  await sheet.upload('fleet import', csv);
  const json = await fileOf('/table export');
  const chartless = JSON.stringify(JSON.parse(json), (key, value) => (key === 'charts' ? undefined : value));
  await refusalOf(whole, () => whole.upload('table import', chartless));
  await whole.upload('table import', json);
  for (const other of [saved, sheet, whole]) {
    for (const name of ['Kestrel', 'Plain']) expect(await other.stats(name)).toEqual(await seat.stats(name));
    expect((await firstChart(other, 'Kestrel')).name).toBe('lance');
  }
  await seat.upload('weapon import', lance(7, 'drone'));
  expect(await seat.stats('Kestrel')).toMatchObject({ torp: '0', drone: '2/3' });
});

test('a spreadsheet may have a title, a margin, and blank rows and cells', async () => {
  const { charts, titles } = await parseCharts(
    ',Our guns,,\n,Weapon,Lance,,\n,,,,\n,Range,2,3-4,5\n,Hit,1-5,3,\n,Damage,d6,NA,,\n',
  );
  expect(titles).toEqual([1]);
  expect(charts[0].brackets).toEqual([
    { from: 2, to: 2, hit: 5, damage: { plus: 0, dice: { count: 1, sides: 6 } } },
    { from: 3, to: 4, hit: 3, damage: { plus: 0 } },
    { from: 5, to: 5, hit: 0, damage: { plus: 0 } },
  ]);
});

test('too many charts, or too long a cell, are refused', async () => {
  await expect(parseCharts(lance().repeat(51))).rejects.toThrow('50 charts');
  await expect(parseCharts(`weapon,${'a'.repeat(1001)}`)).rejects.toThrow('too long');
});

test("new weapons in a ship's form keep the damage that it shows", async () => {
  const seat = await tableWith('/ship add name:Kestrel stats:phaser=5/7');
  const form = await seat.press(await seat.run('/ship show ship:Kestrel'), 'Edit');
  await seat.submit(form, { stats: `${form.form.inputs[2].value}\nweapons=4 beams FX` });
  expect(await seat.stats('Kestrel')).toMatchObject({ weapons: '4xbeam(FX)', phaser: '2/4', torp: '0' });
});

test("only Manage Channels changes the server's charts, and a removal spares those in use", async () => {
  const seat = await tableWith();
  const ann = seat.at('other').as('ann');
  await ann.run('/ship add name:Kestrel');
  expect((await refusalOf(ann, () => forServer(ann, lance()))).plain).toContain('Manage Channels');
  await forServer(seat, lance());
  await ann.run('/ship set ship:Kestrel stats:weapons=lance(FA)');
  await seat.run('/weapon remove name:lance server:true');
  await refusalOf(seat, '/weapon show name:lance');
  expect((await ann.run('/weapon show name:lance')).described).toContain('hit: 4, 2');
});

test("a rulebook's Die Roll heading is left out", async () => {
  const gm = await tableWith();
  await gm.upload('weapon import', 'weapon,lance\ndie,2\nrange,0-1,2\nDie Roll,,\n1,4,3\n2,2,1\n');
  expect((await gm.game()).charts[0].brackets[1]).toEqual({ from: 2, to: 2, faces: [{ plus: 3 }, { plus: 1 }] });
});
