import type { Dice } from '../dice/dice.js';
import { GAMES } from '../games.js';
import { type ClockStep, isLastImpulse, ticksIntoTurn } from './clock.js';
import { isComputer } from './computer.js';
import type { Game, Played, TurnEvent } from './game.js';
import type { LongTask } from './long-task.js';
import { withPeopleReady } from './ready.js';
import { advanceClock } from './turn.js';

interface Stop {
  /** The choices that the step has opened for people. */
  choices: TurnEvent[];
  onlyForComputers: boolean;
}

/** Undefined if the clock runs on. A game with no `stops` has one after each step. */
function stopAfter(before: Game, { game, events }: Played): Stop | undefined {
  const stops = GAMES.find(({ name }) => name === before.map?.game)?.stops;
  const all = stops?.(before, game) ?? [];
  const choices = all.filter(
    (event) => !('ship' in event && typeof event.ship === 'object' && isComputer(event.ship.owner)),
  );
  const announced = events.some(
    ({ type }) => type === 'reminded' || type === 'battle-over' || type === 'scenario-over',
  );
  if (!stops || choices.length > 0 || before.stopAsked || announced || isLastImpulse(game.clock.now))
    return { choices, onlyForComputers: false };
  return all.length > 0 ? { choices, onlyForComputers: ticksIntoTurn(game.clock.now) > 0 } : undefined;
}

/** Plays a map a `step` at a time, until someone has a choice or else to the end of the turn. */
export function* runMapClock(start: Game, step: ClockStep, until: 'stop' | 'turn', dice: Dice): LongTask<Played> {
  const events: TurnEvent[] = [];
  for (let before = start; ; ) {
    const played = advanceClock(before, step, dice);
    const stop = until === 'stop' ? stopAfter(before, played) : undefined;
    const last = stop !== undefined || ticksIntoTurn(played.game.clock.now) === 0;
    const happened = [...played.events, ...(stop?.choices ?? [])];
    // An impulse is named for its end, and a phase for its start.
    const { now } = (step === 'impulse' ? played.game : before).clock;
    if (happened.length > 0 && (!last || events.length > 0)) events.push({ type: 'step', clock: { now, step } });
    events.push(...happened);
    if (last) return { game: stop?.onlyForComputers ? withPeopleReady(played.game) : played.game, events };
    before = played.game;
    yield;
  }
}
