import type { Reply } from '../../command/reply.js';
import type { MapShip, TableShip } from '../../pictures/picture.js';
import { type Clock, turnAt } from '../../rules/core/clock.js';
import { type Game, shipsOf } from '../../rules/core/game.js';
import { groupBy } from '../../rules/core/group-by.js';
import { type Arc, hexName, type MapHex } from '../../rules/core/hex.js';
import type { Ship } from '../../rules/core/ship.js';
import { ROLES } from '../../rules/fighters/state.js';
import { COMPASS, compassPointOf } from '../../rules/fighters/terrain.js';
import type { OpenTable } from '../../rules/map/open-state.js';
import { positionOf } from '../../rules/map/positions.js';
import { sideKey } from '../../rules/map/sides.js';
import { KIND_ON_TABLE, spotOf } from '../../rules/map/spots.js';
import type { BattleMap } from '../../rules/map/state.js';
import { counted, dotted, paged, sentences } from '../shared/text.js';
import { clockText } from '../shared/turn.js';
import { gunArcsOf, gunArcText } from './gun-arcs.js';
import { shipFacts } from './positions.js';
import { pointText, poseText } from './spots.js';

export interface MapView {
  /** A close look at this ship, in place of a frame round them all. */
  around?: Ship | undefined;
  /** For a private reply only. `course` and `arcs` are for hexes: an open table shows the guns of each ship listed. */
  own?: { ship: Ship; course?: MapHex[]; arcs?: Arc[] }[] | undefined;
}

/** Discord takes 1,024 characters. */
const DESCRIPTION_LENGTH = 910;

/** A lone ship with no side needs no entry in the legend. */
function legendName([first, ...others]: readonly Ship[]): string | undefined {
  return first?.side ?? (others.length > 0 ? `with ${first?.name}` : undefined);
}

function descriptionOf(opening: string, facts: readonly string[]): string {
  const [shown = []] = paged(
    facts.map((fact) => `${fact}.`),
    DESCRIPTION_LENGTH - opening.length,
    facts.length,
  );
  const more = facts.length - shown.length;
  return [opening, ...shown, ...(more > 0 ? [`/map show lists ${more} more.`] : [])].join(' ');
}

/** As a turn opens, the moves just made are those of the turn before. */
function recentCorners<Place>({ now }: Clock, track: { turn: number; corners: Place[] } | undefined): Place[] {
  return track && track.turn >= turnAt(Math.max(0, now - 1)) ? track.corners : [];
}

function hexPicture(game: Game, map: BattleMap, { around, own = [] }: MapView): Reply['picture'] {
  const { clock } = game;
  const starships = shipsOf(game, 'starship');
  const sides = [...groupBy(starships, sideKey).values()];
  const ships = sides.flatMap((members, side) =>
    members.flatMap((ship): MapShip[] => {
      const position = positionOf(game, ship);
      if (!position) return [];
      const { hex, facing, track } = position;
      const { course = [], arcs = [] } = own.find((each) => each.ship.id === ship.id) ?? {};
      const out = ship.stats.destroyed ? 'wreck' : ship.prize && 'prize';
      return [
        { name: ship.name, side, hex, facing, track: recentCorners(clock, track), course, arcs, ...(out && { out }) },
      ];
    }),
  );
  const markers = map.markers.map(({ name, hex, kind }) => dotted(name, hexName(hex), kind));
  return {
    type: 'battle-map',
    name: 'map.png',
    description: descriptionOf('A hex map.', [
      ...starships.filter(({ position }) => position).map(shipFacts),
      ...markers,
    ]),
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

function tableShipFacts(ship: TableShip, side: string | undefined): string {
  const { name, out, energy, depth, arcs } = ship;
  const level = depth === 0 ? 'in flight' : depth !== undefined && `depth ${depth}`;
  const power = energy === 'emergency' ? 'on emergency power' : energy;
  return dotted(name, poseText(ship), side, out ? 'destroyed' : (power ?? level), ...arcs.map(gunArcText));
}

function tablePicture(game: Game, table: OpenTable, { around, own = [] }: MapView): Reply['picture'] {
  const { clock } = game;
  const { width, height, markers } = table;
  const sides = [...groupBy(shipsOf(game, KIND_ON_TABLE[table.game]), sideKey).values()];
  const ships = sides.flatMap((members, side) =>
    members.flatMap((ship): TableShip[] => {
      const spot = spotOf(game, ship);
      if (!spot) return [];
      const { destroyed } = ship.stats;
      return [
        {
          ...spot,
          name: ship.name,
          side,
          track: recentCorners(clock, spot.track),
          arcs: !destroyed && own.some((each) => each.ship.id === ship.id) ? gunArcsOf(game, ship) : [],
          ...(ship.kind === 'sub'
            ? { depth: ship.stats.depth }
            : { energy: ship.stats.blocks.left === 0 ? 'emergency' : ship.stats.energy }),
          ...(destroyed && { out: 'wreck' }),
        },
      ];
    }),
  );
  const dogfight = table.game === 'fighters' ? game.dogfight : undefined;
  const roles = dogfight ? ROLES.map((role) => dogfight[role]) : [];
  const entries = roles.flatMap(({ side: name, edge }) => {
    const side = sides.findIndex(([first]) => first?.side === name);
    return edge && side >= 0 ? [{ name, side, edge }] : [];
  });
  const drift = compassPointOf(dogfight?.drift);
  const shots = table.shots?.at === clock.now ? table.shots.lines : [];
  const hits = shots.filter(({ hit }) => hit).length;
  const opening = sentences(
    `An open table, ${width} by ${height} inches.`,
    ...entries.map(({ name, edge }) => `Entry edge of ${name}: ${edge}.`),
    drift && `Terrain drifts ${drift}.`,
    shots.length > 0 && `Just fired: ${counted(hits, 'hit')}, ${counted(shots.length - hits, 'miss', 'misses')}.`,
  );
  return {
    type: 'open-table',
    name: 'map.png',
    description: descriptionOf(opening, [
      ...ships.map((ship) => tableShipFacts(ship, sides[ship.side]?.[0]?.side)),
      ...markers.map(({ name, at, kind }) => dotted(name, pointText(at), kind)),
    ]),
    title: clockText(clock),
    subtitle: around
      ? `around ${around.name}`
      : dotted(counted(ships.length, KIND_ON_TABLE[table.game]), `${width} by ${height} inches`),
    size: { width, height },
    centre: around && spotOf(game, around),
    sides: sides.map(legendName),
    entries,
    drift: drift && COMPASS.indexOf(drift) * 45,
    ships,
    markers,
    shots,
  };
}

/** Of the hex map or the open table. Undefined with neither. */
export function mapPicture(game: Game, view: MapView = {}): Reply['picture'] {
  if (game.map) return hexPicture(game, game.map, view);
  return game.openTable && tablePicture(game, game.openTable, view);
}
