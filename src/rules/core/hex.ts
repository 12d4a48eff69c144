import { z } from 'zod';

// Flat-topped hexes, with even columns half a hex lower. All of it is done in integers, so a bearing on a line is exact.

/** A ship at the top speed takes 100,000 turns to get this far. */
export const FARTHEST_HEX = 999_999_999;

const coordinate = z.int().min(-FARTHEST_HEX).max(FARTHEST_HEX);

export const mapHexSchema = z.strictObject({ column: coordinate, row: coordinate });
export type MapHex = z.infer<typeof mapHexSchema>;

/** A is up, and the rest follow clockwise. */
export const FACINGS = ['A', 'B', 'C', 'D', 'E', 'F'] as const;
export type Facing = (typeof FACINGS)[number];

/** Where something is, and which way it points. */
export interface Placement {
  hex: MapHex;
  facing: Facing;
}

/** One hex's change in column and in `slantOf`. */
const OFFSETS = [
  { across: 0, down: -1 },
  { across: 1, down: -1 },
  { across: 1, down: 0 },
  { across: 0, down: 1 },
  { across: -1, down: 1 },
  { across: -1, down: 0 },
] as const;

/** A facing's place among `FACINGS` and `OFFSETS`. A forecast asks thousands of times. */
function indexOf(facing: Facing): number {
  return facing.charCodeAt(0) - 65;
}

/** Counts down the map as rows do, but along lines that run straight from F to C. */
function slantOf({ column, row }: MapHex): number {
  return row - Math.ceil(column / 2);
}

function offsetBy(hex: MapHex, across: number, down: number): MapHex {
  const column = hex.column + across;
  // Adding 0 turns -0 into 0.
  return { column: column + 0, row: slantOf(hex) + down + Math.ceil(column / 2) + 0 };
}

/** Clockwise, or anticlockwise if `hexsides` is negative. */
export function turned(facing: Facing, hexsides: number): Facing {
  return FACINGS[(indexOf(facing) + (hexsides % 6) + 6) % 6] as Facing;
}

export function hexAhead(hex: MapHex, facing: Facing, hexes = 1): MapHex {
  const { across, down } = OFFSETS[indexOf(facing)] ?? OFFSETS[0];
  return offsetBy(hex, across * hexes, down * hexes);
}

/** Where `hex` goes if it keeps its offset from something that moves between `from` and `to`. */
export function movedAlong(hex: MapHex, from: MapHex, to: MapHex): MapHex {
  return offsetBy(hex, to.column - from.column, slantOf(to) - slantOf(from));
}

export function sameHex(one: MapHex, other: MapHex): boolean {
  return one.column === other.column && one.row === other.row;
}

export function hexDistance(from: MapHex, to: MapHex): number {
  const across = to.column - from.column;
  const down = slantOf(to) - slantOf(from);
  return Math.max(Math.abs(across), Math.abs(down), Math.abs(across + down));
}

/**
 * Degrees clockwise from the bow: exact on a multiple of 30, and otherwise halfway between the two that it lies between.
 * Undefined in the same hex.
 */
export function bearingOf({ hex, facing }: Placement, to: MapHex): number | undefined {
  let across = to.column - hex.column;
  let down = slantOf(to) - slantOf(hex);
  for (let sector = 0; sector < 6; sector++) {
    // The way there is `first` hexes along one edge of the sector, and `across` along the other.
    const first = -down - across;
    if (first > 0 && across >= 0) {
      const within = across === 0 ? 0 : 30 + 15 * Math.sign(across - first);
      return ((sector - indexOf(facing) + 6) % 6) * 60 + within;
    }
    across += down;
    down -= across;
  }
  return undefined;
}

/** Each arc's first bearing, and its width clockwise. */
export const ARC_SPANS = {
  RF: [0, 60],
  R: [60, 60],
  RR: [120, 60],
  LR: [180, 60],
  L: [240, 60],
  LF: [300, 60],
  FA: [300, 120],
  RA: [120, 120],
  FX: [240, 240],
  RX: [60, 240],
  RS: [0, 180],
  LS: [180, 180],
  FH: [270, 180],
  RH: [90, 180],
  '360': [0, 360],
} as const;

export type Arc = keyof typeof ARC_SPANS;
export const ARCS = Object.keys(ARC_SPANS) as Arc[];
/** The six that the others are named from, in the order that a reply lists them. */
export const BASIC_ARCS: readonly Arc[] = ['LF', 'RF', 'R', 'RR', 'LR', 'L'];

/** Both edges belong to an arc, and in one hex every arc bears. */
export function inArc(arc: Arc, bearing: number | undefined): boolean {
  const span = ARC_SPANS[arc];
  return bearing === undefined || (bearing - span[0] + 360) % 360 <= span[1];
}

/** The hexside on a bearing, counted clockwise from 0 at the bow, or the two that it lies between. */
export function hexsidesOn(bearing = 0): [number, ...number[]] {
  const side = Math.round(bearing / 60) % 6;
  return bearing % 60 === 30 ? [(side + 5) % 6, side] : [side];
}

export function hexsidesFacing(target: Placement, from: MapHex): number[] {
  return hexsidesOn(bearingOf(target, from));
}

/** `0412`, or `104,-7` where two digits each will not do. */
export function hexName({ column, row }: MapHex): string {
  const short = [column, row].every((part) => part >= 1 && part <= 99);
  return short ? `${column * 100 + row}`.padStart(4, '0') : `${column},${row}`;
}
