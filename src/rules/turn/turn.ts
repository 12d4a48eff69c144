import { advanceLockouts, type Lockout, lockoutsDue, type Recovery } from '../aces/lockout.js';
import type { Dice } from '../dice/dice.js';
import { advanceFighters, forgetFighter, type OpenVolley, type VolleyLanded, volleysDue } from '../fighters/volleys.js';
import type { Game, Played } from '../game.js';
import { Refusal } from '../refusal.js';
import type { Ship } from '../ships/ship.js';
import { advanceSubs, type StandingTest, testsStanding } from '../subs/piloting.js';
import {
  advanceBoardings,
  type BoardingEvent,
  boardingsDue,
  endBoardingsOf,
  type OpenBoarding,
} from '../xon/boarding-clock.js';
import { nextBoundary, type Step, ticksIntoTurn } from './clock.js';
import { advanceReminders, type PendingReminder, type Reminded, remindersDue } from './reminders.js';

export type Due = Lockout | OpenBoarding | OpenVolley | StandingTest | PendingReminder;
export type TurnEvent = Recovery | BoardingEvent | VolleyLanded | Reminded;

interface Timekeeper {
  /** What is pending. */
  due(game: Game): Due[];
  /** Plays from the game's clock up to the moment `to`, which is never past the end of the turn. Leaves the clock. */
  advance(game: Game, to: number, dice: Dice): Played<TurnEvent>;
  /** Drops every reference to a ship that was removed or destroyed. */
  shipGone?(game: Game, gone: Ship, before: Game): Played<TurnEvent>;
}

/** The order is the order in which dice are drawn. */
const TIMEKEEPERS: readonly Timekeeper[] = [
  { due: lockoutsDue, advance: advanceLockouts },
  { due: boardingsDue, advance: advanceBoardings, shipGone: endBoardingsOf },
  { due: volleysDue, advance: advanceFighters, shipGone: forgetFighter },
  { due: testsStanding, advance: advanceSubs },
  { due: remindersDue, advance: advanceReminders },
];

function inOrder<Item>(
  start: Game,
  items: readonly Item[],
  play: (game: Game, item: Item) => Played<TurnEvent> | undefined,
): Played<TurnEvent> {
  return items.reduce<Played<TurnEvent>>(
    (sofar, item) => {
      const played = play(sofar.game, item);
      return played ? { game: played.game, events: [...sofar.events, ...played.events] } : sofar;
    },
    { game: start, events: [] },
  );
}

export function whatIsDue(game: Game): Due[] {
  return TIMEKEEPERS.flatMap((keeper) => keeper.due(game));
}

function shipsIn(due: Due): Ship[] {
  if (due.type === 'boarding') return [due.matchup.attacker, due.matchup.defender];
  if (due.type === 'volley') return [due.attacker, due.target];
  if (due.type === 'reminder') return [];
  return [due.type === 'lockout' ? due.ship : due.sub];
}

export function dueFor(game: Game, ship: Ship): Due[] {
  return whatIsDue(game).filter((due) => shipsIn(due).some(({ id }) => id === ship.id));
}

/** Moves the clock one step. The step `turn` runs whatever remains of the turn. */
export function advanceClock(start: Game, step: Step, dice: Dice): Played<TurnEvent> {
  const underWay = start.clock.step;
  if (step !== 'turn' && underWay !== 'turn' && step !== underWay) {
    throw new Refusal(
      `This turn is being played in ${underWay}s, and cannot switch to ${step}s.`,
      `Use step:${underWay}, or step:turn to finish it.`,
    );
  }
  const now = nextBoundary(start.clock.now, step);
  const { game, events } = inOrder(start, TIMEKEEPERS, (sofar, keeper) => keeper.advance(sofar, now, dice));
  return { game: { ...game, ready: [], clock: { now, step: ticksIntoTurn(now) === 0 ? 'turn' : step } }, events };
}

/** Tidies up after every ship that an action removed or destroyed, so that no rule has to remember to. */
export function releaseGoneShips(before: Game, after: Game): Played<TurnEvent> {
  if (before.ships === after.ships) return { game: after, events: [] };
  const alive = new Set(after.ships.filter(({ stats }) => !stats.destroyed).map(({ id }) => id));
  const gone = before.ships.filter(({ id, stats }) => !stats.destroyed && !alive.has(id));
  return inOrder(after, gone, (game, ship) =>
    inOrder(game, TIMEKEEPERS, (sofar, keeper) => keeper.shipGone?.(sofar, ship, before)),
  );
}

export function ownersInPlay({ ships }: Game): string[] {
  return [...new Set(ships.flatMap(({ owner, stats }) => (owner && !stats.destroyed ? [owner] : [])))];
}

/** The owners of ships still in play who have not pressed Ready. */
export function ownersAwaited(game: Game): string[] {
  return ownersInPlay(game).filter((owner) => !game.ready.includes(owner));
}
