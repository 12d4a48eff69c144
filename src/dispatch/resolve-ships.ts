import { RefusalWith } from '../command/action.js';
import { ShipName, type ShipUse } from '../command/options.js';
import type { Button, Call } from '../command/reply.js';
import type { Typed } from '../command/request.js';
import { fits, kindText, onlyShip, ownShips } from '../command/ships.js';
import type { Game } from '../rules/core/game.js';
import { findShip, isBareNumber, parseShipName } from '../rules/core/names.js';
import { oneOf, quote, Refusal } from '../rules/core/refusal.js';
import { ID_PATTERN, type Ship } from '../rules/core/ship.js';
import { nearest } from '../rules/core/spelling.js';
import { isStatName, type StatPair } from '../rules/core/stats.js';
import { type Player, requireAct, requireControl, requireEdit } from '../table/permissions.js';
import { type ParsedCall, parseInput, type Values } from './parse.js';

/** A ship option that was filled in, and the ship that it names if the table has one. */
export interface ShipArgument {
  option: string;
  typed: string;
  rule: ShipUse;
  ship: Ship | undefined;
}

/** The same call as a one-time button. Known ships go by id, which is short and outlasts a renaming. */
export function repeatButton(call: Call, ships: readonly ShipArgument[], label: string, changes: Typed): Button {
  const ids = ships.flatMap(({ option, ship }) => (ship ? [[option, ship.id]] : []));
  const options = { ...call.options, ...Object.fromEntries(ids), ...changes };
  return { label, action: call.action, options, add: call.add, anyway: call.anyway, once: true };
}

function unknownShips(
  game: Game,
  call: Call,
  ships: readonly ShipArgument[],
  missing: readonly ShipArgument[],
): Refusal {
  if (missing.some(({ typed }) => ID_PATTERN.test(typed))) {
    return new Refusal('That ship is no longer on this table.', '/ship list shows the ships that are.');
  }
  const guesses = missing.flatMap(({ option, typed, rule }) => {
    const candidates = game.ships.filter((ship) => fits(ship, rule)).map(({ name }) => name);
    return nearest(typed, candidates).map((name) => ({ option, name }));
  });
  const buttons = guesses.map(({ option, name }) =>
    repeatButton(call, ships, `Use ${name}`, { [option]: findShip(game, name)?.id }),
  );
  const addable = missing.every(({ typed, rule }) => rule.addAs && !isBareNumber(typed));
  if (addable) {
    for (const { typed } of missing) parseShipName(typed);
    buttons.unshift({ ...repeatButton(call, ships, 'Add and roll', {}), add: true, style: 'primary' });
  }
  const guess = guesses.length > 0 ? `Did you mean ${oneOf([...new Set(guesses.map(({ name }) => name))])}? ` : '';
  const addAs = addable && missing[0]?.rule.addAs;
  const refusal = new Refusal(
    `There is no ship called ${oneOf([...new Set(missing.map(({ typed }) => quote(typed)))])} on this table.`,
    `${guess}/ship add makes a new ship${addAs ? `, and Add and roll makes one of class ${addAs}` : ', and /ship list shows them all'}.`,
  );
  return new RefusalWith(refusal, buttons);
}

function checkUse(game: Game, player: Player, ship: Ship, { option, rule }: ShipArgument, looking: boolean): void {
  if (rule.kind && ship.kind !== rule.kind && ship.kind !== rule.orKind) {
    throw new Refusal(
      `${ship.name} is a ${ship.kind}, and the ${option} here must be a ${kindText(rule)}.`,
      `Name a ${kindText(rule)}: /ship list shows each ship's class.`,
    );
  }
  if (!fits(ship, rule))
    throw new Refusal(
      `${ship.name} is destroyed.`,
      '/ship repair brings it back, and /ship remove takes it off the table.',
    );
  if (looking) return;
  if (rule.use === 'act') requireAct(game, player, ship);
  if (rule.use === 'edit') (rule.duringPlay ? requireControl : requireEdit)(game, player, ship);
}

/** `Kestrel max warp=9` is first read as for Kestrel max. With no such ship, the last word of the name starts the key. */
export function withLongerKey(game: Game, parsed: ParsedCall): ParsedCall {
  const { call, action, values } = parsed;
  const { ship: typed = '', stats } = call.options;
  const [, name = '', word] = typed.match(/^(.*\S)\s+(\S+)$/) ?? [];
  const [pair] = (values.stats as StatPair[] | undefined) ?? [];
  if (!word || !pair || !isStatName(word + pair.key) || findShip(game, typed) || !findShip(game, name)) return parsed;
  const options = { ...call.options, ship: name, stats: `${word} ${stats}` };
  return { action, call: { ...call, options }, values: parseInput(action, options) };
}

/** Looks up each ship that the options name. A `[ship]` that was left out is the player's only one, or it asks which. */
export function resolveShips(game: Game, player: Player, { call, action, values }: ParsedCall): ShipArgument[] {
  const options = Object.entries(action.options).filter(([, { ship }]) => ship);
  const named = options.flatMap(([option, { ship: rule }]) => {
    const value = values[option];
    return rule && value instanceof ShipName
      ? [{ option, typed: value.typed, rule, ship: findShip(game, value.typed) }]
      : [];
  });
  const taken = named.map(({ ship }) => ship);
  return options.flatMap(([option, { ship: rule }]) => {
    if (!rule?.orOwn || values[option]) return named.filter((each) => each.option === option);
    const again = repeatButton.bind(undefined, call, named);
    const candidates = ownShips(game, player, rule, taken);
    const [same] = candidates.length === 0 ? ownShips(game, player, rule, []) : [];
    if (same)
      throw new Refusal(
        `${same.name} is your only ${kindText(rule)} here, and cannot be its own target.`,
        'Name another: /ship list shows them.',
      );
    const ship = onlyShip(candidates, candidates.length > 0 && rule.orKind ? 'ship' : kindText(rule), option, again);
    return { option, typed: ship.id, rule, ship };
  });
}

/** The options with each ship in place of its name, once it is known to exist, to fit, and to be the player's to use. */
export function authorisedInput(
  game: Game,
  player: Player,
  { call, values }: ParsedCall,
  ships: readonly ShipArgument[],
): Values {
  for (const argument of ships)
    if (argument.ship) checkUse(game, player, argument.ship, argument, values.preview === true);
  const missing = ships.filter(({ ship }) => !ship);
  if (missing.length > 0) throw unknownShips(game, call, ships, missing);
  return { ...values, ...Object.fromEntries(ships.map(({ option, ship }) => [option, ship])) };
}
