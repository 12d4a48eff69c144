import { TICKS } from '../core/clock.js';
import { lose } from '../core/count.js';
import { type Game, shipById, withItem, withShips } from '../core/game.js';
import { type Ship, withStats } from '../core/ship.js';
import type { Dice } from '../dice/dice.js';
import type { Starship } from '../starships/starship.js';
import { outOfChase } from './chase-state.js';
import { fightRounds, type MeleeRound, type MeleeSide, ROUND_LOSS, type SecurityRatings, winChances } from './melee.js';
import { xonSetting } from './settings.js';
import type { Boarding } from './state.js';

const ERA_BONUS = { tos: 0, movie: 2, tng: 4 };
export const RETALIATION_BONUS = 20;

/** A boarding with its ships and the ratings that its next round would use. */
export interface Matchup {
  boarding: Boarding;
  attacker: Starship;
  defender: Starship;
  /** The ship is taken, so its crew fights in place of its security team. */
  retaliation: boolean;
  eraBonus: SecurityRatings;
  ratings: SecurityRatings;
}

type Result = 'fighting' | 'repelled' | 'taken' | 'retaken' | 'prize';

export interface Fight {
  type: 'fight';
  before: Matchup;
  /** The chance that each side had of winning in the end, before these rounds. */
  odds: SecurityRatings;
  rounds: MeleeRound[];
  result: Result;
}

export function holdsShip({ stage }: Boarding): boolean {
  return stage === 'held' || stage === 'retaliation';
}

/** The ship whose boarders hold this one for now. A permanent capture changes the owner instead. */
export function captorOf(game: Game, ship: Ship): Starship | undefined {
  const boarding = game.boardings.find((each) => each.defender === ship.id && holdsShip(each));
  return boarding && shipById(game, boarding.attacker, 'starship');
}

export function matchupOf(game: Game, boarding: Boarding): Matchup {
  const attacker = shipById(game, boarding.attacker, 'starship');
  const defender = shipById(game, boarding.defender, 'starship');
  const retaliation = holdsShip(boarding);
  const mixedEras = xonSetting(game.settings, 'xon.era-bonus') && attacker.stats.era !== defender.stats.era;
  const eraBonus = {
    boarders: mixedEras ? ERA_BONUS[attacker.stats.era] : 0,
    defenders: mixedEras ? ERA_BONUS[defender.stats.era] : 0,
  };
  const ratings = {
    boarders: attacker.stats.security.left + eraBonus.boarders + (retaliation ? RETALIATION_BONUS : 0),
    defenders: defender.stats[retaliation ? 'crew-rating' : 'security'].left + eraBonus.defenders,
  };
  return { boarding, attacker, defender, retaliation, eraBonus, ratings };
}

export function oddsOf(game: Game, { ratings }: Matchup): SecurityRatings {
  return winChances(ratings, xonSetting(game.settings, 'xon.standoff'));
}

function withBoarding(game: Game, boarding: Boarding): Game {
  return { ...game, boardings: withItem(game.boardings, boarding) };
}

export function withoutBoarding(game: Game, boarding: Boarding): Game {
  return { ...game, boardings: game.boardings.filter(({ id }) => id !== boarding.id) };
}

/** The capture is permanent: the ship passes to the captor's owner and side. */
export function takeAsPrize(game: Game, boarding: Boarding): Game {
  const { attacker, defender } = matchupOf(game, boarding);
  return withShips(outOfChase(withoutBoarding(game, boarding), { ship: defender, fate: 'captured' }), {
    ...defender,
    owner: attacker.owner,
    side: attacker.side,
    prize: true,
  });
}

function applyLosses(game: Game, { attacker, defender, retaliation }: Matchup, rounds: MeleeRound[]): Game {
  const lost = (side: MeleeSide): number => ROUND_LOSS * rounds.filter(({ loser }) => loser === side).length;
  const stat = retaliation ? 'crew-rating' : 'security';
  return withShips(
    game,
    withStats(attacker, { security: lose(attacker.stats.security, lost('boarders')) }),
    withStats(defender, { [stat]: lose(defender.stats[stat], lost('defenders')) }),
  );
}

function resultOf({ retaliation }: Matchup, last: MeleeRound | undefined): Result {
  if (!last?.decisive) return 'fighting';
  if (last.loser === 'defenders') return retaliation ? 'prize' : 'taken';
  return retaliation ? 'retaken' : 'repelled';
}

function applyResult(game: Game, boarding: Boarding, result: Result): Game {
  switch (result) {
    case 'fighting':
      return withBoarding(game, { ...boarding, stage: holdsShip(boarding) ? 'retaliation' : 'fighting' });
    case 'repelled':
    case 'retaken':
      return withBoarding(game, { ...boarding, stage: 'repelled' });
    case 'taken':
      return withBoarding(game, { ...boarding, stage: 'held', until: game.clock.now + TICKS.turn });
    case 'prize':
      return takeAsPrize(game, boarding);
  }
}

/** Boardings that a capture leaves with nothing to do: rival parties on that ship, and its own party elsewhere. */
export interface CutShort {
  type: 'cut-short';
  attacker: Ship;
  defender: Ship;
  /** The defender had been taken, and is now free. */
  freed: boolean;
}

function cutShortBy(game: Game, capture: Boarding): Boarding[] {
  return game.boardings.filter(
    (each) => each.id !== capture.id && [each.attacker, each.defender].includes(capture.defender),
  );
}

/** Fights up to `limit` rounds, as a retaliation if the ship is held. */
export function fight(
  game: Game,
  boarding: Boarding,
  limit: number,
  dice: Dice,
): { game: Game; fight: Fight; cutShort: CutShort[] } {
  const before = matchupOf(game, boarding);
  const rounds = fightRounds(before.ratings, xonSetting(game.settings, 'xon.standoff'), limit, dice);
  const result = resultOf(before, rounds.at(-1));
  const fought = { ...boarding, rounds: boarding.rounds + rounds.length, until: undefined };
  const ended = result === 'taken' ? cutShortBy(game, boarding) : [];
  return {
    game: ended.reduce(withoutBoarding, applyResult(applyLosses(game, before, rounds), fought, result)),
    fight: { type: 'fight', before, odds: oddsOf(game, before), rounds, result },
    cutShort: ended.map((each) => cutShortEvent(game, each)),
  };
}

export function cutShortEvent(game: Game, boarding: Boarding): CutShort {
  const { attacker, defender, retaliation } = matchupOf(game, boarding);
  return { type: 'cut-short', attacker, defender, freed: retaliation };
}
