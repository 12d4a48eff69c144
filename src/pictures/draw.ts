import { drawBarChart } from './bar-chart.js';
import { drawBattleMap } from './battle-map/index.js';
import { drawBoard } from './board.js';
import type { Canvas } from './canvas.js';
import { drawCard } from './card.js';
import { drawChartTable } from './chart-table.js';
import { drawHexMap } from './hex-map/index.js';
import { drawOpenTable } from './open-table/index.js';
import type { Picture } from './picture.js';

const MOST_BATTLE_BYTES = 150_000;

function canvasOf(picture: Picture): Canvas | Promise<Canvas> {
  switch (picture.type) {
    case 'bar-chart':
      return drawBarChart(picture);
    case 'card':
      return drawCard(picture);
    case 'board':
      return drawBoard(picture);
    case 'hex-map':
      return drawHexMap(picture);
    case 'battle-map':
      return drawBattleMap(picture);
    case 'open-table':
      return drawOpenTable(picture);
    case 'chart-table':
      return drawChartTable(picture);
  }
}

/** Import this lazily: the canvas library costs start-up time and memory that a table with no pictures never needs. */
export async function drawPicture(picture: Picture, onPainted?: () => void): Promise<Buffer> {
  const canvas = await canvasOf(picture);
  const isBattle = picture.type === 'battle-map' || picture.type === 'open-table';
  return isBattle ? canvas.pngUnder(MOST_BATTLE_BYTES, onPainted) : canvas.png(onPainted);
}
