import { afterEach, describe, expect, test } from 'vitest';
import {
  answeredAlready,
  DELETION,
  EDIT,
  FIRST_RESPONSE,
  givenUp,
  lagging,
  serverError,
  tooLate,
  tooMany,
  turnAway,
  unawaited,
} from '../support/discord/faults.js';
import { Rejection } from '../support/discord/rejection.js';
import { sharedStage } from '../support/discord/stage.js';
import { gm } from '../support/discord/world.js';

const stage = await sharedStage();
const { discord } = stage;
const messageGone = new Rejection(404, 10008, 'Unknown Message');

const add = () => discord.command('ship add', { name: 'Gnat' });
const addsLogged = async () => (await discord.command('log')).text.match(/Added/g)?.length ?? 0;

/** Waits until the bot has given up on an action, and its user has been shown a failure. */
async function lost(action) {
  const exchange = unawaited(discord, action);
  await givenUp(stage.bot, exchange);
  exchange.fail(new Error('lost'));
  expect(discord.takeViolations().filter((violation) => !violation.includes('no response'))).toEqual([]);
  return discord.posts.messages.splice(0);
}

afterEach(() => expect(discord.posts.messages.splice(0)).toEqual([]));

describe.each([
  ['a first response', FIRST_RESPONSE, add],
  ['an edit', EDIT, () => lagging(discord, add)],
])('%s', (_, request, start) => {
  test.each([
    ['a short 429', tooMany('0.1'), 1],
    ['a run of 500s', serverError, 2],
  ])('is tried again after %s', async (_, rejection, times) => {
    const fault = turnAway(discord, request, rejection, { times });
    expect((await start()).content).toContain('Added Gnat');
    expect([fault.turnedAway, await addsLogged()]).toEqual([times, 1]);
  });

  test.each([
    ['10062', tooLate, 1],
    ['40060', answeredAlready, 1],
    ['500 at every try', serverError, 7],
  ])('that gets %s is posted to the channel instead', async (_, rejection, times) => {
    turnAway(discord, request, rejection, { times });
    const [posted, ...others] = await lost(start());
    expect(posted.content).toMatch(/Added Gnat.*the action counted/s);
    expect([posted.seat.channel, posted.pings, others]).toEqual([discord.channel, [gm.id], []]);
    expect((await discord.press(posted, 'Show Gnat')).text).toContain('Gnat');
    expect(await addsLogged()).toBe(1);
  });
});

test('a 429 that outlasts the deadline is not sat out', async () => {
  turnAway(discord, FIRST_RESPONSE, tooMany('3600'));
  expect((await lost(add()))[0].content).toContain('Added Gnat');
});

test('a deferral that lands behind a 500 is filled in all the same', async () => {
  turnAway(discord, FIRST_RESPONSE, serverError, { landed: true });
  const exchange = unawaited(discord, lagging(discord, add));
  await expect.poll(() => exchange.steps, { timeout: 30_000 }).toEqual(['defer', 'edit']);
  expect(exchange.original.content).toContain('Added Gnat');
  expect(discord.takeViolations()).toEqual([expect.stringContaining('40060')]);
});

test.each([
  ['10062', tooLate],
  ['40060', answeredAlready],
])('an old interaction whose deferral gets %s does nothing', async (_, rejection) => {
  turnAway(discord, FIRST_RESPONSE, rejection);
  expect(await lost(lagging(discord, add))).toEqual([]);
  expect((await discord.command('ship list')).content).toContain('No ships');
});

test.each([
  ['changed nothing', 'ship list', {}],
  ['was a refusal', 'ship show', { ship: 'Merlin' }],
])('a lost answer that %s is not posted', async (_, name, options) => {
  turnAway(discord, FIRST_RESPONSE, tooLate);
  expect(await lost(discord.command(name, options))).toEqual([]);
});

test('a lost secret roll is not posted, and its user hears only that it counted', async () => {
  turnAway(discord, FIRST_RESPONSE, tooLate);
  const [note, ...others] = await lost(discord.command('roll', { expression: '1d6+7000', secret: true }));
  expect([note.recipient, others]).toEqual([gm.id, []]);
  expect(note.text).toMatch(/^\*\*Your last action counted\*\*\D+<#\d+>$/);
});

describe('a refusal behind a public placeholder', () => {
  const refused = () => lagging(discord, () => discord.command('breakdown', { ship: 'Merlin' }));

  test('is withheld if the placeholder cannot be deleted, since it would fill that in', async () => {
    turnAway(discord, DELETION, new Rejection(403, 50001, 'Missing Access'));
    expect(await lost(refused())).toEqual([]);
    expect([...discord.exchanges.values()].at(-1).steps).toEqual(['defer']);
  });

  test('is sent if the placeholder has gone already', async () => {
    turnAway(discord, DELETION, messageGone, { landed: true });
    expect((await refused()).private).toBe(true);
  });
});
