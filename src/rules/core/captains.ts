import type { Dice } from '../dice/dice.js';
import { GAMES } from '../games.js';
import { mapStepOf } from '../map/steps.js';
import { isLastImpulse } from './clock.js';
import { isComputer } from './computer.js';
import { isPlayedBy } from './crew.js';
import type { Game, Played, TurnEvent } from './game.js';
import { type LongTask, runToEnd } from './long-task.js';
import { runMapClock } from './map-clock.js';
import { isGmAwaited, ownersInPlay, playersAwaited } from './ready.js';
import { Refusal, tried } from './refusal.js';
import { isOver } from './scenario.js';
import { viewFor } from './secrets.js';
import type { Ship } from './ship.js';
import type { Advice, Move, ShipView, Tactics } from './tactics.js';
import { advanceClock, hasSealedOrders, revealSealedOrders, settleChange, withChoosersUnready } from './turn.js';

/** These stop a fault in a captain from holding up the process. No game comes near them. */
const MOST_ROUNDS = 200;
const MOST_STEPS = 2000;

/** The ships that a user plays, or holds with boarders, each as they see it. Crew act in the owner's name. */
export function viewsOf(tactics: Tactics, game: Game, user: string | undefined): ShipView[] {
  const seen = viewFor(game, user);
  return (tactics.ships(seen) ?? []).flatMap((ship) => {
    const captors = GAMES.flatMap(({ captorOf }) => captorOf?.(game, ship) ?? []);
    const theirs = [...captors, ship].find((each) => isPlayedBy(each, user));
    return theirs ? { game: seen, ship, user: theirs.owner } : [];
  });
}

export interface NextStep {
  view: ShipView;
  advice: Advice;
}

function* nextStepOfFleet(tactics: Tactics, views: readonly ShipView[]): LongTask<NextStep | undefined> {
  for (const view of views) {
    const advice = tactics.advise(view);
    if (advice) return { view, advice };
    yield;
  }
  return undefined;
}

/** The first of these ships for which there is something worth doing. */
export function nextStep(tactics: Tactics, views: readonly ShipView[]): NextStep | undefined {
  return runToEnd(nextStepOfFleet(tactics, views));
}

export function hasAdvice(tactics: Tactics, views: readonly ShipView[]): boolean {
  return views.some((view) => tactics.mustMove?.(view) || tactics.advise(view));
}

/** The other players' ships that a user has to wait for before being ready. */
export function shipsAwaited(tactics: Tactics, views: readonly ShipView[]): Ship[] {
  const own = new Set(views.map(({ ship }) => ship.id));
  const awaited = views.flatMap((view) => tactics.waitsFor(view)).filter(({ id }) => !own.has(id));
  return [...new Map(awaited.map((ship) => [ship.id, ship])).values()];
}

/** Makes the moves, with all that follows from each. Only the first can be refused: a later one ends the list. */
export function makeMoves(
  tactics: Tactics,
  start: Game,
  { ship: { id }, user }: ShipView,
  moves: readonly Move[],
  dice: Dice,
): Played {
  let game = start;
  const events: TurnEvent[] = [];
  for (const [index, move] of moves.entries()) {
    const ship = tactics.ships(game)?.find((each) => each.id === id);
    if (!ship || isOver(game)) break;
    const played = tried(() => tactics.apply(game, ship, move, dice, user));
    if (played instanceof Refusal && index === 0) throw played;
    if (played instanceof Refusal) break;
    const settled = settleChange(game, withChoosersUnready(game, played.game), dice);
    game = settled.game;
    events.push(...played.events, ...settled.events);
  }
  return { game, events };
}

export function withReady(game: Game, user: string): Game {
  return playersAwaited(game).includes(user) ? { ...game, ready: [...game.ready, user] } : game;
}

/** Whether a user has nothing worth doing, and nobody to wait for, until the clock moves. */
export function isDone(tactics: Tactics, game: Game, user: string | undefined): boolean {
  const views = viewsOf(tactics, game, user);
  return shipsAwaited(tactics, views).length === 0 && !hasAdvice(tactics, views);
}

/** One computer's next piece of advice, or else its Ready. The game is as it was if it has to wait. */
function* computerStep(tactics: Tactics, game: Game, user: string, dice: Dice): LongTask<Played & { idle?: true }> {
  const views = viewsOf(tactics, game, user);
  const step = yield* nextStepOfFleet(tactics, views);
  const played = step && tried(() => makeMoves(tactics, game, step.view, step.advice.moves, dice));
  if (played && !(played instanceof Refusal)) return played;
  return { game: shipsAwaited(tactics, views).length > 0 ? game : withReady(game, user), events: [], idle: true };
}

