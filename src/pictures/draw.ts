import { drawBarChart } from './bar-chart.js';
import { drawBattleMap } from './battle-map/index.js';
import { drawBoard } from './board.js';
import { drawCard } from './card.js';
import { drawChartTable } from './chart-table.js';
import { drawHexMap } from './hex-map/index.js';
import { drawOpenTable } from './open-table/index.js';
import type { Picture } from './picture.js';

const MOST_BATTLE_BYTES = 150_000;

/** Import this lazily: the canvas library costs start-up time and memory that a table with no pictures never needs. */
export function drawPicture(picture: Picture): Promise<Buffer> {
  switch (picture.type) {
    case 'bar-chart':
      return drawBarChart(picture).png();
    case 'card':
      return drawCard(picture).png();
    case 'board':
      return drawBoard(picture).png();
    case 'hex-map':
      return drawHexMap(picture).then((canvas) => canvas.png());
    case 'battle-map':
      return drawBattleMap(picture).then((canvas) => canvas.pngUnder(MOST_BATTLE_BYTES));
    case 'open-table':
      return drawOpenTable(picture).then((canvas) => canvas.pngUnder(MOST_BATTLE_BYTES));
    case 'chart-table':
      return drawChartTable(picture).png();
  }
}
