import type { Timekeeper } from '../turn/timekeeper.js';
import { type Check, checksDue } from './checks.js';
import { type EndOfTurnEvent, endTurn } from './end-of-turn.js';
import { advanceImpulses, type ImpulseCall, type Milestone } from './impulses.js';
import { linksDue, type OpenLink, releaseLinksOf } from './links.js';
import { advanceLockouts, type Lockout, lockoutsDue, type Recovery } from './lockout.js';
import { forgetOrder, type Revealed, revealOrders, type SealedOrders, sealedDue } from './sealed.js';

export type AcesDue = SealedOrders | Lockout | OpenLink | Check;
export type AcesEvent = Revealed | ImpulseCall | Milestone | Recovery | EndOfTurnEvent;

/** What happens in the course of a turn. An impulse is called before the lock-outs that end with it lift. */
export const ACES_TIMEKEEPERS: readonly Timekeeper<AcesDue, AcesEvent>[] = [
  { due: sealedDue, advance: revealOrders, shipGone: forgetOrder },
  { advance: advanceImpulses },
  { due: lockoutsDue, advance: advanceLockouts },
  { due: linksDue, shipGone: releaseLinksOf },
];

export const ACES_END_OF_TURN: Timekeeper<AcesDue, AcesEvent> = { due: checksDue, advance: endTurn };
