// A hex's star and the tags of its fleets, all of which stay inside it.
import type { MapFleet, MapStar } from '../../rules/warpwar/map-data.js';
import type { Canvas } from '../canvas.js';
import { type Frame, type Point, SPACE, through } from './grid.js';
import { drawHomeRing, drawStar, SEAT_COLOURS, starRadius } from './markers.js';

type Fleet = Omit<MapFleet, 'hex'>;

/** A strip of a hex, measured from its middle. A tag starts at `left`, or without that is centred. */
interface Strip {
  top: number;
  bottom: number;
  left?: number;
}

/** The share of a hex's width and height that is used, so that neighbours do not touch. */
const FILLED = 0.96;
/** In heights of a tag: its lettering, and the room at each end of that. */
const [LETTERING, PADDING] = [0.86, 0.16];
/** A name is cut rather than made smaller than this share of its usual size. */
const SMALLEST_NAME = 0.8;

/** A tag in a hex of this `pitch`, whose edges cut off its corners. It is hollow for an old sighting. */
export function drawTag(canvas: Canvas, fleet: Fleet, at: Point, pitch: number, { top, bottom, left }: Strip): void {
  const { colour, letters } = SEAT_COLOURS[fleet.side];
  const [fill, ink] = fleet.seen === undefined ? [colour, SPACE.unexplored] : [SPACE.unexplored, colour];
  const reach = (down: number): number => (FILLED * 2 * pitch) / 3 - Math.abs(down) / Math.sqrt(3);
  const [height, middle] = [bottom - top, (top + bottom) / 2];
  const end = reach(Math.abs(middle) + 0.3 * height);
  const room = end - (left ?? -end) - PADDING * height;
  const text = fleet.name ?? `${letters}${fleet.ships}`;
  const usual = { size: LETTERING * height, bold: true };
  const natural = canvas.measure(text, usual);
  const size = usual.size * Math.min(1, Math.max(room / natural, fleet.name ? SMALLEST_NAME : 0));
  const half = Math.min(natural, room) / 2 + PADDING * height;
  const centre = left === undefined ? 0 : left + half;
  const side = (way: number): Point[] =>
    [top, Math.max(top, Math.min(bottom, 0)), bottom].map((down) => ({
      x: at.x + way * Math.min(reach(down), way * centre + half),
      y: at.y + down,
    }));
  canvas.shape(`${through([...side(1), ...side(-1).reverse()])}Z`, { fill, stroke: ink, width: height * 0.06 });
  const style = { size, colour: ink, bold: true, align: 'center', ...(fleet.name && { width: room * 1.03 }) } as const;
  canvas.write(text, at.x + centre, at.y + middle + size * 0.36, style);
}

/** `count` strips, one under another, that share the room from `top` to `bottom`. */
function strips(count: number, top: number, bottom: number, left?: number): Strip[] {
  const height = (bottom - top) / count;
  return Array.from({ length: count }, (_, at) => ({ top: top + at * height, bottom: top + (at + 1) * height, left }));
}

interface Layout {
  /** The star's place from the hex's middle, and the size of its lettering. */
  star: Point & { size: number };
  tags: Strip[];
}

/** A numbered hex has its number above and its figures below, so the tags go beside the star. */
function sideBySide({ rise, size }: Frame, star: MapStar | undefined, count: number): Layout {
  const radius = star ? starRadius(star, size) : 0;
  const x = count > 0 ? ((radius - (FILLED * rise) / 2) * 2) / Math.sqrt(3) : 0;
  const half = Math.min(0.55 * size * count, 0.23 * rise);
  return { star: { x, y: 0, size }, tags: strips(count, -half, half, star && x + radius * 1.05) };
}

/** In a small hex the tags go under the star. */
function stacked({ rise, size }: Frame, star: MapStar | undefined, count: number): Layout {
  const edge = (FILLED * rise) / 2;
  const radius = count > 0 ? 0.55 * edge : edge;
  const fitted = Math.min(size * 1.1, radius / starRadius(count > 0 ? {} : (star ?? {}), 1));
  const half = Math.min(0.58 * size * count, edge);
  return {
    star: { x: 0, y: radius - edge, size: fitted },
    tags: star ? strips(count, 0.02 * edge, edge) : strips(count, -half, half),
  };
}

/** A lone ship's tag is its name, in a hex that has room for one. */
export function drawContents(
  canvas: Canvas,
  frame: Frame,
  at: Point,
  star: MapStar | undefined,
  fleets: Fleet[],
): void {
  const layout = (frame.numbered ? sideBySide : stacked)(frame, star, fleets.length);
  // A ring round a star that has shrunk to make room would be too small to see, so it goes round the tags as well.
  const ringed = star?.home && !frame.numbered && fleets.length > 0;
  if (ringed) drawHomeRing(canvas, at, frame.rise / 2 / starRadius(star, 1));
  if (star)
    drawStar(
      canvas,
      ringed ? { ...star, home: undefined } : star,
      { x: at.x + layout.star.x, y: at.y + layout.star.y },
      layout.star.size,
    );
  for (const [place, strip] of layout.tags.entries()) {
    const fleet = fleets[place];
    if (fleet) drawTag(canvas, frame.numbered ? fleet : { ...fleet, name: undefined }, at, frame.pitch, strip);
  }
}
