import type { Action } from '../command/action.js';
import type { ShipUse, Suggest, SuggestContext } from '../command/options.js';
import type { Suggestion } from '../command/reply.js';
import { fits, ownShips } from '../command/ships.js';
import { isPlayedBy } from '../rules/core/crew.js';
import { findShip } from '../rules/core/names.js';
import type { Ship } from '../rules/core/ship.js';
import { matching } from '../rules/core/spelling.js';
import { mayAct } from '../table/permissions.js';

/** The ships that fit, less any named in another option, with the player's own first where it matters. */
function suggestShips(
  action: Action,
  focused: string,
  rule: ShipUse,
  { game, player, options }: SuggestContext,
): Suggestion[] {
  const others = Object.entries(action.options).flatMap(([name, option]) =>
    option.ship && name !== focused ? (findShip(game, options[name] ?? '') ?? []) : [],
  );
  const anyones = rule.use === 'look' || rule.use === 'record';
  const usual = game.ships.some(({ kind }) => kind === rule.usualKind)
    ? (others[0]?.kind ?? rule.usualKind)
    : undefined;
  const ships = game.ships
    .filter((ship) => fits(ship, { kind: usual, ...rule }) && !others.includes(ship))
    .filter((ship) => anyones || isPlayedBy(ship, player.id) || mayAct(game, player, ship))
    .toSorted((a, b) => (anyones ? 0 : Number(isPlayedBy(b, player.id)) - Number(isPlayedBy(a, player.id))));
  return matching(options[focused] ?? '', ships, ({ name }) => name).map(({ name }) => ({ label: name, value: name }));
}

function ownShipOf(action: Action, { game, player, options }: SuggestContext): Ship | undefined {
  if (options.ship) return findShip(game, options.ship);
  const rule = action.options.ship?.ship;
  const ships = rule?.orOwn ? ownShips(game, player, rule, []) : [];
  return ships.length === 1 ? ships[0] : undefined;
}

export function suggestionsFor(action: Action, focused: string, context: SuggestContext): ReturnType<Suggest> {
  const option = Object.hasOwn(action.options, focused) ? action.options[focused] : undefined;
  if (option?.ship) return suggestShips(action, focused, option.ship, context);
  return (
    option?.suggest?.(context.options[focused] ?? '', { ...context, ownShip: () => ownShipOf(action, context) }) ?? []
  );
}
