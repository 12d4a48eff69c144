import { setImmediate as nextTick } from 'node:timers/promises';
import type { Hex } from '../../rules/warpwar/hex.js';
import { Canvas } from '../canvas.js';
import type { HexMap } from '../picture.js';
import { centreOf, drawBorder, drawNumbers, drawSpace, frameOf, type Point } from './grid.js';
import { LabelPlacer, placeMarkers } from './labels.js';
import { drawTitle, entriesFor, layOutLegend } from './legend.js';
import { drawRoute, drawWarpline } from './markers.js';

/** The least height of lettering, in pixels. */
const LEGIBLE = 14;
const MOST_SCALE = 4;

/** It yields to the event loop between its stages, so that the largest map holds up no other table. */
export async function drawHexMap(map: HexMap): Promise<Canvas> {
  const { mapData, region, routes } = map;
  const [canvas, frame] = [new Canvas(), frameOf(region)];
  const legend = layOutLegend(
    canvas,
    entriesFor(canvas, map, frame.numbered),
    frame.bottom + (frame.numbered ? 6 : 18),
  );
  canvas.height = legend.bottom + 6;
  canvas.scale = Math.max(canvas.scale, Math.min(MOST_SCALE, Math.ceil(LEGIBLE / frame.size)));

  const centres = (hexes: readonly Hex[]): Point[] => hexes.map((hex) => centreOf(frame, hex));
  drawSpace(canvas, frame, map);
  const stars = centres(mapData.stars.map(({ hex }) => hex));
  for (const ends of mapData.warplines) drawWarpline(canvas, centres(ends), frame.size, stars);
  for (const route of routes) drawRoute(canvas, centres(route), frame.size);
  if (frame.numbered) drawNumbers(canvas, frame, map);
  drawBorder(canvas, frame);
  await nextTick();
  await placeMarkers({ canvas, frame, placer: new LabelPlacer(frame) }, map);

  drawTitle(canvas, map);
  legend.draw();
  return canvas;
}
