import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { guardText, unguardText } from '../../src/files/cells.js';
import { parseSheet } from '../../src/files/csv.js';
import { SAVED_AS } from '../support/files.js';
import { refusalOf, tableWith } from '../support/table.js';

const CLEAN = `name,class,side,note,move-cost,breakdown,warp,weight,security,crew-rating,captain-rating,blocks,pilot,counter:drones
Épervier,frigate,Blue,"Owes 5 €, and won’t pay",0.5,4-6,12/15+15,165000,45/50,40,60,,,3/4
Viper,fighter,blue,,,,,,,,,4,,
Orca,,,,,,,,,,,,-1,-5
`;
const count = (left, full = left) => ({ left, full });

async function imported(data) {
  const table = await tableWith();
  const answer = await table.upload('fleet import', data);
  expect(answer.refused, answer.plain).toBe(false);
  return { table, answer, ships: (await table.game()).ships.map(({ id: _, ...ship }) => ship) };
}

async function refused(data, ...lines) {
  const table = await tableWith(...lines);
  const { plain } = await refusalOf(table, () => table.upload('fleet import', data));
  expect(table.logged).toEqual([]);
  return plain;
}

describe('/fleet import', async () => {
  const clean = await imported(CLEAN);

  test('reads mixed kinds in one change, and makes a GM of the importer', async () => {
    const stats = {
      'move-cost': { over: 1, under: 2 },
      breakdown: 4,
      warp: [count(12, 15), count(15)],
      weight: 165_000,
      security: count(45, 50),
      'turn-mode': 'A',
    };
    const counters = [{ name: 'drones', left: 3, full: 4 }];
    expect(clean.ships).toMatchObject([
      { name: 'Épervier', class: 'frigate', side: 'Blue', note: 'Owes 5 €, and won’t pay', stats, counters },
      { name: 'Viper', side: 'Blue', stats: { blocks: count(4) } },
      { name: 'Orca', class: 'sub', stats: { pilot: -1 }, counters: [{ name: 'drones', left: -5 }] },
    ]);
    expect(clean.answer.plain).toMatch(/^Imported 3 ships\nÉpervier, Viper, Orca\n.*is now this table's GM/s);
    expect(await clean.table.journal()).toHaveLength(1);
  });

  const apartBy = (delimiter) =>
    parse(CLEAN)
      .map((row) => row.join(delimiter))
      .join('\n');
  test.each([
    ...SAVED_AS.map(([name, save]) => [name, save(CLEAN)]),
    ['semicolons and decimal commas', apartBy(';').replace('0.5', '0,5').replace('165000', '165.000')],
    ['tabs', apartBy('\t')],
    ['a sep line', `sep=;\n${apartBy(';')}`],
    [
      'other case and spacing',
      CLEAN.replace('name,class', ' NAME , Class').replace('move-cost', 'Move Cost').replace('frigate', 'FRIGATE'),
    ],
    ['a title and blank rows', `"Home fleet; spring, 2271"\n,,,\n\n${CLEAN.replaceAll('\n', ',,\n\n,,,\n')}`],
    ['a blank first column', CLEAN.replace(/^(?=.)/gm, ',')],
    ['a code fence', `\`\`\`csv\n${CLEAN}\`\`\`\n`],
    ['a repeated header', `${CLEAN}${CLEAN.split('\n')[0]}`],
    ['formatted numbers and dashes', CLEAN.replace(',40,60,,,', ',40.0,60.00,-,n/a,')],
    ['guarded cells', CLEAN.replace('4-6', "'4-6").replace('3/4', '"=""3/4"""')],
    ['each line in one cell', CLEAN.replaceAll('"', '""').replace(/^.+$/gm, '"$&"')],
  ])('%s gives the same fleet', async (_, data) => {
    expect((await imported(data)).ships).toEqual(clean.ships);
  });

  test('says what it left out, and rolls the ratings not given', async () => {
    const { answer, ships, table } = await imported('Home fleet\nname,#points,security\nKestrel,120,50');
    expect(answer.plain).toContain('Left out: row 1 (above the header), column B “#points”');
    expect(ships[0].stats.security).toEqual(count(50));
    expect((await table.journal())[0].roll.dice).toHaveLength(6);
  });

  test.each([
    '6-May',
    'May-06',
    '05/06/2026',
    '5/6/26',
    '2026-05-06',
    '2026-05-06 00:00:00',
    '06. Mai',
    '06.05.2026',
    '06-janv.',
    '5月6日',
    '46148',
    '01/02',
  ])('%s is named as a date, with its row and column', async (date) => {
    for (const stat of ['breakdown', 'move-cost', 'move-ratio', 'warp'])
      expect(await refused(`Title\n\nname,${stat}\nA,\nB,${date}`)).toContain(
        `Row 5, column B (${stat}): “${date}” looks like a date`,
      );
  });

  test.each([
    ['name,securty\nA,5', /Row 1, column B: .*“securty”.*\nDid you mean security/],
    ['name,armor,Armour\nA,yes,no', /column C: “Armour” is the header of column B too/],
    [`name${','.repeat(26)}era\nA${','.repeat(26)}x`, /Row 2, column AA \(era\): era cannot be “x”/],
    ['name,note,era\nA,"two\nlines",tos\nB,,x\nC,,\nD,,y\nE,,z', /Row 3, column C.*\n.*also a fault in rows 5, 6\./],
    ['name,counter:drones\nA,4-Apr', /column B \(counter:drones\): “4-Apr” looks like a date/],
    ['name,class,warp\nA,fighter,15', /column C \(warp\): A fighter has no warp/],
    ['name,class\nA,crusier', /column B \(class\).*\nDid you mean cruiser/],
    ['name,weight\nA,10\nB,20\nTotal,30', /Row 4 looks like a line of totals/],
    [`name${','.repeat(6000)}\nA`, /more than 5,000 rows or columns/],
    [`name\nA${'\u0301'.repeat(400)}`, /not a text file/],
    ['"name,class"\n"A,sub"\n"B,sub', /quote that is never closed/],
    ['name,class\n,frigate', /Row 2 has no name/],
    ['name\nKestrel\nkestrel', /Rows 2 and 3 both have a ship called “kestrel”/],
    ['name\n12', /Row 2, column A \(name\): .*bare number/],
    ['name,class\nA,frigate,50', /Row 2, column C: “50” is in a column with no header/],
    ['name,note\nA,x\nB,"open\nC,y', /Row 3 has a quote that is never closed/],
    [`name,note\nA,${'x'.repeat(301)}`, /column B \(note\): .*too long/],
    [`name\n${'A\n'.repeat(251)}`, /holds 250 ships.*251 rows/],
    [`name\n${'\n'.repeat(6000)}A`, /more than 5,000 rows/],
    [`name,#${'x'.repeat(1000)}\nA`, /Row 1, column B: .*too long/],
    ['title,class\nA,frigate', /no column headed name/],
    ['name,class\n', /no ships under its header/],
    [' \n', /empty/],
    ['PK\x03\x04', /a workbook.*\n.*as CSV/],
  ])('fault %# changes nothing and is named', async (data, message) => {
    expect(await refused(data)).toMatch(message);
  });

  test('is for GMs', async () => {
    const red = (await tableWith()).as('red');
    expect((await refusalOf(red, () => red.upload('fleet import', CLEAN))).plain).toContain('Only a GM');
  });

  test('no mangling of a file hits a bug', () =>
    fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(fc.nat(CLEAN.length), fc.nat(255)), { maxLength: 4 }), async (edits) => {
        const data = Buffer.from(CLEAN);
        for (const [index, byte] of edits) data[index] = byte;
        const table = await tableWith();
        const { refused } = await table.upload('fleet import', data);
        expect(table.logged).toEqual([]);
        expect(await table.journal()).toHaveLength(refused ? 0 : 1);
      }),
      { seed: 1, numRuns: 100 },
    ));
});

