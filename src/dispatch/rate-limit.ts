import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { Refusal } from '../rules/core/refusal.js';
import { counted } from '../wording/shared/text.js';
import type { Dispatcher, RequestHandler } from './dispatcher.js';

const ACTIONS_A_MINUTE = 120;
/** Discord asks for suggestions at almost every key press. */
const SUGGESTIONS_AN_ACTION = 5;

/** Gives the milliseconds that a user has to wait, or undefined if they need not. */
function limiterOf(points: number): (user: string) => Promise<number | undefined> {
  const limiter = new RateLimiterMemory({ points, duration: 60 });
  return (user) =>
    limiter.consume(user).then(
      () => undefined,
      ({ msBeforeNext }: RateLimiterRes) => msBeforeNext,
    );
}

function slowDown(limit: number, waitMs: number): Refusal {
  return new Refusal(
    'That is more than the bot takes from one person, so nothing was done.',
    `It allows ${counted(limit, 'action')} a minute. Please try again in ${counted(Math.max(1, Math.ceil(waitMs / 1000)), 'second')}.`,
  );
}

/** Turns away a user's requests past `limit` a minute, before they cost a read. With 0 there is no limit. */
export function rateLimited(inner: Dispatcher, limit = ACTIONS_A_MINUTE): RequestHandler {
  if (limit === 0) return inner;
  const [action, suggestion] = [limiterOf(limit), limiterOf(limit * SUGGESTIONS_AN_ACTION)];
  return {
    async handle(request) {
      const waitMs = await action(request.member.id);
      if (waitMs === undefined) return inner.handle(request);
      return { ...inner.refuse(request, slowDown(limit, waitMs)), cause: 'rate-limit' };
    },
    suggest: async (request) => ((await suggestion(request.member.id)) === undefined ? inner.suggest(request) : []),
    audienceOf: (request) => inner.audienceOf(request),
  };
}
