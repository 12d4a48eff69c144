import { afterEach, expect, test } from 'vitest';
import {
  answeredAlready,
  FOLLOW_UP,
  POST,
  serverError,
  tooLate,
  tooMany,
  turnAway,
  until,
} from '../support/discord/faults.js';
import { makeOverdue, startCampaign } from '../support/discord/overdue.js';
import { Rejection } from '../support/discord/rejection.js';
import { sharedStage } from '../support/discord/stage.js';
import { newChannel, red } from '../support/discord/world.js';

const stage = await sharedStage();
const { discord } = stage;
const { messages } = discord.posts;

afterEach(() => {
  messages.length = 0;
});

test.each([
  ['a 429', tooMany('0.1')],
  ['a 500', serverError],
])('a notice that follows up is tried again after %s', async (_, rejection) => {
  const fault = turnAway(discord, FOLLOW_UP, rejection);
  const { exchange } = await startCampaign(discord);
  expect((await until(() => exchange.followUps[0])).pings).toEqual([red.id]);
  expect([fault.turnedAway, exchange.followUps.length, messages]).toEqual([1, 1, []]);
});

test.each([
  ['10062', tooLate],
  ['40060', answeredAlready],
])('a notice whose follow-up gets %s is posted to the channel', async (_, rejection) => {
  turnAway(discord, FOLLOW_UP, rejection);
  const { exchange } = await startCampaign(discord);
  expect((await until(() => messages[0])).pings).toEqual([red.id]);
  expect(exchange.followUps).toEqual([]);
});

test("a deadline's notice is posted once through a 429 and a 500 that had landed", async () => {
  await startCampaign(discord);
  turnAway(discord, POST, tooMany('0.1'));
  turnAway(discord, POST, serverError, { landed: true });
  await makeOverdue(stage, discord.channel);
  const tries = () => discord.requests.filter(({ path }) => path.endsWith(`/${discord.channel.id}/messages`));
  await until(() => tries().length === 3);
  await discord.command('campaign status');
  expect(messages.map(({ content }) => content)).toEqual([expect.stringMatching(/Turn 1 is done/)]);
});

test('channels that are rate limited or closed to the bot do not hold up the deadlines of another', async () => {
  const [slow, closed, open] = [newChannel(), newChannel(), newChannel()];
  for (const channel of [slow, closed, open]) await startCampaign(discord, channel);
  turnAway(discord, new RegExp(`/${slow.id}/messages`), tooMany('3600'));
  turnAway(discord, new RegExp(`/${closed.id}/messages`), new Rejection(403, 50013, 'Missing Permissions'));
  for (const channel of [slow, closed, open]) await makeOverdue(stage, channel);
  expect((await until(() => messages[0])).seat.channel).toBe(open);
  expect((await stage.bot.logged('a notice could not be posted')).table).toBe(closed.id);
  expect((await discord.command('campaign status', {}, { channel: closed })).text).toMatch(/turn 2/i);
});
