import { expect, test } from 'vitest';
import { sectionPage } from '../../../commands/warpwar/campaign/pages.js';
import { formatCustomId, linkMark } from '../../../src/dispatch/custom-id.js';
import { catalog, openHost, refusalOf, seatAt } from '../../support/table.js';
import { storedRecord } from '../support/campaign.js';
import { battleWith, writtenBy } from '../support/live.js';
import { ship } from '../support/state.js';

const CHANNELS = ['a', 'b', 'c', 'd', 'e'];

async function finish(seat) {
  await seat.run('/campaign start');
  await seat.press(await seat.run('/campaign end'), 'End it');
}

test('a member can create five campaigns in a server, and others are not held back', async () => {
  const ann = seatAt(openHost(), { user: 'ann' });
  for (const table of CHANNELS) await ann.at(table).run('/campaign create');
  expect((await storedRecord(ann.at('a'))).creator).toBe('ann');
  expect((await refusalOf(ann.at('f'), '/campaign create')).plain).toMatch(/^One member can create 5 campaigns/);
  await ann.as('bob').at('g').run('/campaign create');
  await ann.at('h', 'another server').run('/campaign create');
  for (const table of CHANNELS.concat('f')) await ann.as('gm').at(`gm-${table}`).run('/campaign create');
  await ann.at('a').press(await ann.at('a').run('/campaign end'), 'End it');
  await ann.at('f').run('/campaign create');
});

test('at the limit, a member can replace a finished campaign of their own but not another’s', async () => {
  const ann = seatAt(openHost(), { user: 'ann' });
  for (const table of CHANNELS) await ann.at(table).run('/campaign create');
  await finish(ann.at('a'));
  await ann.at('a').run('/campaign create replace:true');
  const bob = ann.as('bob');
  await bob.run('/campaign create');
  await finish(bob);
  await bob.send({ kind: 'command', name: 'table gm', options: { add: 'ann' } });
  expect((await refusalOf(ann, '/campaign create replace:true')).plain).toMatch(/^One member can create 5/);
});

