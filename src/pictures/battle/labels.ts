import { type Canvas, COLOURS, type TextStyle } from '../canvas.js';
import { type Point, SPACE, through } from '../hex-map/grid.js';
import { beside, LabelPlacer } from '../hex-map/labels.js';
import { circle } from '../hex-map/markers.js';
import type { Area } from '../marks.js';
import { drawShip, MARKER_COLOUR, type Piece, POINTER_REACH, towards, WRECK_COLOUR } from './symbols.js';
import { drawTag, tagOf, tagWidth } from './tags.js';
import { inView, type View } from './view.js';

export interface Drawing {
  canvas: Canvas;
  view: View;
  ships: Piece[];
  /** Each with the gap from its middle to its name. */
  markers: { name: string; at: Point; gap: number }[];
  /** These two are by side. */
  sides: (string | undefined)[];
  colours: string[];
  /** Of a ship's symbol. */
  radius: number;
}

/** One ship, or several that are too close together to be drawn apart. */
export interface Group {
  at: Point;
  ships: [Piece, ...Piece[]];
}

/** More than this are drawn smaller, and left to the text to name. */
export const MOST_NAMED = 60;
const MOST_IN_CALLOUT = 6;
const NAME = { size: 12, smallest: 10, bold: true, width: 124 };
const TAG_GAP = 3;
const NUMBER = { size: 10, bold: true, width: 26 };
const NUMBERED_RADIUS = 8.5;
const MARKER_NAME = { size: 10, colour: MARKER_COLOUR, width: 90 };
export const ROW_HEIGHT = 20;
const ROW_SYMBOL = { radius: 4.5, width: 22 };
const BACKING = `${SPACE.unexplored}d8`;
/** Across and down from a symbol, the best first. */
const DIRECTIONS = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
] as const;
/** How far beyond its gap a label may go. */
const FARTHER = [0, 16, 32, 48];
/** A line is clear of a ship if going by way of the ship would make it this much longer. */
const LEAST_DETOUR = 5;

/** The radius of a ship's symbol, as near to `wanted` as stays legible. */
export function radiusFor(ships: number, wanted: number): number {
  return Math.min(10, Math.max(ships > MOST_NAMED ? 4 : 6.5, wanted));
}

export function groupsOf({ view, ships, radius }: Drawing): Group[] {
  const groups: Group[] = [];
  for (const ship of ships) {
    const { at } = ship;
    if (!inView(view, at)) continue;
    const near = groups.find((group) => Math.hypot(group.at.x - at.x, group.at.y - at.y) < 2 * radius);
    if (near) near.ships.push(ship);
    else groups.push({ at, ships: [ship] });
  }
  return groups;
}

function colourOf({ colours }: Drawing, { side, out }: Piece): string {
  return (!out && colours[side]) || WRECK_COLOUR;
}

function stackSize({ ships }: Group): Pick<Area, 'width' | 'height'> {
  return { width: 14 + 7 * `${ships.length}`.length, height: 16 };
}

/** A stack is a count, in its side's colour if it has one side. A lone ship holds its `number`. */
function drawGroup(drawing: Drawing, group: Group, number: number | undefined): void {
  const [{ canvas, radius }, { at, ships }] = [drawing, group];
  const colour = colourOf(drawing, ships[0]);
  if (ships.length === 1) {
    drawShip(canvas, ships[0], colour, at, number ? Math.max(radius, NUMBERED_RADIUS) : radius);
    if (!number) return;
    canvas.shape(circle(at, NUMBERED_RADIUS * 0.8), { fill: colour });
    canvas.write(`${number}`, at.x, at.y + 3.4, { size: 9.5, bold: true, colour: SPACE.unexplored, align: 'center' });
    return;
  }
  const { x, y, width, height } = beside(at, 0, stackSize(group), [0, 0]);
  canvas.box(x - 0.5, y - 0.5, width + 1, height + 1, SPACE.unexplored);
  canvas.box(x, y, width, height, ships.every(({ side }) => side === ships[0].side) ? colour : COLOURS.text);
  canvas.write(`×${ships.length}`, at.x, at.y + 4, { size: 11, bold: true, colour: SPACE.unexplored, align: 'center' });
}

