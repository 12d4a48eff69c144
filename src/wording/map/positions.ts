import { hexName, type Placement } from '../../rules/core/hex.js';
import type { Marker } from '../../rules/map/state.js';
import type { Starship } from '../../rules/starships/starship.js';
import { dotted, nameOf, plain } from '../shared/text.js';

export function positionText({ hex, facing }: Placement): string {
  return dotted(hexName(hex), facing);
}

/** Why a ship is out of play, if it is. */
export function fateOf({ stats, prize, position }: Starship): string | undefined {
  if (stats.destroyed) return 'destroyed';
  if (position?.left) return 'left the battle';
  return prize ? 'captured' : undefined;
}

/** As plain text, for a picture's description. */
export function shipFacts(ship: Starship): string {
  return dotted(ship.name, ship.position && positionText(ship.position), ship.side, fateOf(ship));
}

export function shipLine(ship: Starship): string {
  const { position, side } = ship;
  return dotted(nameOf(ship), position && positionText(position), side && plain(side), fateOf(ship));
}

export function markerLine(marker: Marker): string {
  return dotted(nameOf(marker), hexName(marker.hex), marker.kind);
}