/** As Discord counts them, with a container, a text for each field, and 22 characters more for each command named. */
function expectToFit({ text, fields, footnote = '', buttons, files = [] }) {
  const all = [text, ...fields.map(({ name, value }) => `### ${name}\n${value}`), footnote].join('\n');
  expect(all.length + 22 * (all.match(/`\//g) ?? []).length).toBeLessThanOrEqual(3800);
  expect(buttons.length).toBeLessThanOrEqual(25);
  expect(3 + fields.length + files.length + buttons.length + Math.ceil(buttons.length / 5)).toBeLessThanOrEqual(38);
}

async function pagesFrom(seat, first) {
  const pages = [first];
  while (pages.at(-1).labels.includes('Next')) pages.push(await seat.press(pages.at(-1), 'Next'));
  for (const page of pages) expectToFit(page);
  return pages.map(({ plain }) => plain).join('\n');
}

const fleetOf = (owner, count, hexOf) =>
  Array.from({ length: count }, (_, at) =>
    ship(owner, at + 1, hexOf(at), 'PD30 B9 S9 T9 M99', { name: `${owner} ship of the line ${at + 1}x` }),
  );

test('every page of a large live battle fits in a message, and no ship is left out', async () => {
  const { red, blue } = await battleWith([...fleetOf('red', 40, () => 909), ...fleetOf('blue', 40, () => 909)]);
  for (const seat of [red, blue]) await seat.run('/order battle ship:all beam:0 drive:1 seal:round');
  const shown = await pagesFrom(red, await red.run('/order battle'));
  for (let number = 1; number <= 40; number++) {
    expect(shown).toContain(`line ${number}x (Red ${number})`);
    expect(shown).toContain(`Blue ${number} · warpship`);
  }
});

test('a long account of the last round follows the forces, whole', async () => {
  const { red, blue } = await battleWith([...fleetOf('red', 6, () => 909), ...fleetOf('blue', 6, () => 909)]);
  for (let number = 1; number <= 6; number++) {
    await red.run(`/order battle ship:#${number} drive:1 beam:1 screen:0 target:blue-${number}`);
    await blue.run(`/order battle ship:#${number} drive:1 beam:1 screen:0 target:red-${number}`);
  }
  for (const seat of [red, blue]) await seat.run('/order battle seal:round');
  expect(await pagesFrom(red, await red.run('/order battle'))).toMatch(/Enemies.*The last round.*Round 1.*Blue 6/s);
});

test('every page of a report and a map of 30 battles fits in a message', async () => {
  const hexOf = (at) => 505 + 100 * (at % 6) + Math.floor(at / 6);
  const { gm, red } = await battleWith([...fleetOf('red', 30, hexOf), ...fleetOf('blue', 30, hexOf)]);
  await pagesFrom(red, await red.run('/order battle'));
  await gm.run('/campaign resolve');
  const decisions = await red.run('/campaign report');
  expectToFit(decisions);
  expect(await pagesFrom(red, await red.press(decisions, 'Full report'))).toContain('Battle at 1009');
  await pagesFrom(red, await red.run('/campaign map'));
});

test('a page leaves room for the commands that it names to grow', () => {
  const lines = Array.from({ length: 45 }, () => '`/order move` '.repeat(4));
  const { fields } = sectionPage([{ name: 'Hints', lines }], 1, (page) => ({ action: 'none', options: { page } }));
  expectToFit({ text: '', fields, buttons: [] });
});

test('the battle form has pickers for the tactic, the target and cargo, and takes what is picked', async () => {
  const { gm, red } = await battleWith(
    [
      ship('red', 1, 909, 'PD6 B3 SR1', { name: 'Mule' }),
      ship('red', 2, 909, 'PD2 B1', { name: 'Guard', warp: false }),
      ...fleetOf('blue', 2, () => 909),
    ],
    { worlds: [{ hex: 909, yield: 5, stock: 0 }] },
  );
  const panel = await red.run('/order battle');
  const picks = ({ form }) =>
    Object.fromEntries(form.inputs.map(({ name, choices }) => [name, choices?.map(({ value }) => value)]));
  const [mule, guard] = [await red.press(panel, 'Order Mule'), await red.press(panel, 'Order Guard')];
  expect(picks(mule)).toEqual({
    tactic: ['attack', 'dodge', 'retreat', 'diplomacy', 'captain'],
    'pick-up': ['#2'],
    target: ['blue-1', 'blue-2'],
  });
  expect(picks(guard).tactic).not.toContain('retreat');
  await red.submit(mule, { tactic: 'dodge', 'pick-up': '#2', target: 'blue-2' });
  expect(await writtenBy(gm, 'red')).toMatchObject([{ tactic: 'dodge', load: 2, beams: [{ target: 'blue-2' }] }]);
  const { form } = await red.press(panel, 'Order Mule');
  expect(form.inputs.filter(({ choices }) => choices).map(({ value }) => value)).toEqual(['dodge', '#2', '']);
  expect(form.customId).not.toBe(mule.form.customId);

  // As a form was before it had pickers, or a hash in its id.
  const customId = mule.form.customId.replace(/~[\w-]{5}/, '');
  await red.send({ kind: 'press', customId, fields: { tactic: 'Ret', drive: '', beam: '', target: '' } });
  expect(await writtenBy(gm, 'red')).toMatchObject([{ tactic: 'retreat', drive: 6 }]);
});

test('the battle form’s id fits with all that it may have to carry', () => {
  const round = { stamp: '999999.999.9999', hex: '9999', round: '9999', ship: '#99999' };
  const kept = {
    'pick-up': '#99999',
    drop: '#99999',
    launch: '999',
    recover: '999',
    beam: '0',
    screen: '0',
    missiles: '0',
  };
  const form = { action: 'order battle pressed', options: { ...round, ...kept }, inputs: [] };
  expect(formatCustomId(catalog, form, 0, linkMark('table'))?.length).toBeLessThanOrEqual(100);
});
