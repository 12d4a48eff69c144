import { quote, Refusal } from '../core/refusal.js';
import { clamped, NearMiss, sizeParts, tidied } from './hex-names.js';
import { isOnOpenTable, nearestOnTable, normalHeading, type Point, type TableSize } from './open-geometry.js';
import { LONGEST_TABLE_EDGE } from './open-state.js';

const NUMBER = String.raw`[+-]?(?:\d{1,6}(?:\.\d*)?|\.\d+)`;
const POINT = new RegExp(String.raw`^(${NUMBER})"?(?:\s*[,;]\s*|\s+)(${NUMBER})"?$`);
const POSE = new RegExp(String.raw`^(${NUMBER}\s*,\s*${NUMBER})[\s·]+(${NUMBER}°?)$`);
const HEADING = new RegExp(String.raw`^(${NUMBER})\s*(?:°|O|DEG|DEGREES)?$`);
const POINT_RULE = 'A place is inches from the left and then from the top, such as 12,20.5.';

/** Splits a place as replies write it, such as `14.2,22.8 · 45°`. */
export function splitPose(typed: string): [point: string, heading: string | undefined] {
  const [, point = typed, heading] = POSE.exec(tidied(typed)) ?? [];
  return [point, heading];
}

function pointMeant(text: string): Point | undefined {
  const numbers = /^(\d\d)(\d\d)$/.exec(text)?.slice(1) ?? /^(\d+)\.(\d+)$/.exec(text)?.slice(1);
  const [x, y, ...more] = (numbers ?? text.match(/\d+(?:\.\d+)?/g) ?? []).map(Number);
  return x === undefined || y === undefined || more.length > 0 ? undefined : { x, y };
}

export function parsePointOn(table: TableSize, typed: string): Point {
  const text = tidied(typed).replace(/^\((.*)\)$/, '$1');
  const parts = POINT.exec(text);
  // Adding 0 turns -0 into 0.
  const point = parts ? { x: Number(parts[1]) + 0, y: Number(parts[2]) + 0 } : pointMeant(text);
  const reason = `${quote(typed)} is not a place on the table.`;
  if (!point) throw new Refusal(reason, POINT_RULE);
  const { x, y } = nearestOnTable(table, point);
  if (!parts) throw new NearMiss(reason, `${x},${y}`, POINT_RULE);
  if (isOnOpenTable(table, point)) return { x, y };
  throw new NearMiss(
    `${point.x},${point.y} is off the table.`,
    `${x},${y}`,
    `It runs from 0,0 to ${table.width},${table.height}.`,
  );
}

const HEADING_RULE = 'A heading is degrees clockwise from up, such as 45.';
const HEADING_WORDS = new Map([
  ...['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'].map((word, index) => [word, 45 * index] as const),
  ...['UP', 'RIGHT', 'DOWN', 'LEFT'].map((word, index) => [word, 90 * index] as const),
]);

/** Degrees, or a point of the compass. */
export function parseHeading(typed: string): number {
  const text = tidied(typed);
  const degrees = HEADING.exec(text)?.[1];
  if (degrees !== undefined) {
    const number = Number(degrees) + 0;
    return number >= 0 && number < 360 ? number : normalHeading(number);
  }
  const named = HEADING_WORDS.get(text.replace(/(N)ORTH|(S)OUTH|(E)AST|(W)EST|[\s-]/g, '$1$2$3$4'));
  if (named !== undefined) return named;
  const reason = `${quote(typed)} is not a heading.`;
  const meant = /^[A-F]$/.test(text) ? 60 * 'ABCDEF'.indexOf(text) : /-?\d{1,3}/.exec(text)?.[0];
  if (meant === undefined) throw new Refusal(reason, HEADING_RULE);
  throw new NearMiss(reason, `${normalHeading(Number(meant))}`, HEADING_RULE);
}

export function parseTableSize(typed: string): TableSize {
  const parts = sizeParts(typed.replace(/["”″]|\s*in(?:ches)?\b/gi, ''));
  const reason = `${quote(typed)} is not a size of table.`;
  const rule = `Give its width and height in whole inches, each from 1 to ${LONGEST_TABLE_EDGE}, such as 48x36.`;
  if (!parts) throw new Refusal(reason, rule);
  const [width, height] = [Number(parts[1]), Number(parts[2] ?? parts[1])];
  const nearest = [width, height].map((length) => clamped(length, 1, LONGEST_TABLE_EDGE));
  if (parts[2] && nearest[0] === width && nearest[1] === height) return { width, height };
  throw new NearMiss(reason, nearest.join('x'), rule);
}
