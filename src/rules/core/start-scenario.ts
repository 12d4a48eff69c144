import type { Dice } from '../dice/dice.js';
import { GAMES } from '../games.js';
import type { Game, Played } from './game.js';
import { strengthOf } from './scenario.js';
import type { Scenario, ScenarioSide } from './scenario-state.js';
import { NEW_GAME } from './schema.js';
import { settleChange } from './turn.js';

/** A whole new game, with `owners` in the order of the scenario's sides. */
export function startScenario(
  scenario: Scenario,
  owners: readonly [string, string],
  dice: Dice,
  newId: () => string,
): Played {
  const { name, turnLimit } = scenario;
  const seats = scenario.sides.map((side, index) => ({ side, owner: owners[index] })) as [ScenarioSide, ScenarioSide];
  const { game, events } = scenario.setUp(NEW_GAME, seats, dice, newId);
  const sides = scenario.sides.map((side) => ({ name: side, strength: strengthOf(game, side) }));
  const settled = settleChange(NEW_GAME, { ...game, scenario: { name, turnLimit, sides } }, dice);
  return { game: settled.game, events: [...events, ...settled.events] };
}

/** A new scenario with the table's own charts, and its settings for all but the ships that the scenario is balanced for. */
export function withTableChoices(started: Game, table: Game): Game {
  const played = GAMES.filter(({ ships }) => started.ships.some(({ kind }) => kind === ships?.kind));
  const kept = Object.entries(table.settings).filter(
    ([name]) => !played.some((each) => name.startsWith(`${each.name}.`)),
  );
  const game = { ...started, settings: { ...Object.fromEntries(kept), ...started.settings } };
  const { charts = [] } = started;
  const own = (table.charts ?? []).filter(({ name, copied }) => !copied && charts.every((each) => each.name !== name));
  return own.length > 0 ? { ...game, charts: [...own, ...charts] } : game;
}
