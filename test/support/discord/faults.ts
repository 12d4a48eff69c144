import { onTestFinished, vi } from 'vitest';
import { Rejection } from './rejection.js';
import { route } from './routes.js';

export const FIRST_RESPONSE = /^POST .*\/callback$/;
export const EDIT = /^PATCH /;
export const DELETION = /^DELETE /;
export const FOLLOW_UP = /^POST \/api\/v10\/webhooks\//;
export const POST = /^POST .*\/channels\/\d+\/messages$/;

export const tooMany = (seconds) => new Rejection(429, 0, 'You are being rate limited.', { 'retry-after': seconds });
export const serverError = new Rejection(500, 0, '500: Internal Server Error');
export const tooLate = new Rejection(404, 10062, 'Unknown interaction');
export const answeredAlready = new Rejection(400, 40060, 'Interaction has already been acknowledged.');

export const until = (condition) => vi.waitUntil(condition, 40_000);

/**
 * Turns away the next `times` requests that match, for the rest of a test. With `landed`, each takes effect first.
 * Gives a count of those `turnedAway`.
 */
export function turnAway(discord, pattern, rejection, { times = 1, landed = false } = {}) {
  const fault = { turnedAway: 0 };
  const earlier = discord.intercept;
  discord.intercept = async (call) => {
    await earlier?.(call);
    if (fault.turnedAway === times || !pattern.test(`${call.method} ${call.path}`)) return;
    fault.turnedAway++;
    if (landed) route(discord, call);
    throw rejection;
  };
  onTestFinished(() => {
    discord.intercept = undefined;
  });
  return fault;
}

/** The exchange of an action that may never be answered. */
export function unawaited(discord, action) {
  action.catch(() => undefined);
  return [...discord.exchanges.values()].at(-1);
}

/** Waits for the bot to log that it has done with an exchange that it could not answer. */
export function givenUp(bot, { interaction }) {
  return until(() => bot.log.find((entry) => entry.interaction === interaction.id && entry.err));
}

/** Starts an action whose interaction looks 2 s old, so that the bot defers it, though Discord allows the whole 3 s. */
export function lagging(discord, start) {
  const { gateway } = discord;
  const spy = vi.spyOn(gateway, 'dispatch').mockImplementationOnce((event, interaction) => {
    spy.mockRestore();
    interaction.id = `${BigInt(interaction.id) - (2000n << 22n)}`;
    gateway.dispatch(event, interaction);
  });
  return start();
}

/** Variables that put a bot's clock out by `ms`. */
export function clockOutBy(ms) {
  const script = `const{now}=Date;Date.now=()=>now()+(${ms})`;
  return { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(script)}` };
}
