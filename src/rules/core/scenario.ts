import { GAMES } from '../games.js';
import { eitherMap } from '../map/set-up.js';
import { inPlayOnTable, shipsInPlay } from '../map/sides.js';
import { TICKS } from './clock.js';
import type { Game, Played } from './game.js';
import type { Referee, Timekeeper } from './game-rules.js';
import type { ScenarioState, Verdict } from './scenario-state.js';

export interface ScenarioOver {
  type: 'scenario-over';
  scenario: ScenarioState;
  verdict: Verdict;
  /** The percentage of its starting strength that each side has. */
  left: number[];
}

declare module './game.js' {
  interface TurnEvents {
    scenario: ScenarioOver;
  }
}

function refereeOf({ ruleSet }: Game): Referee | undefined {
  return GAMES.find(({ name }) => name === ruleSet)?.referee;
}

export function strengthOf(game: Game, side: string): number {
  return refereeOf(game)?.strengthOf(game, side) ?? 0;
}

/** In whole percent, as the players are told it, so that two sides that look level are. */
export function strengthLeft(game: Game, { sides }: ScenarioState): number[] {
  return sides.map(({ name, strength }) => Math.round((100 * strengthOf(game, name)) / strength));
}

/** Whether the battle on the table has been decided. */
export function isOver(game: Game): boolean {
  if (game.scenario) return game.scenario.verdict !== undefined;
  return eitherMap(game)?.battle === 'over' || refereeOf(game)?.verdict?.(game) !== undefined;
}

function verdictAt(game: Game, scenario: ScenarioState, moment: number): Verdict | undefined {
  if (eitherMap(game)?.battle === 'over')
    return { winner: [...shipsInPlay(game), ...inPlayOnTable(game)][0]?.side, why: 'last-side' };
  const own = refereeOf(game)?.verdict?.(game);
  if (own || moment < scenario.turnLimit * TICKS.turn) return own;
  const [first = 0, second = 0] = strengthLeft(game, scenario);
  return { winner: first === second ? undefined : scenario.sides[first > second ? 0 : 1]?.name, why: 'turn-limit' };
}

export function endScenario(game: Game, scenario: ScenarioState, verdict: Verdict): Played<ScenarioOver> {
  // The map and the dogfight announce these two themselves.
  const announced = verdict.why === 'last-side' || verdict.why === 'force-broken';
  return {
    game: { ...game, scenario: { ...scenario, verdict } },
    events: announced ? [] : [{ type: 'scenario-over', scenario, verdict, left: strengthLeft(game, scenario) }],
  };
}

function judge(game: Game, moment: number): Played {
  const { scenario } = game;
  const verdict = scenario && !scenario.verdict && verdictAt(game, scenario, moment);
  return verdict ? endScenario(game, scenario, verdict) : { game, events: [] };
}

export const SCENARIO_TIMEKEEPER: Timekeeper = { advance: judge, afterChange: (game) => judge(game, game.clock.now) };
