import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Scheduler } from '../../../src/dispatch/scheduler.js';
import { openHost } from '../../support/table.js';
import { tableWithCampaign } from '../support/campaign.js';
import { campaignWith, ship } from '../support/state.js';

const HOUR = 3_600_000;
const clock = { allowed: 24 * HOUR, since: 0, warned: false, idle: 0 };

beforeEach(() => vi.useFakeTimers({ toFake: ['Date'], now: 0 }));
afterEach(() => vi.useRealTimers());

/** What a process that has only just started, on the same store, sends at that hour. */
async function at(hours, { adapter }, serves = 'discord') {
  vi.setSystemTime(hours * HOUR);
  const sent = [];
  for await (const { notices } of new Scheduler(openHost(adapter).dispatcher, serves).round()) sent.push(...notices);
  return sent.map(({ text, pings, to }) => ({ lead: text.split('\n')[0].replaceAll('*', ''), pings, to }));
}

test('those awaited are warned once, with a quarter of the time left, and then the turn resolves', async () => {
  const gm = await tableWithCampaign(campaignWith(), { clock });
  await gm.as('red').run('/campaign ready');
  expect(await at(17.99, gm)).toEqual([]);
  expect(await at(18, gm)).toEqual([{ lead: 'The deadline is near', pings: ['blue'] }]);
  expect(await at(23.99, gm)).toEqual([]);
  expect(await at(24, gm)).toEqual([{ lead: 'Turn 1 is done', pings: ['red', 'blue'] }]);
  expect(await gm.adapter.keys('due:')).toEqual([`due:${String(42 * HOUR).padStart(14, '0')}:table`]);
});

test('a bot that was down for a week plays one turn, and gives the next its full time', async () => {
  const gm = await tableWithCampaign(campaignWith(), { clock });
  expect(await at(168, gm)).toMatchObject([{ lead: 'Turn 1 is done' }]);
  expect(await at(168 + 17, gm)).toEqual([]);
});

test('two processes that find a deadline due play the turn once', async () => {
  const gm = await tableWithCampaign(campaignWith(), { clock });
  expect((await Promise.all([at(24, gm), at(24, gm)])).flat()).toHaveLength(1);
  expect((await gm.campaign()).turn).toBe(2);
});

test("the console does not keep Discord's deadlines", async () => {
  const gm = await tableWithCampaign(campaignWith(), { clock });
  expect(await at(24, gm, 'console')).toEqual([]);
});

test('a pause keeps the time that was left', async () => {
  const gm = await tableWithCampaign(campaignWith(), { clock });
  vi.setSystemTime(10 * HOUR);
  const paused = await gm.run('/campaign pause');
  expect(await at(100, gm)).toEqual([]);
  await gm.press(paused, 'Resume');
  expect(await at(107.99, gm)).toEqual([]);
  expect(await at(113.99, gm)).toMatchObject([{ lead: 'The deadline is near' }]);
  expect(await at(114, gm)).toMatchObject([{ lead: 'Turn 1 is done' }]);
});

test('a paused turn waits even when all are ready, and resolves on resuming', async () => {
  const gm = await tableWithCampaign(campaignWith());
  await gm.run('/campaign pause');
  for (const user of ['red', 'blue']) expect((await gm.as(user).run('/campaign ready')).notices).toBeUndefined();
  expect((await gm.run('/campaign pause resume:true')).notices[0].plain).toMatch(/^Turn 1 is done/);
});

test('a new deadline counts from now, and none takes it away', async () => {
  const gm = await tableWithCampaign(campaignWith(), { clock });
  vi.setSystemTime(20 * HOUR);
  await gm.run('/campaign deadline every:8h');
  expect(await at(25.99, gm)).toEqual([]);
  expect(await at(28, gm)).toMatchObject([{ lead: 'Turn 1 is done' }]);
  await gm.run('/campaign deadline every:none');
  expect(await gm.adapter.keys('due:')).toEqual([]);
});

test('a campaign that nobody plays for five turns pauses itself, and pings nobody', async () => {
  const gm = await tableWithCampaign(campaignWith(), { clock });
  for (const day of [1, 2, 3, 4]) expect(await at(24 * day, gm)).toMatchObject([{ pings: ['red', 'blue'] }]);
  expect(await at(24 * 5, gm)).toEqual([{ lead: 'Turn 5 is done', pings: [] }]);
  expect(await at(24 * 50, gm)).toEqual([]);
});

function liveBattle() {
  const ships = [ship('red', 1, 909, 'PD9 B3 S3'), ship('blue', 1, 909, 'PD9 B3 S3')];
  return tableWithCampaign(campaignWith({ seats: ['red', 'blue', 'green'], rules: { battles: 'live' }, ships }), {
    clock,
  });
}

test('a live battle calls its players by DM, names nobody in the channel, and goes to the captains in time', async () => {
  const gm = await liveBattle();
  expect(await at(24, gm)).toEqual([
    { lead: 'Turn 1 waits on battle orders' },
    { lead: 'A battle waits on your orders', to: 'red' },
    { lead: 'A battle waits on your orders', to: 'blue' },
  ]);
  expect((await gm.as('green').run('/campaign status')).plain).not.toMatch(/awaited|deadline:/);
  expect(await at(47.99, gm)).toEqual([]);
  expect(await at(48, gm)).toMatchObject([{ lead: 'Turn 1 is done' }]);
});

test("a GM's word hands every live battle to the captains", async () => {
  const gm = await liveBattle();
  await gm.run('/campaign resolve');
  expect((await gm.as('green').say('/order build PD5')).plain).toMatch(/being fought/);
  expect((await gm.run('/campaign resolve')).notices[0].plain).toMatch(/^Turn 1 is done/);
});
