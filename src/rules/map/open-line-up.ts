import { type Game, withShips } from '../core/game.js';
import { tableSetting } from '../core/settings.js';
import {
  distanceBetween,
  headingTowards,
  isOnOpenTable,
  isWithin,
  nearestOnTable,
  type Point,
  type Pose,
  pointAlong,
  touchesSquareAt,
} from './open-geometry.js';
import { isTerrain } from './open-markers.js';
import { type OpenTable, TERRAIN_BASE } from './open-state.js';
import { inPlayOnTable, sideKey, type TableShip, tableShips } from './sides.js';
import { spotOf } from './spots.js';

const SHIP_SPACING = 3;
const REACH = Array.from({ length: 25 }, (_, index) => index - 12);
/** Places about a side's first ship, the best first: abreast of it, then in ranks behind, then ahead. */
const FORMATION = REACH.flatMap((aside) =>
  REACH.map((back) => ({ aside, back, cost: Math.abs(aside - 0.1) + 3.5 * Math.abs(back - 0.1) })),
).sort((a, b) => a.cost - b.cost);

/** Where sides come in, facing the middle: south, north, west and east, then the corners. */
function entries({ width, height }: OpenTable, margin: number): Pose[] {
  const [west, north] = [Math.min(margin, width / 4), Math.min(margin, height / 4)];
  const [east, south, middle] = [width - west, height - north, { x: width / 2, y: height / 2 }];
  return [
    { x: middle.x, y: south },
    { x: middle.x, y: north },
    { x: west, y: middle.y },
    { x: east, y: middle.y },
    { x: west, y: south },
    { x: east, y: north },
    { x: west, y: north },
    { x: east, y: south },
  ].map((point) => ({ ...point, heading: Math.round(headingTowards(point, middle)) % 360 }));
}

/** The first entry that is a third of the table from every ship, or else the one with the most room. */
function entryPose(table: OpenTable, margin: number, taken: readonly Point[]): Pose {
  const enough = Math.min(table.width, table.height) / 3;
  const room = (entry: Pose): number => Math.min(enough, ...taken.map((other) => distanceBetween(entry, other)));
  return entries(table, margin).reduce((best, each) => (room(each) > room(best) ? each : best));
}

/** Clear of ships and terrain. Ships share a place only once the table is full. */
function freePose(table: OpenTable, taken: readonly Point[], { x, y, heading }: Pose): Pose {
  const terrain = table.markers.filter(isTerrain);
  for (const { aside, back } of FORMATION) {
    const abreast = pointAlong({ x, y }, heading + 90, aside * SHIP_SPACING);
    const point = pointAlong(abreast, heading, -back * SHIP_SPACING);
    if (
      isOnOpenTable(table, point) &&
      taken.every((other) => isWithin(SHIP_SPACING, distanceBetween(point, other))) &&
      terrain.every(({ at }) => touchesSquareAt(point, point, at, TERRAIN_BASE) === undefined)
    )
      return { ...nearestOnTable(table, point), heading };
  }
  return { x, y, heading };
}

/** Gives a place to every ship that has none, unless it is a wreck, has yet to arrive or has left. */
export function lineUpOnTable(game: Game, table: OpenTable): { game: Game; placed: TableShip[] } {
  const origin = { x: 0, y: 0, heading: 0 };
  const newcomers = tableShips(game).filter(
    (ship) => !ship.spot && !ship.stats.destroyed && spotOf(game, { ...ship, spot: origin }),
  );
  if (newcomers.length === 0) return { game, placed: [] };
  const present = inPlayOnTable(game);
  const margin = tableSetting(game.settings, 'map-margin');
  const placed = newcomers.map((ship) => {
    const taken = present.map(({ spot }) => spot);
    const anchor = present.find((each) => sideKey(each) === sideKey(ship))?.spot ?? entryPose(table, margin, taken);
    const arrived = { ...ship, spot: freePose(table, taken, anchor) };
    present.push(arrived);
    return arrived;
  });
  return { game: withShips(game, ...placed), placed };
}
