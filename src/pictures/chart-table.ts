import { Canvas, COLOURS, INNER, MARGIN } from './canvas.js';
import type { ChartTable } from './picture.js';

const CELL = { size: 15, align: 'center' } as const;
const HEADING = { ...CELL, bold: true };
const ROW_HEIGHT = 26;
const PADDING = 10;
const BLOCK_GAP = 12;

/** The first row and column are headings. Columns that do not fit across go on below, under the same headings. */
export function drawChartTable({ title, subtitle, rows }: ChartTable): Canvas {
  const canvas = new Canvas();
  canvas.write(title, MARGIN, 30, { size: 20, bold: true });
  const small = { size: 14, colour: COLOURS.faint };
  let y = 34;
  for (const line of canvas.wrap(subtitle, 3, small)) {
    y += 19;
    canvas.write(line, MARGIN, y, small);
  }

  const widest = (cells: string[]): number => Math.max(...cells.map((cell) => canvas.measure(cell, HEADING))) + PADDING;
  const labelWidth = widest(rows.map(([label = '']) => label)) + PADDING / 2;
  const columns = (rows[0]?.length ?? 1) - 1;
  const fitting = Math.max(1, Math.floor((INNER - labelWidth) / widest(rows.flatMap((row) => row.slice(1)))));
  const across = Math.ceil(columns / Math.ceil(columns / fitting));
  const width = (INNER - labelWidth) / across;

  for (let first = 1; first <= columns; first += across) {
    y += BLOCK_GAP;
    for (const [index, row] of rows.entries()) {
      const cells = row.slice(first, first + across);
      const span = labelWidth + cells.length * width;
      if (index === 0) canvas.box(MARGIN, y, span, ROW_HEIGHT, COLOURS.band);
      else canvas.box(MARGIN, y + ROW_HEIGHT - 1, span, 1, COLOURS.rule);
      const baseline = y + 18;
      canvas.write(row[0] ?? '', MARGIN + labelWidth / 2, baseline, { ...HEADING, colour: COLOURS.cool });
      for (const [column, cell] of cells.entries()) {
        const style = index === 0 ? HEADING : { ...CELL, colour: cell === '0' ? COLOURS.faint : COLOURS.text };
        canvas.write(cell, MARGIN + labelWidth + (column + 0.5) * width, baseline, style);
      }
      y += ROW_HEIGHT;
    }
  }
  canvas.height = y + MARGIN;
  return canvas;
}
