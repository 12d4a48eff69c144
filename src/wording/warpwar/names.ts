import type { Tag } from '../../rules/warpwar/battle/state.js';
import { DEFENCE, type Side } from '../../rules/warpwar/seats.js';
import type { View } from '../../rules/warpwar/view.js';
import { capitalised } from '../shared/text.js';

export function sideName(side: Side): string {
  return side === DEFENCE ? 'Home defence' : capitalised(side);
}

/** `blue-2` as `Blue 2`. */
export function tagName(tag: Tag): string {
  return capitalised(tag.replaceAll('-', ' '));
}

/** `a, b and c`, or `a, b and 7 more` when there are over `most`. */
export function andList(names: readonly string[], most = names.length): string {
  const shown = names.length > most ? [...names.slice(0, most - 1), `${names.length - most + 1} more`] : names;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`;
}

const NAMES_SHOWN = 6;

/** The first few of a list, and how many more there are. */
export function shortList(names: readonly string[], most = NAMES_SHOWN): string {
  return names.slice(0, most).join(', ') + (names.length > most ? ` and ${names.length - most} more` : '');
}

/** Plain text. */
export function shipName({ ships }: View, number: number): string {
  return ships.find((ship) => ship.number === number)?.name ?? `#${number}`;
}
