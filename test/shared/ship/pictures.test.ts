import { expect, test, vi } from 'vitest';
import { tableWith } from '../../support/table.js';

// A picture's data stands in for its PNG.
vi.mock('../../../src/pictures/draw.js', () => ({ drawPicture: async (picture) => picture }));

const pictureOf = ({ files }) => files[0].data;
const typed = ({ left, full }) => (left === full ? `${full}` : `${left}/${full}`);
const titlesOf = (board) => board.groups.flatMap(({ rows }) => rows.map(({ title }) => title));

async function cardAfter(...lines) {
  const answer = await (await tableWith(...lines)).run('/ship show Kestrel');
  return { ...answer, ...pictureOf(answer), alt: answer.files[0].description };
}

test.each([
  ['any', ['Movement', 'Shields', 'Systems', 'Boarding', 'Hull and power']],
  ['aces', ['Movement', 'Shields', 'Systems']],
  ['xon', ['Boarding', 'Hull and power']],
])("on a table of %s a starship's card has %j", async (game, titles) => {
  const { sections } = await cardAfter(`/table game ${game}`, '/ship add Kestrel');
  expect(sections.map(({ title }) => title)).toEqual(titles);
});

test.each([
  ['warp=0', []],
  ['warp=7/9', ['Centre warp 7/9']],
  ['warp=7/9+8', ['Left warp 7/9', 'Right warp 8']],
  ['warp=7/9+8+0/5', ['Left warp 7/9', 'Centre warp 8', 'Right warp 0/5']],
])('%s has the tracks %j', async (stats, tracks) => {
  const { sections } = await cardAfter(`/ship add Kestrel stats:${stats}`);
  expect(sections[0].tracks.map((track) => `${track.label} ${typed(track)}`)).toEqual(tracks);
});

test.each([
  'stats:warp=12/15+11/15 shields=3/28+24+22+20+22+0/24 phaser=5/7 security=45/50 power=40/44 speed=17 cloaked=yes',
  'class:fighter stats:blocks=3/5 energy=red armour=yes extra-guns=yes',
  'class:agile-sub stats:hull=2/3 thrust=13 depth=2 pilot=-1',
])('what the card of a ship with %s draws is in its description', async (options) => {
  const { sections, plain, alt } = await cardAfter(
    `/ship add Kestrel ${options}`,
    '/ship counter Kestrel drones 3/4',
    '/ship counter Kestrel heat -7',
    '/ship note Kestrel text:*Carrying* the ambassador',
  );
  expect(sections.slice(-2)).toMatchObject([
    { facts: [{ label: 'heat', value: '-7' }], tracks: [{ label: 'drones', left: 3, full: 4 }] },
    { text: '*Carrying* the ambassador' },
  ]);
  const drawn = sections.flatMap(({ facts = [], tracks = [], text = '' }) => [
    ...facts.map(({ value }) => value),
    ...tracks.map(typed),
    text,
  ]);
  expect(drawn.filter((each) => !alt.includes(each))).toEqual([]);
  expect(plain.split('\n').filter((line) => !line.includes('house rule'))).toHaveLength(4);
  expect(alt).toMatch(/^The status card of Kestrel .*: damaged\./);
});

test.each([
  ['/ship set Kestrel speed=1', undefined, 'undamaged'],
  ['/ship set Kestrel destroyed=yes', { text: 'destroyed', final: true }, 'destroyed'],
  ['/breakdown Kestrel rolled:6,3,3', { text: 'broken down', final: false }, 'broken down'],
])('after %s the badge is %j', async (line, condition, word) => {
  const card = await cardAfter('/ship add Kestrel owner:red side:Blue', line);
  expect([card.condition, card.subtitle]).toEqual([condition, 'cruiser · side Blue']);
  expect(card.alt).toContain(`: ${word}.`);
});

test("the board groups by side, and adds up a starship's boxes as its text does", async () => {
  const table = await tableWith(
    '/ship add Hulk stats:destroyed=yes',
    '/ship add Skiff class:shuttle side:North stats:warp=3/4+4 shields=1/5 c-hull=1/3',
    '/ship add Wasp class:fighter side:South stats:blocks=2/5',
  );
  const answer = await table.run('/ship list');
  // A shuttle has 3 hull and one each of bridge, sensor, scanner, damage control, impulse and phaser.
  const tracks = [
    { label: 'warp', left: 7, full: 8 },
    { label: 'shields', left: 6, full: 30 },
    { label: 'systems', left: 7, full: 9 },
  ];
  expect(pictureOf(answer).groups).toMatchObject([
    { title: 'North', rows: [{ title: 'Skiff', tracks }] },
    { title: 'South', rows: [{ title: 'Wasp', tracks: [{ label: 'blocks', left: 2, full: 5 }] }] },
    { title: 'No side', rows: [{ title: 'Hulk', tracks: [], condition: { text: 'destroyed' } }] },
  ]);
  expect(answer.plain).toContain('shields 6/30 · systems 7/9');
});

test('each page draws the ships that it lists, and Refresh keeps to its page', async () => {
  const table = await tableWith(`/ship add ${'*'.repeat(28)} side:${'*'.repeat(32)} count:20`);
  let page = await table.run('/ship list');
  const seen = titlesOf(pictureOf(page));
  while (page.labels.includes('Next')) {
    page = await table.press(page, 'Next');
    expect(titlesOf(pictureOf(page))).toEqual(page.plain.match(/^\*+ \d+/gm));
    seen.push(...titlesOf(pictureOf(page)));
  }
  expect(new Set(seen).size).toBe(20);
  expect(await table.as('red').press(page, 'Refresh')).toMatchObject({ text: page.text, audience: 'update' });
});