/** Every computer captain does all that it can without the clock moving. */
function* computersAct(tactics: Tactics, start: Game, dice: Dice): LongTask<Played> {
  let game = start;
  const events: TurnEvent[] = [];
  const idleIn = new Map<string, Game>();
  for (
    let round = 0, before: Game | undefined;
    game !== before && round < MOST_ROUNDS + 5 * game.ships.length;
    round++
  ) {
    before = game;
    for (const user of ownersInPlay(game).filter(isComputer)) {
      if (isOver(game)) break;
      if (idleIn.get(user) === game) continue;
      const played = yield* computerStep(tactics, game, user, dice);
      game = played.game;
      if (played.idle) idleIn.set(user, game);
      events.push(...played.events);
      yield;
    }
  }
  return { game, events };
}

/** A GM answers for the unclaimed ships, and moves the clock of a game set up by hand that has no player. */
export function isGmToAct(game: Game): boolean {
  return isGmAwaited(game) || (!game.scenario && !game.gmReady && ownersInPlay(game).every(isComputer));
}

/** Computers alone move the clock only in a scenario, which has an end. Elsewhere that is for a GM. */
function isEveryoneReady(game: Game): boolean {
  const owners = ownersInPlay(game);
  const driven = game.scenario ? owners.length > 0 : !isGmToAct(game);
  return driven && playersAwaited(game).length === 0 && !isGmAwaited(game);
}

function withIdlePlayersReady(tactics: Tactics, game: Game): Game {
  if (!game.scenario || !tactics.hasNoChoice || isOver(game)) return game;
  const isIdle = (user: string): boolean => viewsOf(tactics, game, user).every((view) => tactics.hasNoChoice?.(view));
  return playersAwaited(game).filter(isIdle).reduce(withReady, game);
}

function* moveClock(game: Game, dice: Dice): LongTask<Played> {
  if (hasSealedOrders(game)) return revealSealedOrders(game);
  const step = mapStepOf(game);
  return step ? yield* runMapClock(game, step, 'stop', dice) : advanceClock(game, 'turn', dice);
}

function withAdvisedPlayersReady(tactics: Tactics, game: Game, advisedPlayers: readonly string[]): Game {
  const awaited = isOver(game) ? [] : playersAwaited(game);
  return advisedPlayers.filter((user) => awaited.includes(user) && isDone(tactics, game, user)).reduce(withReady, game);
}

/**
 * Plays on until a person has something to do: the computers act, and the clock moves whenever everyone is ready.
 * `advisedPlayers` have taken the advice in this step of the clock, and so are ready once there is no more of it.
 */
export function* playOn(
  tactics: Tactics,
  start: Game,
  dice: Dice,
  advisedPlayers: readonly string[] = [],
): LongTask<Played> {
  let game = start;
  const events: TurnEvent[] = [];
  for (let step = 0; step < MOST_STEPS && !isOver(game); step++) {
    const acted = yield* computersAct(tactics, game, dice);
    game = withIdlePlayersReady(
      tactics,
      withAdvisedPlayersReady(tactics, acted.game, step === 0 ? advisedPlayers : []),
    );
    events.push(...acted.events);
    if (isOver(game) || !isEveryoneReady(game)) break;
    const moved = yield* moveClock(game, dice);
    // The turn's rolls would otherwise stand under the heading of an earlier impulse.
    if (isLastImpulse(game.clock.now) && moved.events.length > 0 && events.some(({ type }) => type === 'step'))
      events.push({ type: 'step', clock: { now: moved.game.clock.now, step: 'impulse' } });
    game = moved.game;
    events.push(...moved.events);
  }
  return { game, events };
}

/** The panel's primary button: the advice if there is any, and then Ready if that leaves nothing to do. */
export function followAdvice(
  tactics: Tactics,
  game: Game,
  user: string,
  step: NextStep | undefined,
  dice: Dice,
): Played {
  const played = step ? makeMoves(tactics, game, step.view, step.advice.moves, dice) : { game, events: [] };
  return isDone(tactics, played.game, user) ? { ...played, game: withReady(played.game, user) } : played;
}
