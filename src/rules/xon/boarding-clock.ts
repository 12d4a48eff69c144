import { nextBoundary, TICKS } from '../core/clock.js';
import type { Game, Played } from '../core/game.js';
import type { Ship } from '../core/ship.js';
import type { Dice } from '../dice/dice.js';
import { phasesToWait } from './beaming.js';
import {
  type CutShort,
  cutShortEvent,
  type Fight,
  fight,
  type Matchup,
  matchupOf,
  oddsOf,
  withoutBoarding,
} from './boarding.js';
import { isDeadlocked, type SecurityRatings } from './melee.js';
import { xonSetting } from './settings.js';

export interface OpenBoarding {
  type: 'boarding';
  ships: Ship[];
  matchup: Matchup;
  odds: SecurityRatings;
  phasesToWait: number;
}

export type BoardingEvent = Fight | CutShort | { type: 'beamed-out'; matchup: Matchup };

export function boardingsDue(game: Game): OpenBoarding[] {
  return game.boardings.map((boarding) => {
    const matchup = matchupOf(game, boarding);
    return {
      type: 'boarding',
      ships: [matchup.attacker, matchup.defender],
      matchup,
      odds: oddsOf(game, matchup),
      phasesToWait: phasesToWait(game, boarding),
    };
  });
}

/** One round of each timed boarding, at the moment on the game's clock. */
function fightPhase(start: Game, dice: Dice): Played<BoardingEvent> {
  let game = start;
  const events: BoardingEvent[] = [];
  for (const { id } of start.boardings) {
    const boarding = game.boardings.find((each) => each.id === id);
    if (!boarding?.timed || boarding.stage === 'held' || boarding.stage === 'repelled') continue;
    if (phasesToWait(game, boarding) > 0) continue;
    if (isDeadlocked(matchupOf(game, boarding).ratings, xonSetting(game.settings, 'xon.standoff'))) continue;
    const fought = fight(game, boarding, 1, dice);
    game = fought.game;
    events.push(fought.fight, ...fought.cutShort);
  }
  return { game, events };
}

/** Beaten boarders whose fate nobody chose have beamed out. Then each phase that begins by `to` opens with its rounds. */
export function advanceBoardings(start: Game, to: number, dice: Dice): Played<BoardingEvent> {
  const beaten = start.boardings.filter(({ stage }) => stage === 'repelled');
  const events: BoardingEvent[] = beaten.map((boarding) => ({
    type: 'beamed-out',
    matchup: matchupOf(start, boarding),
  }));
  let game = beaten.reduce(withoutBoarding, start);
  for (let now = nextBoundary(start.clock.now, 'phase'); now <= to; now += TICKS.phase) {
    const phase = fightPhase({ ...game, clock: { ...game.clock, now } }, dice);
    game = { ...phase.game, clock: start.clock };
    events.push(...phase.events);
  }
  return { game, events };
}

/** `before` still holds the ship, so that the events can name it. */
export function endBoardingsOf(game: Game, gone: Ship, before: Game): Played<BoardingEvent> {
  const ended = game.boardings.filter(({ attacker, defender }) => attacker === gone.id || defender === gone.id);
  const events = ended.map((boarding) => {
    const event = cutShortEvent(before, boarding);
    return { ...event, freed: event.freed && boarding.defender !== gone.id };
  });
  return { game: ended.reduce(withoutBoarding, game), events };
}
