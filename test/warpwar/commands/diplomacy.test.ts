import { expect, test } from 'vitest';
import { refusalOf } from '../../support/table.js';
import { labelsFor, playersWith } from '../support/live.js';
import { ship } from '../support/state.js';

const met = (side) => ({ contacts: [{ hex: 909, side, warpships: 1, systemships: 0, seen: 0 }] });

/** Red is allied to Green, and lies with Blue at 0909. */
function neighbours(changes = {}) {
  return playersWith({
    seats: ['red', 'blue', 'green'],
    alliances: [['red', 'green']],
    worlds: [{ hex: 506, yield: 6, stock: 12, owner: 'red' }],
    empires: { red: { tech: 2 } },
    ships: [
      ship('red', 1, 303, 'PD5 SR1', { name: 'Mule' }),
      ship('red', 2, 303, 'PD1 B1', { name: 'Guard', warp: false, aboard: 1 }),
      ship('red', 3, 909, 'PD5 B3', { name: 'Lancer' }),
      ship('blue', 1, 909, 'PD5 B3'),
    ],
    charts: { red: met('blue'), blue: met('red') },
    ...changes,
  });
}

const ownersAt = ({ ships }, hex) => ships.filter((each) => each.hex === hex).map(({ owner }) => owner);

test('a ship with its cargo, a world with its stock, and tech all arrive', async () => {
  const { gm, red, green } = await neighbours();
  const gift = await red.run('/order move ship:Mule to:0305', '/order give player:Green ship:mule');
  expect(gift.audience).toBe('private');
  expect(gift.plain).toMatch(/^Giving Mule to Green[\s\S]*cargo goes with it: Guard[\s\S]*The course of Mule/);
  await red.run('/order research world:0506 bp:5');
  expect((await red.run('/order give green world:0506')).plain).toContain('7 BP');
  await red.run('/order give player:blue tech:2');
  await gm.run('/campaign resolve');

  const campaign = await gm.campaign();
  expect(ownersAt(campaign, 303)).toEqual(['green', 'green']);
  expect(campaign.worlds.find(({ hex }) => hex === 506)).toMatchObject({ owner: 'green', stock: 7 + 6 });
  expect(campaign.empires[1]).toMatchObject({ tech: 1, taught: 2 });
  expect((await green.run('/campaign report')).plain).toMatch(/Red.*0506/);
});

test('a gift is overtaken when the other side breaks the alliance', async () => {
  const { gm, red, green } = await neighbours();
  await green.run('/order alliance break red');
  await red.run('/order give green ship:Mule');
  await gm.run('/campaign resolve');
  expect((await gm.campaign()).alliances).toEqual([]);
  expect(ownersAt(await gm.campaign(), 303)).toEqual(['red', 'red']);
  expect((await red.run('/campaign report')).plain).toContain('Mule was not given to Green: you are no longer allies');
});

test('two offers in one turn make an alliance before any shot', async () => {
  const { gm, red, blue } = await neighbours({ rules: { battles: 'live' } });
  await red.run('/order alliance offer blue');
  await blue.run('/order alliance offer red');
  await gm.run('/campaign resolve');
  expect(await gm.campaign()).toMatchObject({ turn: 2, alliances: expect.arrayContaining([['red', 'blue']]) });
});

test('a ship being built can be given, and Cancel takes a gift back', async () => {
  const { gm, red } = await neighbours();
  await red.press(await red.run('/order give green world:home'), 'Cancel');
  await red.run('/order build design:PD2 world:0506 name:Gift', '/order give green ship:Gift');
  await gm.run('/campaign resolve');
  expect(ownersAt(await gm.campaign(), 506)).toEqual(['green']);
  expect((await gm.campaign()).worlds.find(({ hex }) => hex === 303).owner).toBe('red');
});

test.each([
  ['give green', 'No gift is named'],
  ['give green ship:Mule tech:1', 'more than one gift'],
  ['give red tech:1', 'You are the red player'],
  ['give gold tech:1', 'no gold player'],
  ['give mauve tech:1', 'Give blue or green'],
  ['give blue tech:3', 'You hold tech 2'],
  ['give blue ship:Mule', 'only to allies'],
  ['give blue world:0506', 'only to allies'],
  ['give green world:1818', 'You own no world at 1818'],
  ['give green ship:Guard', 'Guard is aboard Mule'],
  ['scrap Mule; give green ship:Mule', 'Mule is being scrapped'],
  ['give green ship:Mule; give green ship:Mule', '/order cancel 1'],
  ['give green world:0506; give green world:0506', '/order cancel 1'],
  ['give blue tech:1; give blue tech:2', '/order cancel 1'],
  ['alliance break green; give green ship:Mule', 'breaking with the green player'],
  ['give green world:0506; alliance break green', 'would fail'],
  ['alliance break green; alliance break green', 'already breaking'],
  ['alliance break blue', 'not your ally'],
  ['alliance offer green', 'your ally already'],
  ['alliance offer blue; alliance offer blue', 'already offering'],
])('%s is refused', async (orders, cause) => {
  const { red } = await neighbours();
  const lines = orders.split('; ').map((order) => `/order ${order}`);
  await red.run(...lines.slice(0, -1));
  expect((await refusalOf(red, lines.at(-1))).plain).toContain(cause);
});

test('the last alliance cannot be broken while a ship is to be scrapped at an ally’s world', async () => {
  const { red } = await neighbours({ charts: { red: { stars: [{ hex: 909, seen: 0, owned: true }] } } });
  await red.run('/order scrap Lancer');
  expect((await refusalOf(red, '/order alliance break green')).plain).toContain('/order cancel 1');
});

test('an offer is judged by what the player has seen, and not by where the ships are', async () => {
  const { red } = await neighbours({ charts: {} });
  expect((await refusalOf(red, '/order alliance offer blue')).plain).toContain('shared hex');
});

test('suggestions say how each player stands, and offer only what can be given', async () => {
  const { red } = await neighbours();
  expect(await labelsFor(red, 'order alliance', 'player')).toEqual([
    'blue · not allied, and with your ships at 0909',
    'green · your ally',
  ]);
  await red.run('/order give green ship:Lancer');
  expect(await labelsFor(red, 'order give', 'ship')).toEqual(['Mule · 0303 · PD5 SR1']);
});

test('once a home changes hands, a third player is told only how many still hold one', async () => {
  const { gm, red, blue } = await neighbours({ ships: [], charts: {} });
  await gm.run('/campaign resolve');
  expect((await blue.run('/campaign report')).plain).not.toContain('hold a home world');
  await red.run('/order give green world:0303');
  await gm.run('/campaign resolve');
  const { plain } = await blue.run('/campaign report');
  expect(plain).toContain('2 of 3 players hold a home world');
  expect(plain).not.toMatch(/Red|Green|0303/);
});
