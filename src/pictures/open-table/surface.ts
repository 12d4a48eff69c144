import type { TableSize } from '../../rules/map/open-geometry.js';
import { EDGES, type Edge } from '../../rules/map/open-state.js';
import type { Drawing } from '../battle/labels.js';
import { drawLine } from '../battle/lines.js';
import { type Rulers, roundFigures } from '../battle/rulers.js';
import { drawSideShape, towards, WRECK_COLOUR } from '../battle/symbols.js';
import { clipped, limitsOf, onCanvas, type View } from '../battle/view.js';
import { type Canvas, COLOURS } from '../canvas.js';
import { type Point, SPACE, through } from '../hex-map/grid.js';
import type { LegendEntry } from '../hex-map/legend.js';
import type { TablePicture } from '../picture.js';

const GRID = '#283045';
const FIGURE_ROOM = 30;
/** An entry edge's bar stands off the table, so that it hides no ship and is taken for none. */
const ENTRY = { width: 2.5, gap: 12, radius: 4 };

export function rulersOf(view: View, { width, height }: TableSize): Rulers {
  const [first, last] = limitsOf(view);
  const ruler = (axis: 'x' | 'y', length: number): Rulers['rows'] => {
    // A figure at the very end of the view would be cut off.
    const [least, most] = [first[axis] + 8 / view.scale, last[axis] - 8 / view.scale];
    return roundFigures(Math.max(0, least), Math.min(length, most), view.scale, FIGURE_ROOM).map((inches) => ({
      text: `${inches}`,
      at: onCanvas(view, { x: inches, y: inches })[axis],
    }));
  };
  return { columns: ruler('x', width), rows: ruler('y', height) };
}

function edgesOf(view: View, { width, height }: TableSize): Record<Edge, [Point, Point]> {
  const at = (x: number, y: number): Point => onCanvas(view, { x, y });
  return {
    north: [at(0, 0), at(width, 0)],
    east: [at(width, 0), at(width, height)],
    south: [at(0, height), at(width, height)],
    west: [at(0, 0), at(0, height)],
  };
}

/** The table, with a line for each figure on the rulers. */
export function drawSurface(drawing: Drawing, size: TableSize): void {
  const { canvas, view } = drawing;
  const edges = edgesOf(view, size);
  const [[first], [, last]] = [edges.north, edges.south];
  const [left, top] = [Math.max(view.left, first.x), Math.max(view.top, first.y)];
  const [width, height] = [Math.min(view.right, last.x) - left, Math.min(view.bottom, last.y) - top];
  canvas.box(left, top, width, height, SPACE.unexplored);
  const { columns, rows } = rulersOf(view, size);
  for (const { at } of columns) canvas.box(at, top, 0.5, height, GRID);
  for (const { at } of rows) canvas.box(left, at, width, 0.5, GRID);
  for (const ends of Object.values(edges)) drawLine(drawing, ends, { stroke: COLOURS.faint, width: 1.2 });
}

/** A bar in the side's colour, with its shape at each of `shares` of the way along. */
function drawEntry(canvas: Canvas, from: Point, to: Point, side: number, colour: string, shares: number[]): void {
  canvas.shape(through([from, to]), { stroke: colour, width: ENTRY.width });
  for (const share of shares)
    drawSideShape(
      canvas,
      side,
      colour,
      { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share },
      ENTRY.radius,
    );
}

/** Gives the legend's entry for the edges that show. */
export function drawEntryEdges({ canvas, view, colours }: Drawing, { size, entries }: TablePicture): LegendEntry[] {
  const edges = edgesOf(view, size);
  const legend: LegendEntry[] = [];
  for (const { side, edge } of entries) {
    const outside = (end: Point): Point => towards(end, EDGES.indexOf(edge) * 90, ENTRY.gap);
    const [from, to] = clipped(view, outside(edges[edge][0]), outside(edges[edge][1]));
    if (!from || !to) continue;
    const colour = colours[side] ?? WRECK_COLOUR;
    drawEntry(canvas, from, to, side, colour, [0.02, 0.98]);
    const draw = ({ x, y }: Point): void => drawEntry(canvas, { x: x - 11, y }, { x: x + 11, y }, side, colour, [0.5]);
    legend.push({ text: 'entry edge', width: 22, draw });
  }
  return legend;
}
