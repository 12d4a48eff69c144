import { drawBarChart } from './bar-chart.js';
import type { Picture } from './picture.js';

/** Import this lazily: the canvas library costs start-up time and memory that a table with no pictures never needs. */
export function drawPicture(picture: Picture): Promise<Buffer> {
  return drawBarChart(picture).png();
}
