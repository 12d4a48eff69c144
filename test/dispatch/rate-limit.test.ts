import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { rateLimited } from '../../src/dispatch/rate-limit.js';
import { openHost, refusalOf, seatAt } from '../support/table.js';

beforeEach(() => vi.useFakeTimers({ toFake: ['Date', 'performance', 'setTimeout', 'clearTimeout'] }));
afterEach(() => vi.useRealTimers());

function limitedTo(limit) {
  const host = openHost();
  return seatAt({ ...host, dispatcher: rateLimited(host.dispatcher, limit) });
}

test('the 121st action in a minute is refused at any table, others go on, and the next minute is free', async () => {
  const gm = limitedTo(undefined);
  await gm.run(...Array(120).fill('/roll d6'));
  vi.advanceTimersByTime(45_000);
  const get = vi.spyOn(gm.tables, 'read');
  expect((await refusalOf(gm.at('other'), '/roll d6')).plain).toMatch(
    /120 actions a minute\. Please try again in 15 seconds/,
  );
  expect(get).not.toHaveBeenCalled();
  await gm.as('red').run('/roll d6');
  vi.advanceTimersByTime(15_000);
  await gm.run('/roll d6');
});

test("a minute is a minute when the host's clock is put back", async () => {
  const gm = limitedTo(2);
  await gm.run('/roll d6', '/roll d6');
  vi.setSystemTime(Date.now() - 3_600_000);
  expect((await refusalOf(gm, '/roll d6')).plain).toMatch(/try again in 60 seconds/);
  vi.advanceTimersByTime(60_001);
  await gm.run('/roll d6');
});

test('suggestions have five times the allowance, and do not use up actions', async () => {
  const gm = limitedTo(2);
  await gm.run('/ship add Kestrel');
  const counts = [];
  const request = { ...gm.origin, name: 'ship show', options: {}, focused: 'ship' };
  for (let press = 0; press < 11; press++) counts.push((await gm.dispatcher.suggest(request)).length);
  expect(counts).toEqual([...Array(10).fill(1), 0]);
  await gm.run('/roll d6');
});

test("a form that is turned away is handed back its user's text", async () => {
  const gm = limitedTo(2);
  const form = await gm.press(await gm.run('/ship add Kestrel'), 'Edit');
  expect((await refusalOf(gm, () => gm.submit(form, { name: 'Narwhal' }))).plain).toMatch(/a minute.*Narwhal/s);
});

test('a limit of 0 is none', async () => {
  expect((await limitedTo(0).run(...Array(200).fill('/warp convert 6 tos'))).refused).toBe(false);
});
