import type { Game } from '../rules/game.js';
import { Refusal } from '../rules/refusal.js';
import type { Ship } from '../rules/ships/ship.js';
import { mayAct, type Player } from '../table/permissions.js';
import { type Action, type Context, RefusalWith } from './action.js';
import type { Values } from './input.js';
import { fits, namingsOf, repeatButton } from './named-ships.js';
import { ShipName, type ShipUse } from './options.js';
import type { Call } from './reply.js';

const SHIPS_OFFERED = 10;

/** The player's own ships that fit, or else those that they may use, less any that another option names. */
export function ownShips(game: Game, player: Player, rule: ShipUse, named: readonly (Ship | undefined)[]): Ship[] {
  const fitting = game.ships.filter((ship) => fits(ship, { ...rule, use: 'act' }) && !named.includes(ship));
  const usable = fitting.filter((ship) => mayAct(game, player, ship));
  const own = usable.filter(({ owner }) => owner === player.id);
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

/** Fills in a `[ship]` that was left out, or asks which is meant. */
export function withOwnShip(game: Game, player: Player, call: Call, action: Action, values: Values): Values {
  const [name, option] = Object.entries(action.options).find(([key, { ship }]) => ship?.orOwn && !values[key]) ?? [];
  if (!name || !option?.ship) return values;
  const namings = namingsOf(game, action, values);
  const candidates = ownShips(
    game,
    player,
    option.ship,
    namings.map(({ ship }) => ship),
  );
  const only = onlyShip(candidates, option.ship.kind ?? 'ship', name, repeatButton.bind(undefined, call, namings));
  return { ...values, [name]: new ShipName(only.id) };
}
