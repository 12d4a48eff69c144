import { setImmediate as nextTick } from 'node:timers/promises';
import type { Canvas } from '../canvas.js';
import { drawTitle, type LegendEntry } from '../hex-map/legend.js';
import { drawKey } from './key.js';
import { type Drawing, drawShips, groupsOf } from './labels.js';

/**
 * Adds the ships, their names, the key and the title to a map. It yields to the event loop between its stages, so that
 * the largest battle holds up no other table.
 */
export async function finishBattle(
  drawing: Drawing,
  heading: { title: string; subtitle: string },
  legend: readonly LegendEntry[],
): Promise<Canvas> {
  const { canvas } = drawing;
  await nextTick();
  const groups = groupsOf(drawing);
  const keyed = drawShips(drawing, groups);
  await nextTick();
  canvas.height = drawKey(drawing, groups, keyed, legend) + 6;
  drawTitle(canvas, heading);
  return canvas;
}
