import { type Canvas, COLOURS, WIDTH } from '../canvas.js';
import { run } from '../hex-map/grid.js';
import type { View } from './view.js';

export const RULER = { size: 10, colour: COLOURS.faint, align: 'center' } as const;

/** The figures along the top and down the left, each with where it falls on the canvas. */
export type Rulers = Record<'columns' | 'rows', { text: string; at: number }[]>;

/** Round figures from `first` to `last`, which are `room` or more apart at `pitch` each. */
export function roundFigures(first: number, last: number, pitch: number, room: number): number[] {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(room / pitch)));
  const step = power * ([1, 2, 5].find((each) => each * power * pitch >= room) ?? 10);
  const start = Math.ceil(first / step);
  return run(start, Math.max(0, Math.floor(last / step) - start + 1)).map((count) => count * step);
}

/** Paints over whatever has run out of the view, then numbers its columns and rows. */
export function drawRulers(canvas: Canvas, view: View, { columns, rows }: Rulers): void {
  const { left, top, right, bottom } = view;
  canvas.box(0, 0, WIDTH, top, COLOURS.ground);
  canvas.box(0, 0, left, bottom, COLOURS.ground);
  canvas.box(right, 0, WIDTH - right, bottom, COLOURS.ground);
  canvas.box(0, bottom, WIDTH, bottom, COLOURS.ground);
  for (const { text, at } of columns) canvas.write(text, at, top - 4, RULER);
  // A long figure runs into the view, where it is clear of the ships.
  for (const { text, at } of rows)
    canvas.write(text, text.length > 3 ? 2 : left - 4, at + 3.5, {
      ...RULER,
      align: text.length > 3 ? 'left' : 'right',
    });
}
