import type { Marker } from '../../rules/map/state.js';
import { type Canvas, COLOURS } from '../canvas.js';
import { type Point, run, SPACE, through } from '../hex-map/grid.js';
import { circle, corners, SEAT_COLOURS } from '../hex-map/markers.js';
import type { PicturedShip } from '../picture.js';

// Colour is never the only sign: each side has a shape, and each kind of line its own dashes.

const SIDE_COLOURS = (['blue', 'red', 'green', 'gold', 'violet', 'teal', 'pink'] as const).map(
  (seat) => SEAT_COLOURS[seat].colour,
);
/** A side that is named for a colour would mislead in any other. */
export function sideColours(names: readonly (string | undefined)[]): string[] {
  const named = names.map(
    (name) =>
      Object.entries(SEAT_COLOURS)
        .slice(0, 8)
        .find(([seat]) => name?.toLowerCase().split(' ').includes(seat))?.[1].colour,
  );
  const free = SIDE_COLOURS.filter((colour) => !named.includes(colour));
  const dealt = free.length > 0 ? free : SIDE_COLOURS;
  let next = 0;
  return named.map((colour) => colour ?? (dealt[next++ % dealt.length] as string));
}

export const WRECK_COLOUR = '#8591ad';
export const MARKER_COLOUR = '#d8c9a3';

export const LINES = {
  track: { width: 1.5 },
  course: { stroke: COLOURS.text, width: 1.8, dash: [5, 3] },
  hit: { stroke: COLOURS.warm, width: 2.4 },
  miss: { stroke: COLOURS.warm, width: 1.2, dash: [1.5, 3] },
};

function points(count: number, outer: number, inner: number): number[] {
  return run(0, 2 * count).map((corner) => (corner % 2 === 0 ? outer : inner));
}

const SHAPES: readonly ((at: Point, radius: number) => string)[] = [
  (at, radius) => circle(at, radius * 0.95),
  (at, radius) => corners(at, points(4, radius * 0.85, radius * 1.2)),
  (at, radius) => corners(at, points(2, radius * 1.15, radius * 1.15)),
  (at, radius) => corners(at, points(5, radius * 1.2, radius * 0.6)),
];

/** Once the shapes run out, they come round again hollow. */
export function drawSideShape(canvas: Canvas, side: number, colour: string, at: Point, radius: number): void {
  const outline = SHAPES[side % SHAPES.length]?.(at, radius) ?? '';
  const hollow = Math.floor(side / SHAPES.length) % 2 === 1;
  canvas.shape(
    outline,
    hollow
      ? { fill: SPACE.unexplored, stroke: colour, width: radius / 4 }
      : { fill: colour, stroke: SPACE.unexplored, width: 0.6 },
  );
}

/** `degrees` clockwise from up. */
export function towards({ x, y }: Point, degrees: number, reach: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return { x: x + reach * Math.sin(angle), y: y - reach * Math.cos(angle) };
}

export interface Piece extends PicturedShip {
  /** On the canvas. */
  at: Point;
  heading: number;
}

/** How far a ship's pointer reaches, in radii. */
export const POINTER_REACH = 2.2;

export function drawShip(
  canvas: Canvas,
  { side, heading, out }: Piece,
  colour: string,
  at: Point,
  radius: number,
): void {
  if (out === 'wreck') {
    const strokes = [45, 135].map((degrees) => through([towards(at, degrees, radius), towards(at, degrees, -radius)]));
    canvas.shape(strokes.join(''), { stroke: WRECK_COLOUR, width: radius / 3 });
    return;
  }
  const pointer = [
    towards(at, heading, radius * POINTER_REACH),
    towards(at, heading + 45, radius * 0.9),
    at,
    towards(at, heading - 45, radius * 0.9),
  ];
  canvas.shape(`${through(pointer)}Z`, { fill: COLOURS.text });
  drawSideShape(canvas, side, out ? WRECK_COLOUR : colour, at, radius);
}

export function rock(at: Point, radius: number): string {
  return corners(
    at,
    [1, 0.6, 0.95, 0.8, 1, 0.55, 0.9, 1, 0.7].map((share) => share * radius),
  );
}

export function drawMarker(canvas: Canvas, kind: Marker['kind'], at: Point, radius: number): void {
  const paint = { stroke: MARKER_COLOUR, width: 1.2 };
  const outlines = {
    planet: circle(at, radius * 0.8) + through([towards(at, 70, radius * 1.3), towards(at, 70, -radius * 1.3)]),
    vortex: through(run(0, 31).map((step) => towards(at, step * 30, (radius * step) / 30))),
    wormhole: [1, 0.62, 0.25].map((share) => circle(at, radius * share)).join(''),
    terrain: rock(at, radius),
    token: corners(at, [radius, radius, radius]),
  };
  canvas.shape(outlines[kind], { ...paint, ...(kind !== 'vortex' && { fill: `${MARKER_COLOUR}30` }) });
}

export const ARC = { fill: `${COLOURS.cool}16`, stroke: `${COLOURS.cool}a0`, width: 0.7 };
export const ARC_NAME = { size: 10, bold: true, colour: COLOURS.cool, align: 'center' } as const;

/** The outline of a slice of a circle, clockwise from the heading `first`. */
export function sector(at: Point, first: number, degrees: number, reach: number): string {
  const steps = Math.max(1, Math.ceil(degrees / 5));
  const rim = run(0, steps + 1).map((step) => towards(at, first + (step * degrees) / steps, reach));
  return `${through(degrees === 360 ? rim : [at, ...rim])}Z`;
}
