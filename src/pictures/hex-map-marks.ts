import type { AtlasStar, Fleet } from '../rules/warpwar/atlas.js';
import type { Side } from '../rules/warpwar/seats.js';
import { type Point, SPACE, through } from './hex-map-frame.js';
import type { Area } from './marks.js';
import { INK, type Sheet } from './sheet.js';

// Colour is never the only sign: an owner has letters too, and each kind of thing has a shape of its own.

export const LIVERIES: Readonly<Record<Side | 'someone', { colour: string; letters: string }>> = {
  red: { colour: '#ff7566', letters: 'R' },
  blue: { colour: '#6cb0ff', letters: 'B' },
  green: { colour: '#7ddc6a', letters: 'Gr' },
  gold: { colour: '#ffe14d', letters: 'Go' },
  violet: { colour: '#b995ff', letters: 'V' },
  teal: { colour: '#35d6cc', letters: 'T' },
  orange: { colour: '#ffa23e', letters: 'Or' },
  pink: { colour: '#ffb3dc', letters: 'P' },
  defence: { colour: INK.alarm, letters: '!' },
  someone: { colour: '#c9d0de', letters: '?' },
};

const WARPLINE = '#8fd3ff';
/** Between a warpline and the middle of a star that it passes, in heights of lettering. */
const CLEARANCE = 1.4;
const STARLIGHT = '#fff6dc';

function circle({ x, y }: Point, radius: number): string {
  const arc = (across: number): string => `a${radius} ${radius} 0 1 0 ${across} 0`;
  return `M${x - radius} ${y}${arc(2 * radius)}${arc(-2 * radius)}Z`;
}

/** A figure with its corners at these distances from the middle, the first one straight up. */
function corners({ x, y }: Point, reaches: readonly number[]): string {
  const points = reaches.map((reach, index) => {
    const angle = (2 * Math.PI * index) / reaches.length;
    return { x: x + reach * Math.sin(angle), y: y - reach * Math.cos(angle) };
  });
  return `${through(points)}Z`;
}

function letter(sheet: Sheet, text: string, { x, y }: Point, size: number, colour = SPACE.unexplored): void {
  sheet.write(text, x, y + size * 0.36, { size, colour, bold: true, align: 'center' });
}

export function starRadius({ home }: Pick<AtlasStar, 'home'>, size: number): number {
  return size * (home ? 0.95 : 0.72);
}

export function drawStar(sheet: Sheet, star: Omit<AtlasStar, 'hex'>, at: Point, size: number): void {
  const radius = starRadius({}, size);
  if (star.home) {
    const ring = circle(at, starRadius(star, size) - size * 0.04);
    sheet.shape(ring, { fill: SPACE.unexplored, stroke: INK.text, width: size * 0.13 });
  }
  if (star.owner) {
    const { colour, letters } = LIVERIES[star.owner];
    sheet.shape(circle(at, radius), { fill: colour });
    letter(sheet, letters, at, size * (letters.length > 1 ? 0.84 : 1));
  } else if (star.defended) {
    const low = { x: at.x, y: at.y + radius * 0.28 };
    sheet.shape(corners(low, Array(3).fill(radius * 1.25)), { fill: LIVERIES.defence.colour });
    letter(sheet, LIVERIES.defence.letters, { x: low.x, y: low.y - radius * 0.12 }, size * 0.85);
  } else {
    const reaches = Array.from({ length: 10 }, (_, index) => radius * (index % 2 === 0 ? 1 : 0.45));
    sheet.shape(corners(at, reaches), { fill: STARLIGHT });
  }
}

type Flag = Omit<Fleet, 'hex'>;

function fleetText({ side, ships }: Flag): string {
  return `${LIVERIES[side].letters}${ships}`;
}

export function fleetSize(sheet: Sheet, fleet: Flag, size: number): Pick<Area, 'width' | 'height'> {
  return { width: sheet.measure(fleetText(fleet), { size: size * 0.9, bold: true }) + size * 0.7, height: size * 1.15 };
}

/** A pennant, which is hollow for an old sighting. */
export function drawFleet(sheet: Sheet, fleet: Flag, { x, y, width, height }: Area, size: number): void {
  const { colour } = LIVERIES[fleet.side];
  const shoulder = x + width - size * 0.4;
  const outline = `M${x} ${y}H${shoulder}L${x + width} ${y + height / 2}L${shoulder} ${y + height}H${x}Z`;
  const old = fleet.seen !== undefined;
  const [fill, stroke] = old ? [SPACE.unexplored, colour] : [colour, SPACE.unexplored];
  sheet.shape(outline, { fill, stroke, width: size * 0.08 });
  letter(sheet, fleetText(fleet), { x: x + width / 2 - size * 0.13, y: y + height / 2 }, size * 0.9, stroke);
}

/** It bows round any of the `stars` that it would run through, and so seem to join. */
export function drawWarpline(sheet: Sheet, ends: readonly Point[], size: number, stars: readonly Point[] = []): void {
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
  sheet.shape(`M${from.x} ${from.y}Q${control} ${to.x} ${to.y}`, { stroke: WARPLINE, width: size * 0.16 });
}

/** Dashed, with a ring round its end. */
export function drawRoute(sheet: Sheet, points: readonly Point[], size: number): void {
  const paint = { stroke: INK.warm, width: size * 0.16 };
  sheet.shape(through(points), { ...paint, dash: [size * 0.45, size * 0.3] });
  for (const end of points.slice(-1)) sheet.shape(circle(end, size * 0.4), { ...paint, fill: SPACE.unexplored });
}

/** `+6` is a yield, and `+6 (24)` a yield and a stock. */
export function figuresOf(star: Pick<AtlasStar, 'yield' | 'stock'>): string | undefined {
  return star.yield === undefined
    ? undefined
    : `+${star.yield}${star.stock === undefined ? '' : `\u2009(${star.stock})`}`;
}
