import { type Dice, sum } from '../dice/dice.js';
import { GAMES } from '../games.js';
import { MAP_TIMEKEEPER } from '../map/battle.js';
import { shipsInPlay } from '../map/sides.js';
import { mapStepOf } from '../map/steps.js';
import { type ClockStep, countedFrom, isLastImpulse, nextBoundary, nextStop, TICKS, ticksIntoTurn } from './clock.js';
import { isPlayedBy, playersOf } from './crew.js';
import { type Due, type Game, type Played, REMINDER_LENGTH, type Reminder } from './game.js';
import type { OpenChoice, Timekeeper } from './game-rules.js';
import { parseProse } from './names.js';
import { isShipReady, withNobodyReady } from './ready.js';
import { Refusal } from './refusal.js';
import { SCENARIO_TIMEKEEPER } from './scenario.js';
import type { Ship } from './ship.js';

/** It falls due when the clock has made `steps` more steps. They are kept in the order that they fall due. */
export function addReminder(
  game: Game,
  steps: number,
  step: ClockStep,
  details: Pick<Reminder, 'id' | 'user' | 'text'>,
): { game: Game; reminder: Reminder } {
  const at = nextBoundary(countedFrom(game.clock.now, step), step) + (steps - 1) * TICKS[step];
  const reminder = { ...details, text: parseProse(details.text, 'reminder', REMINDER_LENGTH), at, step };
  return { game: { ...game, reminders: [...game.reminders, reminder].sort((a, b) => a.at - b.at) }, reminder };
}

function advanceReminders(game: Game, to: number): Played {
  const due = game.reminders.filter(({ at, step }) => at <= countedFrom(to, step));
  if (due.length === 0) return { game, events: [] };
  return {
    game: { ...game, reminders: game.reminders.filter((reminder) => !due.includes(reminder)) },
    events: due.map((reminder) => ({ type: 'reminded', reminder })),
  };
}

/** The order is the order in which things happen, and so in which dice are drawn. */
const TIMEKEEPERS: readonly Timekeeper[] = [
  ...GAMES.flatMap(({ duringTurn = [] }) => duringTurn),
  ...GAMES.flatMap(({ endOfTurn = [] }) => endOfTurn),
  MAP_TIMEKEEPER,
  SCENARIO_TIMEKEEPER,
  { due: ({ reminders }) => reminders.map((reminder) => ({ type: 'reminder', reminder })), advance: advanceReminders },
];

const AFTER_CHANGE = TIMEKEEPERS.flatMap(({ afterChange }) => afterChange ?? []);

function inOrder<Item>(
  start: Game,
  items: readonly Item[],
  play: (game: Game, item: Item) => Played | undefined,
): Played {
  let game = start;
  const events: Played['events'] = [];
  for (const item of items) {
    const played = play(game, item);
    if (!played) continue;
    game = played.game;
    events.push(...played.events);
  }
  return { game, events };
}

export function whatIsDue(game: Game): Due[] {
  return TIMEKEEPERS.flatMap((timekeeper) => timekeeper.due?.(game) ?? []);
}

function shipsIn(due: Due): Ship[] {
  if ('ships' in due) return due.ships;
  return 'ship' in due ? [due.ship] : [];
}

export function dueFor(game: Game, ship: Ship): Due[] {
  return whatIsDue(game).filter((due) => shipsIn(due).some(({ id }) => id === ship.id));
}

/** Moves the clock one step. The step `turn` runs whatever remains of the turn, which on a map takes `runMapClock`. */
export function advanceClock(start: Game, step: ClockStep, dice: Dice): Played {
  const onMap = mapStepOf(start);
  const underWay = onMap ?? start.clock.step;
  if (step !== 'turn' && underWay !== 'turn' && step !== underWay) {
    throw new Refusal(
      `This ${onMap ? 'map is' : 'turn is being'} played in ${underWay}s, and cannot switch to ${step}s.`,
      `Use step:${underWay}, or step:turn to finish ${onMap ? 'the turn' : 'it'}.`,
    );
  }
  const now = nextStop(start.clock.now, step);
  // One timekeeper can destroy a ship that the next would otherwise go on to use.
  const { game, events } = inOrder(start, TIMEKEEPERS, (sofar, timekeeper) => {
    const played = timekeeper.advance?.(sofar, now, dice);
    if (!played || played.game === sofar) return played;
    const tidied = settleChange(sofar, { ...played.game, clock: { ...start.clock, now } }, dice);
    return { game: { ...tidied.game, clock: start.clock }, events: [...played.events, ...tidied.events] };
  });
  return { game: { ...withNobodyReady(game), clock: { now, step: ticksIntoTurn(now) === 0 ? 'turn' : step } }, events };
}

