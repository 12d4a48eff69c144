import { expect, test } from 'vitest';
import { parseLine } from '../../src/dispatch/parse.js';
import { readAmount, readDecimal, readInteger } from '../../src/rules/core/numbers.js';
import { parseDistance, parseSublight } from '../../src/rules/xon/measures.js';
import { catalog, refusalOf, tableWith } from '../support/table.js';

const KITE = '/ship add Red Kite stats:security=50 crew-rating=30 speed=4';

test.each([
  ['security=+5', 'security 50 → 55'],
  ['security = + 5%', 'security 50 → 55'],
  ['security +5', 'security 50 → 55'],
  ['phaser=-1', 'phaser 7 → 6/7'],
  ['phaser: −1', 'phaser 7 → 6/7'],
  ['phaser-1', 'phaser 7 → 6/7'],
  ['speed=-5', 'speed 4 → -5'],
  ['speed=+5', 'speed 4 → 5'],
  ['security: 45', 'security 50 → 45'],
  ['security:45', 'security 50 → 45'],
  ['security : 45', 'security 50 → 45'],
  ['security 45', 'security 50 → 45'],
  ['security=55%', 'security 50 → 55'],
  ['security="55"', 'security 50 → 55'],
  ['security=45 of 50', 'security 50 → 45/50'],
  ['Security=56, Crew Rating=40', 'security 50 → 56\n- crew-rating 30 → 40'],
  ['Crew Rating: 40 | Security: 56', 'security 50 → 56\n- crew-rating 30 → 40'],
  ['security 56 crew rating 40', 'security 50 → 56\n- crew-rating 30 → 40'],
  ['crew rating 40, security 56', 'security 50 → 56\n- crew-rating 30 → 40'],
  ['security=56 crew rating=40', 'security 50 → 56\n- crew-rating 30 → 40'],
  ['Max Warp=Warp 9', 'max-warp 8 → 9'],
  ['max-warp=9,975', 'max-warp 8 → 9.975'],
  ['move ratio: 3:1', 'move-ratio 4/1 → 3/1'],
  ['weight=162,425 mt', 'weight 165000 → 162425'],
  ['weight=162.425 t', 'weight 165000 → 162425'],
  ['weight=1.2 million tonnes', 'weight 165000 → 1200000'],
  ['weight=90k', 'weight 165000 → 90000'],
])('%s, in the console or as an option, gives %j', async (stats, change) => {
  for (const line of [`/ship set Red Kite ${stats}`, `/ship set ship:Red Kite stats:${stats}`]) {
    const gm = await tableWith(KITE);
    expect((await gm.run(line)).plain.replaceAll('−', '-')).toBe(`Updated Red Kite\n- ${change}`);
  }
});

test.each([
  ['hp=20', /no stat called “hp”.\n(?!.*apr).*\/ship counter/],
  ['hp: 20', /\/ship counter/],
  ['stats:speed=3, Hit Points=20', /“Hit Points”.\n.*\/ship counter/],
  ['fuel=3', /\/ship counter/],
  ['secruity=3', /Did you mean security/],
  ['speed +5', /speed=\+5 to set it, or speed\+=5/],
  ['shields=+5', /cannot be counted/],
  ['captain-rating=40/40', /cannot be/],
  ['max-warp=6/8', /cannot be/],
  ['speed=5%', /cannot be/],
])('%s is refused', async (stats, cause) => {
  expect((await refusalOf(await tableWith(KITE), `/ship set Red Kite ${stats}`)).plain).toMatch(cause);
});

test("a pilot's sign is part of the value, and an arc is not part of a key", async () => {
  const gm = await tableWith('/ship add Orca A class:sub stats:pilot=2');
  expect((await gm.run('/ship set Orca A pilot=+1')).plain).toContain('pilot 2 → 1');
  expect((await gm.run('/ship set Orca A hull=31')).plain).toContain('→ 31');
  expect((await gm.run('/ship set Orca A weapons=2 torpedo F hull=32')).plain).toContain('hull 31 → 32');
});

test('a name matches without its punctuation, unless another is exact or as near', async () => {
  const gm = await tableWith(
    ...['U.S.S. Hood', 'K-7', 'K7', 'Viper 12', "D'Kora 🚀"].map((name) => `/ship add ${name}`),
  );
  const found = { 'USS Hood': 'U.S.S. Hood', 'k-7': 'K-7', k7: 'K7', dkora: "D'Kora 🚀", 'Viper #12': 'Viper 12' };
  for (const [typed, name] of Object.entries(found))
    expect((await gm.run(`/ship note ${typed}`)).plain.split('\n')[0]).toBe(name);
  for (const typed of ['K.7', 'Viper 1-2', '...'])
    expect((await refusalOf(gm, `/ship note ${typed}`)).plain).toContain('no ship called');
});

