import type { Game } from '../rules/game.js';
import { oneOf, quote, Refusal } from '../rules/refusal.js';
import { ID_PATTERN } from '../rules/ships/id.js';
import { findShip, isBareNumber, parseShipName } from '../rules/ships/names.js';
import type { Ship } from '../rules/ships/ship.js';
import { nearest } from '../rules/spelling.js';
import { type Player, requireAct, requireEdit, requireRepair } from '../table/permissions.js';
import { type Action, RefusalWith } from './action.js';
import type { Values } from './input.js';
import { ShipName, type ShipUse } from './options.js';
import type { Button, Call } from './reply.js';
import type { Typed } from './request.js';

/** A ship option that was filled in, and the ship that it names if the table has one. */
export interface Naming {
  option: string;
  typed: string;
  rule: ShipUse;
  ship: Ship | undefined;
}

export function namingsOf(game: Game, { options }: Action, values: Values): Naming[] {
  return Object.entries(options).flatMap(([option, { ship: rule }]) => {
    const value = values[option];
    return rule && value instanceof ShipName
      ? [{ option, typed: value.typed, rule, ship: findShip(game, value.typed) }]
      : [];
  });
}

export function fits(ship: Ship, { kind, use }: ShipUse): boolean {
  return (!kind || ship.kind === kind) && !(ship.stats.destroyed && (use === 'act' || use === 'record'));
}

/** The same call as a one-time button. Known ships go by id, which is short and outlasts a renaming. */
export function repeatButton(call: Call, namings: readonly Naming[], label: string, changes: Typed): Button {
  const ids = namings.flatMap(({ option, ship }) => (ship ? [[option, ship.id]] : []));
  const options = { ...call.options, ...Object.fromEntries(ids), ...changes };
  return { label, action: call.action, options, add: call.add, anyway: call.anyway, once: true };
}

function unknownShips(game: Game, call: Call, namings: readonly Naming[], missing: readonly Naming[]): Refusal {
  if (missing.some(({ typed }) => ID_PATTERN.test(typed))) {
    return new Refusal('That ship is no longer on this table.', '/ship list shows the ships that are.');
  }
  const guesses = missing.flatMap(({ option, typed, rule }) => {
    const candidates = game.ships.filter((ship) => fits(ship, rule)).map(({ name }) => name);
    return nearest(typed, candidates).map((name) => ({ option, name }));
  });
  const buttons = guesses.map(({ option, name }) =>
    repeatButton(call, namings, `Use ${name}`, { [option]: findShip(game, name)?.id }),
  );
  const addable = missing.every(({ typed, rule }) => rule.addAs && !isBareNumber(typed));
  if (addable) {
    for (const { typed } of missing) parseShipName(typed);
    buttons.unshift({ ...repeatButton(call, namings, 'Add and roll', {}), add: true, style: 'primary' });
  }
  const guess = guesses.length > 0 ? `Did you mean ${oneOf([...new Set(guesses.map(({ name }) => name))])}? ` : '';
  const addAs = addable && missing[0]?.rule.addAs;
  const refusal = new Refusal(
    `There is no ship called ${oneOf([...new Set(missing.map(({ typed }) => quote(typed)))])} on this table.`,
    `${guess}/ship add makes a new ship${addAs ? `, and Add and roll makes one of class ${addAs}` : ', and /ship list shows them all'}.`,
  );
  return new RefusalWith(refusal, buttons);
}

function checkUse(game: Game, player: Player, ship: Ship, { option, rule }: Naming, looking: boolean): void {
  if (rule.kind && ship.kind !== rule.kind) {
    throw new Refusal(
      `${ship.name} is a ${ship.kind}, and the ${option} here must be a ${rule.kind}.`,
      `Name a ${rule.kind}: /ship list shows each ship's class.`,
    );
  }
  if (!fits(ship, rule))
    throw new Refusal(
      `${ship.name} is destroyed.`,
      '/ship repair brings it back, and /ship remove takes it off the table.',
    );
  if (looking) return;
  if (rule.use === 'act') requireAct(game, player, ship);
  if (rule.use === 'edit') requireEdit(game, player, ship);
  if (rule.use === 'repair') requireRepair(game, player, ship);
}

/** Puts each named ship in place of its name, once it is known to exist, to fit, and to be the player's to use. */
export function withNamedShips(
  game: Game,
  player: Player,
  call: Call,
  namings: readonly Naming[],
  values: Values,
): Values {
  for (const naming of namings) {
    if (naming.ship) checkUse(game, player, naming.ship, naming, values.preview === true);
  }
  const missing = namings.filter(({ ship }) => !ship);
  if (missing.length > 0) throw unknownShips(game, call, namings, missing);
  return { ...values, ...Object.fromEntries(namings.map(({ option, ship }) => [option, ship])) };
}
