import { finishBattle } from '../battle/finish.js';
import { shotEntries } from '../battle/key.js';
import { type Drawing, radiusFor } from '../battle/labels.js';
import { drawShot, drawTrack } from '../battle/lines.js';
import { drawRulers } from '../battle/rulers.js';
import { ARC, ARC_NAME, sector, sideColours, towards } from '../battle/symbols.js';
import { inView, onCanvas } from '../battle/view.js';
import { Canvas } from '../canvas.js';
import type { Point } from '../hex-map/grid.js';
import type { LegendEntry } from '../hex-map/legend.js';
import type { TablePicture, TableShip } from '../picture.js';
import { drawEntryEdges, drawSurface, rulersOf } from './surface.js';
import { drawMarkers, markerReach } from './terrain.js';
import { viewFor } from './view.js';

/** A band that is narrower than this many points goes without its figure. */
const LEAST_NUMBERED_BAND = 16;
/** Bands lie on each other, so the nearest is the darkest. */
const BAND = { ...ARC, fill: `${ARC_NAME.colour}10` };

function drawArcs({ canvas, view }: Drawing, ship: TableShip): void {
  const at = onCanvas(view, ship);
  // A chart may reach far beyond the picture.
  const farthest = view.right - view.left + view.bottom - view.top;
  for (const { from, degrees, bands } of ship.arcs)
    for (const [index, inches] of bands.entries()) {
      const [first, inner, reach] = [ship.heading + from, (bands[index - 1] ?? 0) * view.scale, inches * view.scale];
      if (inner > farthest) break;
      canvas.shape(sector(at, first, degrees, Math.min(reach, farthest)), BAND);
      const figure = towards(at, first + degrees * 0.75, reach - 8);
      if (reach - inner >= LEAST_NUMBERED_BAND && inView(view, figure))
        canvas.write(`${inches}`, figure.x, figure.y + 3.5, ARC_NAME);
    }
}

function arcEntry(canvas: Canvas): LegendEntry {
  const draw = ({ x, y }: Point): void => canvas.shape(sector({ x: x - 7, y }, 60, 60, 14), ARC);
  return { text: 'your guns, in inches', width: 14, draw };
}

export function drawOpenTable(picture: TablePicture): Promise<Canvas> {
  const { ships, markers, shots, size, sides } = picture;
  const [canvas, view] = [new Canvas(), viewFor(picture)];
  const point = (place: Point): Point => onCanvas(view, place);
  const radius = radiusFor(ships.length, view.scale * 0.55);
  const drawing: Drawing = {
    canvas,
    view,
    radius,
    sides,
    colours: sideColours(sides),
    ships: ships.map((ship) => ({ ...ship, at: point(ship) })),
    markers: markers.map((marker) => ({
      name: marker.name,
      at: point(marker.at),
      gap: Math.max(radius, markerReach(view, marker)),
    })),
  };

  drawSurface(drawing, size);
  const terrain = drawMarkers(drawing, picture);
  const edges = drawEntryEdges(drawing, picture);
  const armed = ships.filter((ship) => ship.arcs.length > 0 && inView(view, point(ship)));
  for (const ship of armed) drawArcs(drawing, ship);
  for (const ship of ships) drawTrack(drawing, [...ship.track, ship].map(point), ship.side);
  for (const { from, to, hit } of shots) drawShot(drawing, point(from), point(to), hit);
  drawRulers(canvas, view, rulersOf(view, size));
  return finishBattle(drawing, picture, [
    ...shotEntries(canvas, shots),
    ...(armed.length > 0 ? [arcEntry(canvas)] : []),
    ...terrain,
    ...edges,
  ]);
}
