import { setImmediate as nextTick } from 'node:timers/promises';
import type { Hex } from '../../rules/warpwar/hex.js';
import { Canvas } from '../canvas.js';
import type { HexMap } from '../picture.js';
import { centreOf, drawBorder, drawNumbers, drawSpace, frameOf, type Point } from './grid.js';
import { LabelPlacer, placeMarkers } from './labels.js';
import { drawTitle, entriesFor, layOutLegend } from './legend.js';
import { drawRouteEnd, drawRouteLine, drawWarpline } from './markers.js';

/** The least height of lettering, in pixels. */
const LEGIBLE = 14;
const MOST_SCALE = 4;

/** The routes, with each step that they share left in only the first. A fleet's courses would be drawn over each other. */
export function stretchesOf(routes: readonly (readonly Hex[])[]): Hex[][] {
  const drawn = new Set<string>();
  const stretches: Hex[][] = [];
  for (const route of routes) {
    for (const [index, hex] of route.entries()) {
      const from = route[index - 1];
      if (from === undefined || drawn.has(`${from} ${hex}`)) continue;
      drawn.add(`${from} ${hex}`);
      const last = stretches.at(-1);
      if (last?.at(-1) === from) last.push(hex);
      else stretches.push([from, hex]);
    }
  }
  return stretches;
}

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
  for (const stretch of stretchesOf(routes)) drawRouteLine(canvas, centres(stretch), frame.size);
  for (const end of new Set(routes.flatMap((route) => route.slice(-1))))
    drawRouteEnd(canvas, centreOf(frame, end), frame.size);
  if (frame.numbered) drawNumbers(canvas, frame, map);
  drawBorder(canvas, frame);
  await nextTick();
  await placeMarkers({ canvas, frame, placer: new LabelPlacer(frame) }, map);

  drawTitle(canvas, map);
  legend.draw();
  return canvas;
}
