import { isPlayedBy } from '../rules/core/crew.js';
import type { Game } from '../rules/core/game.js';
import { Refusal } from '../rules/core/refusal.js';
import { type Added, addShips, type NewShips } from '../rules/core/roster.js';
import type { Ship } from '../rules/core/ship.js';
import type { Dice } from '../rules/dice/dice.js';
import type { Chart } from '../rules/weapons/chart.js';
import { withCopies, withoutUnusedCopies } from '../rules/weapons/table-charts.js';
import { mayAct, type Player, requireOutsideScenario } from '../table/permissions.js';
import { mention } from '../wording/shared/text.js';
import { type Context, RefusalWith } from './action.js';
import type { ShipUse } from './options.js';

export function fits(ship: Ship, { kind, orKind, use }: ShipUse): boolean {
  return (
    (!kind || ship.kind === kind || ship.kind === orKind) &&
    !(ship.stats.destroyed && (use === 'act' || use === 'record'))
  );
}

/** What the option takes, as in "starship or fighter". */
export function kindText({ kind, orKind }: ShipUse): string {
  return orKind ? `${kind} or ${orKind}` : (kind ?? 'ship');
}

const SHIPS_OFFERED = 10;

/** The player's own ships that fit, or else those that they may use, less any that another option names. */
export function ownShips(game: Game, player: Player, rule: ShipUse, named: readonly (Ship | undefined)[]): Ship[] {
  const fitting = game.ships.filter((ship) => fits(ship, { ...rule, use: 'act' }) && !named.includes(ship));
  const usable = fitting.filter((ship) => mayAct(game, player, ship));
  const own = usable.filter((ship) => isPlayedBy(ship, player.id));
  return [own, usable, rule.use === 'look' ? fitting : []].find(({ length }) => length > 0) ?? [];
}

/** The one candidate. With several it refuses, with a button that puts each in the option called `option`. */
export function onlyShip<S extends Ship>(
  candidates: readonly S[],
  kind: string,
  option: string,
  again: Context['again'],
): S {
  const [only] = candidates;
  if (!only)
    throw new Refusal(`You have no ${kind} in play here.`, 'Add one with /ship add, or ask a GM to assign you one.');
  if (candidates.length === 1) return only;
  throw new RefusalWith(
    new Refusal(`Which ${kind}? You have ${candidates.length} to choose from.`, `Name it with the ${option} option.`),
    candidates.slice(0, SHIPS_OFFERED).map(({ id, name }) => again(name, { [option]: id })),
  );
}

/** The part of a table that adding a ship can change. */
export interface TableState {
  game: Game;
  gms: readonly string[];
  player: Player;
}

export interface ShipsAdded extends TableState {
  added: Added[];
  /** Says so when the player has become the GM. */
  notices: string[];
}

/** The table as it is once the player adds ships. The first at a table that no GM has set up becomes its GM. */
export function withFirstGm({ game, gms, player }: TableState): Omit<ShipsAdded, 'game' | 'added'> {
  const first = player.gm ? gms.length === 0 && game.ships.length === 0 : player.mayBecomeGm;
  if (!first) return { gms, player, notices: [] };
  return {
    gms: [player.id],
    player: { ...player, gm: true },
    notices: [`${mention(player.id)} is now this table's GM.`],
  };
}

/** The table copies those of the `offered` charts that the new ships are the first to use. */
export function addShipsAs(
  seats: TableState,
  order: NewShips,
  dice: Dice,
  newId: () => string,
  offered: readonly Chart[] = [],
): ShipsAdded {
  requireOutsideScenario(seats.game, seats.player, 'add ships');
  const after = withFirstGm(seats);
  const owner = order.owner ?? (after.player.ownsNewShips ? after.player.id : undefined);
  const { game, added } = addShips(withCopies(seats.game, offered), { ...order, owner }, dice, newId);
  return { game: withoutUnusedCopies(game), added, ...after };
}
