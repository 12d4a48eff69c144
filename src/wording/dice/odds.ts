import type { Span } from '../../rules/dice/notation/syntax.js';
import { chanceWithin, type Distribution } from '../../rules/dice/odds/distribution.js';
import { percent } from '../shared/dice.js';
import { lines } from '../shared/text.js';

/** `15 or more`, `10 or less` or `exactly 7`. */
export function totalsText({ from, to }: Span): string {
  if (from === to) return `exactly ${from}`;
  return to === Infinity ? `${from} or more` : `${to} or less`;
}

export function percentWithin(distribution: Distribution, span: Span): string {
  const { chance, against } = chanceWithin(distribution, span);
  return percent(chance, against);
}

export function meanText({ mean }: Distribution): string {
  return `${Number(mean.toFixed(4)) + 0}`;
}

export function rangeText({ least, most }: Distribution): string {
  if (least === -Infinity) return most === Infinity ? 'unlimited either way' : `up to ${most}, with no lower limit`;
  return most === Infinity ? `from ${least}, with no upper limit` : `${least} to ${most}`;
}

/** The first total by which `share` of all rolls have come up. */
export function quantile({ outcomes }: Distribution, share: number): number {
  let sofar = 0;
  for (const { value, chance } of outcomes) {
    sofar += chance;
    if (sofar >= share - 1e-12) return value;
  }
  return outcomes.at(-1)?.value ?? 0;
}

/** What the chart shows, in words. */
export function shapeText(distribution: Distribution): string {
  const { outcomes, least, most } = distribution;
  if (least === most) return `It is always ${least}.`;
  const top = outcomes.reduce((highest, { chance }) => Math.max(highest, chance), 0);
  const modes = outcomes.filter(({ chance }) => chance > top * (1 - 1e-9)).map(({ value }) => value);
  const chance = percent(top, Math.max(1 - top, Number.MIN_VALUE));
  if (modes.length > 1 && modes.length === outcomes.length) return `Each total has a chance of ${chance}.`;
  const several = modes.length > 3 ? `${modes.length} between ${modes[0]} and ${modes.at(-1)}` : modes.join(' and ');
  const [low, high] = [quantile(distribution, 0.05), quantile(distribution, 0.95)];
  return lines(
    modes.length === 1
      ? `The likeliest total is ${modes[0]}, at ${chance}.`
      : `The likeliest totals are ${several}, at ${chance} each.`,
    low < high && (low > least || high < most) && `At least 9 rolls in 10 come to between ${low} and ${high}.`,
  );
}