/** What a ship's tag adds to the width of its name. */
export function tagRoom(canvas: Canvas, ship: Piece): number {
  const tag = tagOf(ship);
  return tag ? TAG_GAP + tagWidth(canvas, tag) : 0;
}

function nameWidth(canvas: Canvas, ship: Piece): number {
  return Math.min(NAME.width, canvas.measure(ship.name, NAME)) + tagRoom(canvas, ship);
}

/** With its tag, in `width` all told. */
function writeName(drawing: Drawing, ship: Piece, x: number, baseline: number, width: number): void {
  const [{ canvas }, tag] = [drawing, tagOf(ship)];
  const style = { ...NAME, colour: colourOf(drawing, ship), width: width - tagRoom(canvas, ship) };
  const written = canvas.write(ship.name, x, baseline, style);
  if (tag) drawTag(canvas, tag, { x: x + written + TAG_GAP + tagWidth(canvas, tag) / 2, y: baseline - 4.2 });
}

/** A ship's symbol and name, in a row whose top left corner is given. */
export function drawRow(drawing: Drawing, ship: Piece, { x, y }: Point, width: number): void {
  const colour = colourOf(drawing, ship);
  drawShip(drawing.canvas, ship, colour, { x: x + ROW_SYMBOL.width / 2, y: y + ROW_HEIGHT / 2 }, ROW_SYMBOL.radius);
  writeName(drawing, ship, x + ROW_SYMBOL.width, y + 14, width - ROW_SYMBOL.width);
}

interface Label {
  at: Point;
  /** From `at` to the edge of its symbol. */
  gap: number;
  width: number;
  height: number;
  draw(area: Area): void;
}

function textLabel(canvas: Canvas, text: string, style: TextStyle & { width: number }, at: Point, gap: number): Label {
  const width = Math.min(style.width, canvas.measure(text, style)) + 2;
  return {
    at,
    gap,
    width,
    height: style.size + 1,
    draw: ({ x, y }) => canvas.write(text, x + 1, y + style.size * 0.88, style),
  };
}

function gapOf({ radius }: Drawing, group: Group): number {
  return group.ships.length > 1 ? stackSize(group).width / 2 + 1 : radius * 1.6;
}

function nameLabel(drawing: Drawing, group: Group): Label {
  const [{ canvas }, { at, ships }, gap] = [drawing, group, gapOf(drawing, group)];
  if (ships.length === 1) {
    const room = NAME.width + tagRoom(canvas, ships[0]);
    const draw = ({ x, y }: Area): void => writeName(drawing, ships[0], x + 1, y + NAME.size * 0.88, room);
    return { at, gap, width: nameWidth(canvas, ships[0]) + 2, height: NAME.size + 1, draw };
  }
  const width = ROW_SYMBOL.width + Math.max(...ships.map((ship) => nameWidth(canvas, ship)));
  const draw = (area: Area): void => {
    canvas.shape(`M${area.x} ${area.y}h${area.width}v${area.height}h${-area.width}Z`, { stroke: SPACE.edge });
    for (const [row, ship] of ships.entries())
      drawRow(drawing, ship, { x: area.x, y: area.y + row * ROW_HEIGHT }, width + 1);
  };
  return { at, gap, width: width + 5, height: ships.length * ROW_HEIGHT, draw };
}

/** With the symbols' own places taken. */
function placerFor({ view, radius }: Drawing, groups: readonly Group[], markers: readonly Point[]): LabelPlacer {
  const placer = new LabelPlacer({ ...view, size: (MOST_IN_CALLOUT * ROW_HEIGHT) / 2 });
  const take = (at: Point, size: Pick<Area, 'width' | 'height'>): void =>
    void placer.claim([beside(at, 0, size, [0, 0])], true);
  for (const at of markers) take(at, { width: 2 * radius, height: 2 * radius });
  for (const group of groups) {
    const { at, ships } = group;
    take(at, ships.length > 1 ? stackSize(group) : { width: 2 * radius, height: 2 * radius });
    if (ships.length === 1)
      take(towards(at, ships[0].heading, radius * (POINTER_REACH - 0.5)), { width: radius, height: radius });
  }
  return placer;
}

