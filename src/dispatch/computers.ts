import type { Context, Outcome } from '../command/action.js';
import { type GameUi, panelUiOf } from '../command/game-ui.js';
import { runYielding } from '../command/run-yielding.js';
import { playOn, shipsAwaited, viewsOf } from '../rules/core/captains.js';
import { hasComputers, isComputer } from '../rules/core/computer.js';
import type { Game, Played } from '../rules/core/game.js';
import type { Tactics } from '../rules/core/tactics.js';
import type { Dice } from '../rules/dice/dice.js';
import { eitherMap } from '../rules/map/set-up.js';
import { lines } from '../wording/shared/text.js';
import { turnLines } from '../wording/shared/turn.js';

/** Undefined unless the computer has a ship on a map that it can play. */
function tacticsFor(games: readonly GameUi[], game: Game): Tactics | undefined {
  return hasComputers(game) ? panelUiOf(games, game)?.tactics : undefined;
}

/** The computers play until a person has something to do. The game is the same object if they had nothing to do. */
export async function playComputers(games: readonly GameUi[], game: Game, dice: Dice): Promise<Played> {
  const tactics = tacticsFor(games, game);
  return tactics ? runYielding(playOn(tactics, game, dice)) : { game, events: [] };
}

/** Nobody has begun to play, so a GM may still be placing and fitting out the ships. */
export function isBeingSetUp(game: Game): boolean {
  const begun = game.clock.now > 0 || game.ready.length > 0 || game.gmReady || eitherMap(game)?.underWay;
  return !game.scenario && !begun;
}

export function waitsForComputer(games: readonly GameUi[], game: Game, user: string | undefined): boolean {
  const tactics = tacticsFor(games, game);
  return !!tactics && shipsAwaited(tactics, viewsOf(tactics, game, user)).some(({ owner }) => isComputer(owner));
}

/** Tells the channel and the journal what the computers did, whoever sees the action's own reply. */
export function withComputersTold(context: Context, outcome: Outcome, played: Played): Outcome {
  const { games, catalog } = context;
  const line = lines(outcome.change?.line, ...turnLines(games, played.events)) || 'The computer gave its orders.';
  return {
    ...outcome,
    change: { ...outcome.change, game: played.game, line },
    notices: [...(outcome.notices ?? []), ...catalog.announce(context, played.game, played.events)],
  };
}
