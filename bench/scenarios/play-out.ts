import type { PanelUi } from '../../src/command/panel-ui.js';
import { DiceStream } from '../../src/fairness/dice-stream.js';
import { followAdvice, isDone, nextStep, playOn, viewsOf } from '../../src/rules/core/captains.js';
import { computerFor } from '../../src/rules/core/computer.js';
import type { Game, TurnEvent } from '../../src/rules/core/game.js';
import { runToEnd } from '../../src/rules/core/long-task.js';
import { isOver } from '../../src/rules/core/scenario.js';
import type { Scenario } from '../../src/rules/core/scenario-state.js';
import { startScenario } from '../../src/rules/core/start-scenario.js';
import type { Tactics } from '../../src/rules/core/tactics.js';

export type Captain = Tactics['advise'];

export interface Result {
  /** 0 for the side that tapped, 1 for the computer's, and undefined in a draw. */
  winner: number | undefined;
  taps: number;
  /** The tap on which anyone first fired. */
  firstShot: number;
  game: Game;
  events: TurnEvent[];
}

const PLAYER = 'player';
const MOST_TAPS = 500;

/**
 * One seeded game, in which a player presses only the panel's primary button against the computer. `seat` is the
 * player's side, and `captain` stands in for the advice that they are given.
 */
export function playOut({ tactics }: PanelUi, scenario: Scenario, seed: number, seat = 0, captain?: Captain): Result {
  const dice = new DiceStream('0'.repeat(64), `${scenario.name} ${seed}`);
  const owners = scenario.sides.map((side, index) => (index === seat ? PLAYER : computerFor(side)));
  let ids = 100_000_000_000;
  const begun = startScenario(scenario, owners as [string, string], dice, () => `${++ids}`);
  let { game, events } = runToEnd(playOn(tactics, begun.game, dice));
  const advised = captain ? { ...tactics, advise: captain } : tactics;
  let [taps, firstShot] = [0, Number.POSITIVE_INFINITY];
  while (!isOver(game)) {
    const step = nextStep(advised, viewsOf(advised, game, PLAYER));
    if (++taps > MOST_TAPS || (!step && !isDone(advised, game, PLAYER)))
      throw new Error(`${scenario.name} ${seed} is stuck after ${taps} taps`);
    const tapped = followAdvice(advised, game, PLAYER, step, dice);
    const after = runToEnd(playOn(tactics, tapped.game, dice, step && !captain ? [PLAYER] : []));
    game = after.game;
    events = [...events, ...tapped.events, ...after.events];
    if ((game.map ?? game.openTable)?.shots) firstShot = Math.min(firstShot, taps);
  }
  const winner = game.scenario?.verdict?.winner;
  return {
    winner: winner === undefined ? undefined : Number(winner !== scenario.sides[seat]),
    taps,
    firstShot,
    game,
    events,
  };
}
