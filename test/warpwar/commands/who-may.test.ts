import { expect, test } from 'vitest';
import { releasedFormat } from '../../releases/stored.js';
import { refusalOf, tableWith } from '../../support/table.js';

const FOR_GMS = ['resolve', 'pause', 'deadline every:1h', 'replace player:blue', 'end'].map(
  (line) => `/campaign ${line}`,
);
const { gmAt } = releasedFormat(2);

/** The same user without Manage Channels. */
function unprivileged(seat) {
  const member = { ...seat.origin.member, manager: false };
  return (line) => seat.send({ kind: 'line', line, member });
}

test('a GM’s commands and buttons go by their standing at that moment', async () => {
  const gm = await tableWith('/campaign create');
  const ann = gm.as('ann');
  await gm.send({ kind: 'command', name: 'table gm', options: { add: 'ann' } });
  const lobby = await ann.run('/campaign status');
  await gm.run('/campaign start');
  const offers = [
    [lobby, 'Start'],
    [await ann.run('/campaign resolve'), 'Resolve turn 1'],
    [await ann.run('/campaign end'), 'End it'],
    [await ann.run('/campaign pause'), 'Resume'],
  ];
  await gm.send({ kind: 'command', name: 'table gm', options: { remove: 'ann' } });
  for (const request of [...FOR_GMS, ...offers.map((offer) => () => ann.press(...offer))])
    expect((await refusalOf(ann, request)).plain).toMatch(/^Only a GM/);
});

test('a button to close the lobby does not end the campaign once it has started', async () => {
  const gm = await tableWith('/campaign create');
  const asked = await gm.run('/campaign end');
  await gm.run('/campaign start');
  expect((await refusalOf(gm, () => gm.press(asked, 'End it'))).plain).toMatch(/^The campaign has started since/);
  const ended = await gm.press(await gm.run('/campaign end'), 'End it');
  expect(ended.notices.at(-1).text).toMatch(/^\*\*Draw/);
});

test('format 2’s campaigns keep their seats, GM and referee', async () => {
  const gm = await gmAt('open');
  const [ann, stranger] = [gm.as('ann'), gm.as('stranger')];
  expect((await ann.run('/campaign map')).plain).toMatch(/^Blue's map/);
  for (const seat of [ann, stranger]) for (const line of FOR_GMS) await refusalOf(seat, line);
  for (const line of ['/campaign map', '/order list', '/campaign create']) await refusalOf(stranger, line);
  await refusalOf(gm, '/campaign report player:blue');
  expect((await unprivileged(gm)('/campaign resolve')).plain).toContain('resolved turn 3');

  const live = await gmAt('live');
  expect((await live.as('blue').run('/order battle')).plain).toMatch(/^Round 2 at 0909 awaits your orders/);
  await refusalOf(live, '/order battle');
  expect((await (await gmAt('over')).run('/campaign status')).plain).toMatch(/gm\S* is the referee/);
});
