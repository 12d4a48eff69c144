import { describe, expect, test, vi } from 'vitest';
import { newSecret } from '../../src/fairness/dice-stream.js';
import { tableWith } from '../support/table.js';

vi.mock('../../src/fairness/dice-stream.js', async (original) => ({ ...(await original()), newSecret: vi.fn() }));

// Two tables differ only in ann's private orders. Whatever bob, or the channel, can get of one, they get of the other.

const ORDERS = {
  aces: [
    ['/move R 1 SL 1', '/power arm:none shields:0+8+0+0+0+0', '/fire Raptor within:2'],
    ['/move pursue Raptor', '/power arm:all shields:1', '/fire Shrike within:4 weapons:torpedo'],
  ],
  // The order of moving is public, and goes by movement points, so those are the same.
  xon: [
    ['/power arm:none move:2', '/fire Raptor within:2'],
    ['/power arm:emitter=1 shields:2 move:2', '/fire Raptor within:4 weapons:missile'],
  ],
};

const LOOKS = [
  '/map show',
  '/map range target:Raptor ship:Kestrel',
  '/ship show Kestrel',
  '/ship stats Kestrel',
  '/ship list',
  '/transwarp status Kestrel',
  '/turn show',
  '/log',
  '/log ship:Raptor',
  '/fire target:Raptor ship:Kestrel preview:true',
  '/fire target:Kestrel ship:Raptor preview:true',
  '/fire target:Raptor ship:Kestrel',
  '/power ship:Kestrel',
  '/move path:R ship:Kestrel',
  '/fleet export',
  '/undo',
];

/** Ids and times differ from table to table. */
const masked = (text) => text.replace(/\d{10,}|\d{4}-\d\d-\d\d[T ][\d:.]+Z?|\b\d\d:\d\d\b/g, '#');

function seen({ plain, labels, files = [] }) {
  const contents = files.map(({ name, data, description }) => [
    description,
    name.endsWith('.png') ? data.toString('base64') : masked(`${data}`),
  ]);
  return { text: masked(plain), labels, contents };
}

async function tableAfter(game, orders) {
  newSecret.mockReturnValue('01'.repeat(32));
  const gm = await tableWith(
    `/table game ${game}`,
    '/ship add Kestrel owner:ann stats:speed=8',
    '/ship add Raptor owner:bob',
    '/ship add Shrike owner:bob',
    '/map start',
    '/map place Kestrel 1020 facing:A',
    '/map place Raptor 1012 facing:D',
  );
  for (const line of orders) expect(await gm.as('ann').run(line)).toMatchObject({ audience: 'private' });
  return gm;
}

describe.each(Object.entries(ORDERS))('under %s', (game, orders) => {
  test("another player learns nothing of a ship's course, power or standing order", async () => {
    const views = [];
    for (const each of orders) {
      const gm = await tableAfter(game, each);
      const bob = gm.as('bob');
      const answers = [];
      for (const line of LOOKS) answers.push(await bob.say(line));
      const report = await bob.run('/turn show');
      answers.push(await bob.press(report, 'My courses and arcs'), await bob.press(report, 'My shots'));
      answers.push(await gm.run('/table export'), await gm.run('/undo'), await gm.run('/redo'));
      views.push(answers.map(seen));
    }
    for (const [index, view] of views[0].entries()) expect(view).toEqual(views[1][index]);
  });

  test('a GM who asks for them is named in the channel', async () => {
    const gm = await tableAfter(game, orders[0]);
    const { audience, notices } = await gm.run('/power ship:Kestrel');
    expect(audience).toBe('private');
    expect(notices.map(({ plain }) => plain)).toEqual(['@gm looked at the orders of Kestrel, as a GM.']);
  });

  test('and so is one whose order for the ship is refused, since the cause can tell of them', async () => {
    const gm = await tableAfter(game, orders[0]);
    const { refused, notices } = await gm.say('/power ship:Kestrel shields:99');
    expect([refused, ...notices.map(({ plain }) => plain)]).toEqual([true, '@gm tried an order for Kestrel, as a GM.']);
  });

  test('whoever claims a ship does not get the orders that it had', async () => {
    const gm = await tableAfter(game, orders[0]);
    await gm.as('ann').run('/ship assign Kestrel unclaim:true');
    const { course, energy, powerSplit, standingOrder } = await gm.ship('Kestrel');
    expect([course, energy, powerSplit, standingOrder].filter(Boolean)).toEqual([]);
  });
});

test("boarders who hold a ship cannot read or change its crew's orders", async () => {
  const gm = await tableWith(
    '/table game xon',
    '/ship add Kestrel owner:ann stats:security=60',
    '/ship add Raptor owner:bob stats:security=40',
  );
  await gm.as('bob').run('/power move:3');
  await gm.run('/board Kestrel Raptor rolled:1,99');
  expect((await gm.as('ann').say('/power ship:Raptor')).plain).toContain('stay with its crew');
});
