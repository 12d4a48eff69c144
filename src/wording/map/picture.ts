import type { Reply } from '../../command/reply.js';
import type { MapShip } from '../../pictures/picture.js';
import { turnAt } from '../../rules/core/clock.js';
import { type Game, shipsOf } from '../../rules/core/game.js';
import { groupBy } from '../../rules/core/group-by.js';
import { type Arc, hexName, type MapHex } from '../../rules/core/hex.js';
import type { Ship } from '../../rules/core/ship.js';
import { positionOf } from '../../rules/map/positions.js';
import { sideKey } from '../../rules/map/sides.js';
import type { Starship } from '../../rules/starships/starship.js';
import { counted, dotted, paged } from '../shared/text.js';
import { clockText } from '../shared/turn.js';
import { shipFacts } from './positions.js';

export interface MapView {
  /** A close look at this ship, in place of a frame round them all. */
  around?: Ship | undefined;
  /** For a private reply only. */
  own?: { ship: Ship; course: MapHex[]; arcs: Arc[] }[] | undefined;
}

/** Discord takes 1,024 characters. */
const DESCRIPTION_LENGTH = 900;

/** A lone ship with no side needs no entry in the legend. */
function legendName([first, ...others]: readonly Starship[]): string | undefined {
  return first?.side ?? (others.length > 0 ? `with ${first?.name}` : undefined);
}

function descriptionOf(facts: readonly string[]): string {
  const [shown = []] = paged(
    facts.map((fact) => `${fact}.`),
    DESCRIPTION_LENGTH,
    facts.length,
  );
  const more = facts.length - shown.length;
  return ['A hex map.', ...shown, ...(more > 0 ? [`/map show lists ${more} more.`] : [])].join(' ');
}

/** Undefined with no map. */
export function mapPicture(game: Game, { around, own = [] }: MapView = {}): Reply['picture'] {
  const { map, clock } = game;
  if (!map) return undefined;
  const starships = shipsOf(game, 'starship');
  const sides = [...groupBy(starships, sideKey).values()];
  const ships = sides.flatMap((members, side) =>
    members.flatMap((ship): MapShip[] => {
      const position = positionOf(game, ship);
      if (!position) return [];
      const { hex, facing, track } = position;
      const { course = [], arcs = [] } = own.find((each) => each.ship.id === ship.id) ?? {};
      // As a turn opens, the moves just made are those of the turn before.
      const recent = track && track.turn >= turnAt(Math.max(0, clock.now - 1));
      const out = ship.stats.destroyed ? 'wreck' : ship.prize && 'prize';
      return [
        { name: ship.name, side, hex, facing, track: recent ? track.corners : [], course, arcs, ...(out && { out }) },
      ];
    }),
  );
  const markers = map.markers.map(({ name, hex, kind }) => dotted(name, hexName(hex), kind));
  return {
    type: 'battle-map',
    name: 'map.png',
    description: descriptionOf([...starships.filter(({ position }) => position).map(shipFacts), ...markers]),
    title: clockText(clock),
    subtitle: around ? `around ${around.name}` : counted(ships.length, 'ship'),
    size: map.size,
    centre: around && positionOf(game, around)?.hex,
    sides: sides.map(legendName),
    ships,
    markers: map.markers,
    shots: map.shots?.at === clock.now ? map.shots.lines : [],
  };
}
