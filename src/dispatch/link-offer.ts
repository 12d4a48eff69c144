import { RefusalWith } from '../command/action.js';
import { wordLinkOffer } from '../command/link-offer.js';
import { ShipName } from '../command/options.js';
import type { Origin } from '../command/request.js';
import { fits } from '../command/ships.js';
import type { Game } from '../rules/core/game.js';
import { findShip } from '../rules/core/names.js';
import { Refusal } from '../rules/core/refusal.js';
import type { Ship } from '../rules/core/ship.js';
import { Links, type TableInPlay } from '../table/links.js';
import type { Tables } from '../table/tables.js';
import type { ParsedCall } from './parse.js';

/** A ship that the call names, or would default to, which `there` has and `here` lacks. */
function shipElsewhere({ action, values }: ParsedCall, here: Game, there: Game): Ship | undefined {
  return Object.entries(action.options)
    .map(([name, { ship: rule }]) => {
      const value = values[name];
      if (value instanceof ShipName) return findShip(here, value.typed) ? undefined : findShip(there, value.typed);
      return rule?.orOwn && here.ships.length === 0 ? there.ships.find((ship) => fits(ship, rule)) : undefined;
    })
    .find(Boolean);
}

/** Adds the way to a ship that a thread asked for and its channel has. */
export async function withLinkOffer(
  tables: Tables,
  origin: Origin,
  { table }: TableInPlay,
  parsed: ParsedCall,
  refusal: Refusal,
): Promise<Refusal> {
  const offer = await new Links(tables, table, origin).offer();
  const ship = offer && shipElsewhere(parsed, table.game, offer.game);
  if (!ship) return refusal;
  const { text, buttons } = wordLinkOffer(offer);
  const others = refusal instanceof RefusalWith ? refusal.buttons : [];
  return new RefusalWith(
    new Refusal(refusal.reason, `${ship.name} is in this thread's channel. ${text}`),
    offer.may ? [...buttons, ...others.map((button) => ({ ...button, style: undefined }))] : others,
  );
}
