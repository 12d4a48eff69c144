import { expect, test } from 'vitest';
import { messageOf } from '../../../src/discord/messages.js';
import { refusalOf } from '../../support/table.js';
import { tableWithCampaign } from '../support/campaign.js';
import { afterTurn } from '../support/reports.js';
import { campaignWith, ship } from '../support/state.js';

/** Every page from this one on, each of which fits in a message with nothing cut or attached. */
async function pagesFrom(seat, first) {
  const pages = [first];
  while (pages.at(-1).labels.includes('Next')) pages.push(await seat.press(pages.at(-1), 'Next'));
  for (const page of pages) {
    expect(messageOf(page).files.filter(({ name }) => name !== 'map.png')).toEqual([]);
    expect(page.buttons.length).toBeLessThanOrEqual(25);
    expect(page).toMatchObject({ refused: false, audience: page === first ? first.audience : 'update' });
  }
  return pages;
}

const many = (length, item) => Array.from({ length }, (_, index) => item(index));
const number = (hex) => `${hex}`.padStart(4, '0');
const battleAt = (hex, rounds = ['**Round 1**\nNothing hits.']) => ({
  hex,
  title: `Battle at ${number(hex)}`,
  summary: 'You won.',
  rounds,
});

test('the latest report is private, has its map, and leads to the one before and back', async () => {
  const red = (await afterTurn({ news: [{ seat: 'red', type: 'tech', level: 1 }] })).as('red');
  const latest = await red.run('/campaign report page:1');
  expect(latest).toMatchObject({ audience: 'private', text: '**Red, turn 1: tech level 1**' });
  expect(latest.labels).toEqual(['The start', 'Map', 'My orders', 'Decisions']);
  expect(latest.files.map(({ name }) => name)).toEqual(['map.png']);
  const start = await red.press(latest, 'The start');
  expect(start.text).toBe('**Red, at the start: your home is 0303, with 20 BP to spend**');
  expect((await red.press(start, 'Map')).text).toContain("Red's map at the start");
  expect((await red.press(start, 'Turn 1')).plain).toBe((await red.press(latest, 'Decisions')).plain);
  expect((await red.press(latest, 'My orders')).refused).toBe(false);
});

test('an empire of 100 worlds and 200 ships after 40 battles is paged, and nothing is lost', async () => {
  const hexes = many(100, (at) => (1 + 2 * Math.floor(at / 10)) * 100 + 2 + 2 * (at % 10));
  const name = (at) => `${'*'.repeat(27)} ${at}`;
  const red = (
    await afterTurn({
      worlds: hexes.map((hex) => ({ hex, yield: 11, stock: 999, owner: 'red' })),
      ships: many(200, (at) =>
        ship('red', at + 1, hexes[at % 70], 'PD20 B12 S10 T4 M30 SR4', { name: name(at), now: 'PD9 B1' }),
      ),
      news: many(200, (at) => ({
        seat: 'red',
        type: 'moved',
        ship: name(at),
        from: 303,
        to: 304,
        halt: 'contact',
        left: 0,
        dropped: 9,
      })),
      battles: hexes.slice(0, 40).map((hex) => battleAt(hex)),
    })
  ).as('red');
  const pages = await pagesFrom(red, await red.press(await red.run('/campaign report'), 'Full report'));
  const shown = pages.flatMap(({ plain }) => plain.split('\n').map((line) => line.trim()));
  const times = (start) => shown.filter((line) => line.startsWith(start)).length;
  expect(hexes.map((hex) => times(`${number(hex)} · yield 11 · stock 999`))).toEqual(Array(100).fill(1));
  expect(many(200, (at) => [times(`${name(at)} at `), times(`${name(at)} moved`)])).toEqual(Array(200).fill([1, 1]));
  expect(pages.flatMap(({ labels }) => labels.filter((label) => label.startsWith('Battle')))).toEqual(
    hexes.slice(0, 40).map((hex) => `Battle at ${number(hex)}`),
  );
  expect((await red.press(pages[0], 'Your ships')).plain).toContain(`${name(0)} at 0102`);
  expect((await red.run('/campaign report page:9999')).plain).toBe(pages.at(-1).plain);
});

test('a long battle is paged, even where one round or one line would fill a message', async () => {
  const rounds = [
    ...many(
      30,
      (at) => `**Round ${at + 1}**\n${many(at === 4 ? 200 : 6, (shot) => `Shot ${at}.${shot} misses.`).join('\n')}`,
    ),
    many(900, (at) => `word${at}`).join(' '),
  ];
  const red = (await afterTurn({ battles: [battleAt(404, rounds), battleAt(505)] })).as('red');
  const pages = await pagesFrom(red, await red.press(await red.run('/campaign report'), 'Battle at 0404'));
  const words = (text) => text.split(/\s+/).filter(Boolean);
  expect(pages.flatMap(({ text }) => words(text.slice(text.indexOf('\n'))))).toEqual(
    words(['You won.', ...rounds].join('\n')),
  );
  expect((await red.press(pages[0], 'Battle at 0505')).text).toBe(
    '**Battle at 0505** · turn 1\nYou won.\n\n**Round 1**\nNothing hits.',
  );
  expect((await red.press(pages[1], 'Back to the report')).text).toContain('Red, turn 1');
  expect((await refusalOf(red, '/campaign report battle:0606')).plain).toContain('Give 0404 or 0505.');
});

