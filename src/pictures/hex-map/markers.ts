import type { MapStar } from '../../rules/warpwar/map-data.js';
import type { Side } from '../../rules/warpwar/seats.js';
import { type Canvas, COLOURS } from '../canvas.js';
import { type Point, SPACE, through } from './grid.js';

// Colour is never the only sign: an owner has letters too, and each kind of thing has a shape of its own.

export const SEAT_COLOURS: Readonly<Record<Side | 'someone', { colour: string; letters: string }>> = {
  red: { colour: '#ff7566', letters: 'R' },
  blue: { colour: '#6cb0ff', letters: 'B' },
  green: { colour: '#7ddc6a', letters: 'Gr' },
  gold: { colour: '#ffe14d', letters: 'Go' },
  violet: { colour: '#b995ff', letters: 'V' },
  teal: { colour: '#35d6cc', letters: 'T' },
  orange: { colour: '#ffa23e', letters: 'Or' },
  pink: { colour: '#ffb3dc', letters: 'P' },
  defence: { colour: COLOURS.alarm, letters: '!' },
  someone: { colour: '#c9d0de', letters: '?' },
};

const WARPLINE = '#8fd3ff';
/** Between a warpline and the middle of a star that it passes, in heights of lettering. */
const CLEARANCE = 1.4;
const STAR_COLOUR = '#fff6dc';

export function circle({ x, y }: Point, radius: number): string {
  const arc = (across: number): string => `a${radius} ${radius} 0 1 0 ${across} 0`;
  return `M${x - radius} ${y}${arc(2 * radius)}${arc(-2 * radius)}Z`;
}

/** A figure with its corners at these distances from the middle, the first one straight up. */
export function corners({ x, y }: Point, reaches: readonly number[]): string {
  const points = reaches.map((reach, index) => {
    const angle = (2 * Math.PI * index) / reaches.length;
    return { x: x + reach * Math.sin(angle), y: y - reach * Math.cos(angle) };
  });
  return `${through(points)}Z`;
}

function letter(canvas: Canvas, text: string, { x, y }: Point, size: number, colour = SPACE.unexplored): void {
  canvas.write(text, x, y + size * 0.36, { size, colour, bold: true, align: 'center' });
}

export function starRadius({ home }: Pick<MapStar, 'home'>, size: number): number {
  return size * (home ? 0.95 : 0.72);
}

export function drawHomeRing(canvas: Canvas, at: Point, size: number): void {
  const ring = circle(at, starRadius({ home: true }, size) - size * 0.04);
  canvas.shape(ring, { fill: SPACE.unexplored, stroke: COLOURS.text, width: size * 0.13 });
}

export function drawStar(canvas: Canvas, star: Omit<MapStar, 'hex'>, at: Point, size: number): void {
  const radius = starRadius({}, size);
  if (star.home) drawHomeRing(canvas, at, size);
  if (star.owner) {
    const { colour, letters } = SEAT_COLOURS[star.owner];
    canvas.shape(circle(at, radius), { fill: colour });
    letter(canvas, letters, at, size * (letters.length > 1 ? 0.84 : 1));
  } else if (star.defended) {
    const low = { x: at.x, y: at.y + radius * 0.28 };
    canvas.shape(corners(low, Array(3).fill(radius * 1.25)), { fill: SEAT_COLOURS.defence.colour });
    letter(canvas, SEAT_COLOURS.defence.letters, { x: low.x, y: low.y - radius * 0.12 }, size * 0.85);
  } else {
    const reaches = Array.from({ length: 10 }, (_, index) => radius * (index % 2 === 0 ? 1 : 0.45));
    canvas.shape(corners(at, reaches), { fill: STAR_COLOUR });
  }
}

/** It bows round any of the `stars` that it would run through, and so seem to join. */
export function drawWarpline(canvas: Canvas, ends: readonly Point[], size: number, stars: readonly Point[] = []): void {
  const [from, to] = ends;
  if (!from || !to) return;
  const [across, down] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(across, down);
  const grazed = stars
    .map(({ x, y }) => ({
      along: ((x - from.x) * across + (y - from.y) * down) / length ** 2,
      aside: ((y - from.y) * across - (x - from.x) * down) / length,
    }))
    .find(({ along, aside }) => along > 0.1 && along < 0.9 && Math.abs(aside) < size);
  const clearance = grazed && grazed.aside - (grazed.aside > 0 ? 1 : -1) * CLEARANCE * size;
  const bow = grazed && clearance ? clearance / (2 * grazed.along * (1 - grazed.along) * length) : 0;
  const control = `${from.x + across / 2 - down * bow} ${from.y + down / 2 + across * bow}`;
  canvas.shape(`M${from.x} ${from.y}Q${control} ${to.x} ${to.y}`, { stroke: WARPLINE, width: size * 0.16 });
}

/** Dashed, with a ring round its end. */
export function drawRouteLine(canvas: Canvas, points: readonly Point[], size: number): void {
  canvas.shape(through(points), { stroke: COLOURS.warm, width: size * 0.16, dash: [size * 0.45, size * 0.3] });
}

export function drawRouteEnd(canvas: Canvas, end: Point, size: number): void {
  canvas.shape(circle(end, size * 0.4), { stroke: COLOURS.warm, width: size * 0.16, fill: SPACE.unexplored });
}

export function drawRoute(canvas: Canvas, points: readonly Point[], size: number): void {
  drawRouteLine(canvas, points, size);
  for (const end of points.slice(-1)) drawRouteEnd(canvas, end, size);
}

/** `+6` is a yield, and `+6 (24)` a yield and a stock, for which only a `numbered` map has room. */
export function figuresOf(star: Pick<MapStar, 'yield' | 'stock'>, numbered: boolean): string | undefined {
  if (star.yield === undefined) return undefined;
  return numbered && star.stock !== undefined ? `+${star.yield}\u2009(${star.stock})` : `+${star.yield}`;
}
