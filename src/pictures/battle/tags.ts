import type { Canvas } from '../canvas.js';
import { type Point, SPACE } from '../hex-map/grid.js';
import type { PicturedShip } from '../picture.js';

/** What follows a ship's name: a fighter's energy, or a sub's depth. Its letters say all that its colour does. */
export interface Tag {
  text: string;
  colour: string;
  /** In the legend. */
  meaning: string;
}

const ENERGY_COLOURS = { green: '#5fd068', amber: '#ffc233', red: '#ff6b5e' };
const LETTERS = { size: 10, bold: true, colour: SPACE.unexplored, align: 'center' } as const;
const HEIGHT = 12;

export function tagOf({ energy, depth, out }: PicturedShip): Tag | undefined {
  if (out) return undefined;
  if (energy === 'emergency') return { text: 'SOS', colour: '#f1f4fa', meaning: 'emergency power' };
  if (energy) return { text: energy.charAt(0).toUpperCase(), colour: ENERGY_COLOURS[energy], meaning: energy };
  if (depth === 0) return { text: 'air', colour: '#f1f4fa', meaning: 'in flight' };
  return depth === undefined ? undefined : { text: `↓${depth}`, colour: '#9fdcf0', meaning: 'depth' };
}

export function tagWidth(canvas: Canvas, { text }: Tag): number {
  return Math.ceil(canvas.measure(text, LETTERS)) + 4;
}

export function drawTag(canvas: Canvas, tag: Tag, middle: Point): void {
  const width = tagWidth(canvas, tag);
  canvas.box(middle.x - width / 2, middle.y - HEIGHT / 2, width, HEIGHT, tag.colour);
  canvas.write(tag.text, middle.x, middle.y + 3.6, LETTERS);
}
