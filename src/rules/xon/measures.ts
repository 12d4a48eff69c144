import { NUMBER, readAmount } from '../core/numbers.js';
import { quote, Refusal } from '../core/refusal.js';
import { asciiSigns } from '../core/spelling.js';

const LIGHT_KM_PER_SECOND = 299_792.458;
export const SECONDS_PER_YEAR = 365.25 * 86_400;
const AU_KM = 149_597_870.7;

const KM_PER = { ly: LIGHT_KM_PER_SECOND * SECONDS_PER_YEAR, pc: (AU_KM * 648_000) / Math.PI, au: AU_KM, km: 1 };

const DISTANCE_UNITS: [RegExp, keyof typeof KM_PER][] = [
  [/^(lys?|lightyears?|)$/, 'ly'],
  [/^(pc|parsecs?)$/, 'pc'],
  [/^(aus?|astronomicalunits?)$/, 'au'],
  [/^(kms?|kilomet(re|er)s?)$/, 'km'],
];

const MPH = 0.44704;

/** Metres a second. Light and Mach 1 are the XON pak's own figures, so that results match its table. */
const SUBLIGHT_UNITS = { c: 670_615_200 * MPH, mph: MPH, 'km/h': 1 / 3.6, 'm/s': 1, mach: 295.045 };

const SUBLIGHT_SPELLINGS: [RegExp, number][] = [
  [/^((of)?c|)$/, SUBLIGHT_UNITS.c],
  [/^(%|percent)(of)?c?$/, SUBLIGHT_UNITS.c / 100],
  [/^mph$/, SUBLIGHT_UNITS.mph],
  [/^(km\/h|kmh|kph)$/, SUBLIGHT_UNITS['km/h']],
  [/^(m\/s|mps)$/, SUBLIGHT_UNITS['m/s']],
  [/^(km\/s(ec)?|kps)$/, 1000],
  [/^mach$/, SUBLIGHT_UNITS.mach],
];

interface Distance {
  amount: number;
  unit: keyof typeof KM_PER;
}

export type Sublight = Record<keyof typeof SUBLIGHT_UNITS, number>;

const LARGEST = 1e24;

/** A number or fraction with its unit before or after it. */
function splitMeasure(typed: string): { amount: number; unit: string } {
  const text = asciiSigns(typed).toLowerCase();
  const [number = ''] = text.match(NUMBER) ?? [];
  return {
    amount: readAmount(number),
    unit: text.replace(number, '').replace(/\s|(?<=[a-z])(-(?=[a-z])|\.)/g, ''),
  };
}

/** A bare number is light years. */
export function parseDistance(typed: string): Distance {
  const { amount, unit: spelling } = splitMeasure(typed);
  const unit = DISTANCE_UNITS.find(([pattern]) => pattern.test(spelling))?.[1];
  if (unit && amount > 0 && amount <= LARGEST) return { amount, unit };
  throw new Refusal(
    `${quote(typed)} is not a distance.`,
    'Give a number above 0 with ly, pc, au or km, such as 4.37 ly.',
  );
}

export const HEX_KM = 10_000;
export const PARSEC_KM = KM_PER.pc;

/** In km. A bare number is hexes. */
export function parseRange(typed: string): number {
  const { amount, unit: spelling } = splitMeasure(typed);
  const unit = DISTANCE_UNITS.find(([pattern]) => pattern.test(spelling))?.[1];
  const size = /^(hex(e?s)?|)$/.test(spelling) ? HEX_KM : unit && KM_PER[unit];
  if (size && amount >= 0 && amount <= LARGEST) return amount * size;
  throw new Refusal(
    `${quote(typed)} is not a range.`,
    'Give a number of hexes, or a distance with km, au, ly or pc, such as 500 km.',
  );
}

export function lightYears({ amount, unit }: Distance): number {
  return (amount * KM_PER[unit]) / KM_PER.ly;
}

export function travelSeconds({ amount, unit }: Distance, c: number): number {
  if (c === 0) throw new Refusal('At a speed of 0 the ship never arrives.', 'Give a factor above 0.');
  return (amount * KM_PER[unit]) / (c * LIGHT_KM_PER_SECOND);
}

/** A bare number is a fraction of c. */
export function parseSublight(typed: string): Sublight {
  const { amount, unit } = splitMeasure(typed);
  const size = SUBLIGHT_SPELLINGS.find(([pattern]) => pattern.test(unit))?.[1];
  if (size === undefined || !(amount >= 0)) {
    throw new Refusal(
      `${quote(typed)} is not a speed.`,
      'Give one such as 0.25c, 1/4, 25%, 500 m/s, 12 km/s, 900 km/h, 600 mph or mach 2.',
    );
  }
  const metres = amount * size;
  // The true speed of light is a shade above the pak's, and must not be refused.
  if (metres > LIGHT_KM_PER_SECOND * 1000) {
    throw new Refusal(
      `${quote(typed)} is faster than light.`,
      `${unit === '' ? 'A bare number is a fraction of c. Add a unit such as m/s, or use' : 'Use'} /warp convert with scale:c.`,
    );
  }
  return Object.fromEntries(Object.entries(SUBLIGHT_UNITS).map(([name, each]) => [name, metres / each])) as Sublight;
}
