import { counted, sentences } from '../text.js';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** `1 day 12 hours`. */
export function periodText(period: number): string {
  const parts: [number, string][] = [
    [Math.floor(period / DAY), 'day'],
    [Math.floor((period % DAY) / HOUR), 'hour'],
    [Math.floor((period % HOUR) / MINUTE), 'minute'],
  ];
  return sentences(...parts.map(([count, unit]) => count > 0 && counted(count, unit)));
}

/** Discord shows it to each reader as the time left. */
export function momentText(at: number): string {
  return `<t:${Math.ceil(at / 1000)}:R>`;
}
