import { markInteraction, markPress, requireSameGame } from '../table/repeats.js';
import type { Tables } from '../table/tables.js';
import type { Action } from './action.js';
import { answerOf } from './answers.js';
import { bookingOf } from './booking.js';
import type { PressedCall } from './custom-id.js';
import type { Sketched } from './illustrate.js';
import type { Values } from './input.js';
import type { Move } from './move.js';
import { play } from './play.js';
import type { Audience } from './reply.js';
import type { Request } from './request.js';

export interface Performed extends Sketched {
  notices: Sketched[];
}

export function audienceFor({ audience = 'public' }: Action, { secret }: Values): Audience {
  return secret ? 'private' : audience;
}

/** Plays a move, and commits whatever it changed. */
export async function perform(
  tables: Tables,
  request: Request,
  move: Move,
  { once, offeredAt }: PressedCall,
): Promise<Performed> {
  const { table, catalog } = move;
  const marks = request.id === undefined ? [] : [markInteraction(table.ledger.recent, request.id)];
  if (request.kind === 'press' && offeredAt !== undefined) {
    requireSameGame(table, offeredAt);
    if (once) marks.push(markPress(table, request.customId, offeredAt));
  }

  const played = await play(move);
  const { reply, change } = played;
  if (!change && played.drawn.length > 0) throw new Error(`${move.action.name} rolled dice without recording them`);
  // The answer is made first, so that nothing can fail between the commit and the reply.
  const booking = change && bookingOf(move, played, change, marks, request);
  const footnote = booking?.footnote ?? reply.footnote;
  const audience = played.audience ?? audienceFor(move.action, move.values);
  const revision = table.revision + (change ? 1 : 0);
  const answer = answerOf(catalog, { ...reply, footnote }, audience, revision);
  const notices = (played.notices ?? []).map((notice) => ({
    answer: answerOf(catalog, notice, 'public', revision),
    picture: notice.picture,
  }));
  const campaign = played.campaign ? [await move.campaignStore.commitOf(played.campaign, request.id)] : [];
  if (change?.erase) await tables.erase(table, request.server);
  else if (booking) await tables.commit(table, booking, ...campaign);
  else if (played.campaign) await tables.storage.commit(...campaign);
  return { answer: { ...answer, stored: Boolean(change ?? played.campaign) }, picture: reply.picture, notices };
}
