import { formatHex } from '../hex.js';
import type { News } from '../news.js';
import type { Seat } from '../seats.js';
import type { CampaignShip } from '../ship.js';
import { overtaken } from './draft.js';

/** A warpship under way, with the systemships in its racks. */
export interface Carrier {
  seat: Seat;
  ship: CampaignShip;
  cargo: Set<CampaignShip>;
}

function failed({ seat, ship }: Carrier, verb: string, systemship: CampaignShip | undefined, cause: string): News {
  const what = systemship?.name ?? 'its systemship';
  return overtaken(seat, `${ship.name} could not ${verb} ${what} at ${formatHex(ship.hex)}: ${cause}.`);
}

export function load(carrier: Carrier, systemship: CampaignShip | undefined): News {
  const { seat, ship, cargo } = carrier;
  const fail = (cause: string) => failed(carrier, 'pick up', systemship, cause);
  if (!systemship || systemship.warp) return fail('you no longer have it');
  if (systemship.aboard !== undefined) return fail('it was already in a rack');
  if (systemship.hex !== ship.hex) return fail('it was not there');
  if (cargo.size >= ship.now.racks) return fail('no working rack was free');
  systemship.aboard = ship.number;
  cargo.add(systemship);
  return { seat, type: 'loaded', ship: ship.name, cargo: systemship.name, hex: ship.hex };
}

export function unload(carrier: Carrier, systemship: CampaignShip | undefined, atStar: boolean): News {
  const { seat, ship, cargo } = carrier;
  if (!systemship || !cargo.has(systemship)) return failed(carrier, 'drop', systemship, 'it was not aboard');
  if (!atStar) return failed(carrier, 'drop', systemship, 'there is no star there');
  delete systemship.aboard;
  cargo.delete(systemship);
  return { seat, type: 'unloaded', ship: ship.name, cargo: systemship.name, hex: ship.hex };
}
