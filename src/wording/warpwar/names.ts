import type { Tag } from '../../rules/warpwar/battle/state.js';
import { DEFENCE, type Side } from '../../rules/warpwar/seats.js';
import { capitalised } from '../text.js';

export function sideName(side: Side): string {
  return side === DEFENCE ? 'Home defence' : capitalised(side);
}

/** `blue-2` as `Blue 2`. */
export function tagName(tag: Tag): string {
  return capitalised(tag.replaceAll('-', ' '));
}
