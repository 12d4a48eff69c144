import { pointAlong } from '../../rules/map/open-geometry.js';
import { TERRAIN_BASE } from '../../rules/map/open-state.js';
import { squareAround, type View, viewOf } from '../battle/view.js';
import type { Point } from '../hex-map/grid.js';
import type { TablePicture, TableShip } from '../picture.js';

/** A table of up to 60 inches across is shown whole. */
const FRAMING = { padding: 24, mostScale: 14, roomyScale: 5.3 };
/** A close view reaches this many inches each way, which is a fighter's long range. */
const CLOSE_REACH = 12;
/** Inches kept round each ship where a larger table is shown in part. */
const SURROUNDINGS = 6;

function arcEnds(ship: TableShip): Point[] {
  return ship.arcs.flatMap(({ from, degrees, bands }) =>
    [0, 0.5, 1].map((share) => pointAlong(ship, ship.heading + from + share * degrees, bands.at(-1) ?? 0)),
  );
}

export function viewFor({ ships, markers, shots, size, centre }: TablePicture): View {
  if (centre) return viewOf({ needed: squareAround(centre, CLOSE_REACH) }, FRAMING);
  const corners = [
    { x: 0, y: 0 },
    { x: size.width, y: size.height },
  ];
  const whole = viewOf({ needed: [...corners, ...ships] }, FRAMING);
  const wanted = [ships.filter(({ out }) => !out), ships].find(({ length }) => length > 0);
  if (!wanted || whole.scale >= FRAMING.roomyScale) return whole;
  const extras = [
    ...shots.flatMap(({ from, to }) => [from, to]),
    ...ships.flatMap((ship) => [ship, ...ship.track, ...arcEnds(ship)]),
    ...markers.flatMap(({ at }) => squareAround(at, TERRAIN_BASE / 2)),
  ];
  return viewOf({ needed: wanted.flatMap((ship) => squareAround(ship, SURROUNDINGS)), extras }, FRAMING);
}
