import { BP_PER_LEVEL } from '../orders/research.js';
import type { Empire } from '../state.js';
import type { Draft } from './draft.js';

/** Less the difference in levels. */
const FIRST_CAPTURE_BP = 6;
const FURTHER_CAPTURE_BP = 1;

/** Credits what is learned from capturing one of `victim`'s worlds, and returns it in BP. */
export function stealTech(captor: Empire, victim: Empire): number {
  const ahead = victim.tech - captor.tech;
  if (ahead <= 0) return 0;
  const bp = captor.looted ? FURTHER_CAPTURE_BP : Math.max(0, FIRST_CAPTURE_BP - ahead);
  captor.research += bp;
  captor.looted = true;
  return bp;
}

/** One level a turn at most. A level that was given is free, and BP already paid count toward the next. */
export function advanceTech(draft: Draft): void {
  for (const empire of draft.empires) {
    const level = empire.tech + 1;
    const price = empire.taught >= level ? 0 : BP_PER_LEVEL * level;
    if (empire.research < price) continue;
    empire.research -= price;
    empire.tech = level;
    empire.looted = false;
    draft.news.push({ seat: empire.seat, type: 'tech', level });
  }
}