test.each(['report', 'map'])(
  'a %s is refused for a turn to come, another player, or one with no seat',
  async (what) => {
    const gm = await afterTurn();
    expect((await refusalOf(gm.as('red'), `/campaign ${what} turn:2`)).plain).toContain('has not been played');
    expect((await refusalOf(gm.as('red'), `/campaign ${what} player:blue`)).plain).toContain('Only the referee');
    expect((await refusalOf(gm, `/campaign ${what}`)).plain).toContain('no seat');
  },
);

test("the referee picks a player, and stays with that player's reports and maps", async () => {
  const gm = await afterTurn({ record: { referee: 'gm' } });
  const blue = await gm.press(await refusalOf(gm, '/campaign report'), 'Blue');
  expect([blue.text, blue.labels]).toEqual(['**Blue, turn 1: a quiet turn**', ['The start', 'Map']]);
  expect((await gm.press(blue, 'The start')).text).toContain('1818');
  expect((await gm.press(blue, 'Map')).plain).not.toContain('0303');
  expect((await gm.run('/campaign map')).plain).toMatch(/The galaxy after turn 1.*0303 Red's.*1818 Blue's/s);
});

test("a map's text gives its stars, ships and courses, a ship yet to be built included", async () => {
  const stars = [
    { hex: 303, seen: 1, owned: true, warplines: 2, yield: 10, home: true },
    { hex: 506, seen: 1, owned: true },
    { hex: 702, seen: 1, owned: false, warplines: 0, defended: true },
  ];
  const contacts = [{ hex: 506, side: 'blue', warpships: 2, systemships: 1, seen: 0 }];
  const gm = await afterTurn({
    ships: [ship('red', 1, 303, 'PD5')],
    charts: { red: { stars, contacts, warplines: [[303, 506]] } },
  });
  const map = await gm
    .as('red')
    .run('/order build design:PD3 name:Wren', '/order move ship:Wren to:0305', '/campaign map');
  expect(map.audience).toBe('private');
  expect(map.fields.flatMap(({ value }) => value.split('\n'))).toEqual([
    '**0303** yours · home world · yield 10 · stock 20 · warpline to 0506 and 1 uncharted',
    "**0506** someone's · warpline to 0303",
    '**0702** unowned · defended · no warplines',
    '**0303** 1 ship of yours · W1',
    "**0506** 3 ships of Blue's · seen on turn 0",
    '**Wren** 0303 0304 0305',
  ]);
  expect((await gm.as('red').run('/campaign map turn:1')).plain).not.toContain('Wren');
});

test('a map pans by seven hexes as far as the edge, and zooms out and in', async () => {
  const red = (await afterTurn()).as('red');
  let map = await red.run('/campaign map around:0303');
  expect(map.labels).toEqual(['South', 'East', 'Zoom out', 'Overview', 'Report', 'My orders']);
  for (const [label, hexes] of [
    ['East', '0801 to 1609'],
    ['East', '1201 to 2009'],
    ['South', '1208 to 2016'],
    ['West', '0508 to 1316'],
    ['North', '0501 to 1309'],
    ['Zoom out', '0101 to 2020'],
    ['Zoom in', '0501 to 1309'],
    ['Overview', '0101 to 0907'],
  ]) {
    map = await red.press(map, label);
    expect([label, map.text.match(/\d{4} to \d{4}/)[0], map.audience, map.files.length]).toEqual([
      label,
      hexes,
      'update',
      1,
    ]);
  }
  expect((await red.run('/campaign map around:2020')).labels.slice(0, 3)).toEqual(['West', 'North', 'Zoom out']);
  expect((await refusalOf(red, '/campaign map around:2105')).plain).toContain('from 0101 to 2020');
});

test('at the end anyone gets the whole of a large galaxy, with every star in its pages', async () => {
  const worlds = many(250, (at) => ({
    hex: (21 + 2 * (at % 20)) * 100 + 1 + 4 * Math.floor(at / 20),
    yield: 6,
    stock: 0,
  }));
  const grid = { columns: 63, rows: 63 };
  const gm = await tableWithCampaign(campaignWith({ grid, worlds, verdict: { by: 'called', winners: [] } }));
  const whole = await gm.run('/campaign map');
  expect(whole.labels).toEqual(['Zoom in', 'Next']);
  const text = (await pagesFrom(gm, whole)).map(({ plain }) => plain).join('\n');
  expect(text.match(/\d{4} unowned · yield 6/g)).toHaveLength(250);
  const wide = await gm.press(whole, 'Zoom in');
  expect([wide, await gm.press(wide, 'Zoom in')].map(({ text }) => text.match(/\d{4} to \d{4}/)[0])).toEqual([
    '2222 to 4242',
    '2828 to 3636',
  ]);
});
