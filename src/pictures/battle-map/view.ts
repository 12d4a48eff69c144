import type { MapHex } from '../../rules/core/hex.js';
import { limitsOf, onCanvas, squareAround, type View, viewOf } from '../battle/view.js';
import { type Point, repeatingPitch } from '../hex-map/grid.js';
import type { BattlePicture } from '../picture.js';

export interface HexView extends View {
  /** From one row to the next, and from one column to the next. */
  rise: number;
  pitch: number;
}

const COLUMN_PITCH = Math.sqrt(3) / 2;
const FRAMING = { padding: 36, mostScale: 38, roomyScale: 16 };
/** A close view reaches this many hexes each way. */
const CLOSE_REACH = 8;

/** In rows. */
function placeOf({ column, row }: MapHex): Point {
  return { x: column * COLUMN_PITCH, y: row + (column % 2 === 0 ? 0.5 : 0) };
}

function framed({ ships, markers, shots, size, centre }: BattlePicture): View {
  if (centre) return viewOf({ needed: squareAround(placeOf(centre), CLOSE_REACH) }, FRAMING);
  const corners = size
    ? [
        { column: 1, row: 1 },
        { column: size.columns, row: size.rows },
      ]
    : [];
  const wanted = [ships.filter(({ out }) => !out), ships, markers].find(({ length }) => length > 0) ?? [];
  const needed = wanted.length > 0 ? wanted.map(({ hex }) => hex) : size ? corners : [{ column: 50, row: 50 }];
  const extras = [
    ...shots.flatMap(({ from, to }) => [from, to]),
    ...ships.flatMap(({ hex, course, track }) => [hex, ...course, ...track]),
    ...markers.map(({ hex }) => hex),
  ];
  return viewOf({ needed: needed.map(placeOf), extras: extras.map(placeOf), corners: corners.map(placeOf) }, FRAMING);
}

export function viewFor(picture: BattlePicture): HexView {
  const view = framed(picture);
  const pitch = repeatingPitch(view.scale * COLUMN_PITCH);
  const rise = pitch / COLUMN_PITCH;
  return { ...view, scale: rise, rise, pitch };
}

export function pointOf(view: View, hex: MapHex): Point {
  return onCanvas(view, placeOf(hex));
}

/** The first and last hexes that may show. */
export function cornersOf(view: View): [MapHex, MapHex] {
  const [first, last] = limitsOf(view);
  return [
    { column: Math.floor(first.x / COLUMN_PITCH), row: Math.floor(first.y - 0.5) },
    { column: Math.ceil(last.x / COLUMN_PITCH), row: Math.ceil(last.y) },
  ];
}
