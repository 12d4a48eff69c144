import type { Dice } from '../dice/dice.js';
import { GAMES } from '../games.js';
import { type ClockStep, isLastImpulse, ticksIntoTurn } from './clock.js';
import type { Game, Played, TurnEvent } from './game.js';
import type { LongTask } from './long-task.js';
import { advanceClock } from './turn.js';

/** The choices that a step has opened, or undefined if the clock runs on. A game with no `stops` has one after each. */
function stopAfter(before: Game, { game, events }: Played): TurnEvent[] | undefined {
  const stops = GAMES.find(({ name }) => name === before.map?.game)?.stops;
  const choices = stops?.(before, game) ?? [];
  const announced = events.some(
    ({ type }) => type === 'reminded' || type === 'battle-over' || type === 'scenario-over',
  );
  return !stops || choices.length > 0 || before.stopAsked || announced || isLastImpulse(game.clock.now)
    ? choices
    : undefined;
}

/** Plays a map a `step` at a time, until someone has a choice or else to the end of the turn. */
export function* runMapClock(start: Game, step: ClockStep, until: 'stop' | 'turn', dice: Dice): LongTask<Played> {
  const events: TurnEvent[] = [];
  for (let before = start; ; ) {
    const played = advanceClock(before, step, dice);
    const choices = until === 'stop' ? stopAfter(before, played) : undefined;
    const last = choices !== undefined || ticksIntoTurn(played.game.clock.now) === 0;
    const happened = [...played.events, ...(choices ?? [])];
    // An impulse is named for its end, and a phase for its start.
    const { now } = (step === 'impulse' ? played.game : before).clock;
    if (happened.length > 0 && (!last || events.length > 0)) events.push({ type: 'step', clock: { now, step } });
    events.push(...happened);
    if (last) return { game: played.game, events };
    before = played.game;
    yield;
  }
}
