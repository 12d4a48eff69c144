import { Canvas, COLOURS, MARGIN, WIDTH } from './canvas.js';
import type { BarChart } from './picture.js';

const HEIGHT = 280;
const PLOT = { top: 76, bottom: HEIGHT - 48, right: WIDTH - MARGIN };
const SMALL = { size: 12, colour: COLOURS.faint };
const LABEL_GAP = 8;

/** The least of 1, 2, 5, 10, 20 … (times any power of ten) that is at least `value`. */
function roundStep(value: number): number {
  const power = 10 ** Math.floor(Math.log10(value));
  return ([1, 2, 5].find((step) => step * power >= value * (1 - 1e-9)) ?? 10) * power;
}

/** Draws the scale. Gives the value at the top of the plot, and where the plot starts. */
function drawScale(canvas: Canvas, highest: number, scale: BarChart['scale']): { top: number; left: number } {
  const step = scale === 'percent' ? roundStep(highest / 5) : Math.max(1, roundStep(Math.max(1, highest) / 5));
  const steps = Math.max(1, Math.ceil(highest / step - 1e-9));
  const labels = Array.from({ length: steps + 1 }, (_, index) =>
    scale === 'percent' ? `${Number((index * step * 100).toPrecision(3))}%` : `${index * step}`,
  );
  const left = MARGIN + Math.max(...labels.map((label) => canvas.measure(label, SMALL))) + 6;
  for (const [index, label] of labels.entries()) {
    const y = PLOT.bottom - ((PLOT.bottom - PLOT.top) * index) / steps;
    canvas.box(left, y, PLOT.right - left, 1, COLOURS.rule);
    canvas.write(label, left - 6, y + 4, { ...SMALL, align: 'right' });
  }
  return { top: steps * step, left };
}

export function drawBarChart({ title, subtitle, legend, caption, bars, scale }: BarChart): Canvas {
  const canvas = new Canvas(HEIGHT);
  canvas.write(title, MARGIN, 30, { size: 20, bold: true });
  const legendStyle = { size: 14, colour: COLOURS.warm, bold: true, align: 'right', width: WIDTH / 2 } as const;
  const legendWidth = legend ? Math.min(legendStyle.width, canvas.measure(legend, legendStyle)) + LABEL_GAP : 0;
  canvas.write(subtitle, MARGIN, 53, { size: 14, colour: COLOURS.faint, width: WIDTH - 2 * MARGIN - legendWidth });
  if (legend) canvas.write(legend, PLOT.right, 53, legendStyle);

  const { top, left } = drawScale(canvas, Math.max(...bars.map(({ value }) => value)), scale);
  const pitch = (PLOT.right - left) / bars.length;
  const thickness = Math.min(48, pitch * 0.84);
  const labelWidth = Math.max(...bars.map(({ label }) => canvas.measure(label, SMALL)));
  const labelEvery = Math.max(1, roundStep((labelWidth * 1.4) / pitch));
  const written = scale === 'plain' && bars.every(({ value }) => canvas.measure(`${value}`, SMALL) < pitch - 2);
  // Labels fall on round totals where any do.
  const firstLabelled =
    Math.max(
      0,
      bars.findIndex(({ label }) => Number(label) % labelEvery === 0),
    ) % labelEvery;
  for (const [index, { label, value, marked }] of bars.entries()) {
    const middle = left + (index + 0.5) * pitch;
    const height = value > 0 ? Math.max(1, ((PLOT.bottom - PLOT.top) * value) / top) : 0;
    canvas.box(middle - thickness / 2, PLOT.bottom - height, thickness, height, marked ? COLOURS.warm : COLOURS.cool);
    if (written)
      canvas.write(`${value}`, middle, PLOT.bottom - height - 4, { ...SMALL, colour: COLOURS.text, align: 'center' });
    const inside = middle + canvas.measure(label, SMALL) / 2 < WIDTH - 2;
    if (index % labelEvery === firstLabelled && inside)
      canvas.write(label, middle, PLOT.bottom + 17, { ...SMALL, align: 'center' });
  }
  canvas.write(caption, (left + PLOT.right) / 2, HEIGHT - 11, { ...SMALL, align: 'center', width: PLOT.right - left });
  return canvas;
}
