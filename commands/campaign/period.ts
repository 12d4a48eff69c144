import { type Option, parsed } from '../../src/dispatch/options.js';
import { quote, Refusal } from '../../src/rules/refusal.js';
import { matching } from '../../src/rules/spelling.js';
import { readDecimal } from '../../src/rules/values.js';
import { DAY, HOUR, MINUTE } from '../../src/wording/warpwar/periods.js';

const SHORTEST = 2 * MINUTE;
const LONGEST = 30 * DAY;
const UNITS: [RegExp, number][] = [
  [/^(m|mins?|minutes?)$/, MINUTE],
  [/^(h|hrs?|hours?|)$/, HOUR],
  [/^(d|days?)$/, DAY],
  [/^(w|weeks?)$/, 7 * DAY],
];
const USUAL = ['10m', '1h', '12h', '24h', '2d', '7d', 'none'];

function parsePeriod(typed: string): number | 'none' {
  const text = typed.toLowerCase();
  if (['none', 'off', 'no', '0'].includes(text)) return 'none';
  const [, figure = '', word = ''] = text.match(/^([\d.,]+)\s*([a-z]*)$/) ?? [];
  const unit = UNITS.find(([pattern]) => pattern.test(word))?.[1] ?? Number.NaN;
  const period = Math.round((readDecimal(figure) * unit) / MINUTE) * MINUTE;
  if (period >= SHORTEST && period <= LONGEST) return period;
  throw new Refusal(
    `A deadline cannot be ${quote(typed)}.`,
    'Give from 2 minutes to 30 days, as in 90m, 24h or 3d, or the word none.',
  );
}

/** In milliseconds. A bare number is hours. */
export function period(description: string): Option<number | 'none'> {
  return parsed(description, 20, parsePeriod, (typed) =>
    matching(typed, USUAL, String).map((value) => ({ label: value, value })),
  );
}
