import { setImmediate as nextTick } from 'node:timers/promises';
import { createCanvas, Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import { drawable, fontOf } from './font.js';
import { encodePng } from './png.js';

/** Pictures are laid out at a phone's width in points, and drawn at twice that in pixels. */
export const WIDTH = 400;
export const MARGIN = 14;
export const INNER = WIDTH - 2 * MARGIN;
const SCALE = 2;
const OPERATIONS_AT_A_TIME = 400;

/** Pictures have their own background, so that they read the same in Discord's light and dark themes. */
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

const measuringContext = createCanvas(1, 1).getContext('2d');

/** A game's maps have much the same words, tap after tap. */
const WIDTHS = new LRUCache<string, number>({ maxSize: 200_000, sizeCalculation: (_, key) => key.length });

function useFont(context: SKRSContext2D, font: string): void {
  if (context.font !== font) context.font = font;
}

function widthOf(text: string, { size, bold }: TextStyle): number {
  const font = fontOf(size, bold);
  const known = WIDTHS.get(font + text);
  if (known !== undefined) return known;
  useFont(measuringContext, font);
  const { width } = measuringContext.measureText(text);
  WIDTHS.set(font + text, width);
  return width;
}

/** The longest start of `text` that fits in `width` with `ending` after it. */
function fitting(text: string, ending: string, width: number, style: TextStyle): string {
  const letters = text.match(/\P{M}\p{M}*|\p{M}+/gu) ?? [];
  let [fits, most] = [0, letters.length];
  while (fits < most) {
    const middle = Math.ceil((fits + most) / 2);
    if (widthOf(letters.slice(0, middle).join('') + ending, style) <= width) fits = middle;
    else most = middle - 1;
  }
  return letters.slice(0, fits).join('');
}

/** A closing number survives the cut, since it may be all that tells two ships apart. */
function cut(text: string, width: number, style: TextStyle): string {
  if (widthOf(text, style) <= width) return text;
  const number = text.match(/ \d{1,3}$/)?.[0] ?? '';
  return `${fitting(text, `…${number}`, width, style).trimEnd()}…${number}`;
}

/** The few things that our pictures draw. Nothing is painted until `png`, so the height can be set last. */
export class Canvas {
  height: number;
  /** Pixels to a point. Fine detail gets more, for those who open the picture and zoom in. */
  scale = SCALE;
  readonly #operations: ((context: SKRSContext2D) => void)[] = [];

  constructor(height = 0) {
    this.height = height;
  }

  box(x: number, y: number, width: number, height: number, colour: string): void {
    this.#operations.push((context) => {
      context.fillStyle = colour;
      context.fillRect(x, y, width, height);
    });
  }

  line(x: number, y: number, toX: number, toY: number, colour: string): void {
    this.shape(`M${x} ${y}L${toX} ${toY}`, { stroke: colour });
  }

  /** `outline` is an SVG path. */
  shape(outline: string, { fill, stroke, width = 1, dash }: Paint): void {
    this.#operations.push((context) => {
      const path = new Path2D(outline);
      if (fill) {
        context.fillStyle = fill;
        context.fill(path);
      }
      if (stroke) {
        context.strokeStyle = stroke;
        context.lineWidth = width;
        if (dash) context.setLineDash(dash);
        context.stroke(path);
        // Dashes that are left set change how text is drawn too.
        if (dash) context.setLineDash([]);
      }
    });
  }

  measure(text: string, style: TextStyle): number {
    return widthOf(drawable(text), style);
  }

  /** `y` is the baseline. Gives the width written. */
  write(text: string, x: number, y: number, style: TextStyle): number {
    const { colour = COLOURS.text, align = 'left', width = INNER, size, smallest = size } = style;
    const whole = drawable(text);
    const natural = widthOf(whole, style);
    const fitted = { ...style, size: Math.max(smallest, Math.min(size, Math.floor((size * width) / natural))) };
    const shown = natural <= width ? whole : cut(whole, width, fitted);
    this.#operations.push((context) => {
      useFont(context, fontOf(fitted.size, fitted.bold));
      context.fillStyle = colour;
      context.textAlign = align;
      context.fillText(shown, x, y);
    });
    return natural <= width ? natural : widthOf(shown, fitted);
  }

  /** Breaks text into lines, at spaces where it can. The last of `most` lines holds all the rest. */
  wrap(text: string, most: number, style: TextStyle): string[] {
    const { width = INNER } = style;
    const rest = drawable(text).trim();
    if (most === 1 || widthOf(rest, style) <= width) return [rest];
    const start = fitting(rest, '', width, style);
    const space = rest.lastIndexOf(' ', start.length);
    const end = space > 0 ? space : start.length;
    return [rest.slice(0, end), ...this.wrap(rest.slice(end), most - 1, style)];
  }

  /** `onPainted` is called once the main thread has no more to do. */
  async png(onPainted?: () => void): Promise<Buffer> {
    const canvas = createCanvas(WIDTH * this.scale, Math.ceil(Math.ceil(this.height) * this.scale));
    const context = canvas.getContext('2d');
    context.fillStyle = COLOURS.ground;
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.scale(this.scale, this.scale);
    for (const [index, draw] of this.#operations.entries()) {
      draw(context);
      if ((index + 1) % OPERATIONS_AT_A_TIME === 0) await nextTick();
    }
    const pixels = canvas.data();
    // This frees its memory now, which would otherwise wait for the garbage collector.
    canvas.height = 1;
    const png = encodePng(pixels, canvas.width);
    onPainted?.();
    return png;
  }

  /** A crowded picture is painted again with fewer pixels, down to one to a point, until it is under `bytes`. */
  async pngUnder(bytes: number, onPainted?: () => void): Promise<Buffer> {
    const png = await this.png(onPainted);
    if (png.length < bytes || this.scale <= 1) return png;
    this.scale = Math.max(1, Math.floor((4 * this.scale * bytes) / (png.length + 1)) / 4);
    return this.pngUnder(bytes);
  }
}
