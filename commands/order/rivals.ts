import { detailed, type Option, picked } from '../../src/dispatch/options.js';
import type { Suggestion } from '../../src/dispatch/reply.js';
import { oneOf, quote, Refusal } from '../../src/rules/refusal.js';
import { findKeyword } from '../../src/rules/spelling.js';
import { formatHex } from '../../src/rules/warpwar/hex.js';
import { meetingsWith } from '../../src/rules/warpwar/orders/diplomacy.js';
import { SEATS, type Seat } from '../../src/rules/warpwar/seats.js';
import type { View } from '../../src/rules/warpwar/view.js';
import { suggesting } from '../campaign/seat.js';
import { completing } from './choices.js';

/** Plain text. */
export function termsWith(view: View, rival: Seat): string {
  if (view.allies.includes(rival)) return 'your ally';
  const [hex] = meetingsWith(view, rival);
  return hex === undefined ? 'not allied' : `not allied, and with your ships at ${formatHex(hex)}`;
}

export function rivalOption(description: string): Option<string> {
  const offers = (view: View): Suggestion[] => view.rivals.map((rival) => detailed(rival, termsWith(view, rival)));
  return picked(
    description,
    suggesting((typed, view) => completing(typed, offers(view), /,/)),
  );
}

/** Any colour passes, so that the order can say what is wrong with it. */
export function seatNamed({ rivals }: View, typed: string): Seat {
  const seat = findKeyword(typed, SEATS);
  if (!seat) throw new Refusal(`${quote(typed)} is not a player’s colour.`, `Give ${oneOf(rivals)}.`);
  return seat;
}
