import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { openHost, refusalOf, seatAt, tableWith } from '../support/table.js';

const input = (name) => readFileSync(new URL(`inputs/${name}.csv`, import.meta.url));
const namesAt = async (table) => (await table.game()).ships.map(({ name }) => name);

async function imported(data) {
  const table = await tableWith();
  const answer = await table.upload('fleet import', data);
  expect(answer.refused, answer.plain).toBe(false);
  return { table, answer, names: await namesAt(table) };
}

async function refused(data) {
  const table = await tableWith();
  return { table, answer: await refusalOf(table, () => table.upload('fleet import', data)) };
}

test.each([
  [input('comment-row'), ['Kestrel', 'Raptor']],
  [input('markdown'), ['Kestrel']],
  ['| **Name** | **Side** |\n|:--|--:|\n| Kestrel | Blue |', ['Kestrel']],
  ['+------+------+\n| name | side |\n+======+======+\n| Kestrel | Blue |\n+------+------+', ['Kestrel']],
  ['name,class\n// spare,,,"a, b"\nKestrel,cruiser\n#Raptor,frigate\n=====', ['Kestrel']],
  ['name,class\n#1 Gnat,fighter', ['#1 Gnat']],
  ['#id,name\n#a,Kestrel', ['Kestrel']],
  ['name,class\nKestrel,cruiser\nAll figures are from the second edition of the rules', ['Kestrel']],
  ['class,name\nCruisers,\ncruiser,Kestrel', ['Kestrel']],
  ['Ships\nVessel;Team\nKestrel;Blue', ['Kestrel']],
  ['name\nKestrel\nRaptor', ['Kestrel', 'Raptor']],
  ['name,note\nKestrel,"\nOne, two\n."', ['Kestrel']],
])('file %# has only the ships %j', async (data, ships) => {
  const { names, answer } = await imported(data);
  expect(names).toEqual(ships);
  expect(answer.labels).toEqual(['List ships']);
});

test.each([
  ['section-rows', 'Federation (row 2), Klingons (row 5)', 'Take those 2 rows out', ['Kestrel', 'Raptor']],
  ['footer', 'Last updated 3 May (row 4)', 'Take that row out', ['Kestrel']],
])('%s: rows with only a name are named, and one button takes them out', async (file, named, label, ships) => {
  const { table, answer, names } = await imported(input(file));
  expect(answer.plain).toContain(named);
  expect(names).toContain(named.split(' (')[0]);
  await table.run('/ship set Kestrel security=44');
  await refusalOf(table, () => table.as('bo').press(answer, label));
  await table.press(answer, label);
  expect(await namesAt(table)).toEqual(ships);
  await refusalOf(table, () => table.press(answer, label));
});

test.each([
  [input('ditto-marks'), /Row 3 has a ditto mark/],
  ['name,note,side\nA,x,Blue\nB,",Red\nC,",Red', /Row 3 has a ditto mark/],
  ['side;name\nBlue;A\n";B\n";C', /Row 3 has a ditto mark/],
  ['name,side\nA,Blue\nB,""""', /Row 3, column B \(side\): That is a ditto mark/],
  ['name,side\nA,Blue\nB,〃', /Row 3, column B \(side\): That is a ditto mark/],
  [input('duplicate'), /^Rows 2 and 3 both have a ship called “Raptor”/],
  [input('about-1'), /move-cost cannot be “about 1”.\nGive /],
  ['name,security\nA,50 approx', /security cannot be “50 approx”/],
  ['name,Shield 1\nA,lots', /column B \(Shield 1\): shields cannot be “lots”/],
  ['name,Weight (kg)\nA,5000', /no stat called “Weight \(kg\)”/],
])('fault %# is named', async (data, message) => {
  expect((await refused(data)).answer.plain).toMatch(message);
});

test('a stray quote that swallows a row is warned of', async () => {
  const { answer } = await imported('name,class,note\nA,frigate,"old\nB,frigate,12 inch"');
  expect(answer.plain).toContain('look like other ships, in row 2');
});

test('the reply says what made a ship the kind that it is', async () => {
  expect((await imported(input('hull-column'))).answer.plain).toContain('The “Hull” column made a sub (Kestrel)');
  const { answer, table } = await imported(input('ship-name-header'));
  expect(answer.plain).toContain(
    '“CA” made a starship of class cruiser (Kestrel); “DD” made a starship of class destroyer',
  );
  expect((await table.game()).ships).toMatchObject([{ class: 'cruiser', note: 'flag' }, { class: 'destroyer' }]);
});

test.each([
  [input('six-shields'), { shields: '30+24+20+20+20+24' }],
  ['name,SH6,SH5,SH4,SH3,SH2,Shield #1\nKestrel,6,5,4,3,2,1/9', { shields: '1/9+2+3+4+5+6' }],
  [input('units'), { superstructure: '20', weight: '162425', power: '36', 'max-warp': '8' }],
  [
    'Ship,Phasers,Torpedoes,Weight (mt),Security %\nKestrel,5,3,9000,40',
    { phaser: '5', torp: '3', weight: '9000', security: '40' },
  ],
])('figures %# are read', async (data, stats) => {
  expect(await (await imported(data)).table.stats('Kestrel')).toMatchObject(stats);
});

test('a blank cell keeps the figure of the class, and the reply says so', async () => {
  const { answer, table } = await imported('name,Phaser,Shield 1,Shield 2,blocks\nA,,7,,\nB,0,7,7,');
  await table.run('/ship add Stock');
  const [a, stock] = [(await table.ship('A')).stats, (await table.ship('Stock')).stats];
  expect([a.phaser, a.shields]).toEqual([stock.phaser, stock.shields.with(0, { left: 7, full: 7 })]);
  expect(answer.plain).toContain("Blank cells kept the class's figure, in Phaser, Shield 2.");
});

test('one reply names every unknown header, and its button imports without them', async () => {
  const { table, answer } = await refused(input('unknown-headers'));
  expect(answer.plain).toContain('“Empire”, “BPV”, “Year”, “Size Class”.');
  const restarted = seatAt(openHost());
  expect((await restarted.press(answer, 'Import without them')).plain).toMatch(
    /restart.*Run \/fleet import skip:true and attach/s,
  );
  expect((await table.press(answer, 'Import without them')).plain).toContain('Left out: column C “Empire”');
  expect((await table.game()).ships).toMatchObject([{ name: 'Kestrel', class: 'cruiser', note: 'flag' }]);

  const many = Array.from({ length: 182 }, (_, index) => `Extra ${index}`);
  const long = await refused(`name,${many}\nA`);
  for (const header of many) expect(long.answer.plain).toContain(`“${header}”`);
});

test('a saved ship goes before a hull code, and its fleet is read once for all the rows', async () => {
  const gm = await tableWith('/ship add CA class:frigate', '/fleet save Yard');
  const get = vi.spyOn(gm.store, 'get');
  const table = gm.at('other');
  await table.upload('fleet import', `name,class\n${Array.from({ length: 30 }, (_, row) => `S${row},CA`).join('\n')}`);
  expect((await table.game()).ships.map((ship) => ship.class)).toEqual(Array(30).fill('frigate'));
  const reads = (kind) => get.mock.calls.filter(([key]) => key.startsWith(kind)).length;
  expect(reads('fleet:')).toBe(1);
  expect(reads('server:')).toBeLessThan(10);
});
