import type { Game } from '../../rules/core/game.js';
import { ARCS, BASIC_ARCS, hexName, inArc, type MapHex, type Placement } from '../../rules/core/hex.js';
import type { Point } from '../../rules/map/open-geometry.js';
import type { TableMarker } from '../../rules/map/open-state.js';
import type { Sighting } from '../../rules/map/positions.js';
import type { Marker } from '../../rules/map/state.js';
import type { Starship } from '../../rules/starships/starship.js';
import { dotted, lines, nameOf, plain } from '../shared/text.js';
import { pointText } from './spots.js';

export function positionText({ hex, facing }: Placement): string {
  return dotted(hexName(hex), facing);
}

/** Why a ship is out of play, if it is. */
function fateOf({ stats, prize, position }: Starship): string | undefined {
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

export function markerLine(marker: Marker | TableMarker): string {
  return dotted(nameOf(marker), 'hex' in marker ? hexName(marker.hex) : pointText(marker.at), marker.kind);
}

export function rangeText(ship: Starship, target: Starship, { range, bearing, shields }: Sighting): string {
  const arcs = BASIC_ARCS.filter((arc) => inArc(arc, bearing));
  const wider = ARCS.filter((arc) => arc !== '360' && !BASIC_ARCS.includes(arc) && inArc(arc, bearing));
  return lines(
    `**Range ${range}** from ${nameOf(ship)} to ${nameOf(target)}`,
    bearing === undefined
      ? 'In the same hex, every arc bears.'
      : `In ${arcs.length > 1 ? 'arcs' : 'arc'} ${arcs.join(', ')}, and so in ${wider.join(', ')}.`,
    `A shot strikes ${shields.map((shield) => `shield ${shield}`).join(' or ')}${shields.length > 1 ? ', whichever is stronger' : ''}.`,
  );
}

const MOST_SHOTS_LISTED = 4;

/** The shots that the picture draws. */
export function shotsLine({ map, openTable, clock }: Game): string | undefined {
  const fired = (map ?? openTable)?.shots;
  if (fired?.at !== clock.now || fired.lines.length === 0) return undefined;
  const name = (place: MapHex | Point): string => ('column' in place ? hexName(place) : pointText(place));
  const shots = [
    ...new Set(fired.lines.map(({ from, to, hit }) => `${name(from)} ${hit ? 'hit' : 'missed'} ${name(to)}`)),
  ];
  const more = shots.length - MOST_SHOTS_LISTED;
  return `Just fired: ${shots.slice(0, MOST_SHOTS_LISTED).join('; ')}${more > 0 ? `; and ${more} more` : ''}.`;
}

export function lostWithMap({ map }: Game): string {
  return map ? 'their positions, courses and standing orders' : 'their positions';
}
