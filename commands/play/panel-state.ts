import type { Context } from '../../src/command/action.js';
import type { PanelUi } from '../../src/command/panel-ui.js';
import { shortHash } from '../../src/command/short-hash.js';
import { hasAdvice, isGmToAct, type NextStep, nextStep, shipsAwaited, viewsOf } from '../../src/rules/core/captains.js';
import { isComputer } from '../../src/rules/core/computer.js';
import type { Game } from '../../src/rules/core/game.js';
import { playersAwaited, playersInPlay } from '../../src/rules/core/ready.js';
import { isOver } from '../../src/rules/core/scenario.js';
import type { ShipView } from '../../src/rules/core/tactics.js';
import { usersAwaited } from '../shared/turn/report.js';

/** Where one player stands in a game. */
export interface PanelState {
  ui: PanelUi;
  game: Game;
  /** Their own ships, and for a GM the unclaimed ones. */
  views: ShipView[];
  /** The ship whose choices are offered. */
  shown: ShipView | undefined;
  /** Ready waits for them, or they move the clock. */
  awaited: boolean;
  primary: 'advice' | 'ready' | 'wait';
  advised: (NextStep & { label: string; why: string }) | undefined;
  /** Another's ship has to act before they can be done. */
  held: boolean;
  /** Stands for the moment and for what the primary button does, so that a press can tell if either has changed. */
  stamp: string;
}

/** The people who can act now: those whom Ready waits for, less any who must wait for another's ship. */
export function peopleToAct(ui: PanelUi | undefined, game: Game, gms: readonly string[]): string[] {
  if (isOver(game)) return [];
  const people = usersAwaited(game, gms).filter((user) => !isComputer(user));
  if (!ui) return people;
  const { tactics } = ui;
  const free = people.filter((user) => {
    const views = viewsOf(tactics, game, playersInPlay(game).includes(user) ? user : undefined);
    return shipsAwaited(tactics, views).length === 0 || hasAdvice(tactics, views);
  });
  return free.length > 0 ? free : people;
}

export function viewsInHand({ player }: Context, { tactics }: PanelUi, game: Game): ShipView[] {
  return [...viewsOf(tactics, game, player.id), ...(player.gm ? viewsOf(tactics, game, undefined) : [])];
}

export function panelState(context: Context, ui: PanelUi, game: Game, shipId?: string): PanelState {
  const [{ player }, { tactics }] = [context, ui];
  const views = viewsInHand(context, ui, game);
  const chosen = views.find(({ ship }) => ship.id === shipId);
  const playing = !isOver(game);
  const awaited = playing && (playersAwaited(game).includes(player.id) || (player.gm && isGmToAct(game)));
  // A player who is ready has turned the advice down, unless all that holds up the game is a computer waiting for them.
  const advisable = awaited || (playing && playersAwaited(game).length > 0 && playersAwaited(game).every(isComputer));
  const inOrder = chosen ? [chosen, ...views.filter((view) => view !== chosen)] : views;
  const step = advisable ? nextStep(tactics, inOrder) : undefined;
  const advised = step && { ...step, ...ui.explain(step.view, step.advice) };
  const held = playing && shipsAwaited(tactics, views).length > 0;
  const primary = advised ? 'advice' : awaited && !held ? 'ready' : 'wait';
  const meaning = [player.id, game.clock.now, primary, step?.view.ship.id, advised?.label];
  const keys = [...views.map(({ ship }) => ship.id), ...(step?.advice.moves.map(({ key }) => key) ?? [])];
  const stamp = shortHash(JSON.stringify([meaning, keys]), 8);
  const shown = chosen ?? step?.view ?? views.find(({ ship }) => !ship.stats.destroyed) ?? views[0];
  return { ui, game, views, shown, awaited, primary, advised, held, stamp };
}
