import { setImmediate as standAside } from 'node:timers/promises';
import { createCanvas, Path2D, PngFilter, type SKRSContext2D } from '@napi-rs/canvas';
import { drawable, fontOf } from './font.js';

/** Pictures are laid out at a phone's width in points, and drawn at twice that in pixels. */
export const WIDTH = 400;
export const MARGIN = 14;
export const INNER = WIDTH - 2 * MARGIN;
const SCALE = 2;
const STROKES_AT_A_TIME = 400;

/** On a ground of their own, so that they read the same in Discord's light and dark themes. */
export const COLOURS = {
  ground: '#1b2130',
  band: '#283145',
  rule: '#39435a',
  text: '#f1f4fa',
  faint: '#aab4c8',
  cool: '#62a8f0',
  warm: '#ffb347',
  alarm: '#ff7d73',
};

export interface TextStyle {
  size: number;
  colour?: string;
  bold?: boolean;
  align?: 'left' | 'center' | 'right';
  /** Longer text is cut, with an ellipsis. */
  width?: number;
  /** Text shrinks as far as this size before it is cut. */
  smallest?: number;
}

interface Paint {
  fill?: string;
  stroke?: string;
  width?: number;
  dash?: number[];
}

const ruler = createCanvas(1, 1).getContext('2d');

function widthOf(text: string, { size, bold }: TextStyle): number {
  const font = fontOf(size, bold);
  if (ruler.font !== font) ruler.font = font;
  return ruler.measureText(text).width;
}

/** The longest start of `text` that fits in `width` with `ending` after it. */
function fitting(text: string, ending: string, width: number, lettering: TextStyle): string {
  const letters = text.match(/\P{M}\p{M}*|\p{M}+/gu) ?? [];
  let [fits, most] = [0, letters.length];
  while (fits < most) {
    const middle = Math.ceil((fits + most) / 2);
    if (widthOf(letters.slice(0, middle).join('') + ending, lettering) <= width) fits = middle;
    else most = middle - 1;
  }
  return letters.slice(0, fits).join('');
}

/** A closing number survives the cut, since it may be all that tells two ships apart. */
function cut(text: string, width: number, lettering: TextStyle): string {
  if (widthOf(text, lettering) <= width) return text;
  const number = text.match(/ \d{1,3}$/)?.[0] ?? '';
  return `${fitting(text, `…${number}`, width, lettering).trimEnd()}…${number}`;
}

/** The few things that our pictures draw. Nothing is painted until `png`, so the height can be set last. */
export class Canvas {
  height: number;
  /** Pixels to a point. Fine detail gets more, for those who open the picture and zoom in. */
  scale = SCALE;
  readonly #strokes: ((pen: SKRSContext2D) => void)[] = [];

  constructor(height = 0) {
    this.height = height;
  }

  box(x: number, y: number, width: number, height: number, colour: string): void {
    this.#strokes.push((pen) => {
      pen.fillStyle = colour;
      pen.fillRect(x, y, width, height);
    });
  }

  line(x: number, y: number, toX: number, toY: number, colour: string): void {
    this.#strokes.push((pen) => {
      pen.strokeStyle = colour;
      pen.beginPath();
      pen.moveTo(x, y);
      pen.lineTo(toX, toY);
      pen.stroke();
    });
  }

  /** `outline` is an SVG path. */
  shape(outline: string, { fill, stroke, width = 1, dash = [] }: Paint): void {
    this.#strokes.push((pen) => {
      const path = new Path2D(outline);
      pen.save();
      if (fill) {
        pen.fillStyle = fill;
        pen.fill(path);
      }
      if (stroke) {
        pen.strokeStyle = stroke;
        pen.lineWidth = width;
        pen.setLineDash(dash);
        pen.stroke(path);
      }
      pen.restore();
    });
  }

  measure(text: string, lettering: TextStyle): number {
    return widthOf(drawable(text), lettering);
  }

  /** `y` is the baseline. Gives the width written. */
  write(text: string, x: number, y: number, lettering: TextStyle): number {
    const { colour = COLOURS.text, align = 'left', width = INNER, size, smallest = size } = lettering;
    const whole = drawable(text);
    const natural = widthOf(whole, lettering);
    const fitted = { ...lettering, size: Math.max(smallest, Math.min(size, Math.floor((size * width) / natural))) };
    const shown = natural <= width ? whole : cut(whole, width, fitted);
    this.#strokes.push((pen) => {
      pen.font = fontOf(fitted.size, fitted.bold);
      pen.fillStyle = colour;
      pen.textAlign = align;
      pen.fillText(shown, x, y);
    });
    return natural <= width ? natural : widthOf(shown, fitted);
  }

  /** Breaks text into lines, at spaces where it can. The last of `most` lines holds all the rest. */
  wrap(text: string, most: number, lettering: TextStyle): string[] {
    const { width = INNER } = lettering;
    const rest = drawable(text).trim();
    if (most === 1 || widthOf(rest, lettering) <= width) return [rest];
    const start = fitting(rest, '', width, lettering);
    const space = rest.lastIndexOf(' ', start.length);
    const end = space > 0 ? space : start.length;
    return [rest.slice(0, end), ...this.wrap(rest.slice(end), most - 1, lettering)];
  }

  /** Encodes off the main thread. Flat colours gain nothing from row filters, which would double the cost. */
  async png(): Promise<Buffer> {
    const canvas = createCanvas(WIDTH * this.scale, Math.ceil(this.height) * this.scale);
    const pen = canvas.getContext('2d');
    pen.fillStyle = COLOURS.ground;
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.scale(this.scale, this.scale);
    for (const [index, stroke] of this.#strokes.entries()) {
      stroke(pen);
      if ((index + 1) % STROKES_AT_A_TIME === 0) await standAside();
    }
    return canvas.encode('png', { filters: PngFilter.None, compressionLevel: 1 });
  }
}