describe('/fleet export', () => {
  test('holds no formula, nor anything like a date or number, and imports as the same ships', async () => {
    const table = await tableWith(
      '/ship add name:=1+1 side:@Blue stats:speed=-5 warp=12/15+15 move-cost=1/2 max-warp=9.5 superstructure=0/9 destroyed=no',
      '/ship add name:1E5 class:sub side:+x',
      '/ship add name:MAR1 class:fighter side:true',
      "/ship add name:'Tis class:shuttle",
      '/ship note ship:MAR1 text:-x;=2+2, "so"',
      '/ship counter ship:1E5 name:a;=b; value:-5',
    );
    const [{ data }] = (await table.run('/fleet export')).files;
    expect(parse(data, { bom: true, columns: true })).toMatchObject([
      { name: "'=1+1", speed: "'-5", breakdown: "'5-6", 'move-cost': "'1/2", 'max-warp': "'9.5", weight: '165000' },
      { name: "'1E5", side: "'+x", warp: '' },
      { name: "'MAR1", side: "'true" },
      { name: "''Tis" },
    ]);
    expect(data.toString()).not.toMatch(/(^|[,;\t])"?[=+@-]/m);
    expect((await imported(data)).ships).toEqual((await table.game()).ships.map(({ id: _, ...ship }) => ship));
  });

  test.each([
    'name,class,note;\n"A,sub,""x";" y, z"""\nB,sub,;',
    '"name,class,note";\n"A,sub,""x";" y, z"""\n"B,sub,";',
    'name,class,note\n"A,sub,""x; y, z"""\nB,sub,',
  ])('%j, saved by a spreadsheet that expected semicolons, still imports', async (data) => {
    expect((await imported(data)).ships.map(({ name, note }) => [name, note])).toEqual([
      ['A', 'x; y, z'],
      ['B', undefined],
    ]);
  });

  test('guarding any text is undone on import, and an apostrophe of the user stays', () => {
    const text = fc.string({ unit: fc.constantFrom(...`=+-@;'" a1`) });
    fc.assert(
      fc.property(text, (typed) => unguardText(guardText(typed)) === typed),
      { seed: 1, numRuns: 3000 },
    );
    expect(unguardText("'Tis Pity")).toBe("'Tis Pity");
  });

  test('a full table goes out and comes back', async () => {
    const table = await tableWith('/ship add name:Gnat count:250');
    expect((await imported((await table.run('/fleet export')).files[0].data)).ships).toHaveLength(250);
  });
});

test('a long sheet is read in stretches, with other work between them and no letter split', async () => {
  const note = 'é€𝔸'.repeat(5000);
  let turns = 0;
  let waiting = setImmediate(function count() {
    turns++;
    waiting = setImmediate(count);
  });
  const sheet = await parseSheet(Buffer.from(`name,note\nA,"${note}"\nB,${note}`));
  clearImmediate(waiting);
  expect(sheet.rows.map(({ cells }) => cells)).toEqual([
    ['A', note],
    ['B', note],
  ]);
  expect(turns).toBeGreaterThan(10);
});
