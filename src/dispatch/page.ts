import { paged } from '../wording/text.js';
import type { Button, Call } from './reply.js';

export interface Page {
  number: number;
  lines: string[];
  /** How many lines come before it. */
  first: number;
  /** `page 2 of 3`, where there are several. */
  place: string | false;
  /** Previous and Next, where they lead anywhere. */
  buttons: Button[];
}

/** One page of a list. A page past the end gives the last. `turnTo` is the call that shows another. */
export function pageOf(
  all: readonly string[],
  size: { length: number; lines: number },
  wanted: number,
  turnTo: (page: string) => Call,
): Page {
  const pages = paged(all, size.length, size.lines);
  const number = Math.min(wanted, pages.length);
  const button = (label: string, to: number): Button[] => (pages[to - 1] ? [{ label, ...turnTo(`${to}`) }] : []);
  return {
    number,
    lines: pages[number - 1] ?? [],
    first: pages.slice(0, number - 1).flat().length,
    place: pages.length > 1 && `page ${number} of ${pages.length}`,
    buttons: [...button('Previous', number - 1), ...button('Next', number + 1)],
  };
}
