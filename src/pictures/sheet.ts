import { createRequire } from 'node:module';
import { type Canvas, createCanvas, GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas';

/** Pictures are laid out at a phone's width in points, and drawn at twice that in pixels. */
export const WIDTH = 400;
export const MARGIN = 14;
const SCALE = 2;

/** On a ground of their own, so that they read the same in Discord's light and dark themes. */
export const INK = {
  ground: '#1b2130',
  rule: '#39435a',
  text: '#f1f4fa',
  faint: '#aab4c8',
  cool: '#62a8f0',
  warm: '#ffb347',
};

const { resolve } = createRequire(import.meta.url);
GlobalFonts.registerFromPath(resolve('@expo-google-fonts/inter/400Regular/Inter_400Regular.ttf'), 'Astrogator');
GlobalFonts.registerFromPath(resolve('@expo-google-fonts/inter/700Bold/Inter_700Bold.ttf'), 'Astrogator Bold');

export interface Lettering {
  size: number;
  colour?: string;
  bold?: boolean;
  align?: 'left' | 'center' | 'right';
  /** Longer text is cut, with an ellipsis. */
  width?: number;
}

/** A canvas with the few things that our pictures draw. */
export class Sheet {
  readonly #canvas: Canvas;
  readonly #pen: SKRSContext2D;

  constructor(height: number) {
    this.#canvas = createCanvas(WIDTH * SCALE, Math.ceil(height) * SCALE);
    this.#pen = this.#canvas.getContext('2d');
    this.#pen.scale(SCALE, SCALE);
    this.box(0, 0, WIDTH, Math.ceil(height), INK.ground);
  }

  box(x: number, y: number, width: number, height: number, colour: string): void {
    this.#pen.fillStyle = colour;
    this.#pen.fillRect(x, y, width, height);
  }

  measure(text: string, { size, bold }: Lettering): number {
    this.#pen.font = `${size}px "${bold ? 'Astrogator Bold' : 'Astrogator'}"`;
    return this.#pen.measureText(text).width;
  }

  /** `y` is the baseline. */
  write(text: string, x: number, y: number, lettering: Lettering): void {
    const { colour = INK.text, align = 'left', width = WIDTH - 2 * MARGIN } = lettering;
    const letters = [...text];
    let shown = text;
    while (this.measure(shown, lettering) > width && letters.pop()) shown = `${letters.join('').trimEnd()}…`;
    this.#pen.fillStyle = colour;
    this.#pen.textAlign = align;
    this.#pen.fillText(shown, x, y);
  }

  /** Encodes off the main thread. */
  png(): Promise<Buffer> {
    return this.#canvas.encode('png');
  }
}
