import { RefusalWith } from '../command/action.js';
import { ShipName } from '../command/options.js';
import type { Button } from '../command/reply.js';
import { CONSOLE_PREFIX, type Origin } from '../command/request.js';
import { fits } from '../command/ships.js';
import type { Game } from '../rules/core/game.js';
import { findShip } from '../rules/core/names.js';
import { Refusal } from '../rules/core/refusal.js';
import type { Ship } from '../rules/core/ship.js';
import { readTableInPlay, type TableInPlay } from '../table/links.js';
import { isGm, playerAt } from '../table/permissions.js';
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

/** Adds the way to a ship that a thread asked for and its channel has. Whoever is in a thread can see its channel. */
export async function withLinkOffer(
  tables: Tables,
  origin: Origin,
  { table, member, linked }: TableInPlay,
  parsed: ParsedCall,
  refusal: Refusal,
): Promise<Refusal> {
  const parent = origin.parent ?? table.metadata.parent;
  if (linked || parent === undefined) return refusal;
  const there = await readTableInPlay(tables, { ...origin, table: parent, parent: undefined }).catch(() => undefined);
  const ship = there && there.table.id !== table.id && shipElsewhere(parsed, table.game, there.table.game);
  if (!ship) return refusal;
  const { gm, mayBecomeGm } = playerAt(member, table);
  const may = (gm || mayBecomeGm) && isGm(there.member, there.table.metadata.gms);
  const offer: Button = {
    label: "Play on the channel's table",
    action: 'table link',
    options: { channel: parent.replace(CONSOLE_PREFIX, '') },
    style: 'primary',
  };
  const others = refusal instanceof RefusalWith ? refusal.buttons : [];
  const fix = `${ship.name} is in this thread's channel. ${may ? 'Run' : 'Ask a GM to run'} /table link to play on that table here.`;
  return new RefusalWith(
    new Refusal(refusal.reason, fix),
    may ? [offer, ...others.map((button) => ({ ...button, style: undefined }))] : others,
  );
}
