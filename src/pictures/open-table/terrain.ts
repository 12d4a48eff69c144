import { type TableMarker, TERRAIN_BASE, TERRAINS } from '../../rules/map/open-state.js';
import type { Drawing } from '../battle/labels.js';
import { drawMarker, MARKER_COLOUR, rock, towards } from '../battle/symbols.js';
import { inView, onCanvas, type View } from '../battle/view.js';
import type { Canvas } from '../canvas.js';
import { type Point, through } from '../hex-map/grid.js';
import type { LegendEntry } from '../hex-map/legend.js';
import type { TablePicture } from '../picture.js';

type Terrain = (typeof TERRAINS)[number];

const BASE = { fill: `${MARKER_COLOUR}12`, stroke: `${MARKER_COLOUR}90`, width: 0.8 };
const ROCK = { fill: '#4a473f', stroke: `${MARKER_COLOUR}b0`, width: 0.8 };
/** How far each kind's rocks reach, as a share of the way to its base's edge. */
const REACH = { large: 0.62, small: 0.26, cluster: 0.62 };
/** Rocks are drawn as if on a base at least this many points from middle to edge. */
const LEAST_HALF = 10;
/** A base smaller than this has no room for an arrow. */
const LEAST_HALF_WITH_ARROW = 15;

function isTerrain(kind: TableMarker['kind']): kind is Terrain {
  return TERRAINS.some((each) => each === kind);
}

function halfBase({ scale }: View): number {
  return (TERRAIN_BASE / 2) * scale;
}

/** How far a marker's symbol reaches on the canvas. */
export function markerReach(view: View, { kind }: TableMarker): number {
  return isTerrain(kind) ? Math.max(LEAST_HALF, halfBase(view)) * REACH[kind] : 9;
}

function drawRocks(canvas: Canvas, kind: Terrain, at: Point, reach: number): void {
  const rocks =
    kind === 'cluster'
      ? [10, 85, 150, 220, 295].map((degrees) => rock(towards(at, degrees, reach * 0.72), reach * 0.28))
      : [rock(at, reach)];
  canvas.shape(rocks.join(''), ROCK);
}

function drawArrow(canvas: Canvas, at: Point, heading: number, reach: number): void {
  const tip = towards(at, heading, reach);
  const head = [towards(tip, heading + 145, reach), tip, towards(tip, heading - 145, reach)];
  canvas.shape(through([towards(at, heading, -reach), tip]) + through(head), { stroke: MARKER_COLOUR, width: 1.2 });
}

/** Draws the terrain and the other markers, and gives the legend's entries for the terrain that shows. */
export function drawMarkers({ canvas, view }: Drawing, { markers, drift }: TablePicture): LegendEntry[] {
  const half = halfBase(view);
  const touching = {
    ...view,
    left: view.left - half,
    top: view.top - half,
    right: view.right + half,
    bottom: view.bottom + half,
  };
  const shown = new Set<Terrain>();
  for (const marker of markers) {
    const [{ kind }, at, reach] = [marker, onCanvas(view, marker.at), markerReach(view, marker)];
    if (!inView(touching, at)) continue;
    if (!isTerrain(kind)) {
      drawMarker(canvas, kind, at, reach);
      continue;
    }
    shown.add(kind);
    canvas.shape(`M${at.x - half} ${at.y - half}h${2 * half}v${2 * half}h${-2 * half}Z`, BASE);
    drawRocks(canvas, kind, at, reach);
    if (drift !== undefined && half >= LEAST_HALF_WITH_ARROW)
      drawArrow(canvas, { x: at.x + half - 6.5, y: at.y - half + 6.5 }, drift, 4.5);
  }
  const legend = TERRAINS.filter((kind) => shown.has(kind)).map((kind): LegendEntry => {
    const reach = 13 * REACH[kind];
    return { text: kind, width: 2 * reach, draw: (at) => drawRocks(canvas, kind, at, reach) };
  });
  if (drift === undefined || shown.size === 0) return legend;
  return [...legend, { text: 'drift', width: 14, draw: (at) => drawArrow(canvas, at, drift, 6) }];
}
