import { expect, onTestFinished, test, vi } from 'vitest';
import { respond } from '../../src/discord/respond.js';
import { DiscordClock } from '../../src/discord/serve.js';

const NOON = Date.UTC(2026, 0, 1, 12);

function hostAt(now) {
  vi.useFakeTimers({ now });
  onTestFinished(() => vi.useRealTimers());
}

/** A clock that has had one response, which Discord dated noon and which took `ms`. */
async function afterResponse(ms, headers = { date: new Date(NOON).toUTCString() }) {
  const makeRequest = async () => {
    vi.advanceTimersByTime(ms);
    return new Response(null, { headers });
  };
  const [clock, rest] = [new DiscordClock(), { options: { makeRequest } }];
  clock.follow(rest);
  await rest.options.makeRequest();
  return clock;
}

test.each([
  ['right', 400, 5400],
  ['a day fast, to within the second', 86_400_000, 6000],
  ['a day slow, to within the second', -86_400_000, 5000],
])('ages are true on a host that is %s', async (_, past, age) => {
  hostAt(NOON + past);
  expect((await afterResponse(0)).ageOf(NOON - 5000)).toBe(age);
});

test('a slow response, or one with no date, does not put a right clock out', async () => {
  hostAt(NOON);
  expect((await afterResponse(4000)).ageOf(NOON)).toBe(4000);
  expect((await afterResponse(0, {})).ageOf(NOON)).toBe(4000);
});

test('a stamp from the future shows that the host is slow', () => {
  hostAt(NOON);
  const clock = new DiscordClock();
  expect([clock.ageOf(NOON + 9000), clock.ageOf(NOON + 5000)]).toEqual([0, 4000]);
});

test('the 1.8 s of patience count from when Discord sent the interaction', async () => {
  hostAt(NOON);
  const [yes, no] = [() => true, () => false];
  const kind = { isAutocomplete: no, isChatInputCommand: no, isModalSubmit: no, isStringSelectMenu: no, isButton: yes };
  const press = { ...kind, channelId: '1', guildId: null, user: { id: '2' }, deferReply: vi.fn() };
  respond(press, 1500, { dispatcher: { handle: () => new Promise(no), audienceOf: () => 'public' } });
  await vi.advanceTimersByTimeAsync(299);
  expect(press.deferReply).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(press.deferReply).toHaveBeenCalledOnce();
});
