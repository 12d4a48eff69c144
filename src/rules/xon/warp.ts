import { Refusal } from '../core/refusal.js';

export const SCALES = ['tos', 'tng', 'c'] as const;
export type Scale = (typeof SCALES)[number];

const TOS_EXPONENT = 3;
const TNG_EXPONENT = 10 / 3;
const TNG_FORMULA_TOP = 9;
export const TNG_INFINITE = 10;
/** Far enough from 0 that no speed underflows and no journey overflows. */
const SMALLEST_FACTOR = 1e-9;

/** A speed on all three scales. */
export interface WarpSpeed {
  c: number;
  tos: number;
  tng: number;
  /** −log₁₀(10 − tng), which keeps its precision where `tng` itself would round to 10. */
  nines: number;
  /** The TNG figure lies between, or past, the points that the source gives above warp 9. */
  approximate: boolean;
}

interface Point {
  nines: number;
  logC: number;
}

function ninesOf(tng: number): number {
  return -Math.log10(TNG_INFINITE - tng);
}

/** Above warp 9 the TNG scale has no formula, only these factors and their speeds in c. */
const TNG_POINTS = new Map([
  [TNG_FORMULA_TOP, TNG_FORMULA_TOP ** TNG_EXPONENT],
  [9.2, 1649],
  [9.6, 1909],
  [9.9, 3053],
  [9.99, 7912],
  [9.9997, 198_696],
  [9.9999, 199_516],
]);

function pointAt(tng: number): Point {
  return { nines: ninesOf(tng), logC: Math.log(TNG_POINTS.get(tng) ?? Number.NaN) };
}

const CURVE = [...TNG_POINTS.keys()].map(pointAt);

/** Reads the curve in either direction. Past its end it goes on at the slope from 9.99 to 9.9999. */
function interpolate(from: keyof Point, value: number, to: keyof Point): number {
  const next = CURVE.findIndex((point, index) => index > 0 && point[from] >= value);
  const [low = pointAt(9.99), high = pointAt(9.9999)] = next === -1 ? [] : CURVE.slice(next - 1);
  return low[to] + ((value - low[from]) * (high[to] - low[to])) / (high[from] - low[from]);
}

function fromC(c: number): WarpSpeed {
  const tos = Math.cbrt(c);
  const exact = [...TNG_POINTS].find(([, speed]) => speed === c)?.[0];
  if (exact !== undefined || c <= TNG_FORMULA_TOP ** TNG_EXPONENT) {
    const tng = exact ?? c ** (1 / TNG_EXPONENT);
    return { c, tos, tng, nines: ninesOf(tng), approximate: false };
  }
  const nines = interpolate('logC', Math.log(c), 'nines');
  return { c, tos, tng: TNG_INFINITE - 10 ** -nines, nines, approximate: true };
}

function fromTng(tng: number): WarpSpeed {
  if (tng > TNG_INFINITE) {
    throw new Refusal(
      `The TNG scale ends at warp 10, which is infinite speed, so there is no warp ${tng}.`,
      'Give 10 or less, or use scale:tos.',
    );
  }
  const nines = ninesOf(tng);
  if (tng === TNG_INFINITE) return { c: Infinity, tos: Infinity, tng, nines, approximate: false };
  const exact = tng <= TNG_FORMULA_TOP ? tng ** TNG_EXPONENT : TNG_POINTS.get(tng);
  const c = exact ?? Math.exp(interpolate('nines', nines, 'logC'));
  return { c, tos: Math.cbrt(c), tng, nines, approximate: exact === undefined };
}

export function warpSpeed(factor: number, scale: Scale): WarpSpeed {
  if (factor > 0 && factor < SMALLEST_FACTOR) {
    throw new Refusal(
      `A factor of ${factor} is too small to work with.`,
      `Give ${SMALLEST_FACTOR.toFixed(9)} or more, or use /warp sublight.`,
    );
  }
  if (scale === 'tng') return fromTng(factor);
  return scale === 'c' ? fromC(factor) : { ...fromC(factor ** TOS_EXPONENT), tos: factor };
}

const TOS_ROWS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 14.1, 15, 16, 17, 18, 19, 20];
const TNG_ROWS = [2, 3, 4, 5, 6, 7, 8, 9, 9.2, 9.6, 9.9, 9.99, 9.9997, 9.9999, 10];

/** The source's table of speeds, slowest first. */
export const WARP_CHART: readonly WarpSpeed[] = [
  ...TOS_ROWS.map((factor) => warpSpeed(factor, 'tos')),
  ...TNG_ROWS.map((factor) => warpSpeed(factor, 'tng')),
].sort((a, b) => a.c - b.c);

const LANDMARKS: readonly [Scale, number, string][] = [
  ['tos', 5, 'first warp barrier'],
  ['tng', 5, 'Galaxy class cruising speed'],
  ['tos', 6, 'normal cruising speed'],
  ['tos', 8, 'Constitution class emergency speed'],
  ['tng', 9, 'emergency speed'],
  ['tng', 9.2, 'Galaxy class emergency speed'],
  ['tos', 12, 'second warp barrier'],
  ['tng', 9.6, 'maximum design speed'],
  ['tng', 9.9, 'absolute maximum speed'],
  ['tos', 15, 'classic subspace radio'],
  ['tng', 9.99, 'Borg speed'],
  ['tng', 9.9997, 'subspace radio'],
  ['tng', 9.9999, 'subspace radio with booster relays'],
];

/** A speed is on a landmark when the two share a TOS factor, to the two decimals that the table prints. */
export function landmarkAt({ tos }: WarpSpeed): string | undefined {
  return LANDMARKS.find(([scale, factor]) => Math.abs(warpSpeed(factor, scale).tos - tos) < 0.0055)?.[2];
}
