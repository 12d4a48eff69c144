import { SECONDS_PER_YEAR, type Sublight } from '../../rules/xon/measures.js';
import { landmarkAt, type Scale, type WarpSpeed } from '../../rules/xon/warp.js';
import { capitalised, counted, lines } from '../shared/text.js';

const MOST_DECIMALS = 12;

/** Five significant digits as in the source's table, but never fewer than the whole number has. */
export function figure(value: number, digits = 5): string {
  if (value === Infinity) return 'infinite';
  if (value >= 1e15 || (value > 0 && value < 1e-6)) return Number(value.toPrecision(digits)).toExponential();
  return value.toLocaleString(
    'en',
    value >= 10 ** digits ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: digits },
  );
}

/** Two decimals, unless the factor was exact with fewer. */
function factorText(factor: number): string {
  const rounded = Number(factor.toFixed(2));
  if (factor === Infinity || (factor > 0 && factor < 0.1)) return figure(factor, 3);
  const minimumFractionDigits = Math.abs(factor - rounded) < 1e-9 ? 0 : 2;
  return factor.toLocaleString('en', { minimumFractionDigits, maximumFractionDigits: 2 });
}

/** Close to 10 it shows as many nines as it takes, so that no finite speed reads as warp 10. */
function tngText({ tng, nines, c }: WarpSpeed): string {
  if (c === Infinity || nines < 1) return factorText(tng);
  const decimals = Math.floor(nines) + 2;
  return decimals > MOST_DECIMALS ? `above 9.${'9'.repeat(MOST_DECIMALS - 2)}` : `${Number(tng.toFixed(decimals))}`;
}

export function factorsOf(speed: WarpSpeed): Record<Scale, string> {
  return { tos: factorText(speed.tos), tng: tngText(speed), c: figure(speed.c) };
}

/** The speed on each scale. The scale that it was given on repeats the user's own figure. */
export function speedTexts(speed: WarpSpeed, given: Scale): Record<Scale, string> {
  const factors = factorsOf(speed);
  factors[given] = speed[given].toLocaleString('en', { maximumSignificantDigits: 17 });
  const { tos, tng, c } = factors;
  return { tos: `TOS ${tos}`, tng: `TNG ${tng}`, c: speed.c === Infinity ? 'infinite speed' : `${c} c` };
}

/** Only a conversion to or from the TNG scale is ever approximate, so the note says which figure is. */
export function speedNotes(speed: WarpSpeed, given: Scale): string {
  const landmark = landmarkAt(speed);
  return lines(
    landmark && `${capitalised(landmark)}.`,
    speed.approximate &&
      `The ${given === 'tng' ? 'speed' : 'TNG factor'} is approximate: above warp 9 the TNG scale has only a few known points.`,
  );
}

const UNITS: [string, number][] = [
  ['year', SECONDS_PER_YEAR],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
  ['second', 1],
];

/** The two largest units, such as `7 days 9 hours`. */
export function durationText(seconds: number): string {
  if (seconds === 0) return 'No time at all';
  if (seconds < 59.5) return `${figure(seconds, 3)} second${figure(seconds, 3) === '1' ? '' : 's'}`;
  if (seconds >= 100 * SECONDS_PER_YEAR) return `${figure(seconds / SECONDS_PER_YEAR, 4)} years`;
  // A unit is used once the time rounds up to it in the next unit down, so that nothing reads "23 hours 60 minutes".
  const index = UNITS.findIndex(([, size], at) => seconds >= size - (UNITS[at + 2]?.[1] ?? 1) / 2);
  const [[big, bigSize] = ['minute', 60], [small, smallSize] = ['second', 1]] = UNITS.slice(index);
  const whole = Math.floor((seconds + smallSize / 2) / bigSize);
  const rest = Math.round((seconds - whole * bigSize) / smallSize);
  return rest > 0 ? `${counted(whole, big)} ${counted(rest, small)}` : counted(whole, big);
}

/** Four digits, and more close to 1, so that no slower speed reads as light speed. */
function fractionDigits(c: number): number {
  return c < 1 ? Math.min(17, Math.max(4, Math.floor(-Math.log10(1 - c)) + 2)) : 4;
}

export function sublightText(speed: Sublight): string {
  const digits = fractionDigits(speed.c);
  const mach = speed.mach < 1 ? figure(speed.mach, 3) : speed.mach.toLocaleString('en', { maximumFractionDigits: 3 });
  return lines(
    `**${figure(speed.c, digits)} c** · ${figure(speed.c * 100, digits)}% of light speed`,
    `${figure(speed.mph, 7)} mph · ${figure(speed['km/h'], 7)} km/h`,
    `${figure(speed['m/s'], 7)} m/s · Mach ${mach}`,
  );
}