/** How far a press takes the impulses: one, to the next on which a ship moves, or to the next with more than moves. */
export const STRIDES = ['one', 'move', 'event'] as const;
export type Stride = (typeof STRIDES)[number];

/** It stops at impulse 32 at the latest, and from there ends the turn. */
export function runImpulses(start: Game, stride: Stride, dice: Dice): Played {
  const { game, events } = advanceClock(start, 'impulse', dice);
  const stops = events.some((event) => event.type !== 'impulse-call' || (stride === 'move' && event.movers.length > 0));
  const { now } = game.clock;
  if (stops || stride === 'one' || isLastImpulse(now) || ticksIntoTurn(now) === 0) return { game, events };
  const rest = runImpulses(game, stride, dice);
  return { game: rest.game, events: [...events, ...rest.events] };
}

/** Tidies up after every ship that an action removed or destroyed, and any that the tidying destroys in its turn. */
function releaseGoneShips(before: Game, after: Game, dice: Dice): Played {
  if (before.ships === after.ships) return { game: after, events: [] };
  const touched = before.ships.filter((ship, index) => ship !== after.ships[index] && !ship.stats.destroyed);
  const touchedAfter = after.ships.filter((ship, index) => ship !== before.ships[index] && !ship.stats.destroyed);
  const alive = new Set(touchedAfter.map(({ id }) => id));
  const gone = touched.filter(({ id }) => !alive.has(id));
  const { game, events } = inOrder(after, gone, (sofar, ship) =>
    inOrder(sofar, TIMEKEEPERS, (tidied, timekeeper) => timekeeper.shipGone?.(tidied, ship, before, dice)),
  );
  const further = releaseGoneShips(after, game, dice);
  return { game: further.game, events: [...events, ...further.events] };
}

/** What follows from any change to a game, so that no rule has to remember it. */
export function settleChange(before: Game, after: Game, dice: Dice): Played {
  const released = releaseGoneShips(before, after, dice);
  const { game, events } = inOrder(released.game, AFTER_CHANGE, (sofar, afterChange) => afterChange(sofar, dice));
  return { game, events: [...released.events, ...events] };
}

function choosersIn(game: Game): Ship[] {
  return GAMES.flatMap(
    ({ beforeAction }) => beforeAction?.choices(game, game.ships).map(({ chooser }) => chooser) ?? [],
  );
}

/** The players of the ships that an action has fired on, which may want to answer. */
function playersFiredOn(before: Game, after: Game): string[] {
  if (after.map?.shots === before.map?.shots) return [];
  const untouched = new Set(before.ships);
  return shipsInPlay(after)
    .filter((ship) => !untouched.has(ship) && ship.firedOnAt === after.clock.now && !ship.standingOrder)
    .flatMap(playersOf);
}

/** A player whom an action has given a choice is no longer ready, or another's Ready would close it for them. */
export function withChoosersUnready(before: Game, after: Game): Game {
  if (after.ready.length === 0) return after;
  const [were, are, firedOn] = [choosersIn(before), choosersIn(after), playersFiredOn(before, after)];
  const count = (choosers: Ship[], user: string): number => choosers.filter((ship) => isPlayedBy(ship, user)).length;
  const ready = after.ready.filter((user) => count(are, user) <= count(were, user) && !firedOn.includes(user));
  return ready.length === after.ready.length ? after : { ...after, ready };
}

/** On an open table the others may still have to move, so a player who says Ready over a choice holds nobody up. */
export function isPassedOver(game: Game, { chooser }: OpenChoice): boolean {
  return game.openTable !== undefined && chooser.owner !== undefined && isShipReady(game, chooser);
}

/** How many dice `settleBeforeAction` takes. Undefined if it has nothing to settle. */
export function diceBeforeAction(game: Game, ships: readonly Ship[]): number | undefined {
  const counts = GAMES.flatMap(({ beforeAction }) => beforeAction?.dice(game, ships) ?? []);
  return counts.length > 0 ? sum(counts) : undefined;
}

export function settleBeforeAction(game: Game, ships: readonly Ship[], dice: Dice): Played {
  return inOrder(game, GAMES, (sofar, { beforeAction }) => beforeAction?.settle(sofar, ships, dice));
}

export function hasSealedOrders(game: Game): boolean {
  return GAMES.some(({ sealedOrders }) => sealedOrders?.waiting(game));
}

export function revealSealedOrders(game: Game): Played {
  return inOrder(withNobodyReady(game), GAMES, (sofar, { sealedOrders }) => sealedOrders?.reveal(sofar));
}
