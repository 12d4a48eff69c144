import type { Tag } from '../../rules/warpwar/battle/state.js';
import { formatHex, type Hex } from '../../rules/warpwar/hex.js';
import { DEFENCE, type Side } from '../../rules/warpwar/seats.js';
import { capitalised } from '../text.js';

export function sideName(side: Side): string {
  return side === DEFENCE ? 'Home defence' : capitalised(side);
}

export function hexName(hex: Hex): string {
  return formatHex(hex);
}

/** `blue-2` as `Blue 2`. */
export function tagName(tag: Tag): string {
  return capitalised(tag.replaceAll('-', ' '));
}