function nearestIn({ x, y, width, height }: Area, to: Point): Point {
  return { x: Math.max(x, Math.min(x + width, to.x)), y: Math.max(y, Math.min(y + height, to.y)) };
}

function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** Where a label may go, the best first. The line to it must not run through another ship. */
function placesFor(label: Label, farther: readonly number[], groups: readonly Group[]): Area[] {
  const { at, gap } = label;
  const places = farther.flatMap((extra) =>
    DIRECTIONS.map((way) => beside(at, gap * (way[0] && way[1] ? 0.75 : 1) + extra, label, way)),
  );
  return places.filter((area) => {
    const end = nearestIn(area, at);
    const detour = (by: Point): number => distance(at, by) + distance(by, end) - distance(at, end);
    return groups.every((group) => distance(group.at, at) === 0 || detour(group.at) > LEAST_DETOUR);
  });
}

/** A label that another ship is about as near to could be taken for that one's. */
function drawLeader(canvas: Canvas, { at, gap }: Label, area: Area, groups: readonly Group[]): void {
  const away = (from: Point): number => distance(from, nearestIn(area, from));
  const doubtful = groups.some((group) => group.at !== at && away(group.at) < away(at) + 8);
  if (doubtful || away(at) > gap * 1.5)
    canvas.shape(through([at, nearestIn(area, at)]), { stroke: COLOURS.faint, width: 1.2 });
}

/**
 * Draws the ships, and names them and the markers. If the names do not all fit, the groups are numbered instead, and
 * are given back in that order for the key.
 */
export function drawShips(drawing: Drawing, groups: readonly Group[]): readonly Group[] {
  const { canvas, view } = drawing;
  const markers = drawing.markers.filter(({ at }) => inView(view, at));
  const layOut = (
    labels: readonly Label[],
    farther: readonly number[],
    must: boolean,
  ): { label: Label; area: Area | undefined }[] => {
    const placer = placerFor(
      drawing,
      groups,
      markers.map(({ at }) => at),
    );
    const names = markers.map(({ name, at, gap }) => textLabel(canvas, name, MARKER_NAME, at, gap));
    return [
      ...labels.map((label) => ({ label, area: placer.claim(placesFor(label, farther, groups), must) })),
      ...names.map((label) => ({ label, area: placer.claim(placesFor(label, FARTHER.slice(0, 2), groups)) })),
    ];
  };
  const tooMany = groups.flatMap(({ ships }) => ships).length > MOST_NAMED;
  const nameable = !tooMany && groups.every(({ ships }) => ships.length <= MOST_IN_CALLOUT);
  const named = nameable
    ? layOut(
        groups.map((group) => nameLabel(drawing, group)),
        groups.length > 12 ? [0] : FARTHER,
        false,
      )
    : [];
  const allNamed = nameable && named.slice(0, groups.length).every(({ area }) => area);
  const keyed = allNamed || tooMany ? [] : groups;
  const stacks = keyed.flatMap((group, index) =>
    group.ships.length > 1 ? textLabel(canvas, `#${index + 1}`, NUMBER, group.at, gapOf(drawing, group)) : [],
  );
  const placed = allNamed ? named : layOut(stacks, FARTHER.slice(0, 2), true);

  for (const { label, area } of placed) if (area) drawLeader(canvas, label, area, groups);
  for (const [index, group] of groups.entries()) drawGroup(drawing, group, keyed.length > 0 ? index + 1 : undefined);
  for (const { label, area } of placed) {
    if (!area) continue;
    canvas.box(area.x, area.y, area.width, area.height, BACKING);
    label.draw(area);
  }
  return keyed;
}
