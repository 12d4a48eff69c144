import { LRUCache } from 'lru-cache';
import { Refusal } from '../rules/core/refusal.js';
import { counted } from '../wording/shared/text.js';
import type { Dispatcher, RequestHandler } from './dispatcher.js';

const ACTIONS_A_MINUTE = 120;
/** Discord asks for suggestions at almost every key press. */
const SUGGESTIONS_AN_ACTION = 5;

/** Past this many users in a minute, the one who has been quiet longest starts afresh. */
const MOST_USERS = 30_000;

/** Gives the milliseconds that a user has to wait, which is 0 within the limit. */
function limiterOf(limit: number): (user: string) => number {
  const used = new LRUCache<string, number>({
    max: MOST_USERS,
    ttl: 60_000,
    noUpdateTTL: true,
    ttlResolution: 0,
    perf: performance,
  });
  return (user) => {
    const count = (used.get(user) ?? 0) + 1;
    used.set(user, count);
    return count > limit ? Math.max(0, used.getRemainingTTL(user)) : 0;
  };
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
      const waitMs = action(request.member.id);
      if (waitMs === 0) return inner.handle(request);
      return { ...inner.refuse(request, slowDown(limit, waitMs)), cause: 'rate-limit' };
    },
    suggest: async (request) => (suggestion(request.member.id) === 0 ? inner.suggest(request) : []),
    audienceOf: (request) => inner.audienceOf(request),
  };
}
