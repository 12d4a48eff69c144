import { FACINGS, FARTHEST_HEX, type Facing, hexName, type MapHex, turned } from '../core/hex.js';
import { quote, Refusal } from '../core/refusal.js';
import { isOnMap } from './positions.js';
import { type BattleMap, LONGEST_EDGE, type MapSize } from './state.js';

/** A refusal of what was typed, with the nearest text that would do. */
export class NearMiss extends Refusal {
  readonly nearest: string;

  constructor(reason: string, nearest: string, rule: string) {
    super(reason, `Did you mean ${nearest}? ${rule}`);
    this.nearest = nearest;
  }
}

export function tidied(typed: string): string {
  return typed.normalize('NFKC').replace(/[−–—]/g, '-').trim().toUpperCase();
}

export function clamped(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

const HEX_RULE = 'A hex is its column and then its row, such as 0412, or 104,-7 outside 01 to 99.';

export function parseHexName(typed: string): MapHex {
  const text = tidied(typed).replace(/^\((.*)\)$/, '$1');
  const parts = /^(\d\d)(\d\d)$/.exec(text) ?? /^(-?\d+)(?:\s*,\s*|\s+)(-?\d+)$/.exec(text);
  const reason = `${quote(typed)} is not a hex.`;
  if (!parts) {
    const digits = text.replaceAll('O', '0').replace(/\D/g, '');
    if (digits.length === 3 || digits.length === 4) throw new NearMiss(reason, digits.padStart(4, '0'), HEX_RULE);
    throw new Refusal(reason, HEX_RULE);
  }
  // Adding 0 turns -0 into 0.
  const [column, row] = [Number(parts[1]) + 0, Number(parts[2]) + 0];
  if (Math.max(Math.abs(column), Math.abs(row)) <= FARTHEST_HEX) return { column, row };
  throw new Refusal(reason, `Keep its column and row within ${FARTHEST_HEX.toLocaleString('en')} of 0.`);
}

export function nearestOnMap(size: MapSize | undefined, hex: MapHex): MapHex {
  const inside = (place: number, most = FARTHEST_HEX): number => clamped(place, size ? 1 : -most, most);
  return { column: inside(hex.column, size?.columns), row: inside(hex.row, size?.rows) };
}

export function parseHexOn(map: BattleMap, typed: string): MapHex {
  const hex = parseHexName(typed);
  if (!map.size || isOnMap(map, hex)) return hex;
  throw new NearMiss(
    `${hexName(hex)} is off the map.`,
    hexName(nearestOnMap(map.size, hex)),
    `The map runs from 0101 to ${hexName({ column: map.size.columns, row: map.size.rows })}.`,
  );
}

const FACING_RULE = 'A is up, and B to F follow clockwise.';
const COMPASS: Record<string, Facing> = { N: 'A', UP: 'A', NE: 'B', SE: 'C', S: 'D', DOWN: 'D', SW: 'E', NW: 'F' };

/** A number is taken for a hexside from 1 to 6, or else for degrees. */
function facingMeant(text: string): Facing | undefined {
  if (Object.hasOwn(COMPASS, text)) return COMPASS[text];
  if (!/^-?\d{1,3}°?$/.test(text)) return undefined;
  const number = Number.parseInt(text, 10);
  return turned('A', number >= 1 && number <= 6 ? number - 1 : Math.round(number / 60));
}

export function parseFacing(typed: string): Facing {
  const text = tidied(typed);
  const facing = FACINGS.find((each) => each === text);
  if (facing) return facing;
  const [reason, meant] = [`${quote(typed)} is not a facing.`, facingMeant(text)];
  throw meant ? new NearMiss(reason, meant, FACING_RULE) : new Refusal(reason, `Give a letter: ${FACING_RULE}`);
}

export function sizeParts(typed: string): RegExpExecArray | null {
  return /^(\d+)(?:(?:\s*(?:[X×*,]|BY)\s*|\s+)(\d+))?$/.exec(tidied(typed));
}

export function parseMapSize(typed: string): MapSize {
  const parts = sizeParts(typed);
  const reason = `${quote(typed)} is not a size of map.`;
  const rule = `Give columns and rows, each from 1 to ${LONGEST_EDGE}, such as 42x30.`;
  if (!parts) throw new Refusal(reason, `${rule} With no size the map has no edge.`);
  const [columns, rows] = [Number(parts[1]), Number(parts[2] ?? parts[1])];
  const nearest = [columns, rows].map((length) => clamped(length, 1, LONGEST_EDGE));
  if (parts[2] && nearest[0] === columns && nearest[1] === rows) return { columns, rows };
  throw new NearMiss(reason, nearest.join('x'), rule);
}