test.each([
  ...['„Blue Kite“', '„Blue Kite”', '«Blue Kite»', '»Blue Kite«', '‘Blue Kite’', '”Blue Kite”'].map((name) => [
    `/ship add ${name}`,
    { name: 'Blue Kite' },
  ]),
  ['/ship add Blue "Ace" Kite', { name: 'Blue "Ace" Kite' }],
  ['/ship add Blue Kite security=50', { name: 'Blue Kite', stats: 'security=50' }],
  ['/ship set Mad Max warp=9', { ship: 'Mad Max', stats: 'warp=9' }],
  ['/ship add E=mc2', { name: 'E=mc2' }],
  ['/ship add Flag Bridge', { name: 'Flag Bridge' }],
  ['/ship note K text:the "ace" pilot', { ship: 'K', text: 'the "ace" pilot' }],
  ['/ship note K text:"Ace" is aboard', { ship: 'K', text: '"Ace" is aboard' }],
  ["/ship note K text: Captain: 'Ace'", { ship: 'K', text: "Captain: 'Ace'" }],
  ['/ship note text:"Two words" K', { ship: 'K', text: 'Two words' }],
  ['/warp convert warp 6 tos', { factor: 'warp 6', scale: 'tos' }],
  ['/warp travel 1 1/2 ly warp 6 tos', { distance: '1 1/2 ly', factor: 'warp 6', scale: 'tos' }],
  ['/warp convert factor:2 million scale:c', { factor: '2 million', scale: 'c' }],
])('%s', (line, options) => expect(parseLine(catalog, line).options).toEqual(options));

test('a fleet is found without its punctuation', async () => {
  const gm = await tableWith('/ship add Hood', '/fleet save U.F.P. First', '/ship remove Hood');
  await gm.run('/fleet load UFP First');
  expect((await gm.run('/ship list')).plain).toContain('Hood');
});

test('a word after a quoted name does not join it', async () => {
  for (const line of ['/ship add "Red Kite" destroyer', '/ship add "Red Kite" destroyer speed=3'])
    expect((await refusalOf(await tableWith(), line)).plain).toContain('has no place for');
});

test("a roll's label keeps its quotes", async () => {
  const gm = await tableWith();
  expect((await gm.run('/roll 2d6 # "ace" shot')).plain).toContain('"ace" shot');
  expect((await gm.run('/roll 2d6 # "ace')).plain).toContain('"ace');
});

test.each([
  ['/warp convert 9,975 tng', /^5,416.4 c/],
  ['/warp convert 6,500 tos', /^274.63 c.*6,500 was read as 6.5\./s],
  ['/warp convert warp 6 tos', /^216 c/],
  ['/warp convert 1,000 c', /1,000 was read as 1000\./],
  ['/warp travel 2.5 million ly 6 tos', /2,500,000 ly/],
  ['/warp sublight ¼c', /^0.25 c/],
])('%s', async (line, reply) => expect((await (await tableWith()).run(line)).plain).toMatch(reply));

test.each([
  ['4,367 ly', '4367', 'I meant 4.367 ly', '4.367 ly at'],
  ['70.000 ly', '70', 'I meant 70000 ly', '70,000 ly at'],
])('%s says how it was read, and offers the other reading', async (distance, read, label, other) => {
  const gm = await tableWith();
  const answer = await gm.run(`/warp travel ${distance} 6 tos`);
  expect(answer.plain).toContain(`was read as ${read}.`);
  const { plain } = await gm.press(answer, label);
  expect(plain).toContain(other);
  expect(plain).not.toContain('was read');
});

test.each([
  ['1 1/2 ly', 1.5],
  ['1½ light-years', 1.5],
  ['1/2 ly', 0.5],
  ['70 000 ly', 70_000],
  ["70'000 l.y.", 70_000],
  ['1.234.567 km', 1_234_567],
  ['1.234,5 pc', 1234.5],
  ['1,234.5 pc', 1234.5],
  ['4,37 ly', 4.37],
  ['70k ly', 70_000],
  ['5km', 5],
  ['1,1 billion km', 1_100_000_000],
  ['1e3 ly', 1000],
])('%s is %d', (text, amount) => expect(parseDistance(text).amount).toBe(amount));

test('a share of light speed may be in words', () => expect(parseSublight('25 percent of c').c).toBeCloseTo(0.25, 12));

test.each(['', 'k', '1,2,3', '1 2', '1..2', '0x10', 'million', '6²', '1/2/3'])('%j is no number', (text) => {
  expect([readInteger(text), readDecimal(text), readAmount(text)]).toEqual([Number.NaN, Number.NaN, Number.NaN]);
});

