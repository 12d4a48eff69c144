import { ACES_END_OF_TURN, ACES_TIMEKEEPERS, type AcesDue, type AcesEvent } from '../aces/timekeeping.js';
import type { Dice } from '../dice/dice.js';
import { FIGHTER_TIMEKEEPERS, type FighterDue, type FighterEvent } from '../fighters/timekeeping.js';
import type { Game, Played } from '../game.js';
import { Refusal } from '../refusal.js';
import type { Ship } from '../ships/ship.js';
import { SUB_TIMEKEEPERS, type SubDue } from '../subs/timekeeping.js';
import { XON_TIMEKEEPERS, type XonDue, type XonEvent } from '../xon/timekeeping.js';
import { type ClockStep, nextBoundary, ticksIntoTurn } from './clock.js';
import { advanceReminders, type PendingReminder, type Reminded, remindersDue } from './reminders.js';
import type { Timekeeper } from './timekeeper.js';

export type Due = AcesDue | XonDue | FighterDue | SubDue | PendingReminder;
export type TurnEvent = AcesEvent | XonEvent | FighterEvent | Reminded;

/** The order is the order in which things happen, and so in which dice are drawn. */
const TIMEKEEPERS: readonly Timekeeper<Due, TurnEvent>[] = [
  ...ACES_TIMEKEEPERS,
  ...XON_TIMEKEEPERS,
  ACES_END_OF_TURN,
  ...FIGHTER_TIMEKEEPERS,
  ...SUB_TIMEKEEPERS,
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
  return TIMEKEEPERS.flatMap((keeper) => keeper.due?.(game) ?? []);
}

function shipsIn(due: Due): Ship[] {
  if ('ships' in due) return due.ships;
  return 'ship' in due ? [due.ship] : [];
}

export function dueFor(game: Game, ship: Ship): Due[] {
  return whatIsDue(game).filter((due) => shipsIn(due).some(({ id }) => id === ship.id));
}

/** Moves the clock one step. The step `turn` runs whatever remains of the turn. */
export function advanceClock(start: Game, step: ClockStep, dice: Dice): Played<TurnEvent> {
  const underWay = start.clock.step;
  if (step !== 'turn' && underWay !== 'turn' && step !== underWay) {
    throw new Refusal(
      `This turn is being played in ${underWay}s, and cannot switch to ${step}s.`,
      `Use step:${underWay}, or step:turn to finish it.`,
    );
  }
  const now = nextBoundary(start.clock.now, step);
  // One keeper can destroy a ship that the next would otherwise go on to use.
  const { game, events } = inOrder(start, TIMEKEEPERS, (sofar, keeper) => {
    const played = keeper.advance?.(sofar, now, dice);
    if (!played) return undefined;
    const tidied = settleChange(sofar, { ...played.game, clock: { ...start.clock, now } }, dice);
    return { game: { ...tidied.game, clock: start.clock }, events: [...played.events, ...tidied.events] };
  });
  return { game: { ...game, ready: [], clock: { now, step: ticksIntoTurn(now) === 0 ? 'turn' : step } }, events };
}

/** How far a press takes the impulses: one, to the next on which a ship moves, or to the next with more than moves. */
export const STRIDES = ['one', 'move', 'event'] as const;
export type Stride = (typeof STRIDES)[number];

/** It stops at the end of the turn at the latest. */
export function runImpulses(start: Game, stride: Stride, dice: Dice): Played<TurnEvent> {
  const { game, events } = advanceClock(start, 'impulse', dice);
  const stops = events.some((event) => event.type !== 'impulse-call' || (stride === 'move' && event.movers.length > 0));
  if (stops || stride === 'one' || ticksIntoTurn(game.clock.now) === 0) return { game, events };
  const rest = runImpulses(game, stride, dice);
  return { game: rest.game, events: [...events, ...rest.events] };
}

/** Tidies up after every ship that an action removed or destroyed, and any that the tidying destroys in its turn. */
function releaseGoneShips(before: Game, after: Game, dice: Dice): Played<TurnEvent> {
  if (before.ships === after.ships) return { game: after, events: [] };
  const alive = new Set(after.ships.filter(({ stats }) => !stats.destroyed).map(({ id }) => id));
  const gone = before.ships.filter(({ id, stats }) => !stats.destroyed && !alive.has(id));
  const { game, events } = inOrder(after, gone, (sofar, ship) =>
    inOrder(sofar, TIMEKEEPERS, (tidied, keeper) => keeper.shipGone?.(tidied, ship, before, dice)),
  );
  const further = releaseGoneShips(after, game, dice);
  return { game: further.game, events: [...events, ...further.events] };
}

/** What follows from any change to a game, so that no rule has to remember it. */
export function settleChange(before: Game, after: Game, dice: Dice): Played<TurnEvent> {
  const released = releaseGoneShips(before, after, dice);
  const { game, events } = inOrder(released.game, TIMEKEEPERS, (sofar, keeper) => keeper.afterChange?.(sofar));
  return { game, events: [...released.events, ...events] };
}

export function ownersInPlay({ ships }: Game): string[] {
  return [...new Set(ships.flatMap(({ owner, stats }) => (owner && !stats.destroyed ? [owner] : [])))];
}

/** The owners of ships still in play who have not pressed Ready. */
export function ownersAwaited(game: Game): string[] {
  return ownersInPlay(game).filter((owner) => !game.ready.includes(owner));
}
