import { expect, test } from 'vitest';
import { refusalOf } from '../../support/table.js';
import { playersWith } from '../support/live.js';
import { ship } from '../support/state.js';
import { star } from '../support/turn.js';

const known = (hex, more) => ({ hex, seen: 0, owned: false, ...more });

/** Red has charted a line from 0316 to 1010. Nobody has visited both ends of the one from there to Green's home, 0318. */
function allies(changes = {}) {
  return playersWith({
    seats: ['red', 'blue', 'green'],
    alliances: [['red', 'green']],
    worlds: [star(316), star(1010), star(1515)],
    warplines: [
      [316, 1010],
      [318, 1010],
    ],
    ships: [ship('green', 1, 318, 'PD3', { name: 'Scout' }), ship('red', 1, 707, 'PD3')],
    charts: {
      red: {
        stars: [known(303, { owned: true, yield: 10, home: true }), known(316), known(1010)],
        warplines: [[316, 1010]],
        contacts: [{ hex: 1212, side: 'blue', warpships: 1, systemships: 0, seen: 0 }],
      },
    },
    ...changes,
  });
}

const empireOf = async (gm, seat) => (await gm.campaign()).empires.find((each) => each.seat === seat);
const starsOf = async (gm, seat) => (await empireOf(gm, seat)).chart.stars.map(({ hex }) => hex);

test('one tap gives an ally the stars and warplines, and nothing else', async () => {
  const { gm, red, green } = await allies();
  const before = (await empireOf(gm, 'green')).chart;
  const { customId } = (await red.run('/order list')).buttons.find(({ label }) => label === 'Share chart with Green');
  expect((await red.send({ kind: 'press', customId })).plain).toMatch(/^Sharing your chart with Green/);
  expect((await empireOf(gm, 'green')).chart).toEqual(before);
  await gm.run('/campaign resolve');
  expect((await green.run('/campaign report')).plain).toContain("Red's chart added 3 stars and 1 warpline to yours.");

  await gm.run('/campaign resolve');
  const { chart } = await empireOf(gm, 'green');
  expect(chart).toMatchObject({ explored: before.explored, warplines: [[316, 1010]], contacts: [] });
  expect(chart.stars.filter((each) => each.home || each.yield).map(({ hex }) => hex)).toEqual([318]);
  expect(await starsOf(gm, 'green')).toEqual([303, 316, 318, 1010]);
  expect([await starsOf(gm, 'red'), await starsOf(gm, 'blue')]).toEqual([[303, 316, 1010], [1818]]);
});

test('a shared warpline can be used, and visiting a shared star charts its other lines', async () => {
  const { gm, red, green } = await allies();
  await red.run('/order alliance share green');
  await gm.run('/campaign resolve');
  await green.run('/order move ship:Scout to:1010');
  await gm.run('/campaign resolve');
  expect((await gm.campaign()).ships.find(({ name }) => name === 'Scout').hex).toBe(1010);
  expect((await empireOf(gm, 'green')).chart.warplines).toContainEqual([318, 1010]);
});

test('sharing goes on from turn to turn', async () => {
  const { gm, red } = await allies({ ships: [ship('red', 1, 1514, 'PD3')] });
  await red.run('/order alliance share green');
  await gm.run('/campaign resolve');
  await red.run('/order move ship:W1 to:1515');
  await gm.run('/campaign resolve');
  expect(await starsOf(gm, 'green')).toContain(1515);
});

test.each([
  ['red', '/order alliance unshare green'],
  ['red', '/order alliance break green'],
  ['green', '/order alliance break red'],
])('nothing is shared after %s gives %s', async (seat, line) => {
  const table = await allies();
  await table.red.run('/order alliance share green');
  await table[seat].run(line);
  await table.gm.run('/campaign resolve');
  expect(await starsOf(table.gm, 'green')).toEqual([318]);
  expect((await empireOf(table.gm, 'red')).plans.chartsFor).toBeUndefined();
});

test('a chart is not shared with a player who is not an ally', async () => {
  const { red } = await allies();
  expect((await refusalOf(red, '/order alliance share blue')).plain).toContain('Charts are shared only with allies');
});