test.each([
  ['mad max warp=9', 'Mad Max\n- warp 15+15 → 9'],
  ['MAD MAX WARP=9', 'Mad Max\n- warp 15+15 → 9'],
  ['Mad Max Warp: 9', 'Mad Max\n- warp 15+15 → 9'],
  ['mad max max warp=9', 'Mad Max\n- max-warp 8 → 9'],
  ['mad max-warp=9', 'Mad\n- max-warp 8 → 9'],
  ['kite max warp=9', 'Kite\n- max-warp 8 → 9'],
  ['Kite Max warp=9', 'Kite\n- max-warp 8 → 9'],
  ['mad max warp 9', 'Mad Max\n- warp 15+15 → 9'],
  ['mad max max warp 9', 'Mad Max\n- max-warp 8 → 9'],
  ['kite max warp 9', 'Kite\n- max-warp 8 → 9'],
])('in /ship set %s, the ships at the table show where the name ends', async (line, expected) => {
  const gm = await tableWith('/ship add Mad Max', '/ship add Mad', '/ship add Kite');
  expect((await gm.run(`/ship set ${line}`)).plain).toBe(`Updated ${expected}`);
});

test.each([
  ['big max warp=9', 'max', 'max-warp', '“big max” or “big”'],
  ['Big Red Max Warp: 9', 'Max', 'max-warp', '“Big Red Max” or “Big Red”'],
  ['Kestrel F hull=3', 'F', 'f-hull', '“Kestrel F” or “Kestrel”'],
  ['Red Flag bridge=2 side:North', 'Flag', 'flag-bridge', '“Red Flag” or “Red”'],
  ['Big Top speed=3', 'Top', 'top-speed', '“Big Top” or “Big”'],
])('/ship add %s could name two ships, and is refused', async (line, word, key, names) => {
  const gm = await tableWith('/ship add Kite');
  const { plain } = await refusalOf(gm, `/ship add ${line}`);
  expect(plain).toContain(`“${word}” could end the ship's name or start the stat ${key}.`);
  expect(plain).toContain(`Put quotes round the name: ${names}.`);
  expect((await gm.game()).ships).toHaveLength(1);
});

test.each([
  ['“big max” warp=9', 'big max', { warp: [{ full: 9 }], 'max-warp': 8 }],
  ['“big” max warp=9', 'big', { 'max-warp': 9 }],
  ['big max-warp=9', 'big', { 'max-warp': 9 }],
  ['big max max-warp=9', 'big max', { 'max-warp': 9 }],
  ['big "max" warp=9', 'big "max"', { 'max-warp': 8 }],
  ['max warp=9', 'max', { 'max-warp': 8 }],
  ['big max crew rating=40', 'big max', { 'crew-rating': { full: 40 } }],
])('/ship add %s leaves no doubt', async (line, name, stats) => {
  const gm = await tableWith(`/ship add ${line}`);
  expect((await gm.game()).ships).toMatchObject([{ name, stats }]);
});

test("a flag's name alone turns it on, unless it could be part of a text", () => {
  const optionsOf = (line) => parseLine(catalog, line).options;
  expect(optionsOf('/table link channel:away off')).toEqual({ channel: 'away', off: 'true' });
  expect(optionsOf('/table link channel: off')).toEqual({ channel: 'off' });
  expect(optionsOf('/ship list server 2')).toEqual({ server: 'true', page: '2' });
  expect(optionsOf('/roll 2d6 # secret')).toEqual({ expression: '2d6 # secret' });
});

test('a side, a counter, a marker and a saved roll are found without their punctuation, but not without their signs', async () => {
  const gm = await tableWith('/ship add A side:U.F.P.', '/ship add B side:ufp', '/ship add C side:Team 🔴');
  await gm.run('/ship add D side:Team 🔵', '/map start');
  expect((await gm.game()).ships.map(({ side }) => side)).toEqual(['U.F.P.', 'U.F.P.', 'Team 🔴', 'Team 🔵']);

  for (const [name, value] of [
    ['Drones (type-I)', '3 of 4'],
    ['drones type I', '-1'],
    ['ECM+', '55%'],
    ['ECM-', '2'],
  ])
    await gm.run(`/ship counter A name:${name} value:${value}`);
  expect((await gm.ship('A')).counters).toMatchObject([
    { name: 'Drones (type-I)', left: 2, full: 4 },
    { name: 'ECM+', left: 55 },
    { name: 'ECM-', left: 2 },
  ]);

  await gm.run('/map marker name:Station K-7 at:0505', '/map marker name:station k7 at:0606');
  expect((await gm.game()).map.markers.map(({ name }) => name)).toEqual(['Station K-7']);

  await gm.run("/roll 2d1 save:Bob's gun", '/roll 3d1 save:d.1');
  expect((await gm.run('/roll bobs gun')).plain).toMatch(/^2 · Bob's gun/);
  expect((await gm.run('/roll d1')).plain).toMatch(/^1\n/);
  expect((await gm.run('/roll bobs gun forget:true')).plain).toContain("Forgot Bob's gun");
});
