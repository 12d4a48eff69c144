// Numbers as people write them, whether in an option, a form, a cell or the console. Each reader gives NaN for other text.

const POWERS: Record<string, number> = { k: 3, thousand: 3, mil: 6, million: 6, bn: 9, billion: 9, trillion: 12 };
const POWER = `(?:${Object.keys(POWERS).join('|')})s?(?![a-z])`;
const SCALED = new RegExp(`^(.*[^a-z\\s])\\s*(${POWER})$`, 'i');

const FRACTION_SIGN = '[¼-¾⅐-⅞]';
const GROUP_MARK = String.raw`['’_\s]`;

/** Finds the number in a measure such as `2.5 million ly`. */
export const NUMBER = new RegExp(
  String.raw`-?(?:(?:\d+\s*)?${FRACTION_SIGN}|\d+[\s-]+\d+/\d+|[\d.,]*\d(?:${GROUP_MARK}\d{3}(?!\d))*[\d.,]*(?:e[+-]?\d+)?(?:\s*/\s*[\d.]+)?)(?:\s*${POWER})?`,
  'i',
);

/** Thousands in groups, with any decimals after another mark. A lone point, as in `70.000`, is a decimal point. */
const GROUPED = [
  /^([+-]?[1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d+))?$/,
  /^([+-]?[1-9]\d{0,2}(?:\.\d{3})+(?=,)|[+-]?[1-9]\d{0,2}(?:\.\d{3}){2,})(?:,(\d+))?$/,
  new RegExp(String.raw`^([+-]?[1-9]\d{0,2}(?:${GROUP_MARK}\d{3})+)(?:[.,](\d+))?$`),
];

function readDigits(text: string): number {
  const [, groups, decimals = '0'] = GROUPED.map((pattern) => text.match(pattern)).find(Boolean) ?? [];
  if (groups) return Number(`${groups.replace(/[^\d-]/g, '')}.${decimals}`);
  // Adding 0 turns -0 into 0.
  return /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text.replace(',', '.')) + 0 : Number.NaN;
}

export interface Fraction {
  over: number;
  under: number;
}

/** Reads `⅔`, `1½`, `1 1/2` or `1-1/2`. */
export function readMixed(text: string): Fraction | undefined {
  const ascii = text.replace(new RegExp(FRACTION_SIGN), (sign) => ` ${sign.normalize('NFKD').replace('⁄', '/')}`);
  const [, units, over, under] = ascii.match(/^(\d{0,6})(?:\s+|(?<=\d)-(?=[1-7]\/[2-8]$))(\d{1,3})\/(\d{1,3})$/) ?? [];
  return under ? { over: Number(units) * Number(under) + Number(over), under: Number(under) } : undefined;
}

/** A bare `6/8` is left out, since a stat written so is two figures. */
export function readDecimal(text: string): number {
  const [, figure = text, word = ''] = text.match(SCALED) ?? [];
  const mixed = readMixed(figure);
  const value = mixed ? mixed.over / mixed.under : readDigits(figure);
  const power = POWERS[word.toLowerCase().replace(/s$/, '')];
  return power ? Number((value * 10 ** power).toPrecision(15)) : value;
}

/** As `readDecimal`, where `1/4` can only be a quarter. */
export function readAmount(text: string): number {
  const [, over, under] = text.match(/^(-?[\d.,]+(?:e[+-]?\d+)?)\s*\/\s*([\d.]+)$/i) ?? [];
  return over && under ? readDigits(over) / readDigits(under) : readDecimal(text);
}

const THREE_AFTER_A_MARK = /^([+-]?[1-9]\d{0,2})[.,](\d{3})(?=$|\s*[a-df-z])/i;

/** The two things that `4,367` or `70.000` means, from one country to another. Each is written so as to mean only that. */
export function bothReadings(text: string): { thousands: string; decimal: string } | undefined {
  const [found, units, rest = ''] = text.match(THREE_AFTER_A_MARK) ?? [];
  if (!found) return undefined;
  const after = text.slice(found.length);
  const decimal = rest.endsWith('0') ? Number(`${units}.${rest}`) : `${units}.${rest}0`;
  return { thousands: `${units}${rest}${after}`, decimal: `${decimal}${after}` };
}

/** Where only a whole number will do, `165.000` is in thousands. */
export function readInteger(text: string): number {
  if (/^[+-]?\d{1,3}([, ]\d{3})+$|^[+-]?[1-9]\d{0,2}\.\d{3}$/.test(text)) return Number(text.replace(/[,. ]/g, '')) + 0;
  const value = /\/|\de|^[+-]?[.,]|[.,]$/i.test(text) ? Number.NaN : readDecimal(text);
  return Number.isInteger(value) ? value : Number.NaN;
}
