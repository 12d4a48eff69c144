import { LRUCache } from 'lru-cache';
import type { Context } from '../../src/command/action.js';
import type { PanelUi } from '../../src/command/panel-ui.js';
import type { NextStep } from '../../src/rules/core/captains.js';
import type { Move, ShipView } from '../../src/rules/core/tactics.js';
import { panelState } from './panel-state.js';

/** What a primary button holds: the revision that its panel showed, and its panel's stamp. */
interface AdviceButton {
  seen: number;
  stamp: string;
}

/** A stamp covers its ships' random ids and its moves' keys, so it cannot stand for other advice at another table. */
const OFFERED = new LRUCache<string, { ship: string; moves: Move[] }>({ max: 5000 });

function keyOf({ player }: Context, { seen, stamp }: AdviceButton): string {
  return `${player.id} ${seen} ${stamp}`;
}

export function rememberAdvice(context: Context, button: AdviceButton, { view, advice }: NextStep): void {
  OFFERED.set(keyOf(context, button), { ship: view.ship.id, moves: advice.moves });
}

/** Undefined if the button is out of date. The captain plans again only if the table has changed, or the bot has forgotten. */
export function advicePressed(
  context: Context,
  ui: PanelUi,
  views: readonly ShipView[],
  button: AdviceButton & { ship: string | undefined },
): NextStep | undefined {
  const offered = button.seen === context.tableReader.nextRevision - 1 && OFFERED.get(keyOf(context, button));
  const view = offered && views.find(({ ship }) => ship.id === offered.ship);
  if (view) return { view, advice: { moves: offered.moves, reason: undefined } };
  const { advised, stamp } = panelState(context, ui, context.game, button.ship);
  return stamp === button.stamp ? advised : undefined;
}
