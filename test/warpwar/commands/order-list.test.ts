import { expect, test } from 'vitest';
import { refusalOf } from '../../support/table.js';
import { plant } from '../support/campaign.js';
import { knowing, redWith } from '../support/order-commands.js';
import { ship } from '../support/state.js';

test('the list has stocks, idle ships, orders, courses and standing orders', async () => {
  const orders = [
    { id: 1, type: 'give-ship', to: 'blue', ship: 3 },
    { id: 2, type: 'give-world', to: 'blue', world: 303 },
    { id: 3, type: 'give-tech', to: 'blue', level: 1 },
    { id: 4, type: 'ally', to: 'blue' },
    { id: 5, type: 'break', to: 'blue' },
  ];
  const red = await redWith({
    ships: [1, 2, 3].map((number) => ship('red', number, 303, 'PD3')),
    plans: { red: { orders, nextOrder: 6, exceptions: [{ ship: 1, standing: { retreat: 100 } }] } },
  });
  const answer = await red.run('/order research bp:4', '/order move W1 0307', '/order list');
  expect(answer.audience).toBe('private');
  for (const words of [
    '7 orders for turn 1',
    'BP left 16 at 0303',
    'Idle W2 at 0303\n',
    '1 Give W3 to Blue',
    '2 Give the world at 0303 to Blue',
    '3 Give tech level 1 to Blue',
    '4 Offer Blue an alliance',
    '5 Break the alliance with Blue',
    '6 Research at 0303: 4 BP',
    'W1 0303 → 0307 · on turn 2',
    'Tech 1 has 4 of its 10 BP',
    'W1: never retreat',
  ])
    expect(answer.plain).toContain(words);
  expect((await red.as('blue').run('/order list')).plain).toMatch(/^No orders for turn 1\nBP left 20 at 1818/);
  expect((await red.press(answer, 'Ready')).plain).toContain('ready for turn 1');
});

test('a Cancel button updates the list, and cannot hit another order', async () => {
  const red = await redWith();
  const list = await red.run('/order research bp:4', '/order list');
  expect(await red.press(list, 'Cancel 1')).toMatchObject({
    audience: 'update',
    plain: expect.stringContaining('20 at 0303'),
  });
  await red.run('/order research bp:5');
  await red.refuses(() => red.press(list, 'Cancel 1'), 'no order 1');
});

test.each([
  ['turn', (record) => ({ ...record, campaign: { ...record.campaign, turn: 2 } })],
  ['attempt at the turn', (record) => ({ ...record, attempt: 2 })],
  ['campaign', (record) => ({ ...record, id: '100000000001' })],
])('a button is stale in another %s', async (_, change) => {
  const red = await redWith({ ships: [ship('red', 1, 303, 'PD3')] });
  const [moved, list] = [await red.run('/order move W1 0310'), await red.run('/order list')];
  await plant(red, change(await red.record()));
  await red.refuses(() => red.press(list, 'Cancel W1’s course'), 'another turn');
  await red.refuses(() => red.press(moved, 'Hold instead'), 'another turn');
});

test('a long list is paged within Discord’s limits, and leaves nothing out', async () => {
  const ships = Array.from({ length: 60 }, (_, index) =>
    ship('red', index + 1, 303, 'PD3', { name: `${'*_'.repeat(14)}${index}x` }),
  );
  const red = await redWith({ ships });
  const pages = [await red.run('/order move all 0310', '/order list')];
  while (pages.at(-1).labels.includes('Next')) pages.push(await red.press(pages.at(-1), 'Next'));
  expect(new Set(pages.flatMap(({ labels }) => labels.filter((label) => label.startsWith('Cancel')))).size).toBe(60);
  for (const { text, buttons } of pages) expect([text.length < 2000, buttons.length <= 25]).toEqual([true, true]);
});

test('cancelling a build names what depends on it, and asks first', async () => {
  const red = await redWith({ charts: knowing([305]) });
  await red.run('/order build PD5 SR2', '/order build design:PD1 systemship:yes', '/order carry pick-up:S2 at:0305');
  const asked = await red.refuses('/order cancel 2', 'Pick up S2, by W1; Drop S2, by W1');
  expect((await red.press(asked, 'Cancel them all')).plain).toContain('Drop S2, by W1');
  expect(await red.steps(1)).toEqual([304, 305]);
  await red.refuses('/order cancel 1', 'The course of W1');
  await red.run('/order cancel 1 dependents:yes');
  expect(await red.plans()).toMatchObject({ orders: [], courses: [] });
});

test('cancelling a scrap takes only the orders that its BP paid for', async () => {
  const red = await redWith({ ships: [ship('red', 1, 303, 'PD15')] });
  await red.run(
    '/order scrap W1',
    '/order research bp:10',
    '/order build PD8',
    '/order research bp:2',
    '/order move W2 0505',
  );
  const { plain } = await red.run('/order cancel 1 dependents:yes');
  expect(plain).toMatch(/Order 3 \(Build W2.*The course of W2/s);
  expect((await red.plans()).orders.map(({ id }) => id)).toEqual([2, 4]);
});

test('a course or a systemship’s cargo steps are cancelled by name, from the suggestions', async () => {
  const ships = [ship('red', 1, 303, 'PD5 SR1'), ship('red', 2, 303, 'PD1', { warp: false })];
  const red = await redWith({ ships, charts: knowing([305]) });
  await red.run('/order research', '/order carry pick-up:S2 at:0305');
  const offers = await red.offers('order cancel', { order: '' });
  expect(offers).toEqual([
    '1 · Research at 0303: 10 BP',
    'W1 · 0303 · its course to 0305',
    'S2 · 0303 · its pick-ups and drops',
  ]);
  await red.run(`/order cancel order:${offers[2]}`);
  expect(await red.steps(1)).toEqual([304, 305]);
  await red.run('/order cancel W1');
  await red.refuses('/order cancel W1', 'no course to cancel');
});

test('someone with no seat can give and see no orders', async () => {
  const outsider = (await redWith()).as('gm');
  for (const line of ['/order list', '/order build PD1'])
    expect((await refusalOf(outsider, line)).plain).toContain('no seat');
});
