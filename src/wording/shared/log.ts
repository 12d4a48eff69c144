import type { LogEntry } from '../../table/journal.js';
import { facesOf } from './dice.js';
import { dotted, mention } from './text.js';

const FACES_SHOWN = 12;

/** A cut goes back this far for a space, and otherwise falls within the word. */
const LONGEST_WORD = 40;
/** What a cut may not fall inside: an escape, a mention, a code span, a span in italics, or a character. */
const PIECE = /\\.|<[^<>\s]+>|`[^`]*`|\*(?:\\.|[^*\\])+\*|./gsu;

/** A journal line on one line, unbolded, and cut so that no markdown is left open. */
export function shorten(line: string, length: number): string {
  const flat = line.replace(/\\.|\*\*|\n(- |-# )?/gs, (mark) => (mark[0] === '\\' ? mark : mark === '**' ? '' : ' '));
  if (flat.length <= length) return flat;
  let [end, space] = [0, -Infinity];
  for (const { 0: piece, index } of flat.matchAll(PIECE)) {
    if (piece === ' ') space = index;
    if (index + piece.length > length) break;
    end = index + piece.length;
  }
  return end - space <= LONGEST_WORD ? `${flat.slice(0, space)} …` : `${flat.slice(0, end)}…`;
}

function diceNote(name: string, dice: readonly { face: number }[], most: number): string {
  const faces = dice.map(({ face }) => face);
  return `${name}: ${facesOf(faces, undefined, most)}`;
}

/** An entry as two lines. A roll that is still secret shows its number alone. */
export function entryText({ at, user, line, roll, entered, sealed, undone }: LogEntry, length: number): string {
  const most = Number.isFinite(length) ? FACES_SHOWN : Infinity;
  const note = dotted(
    `<t:${Math.floor(Date.parse(at) / 1000)}:R>`,
    !sealed && entered && diceNote('entered by hand', entered, most),
    roll && (sealed ? `roll ${roll.number}` : diceNote(`roll ${roll.number}`, roll.dice, most)),
  );
  return `${user ? mention(user) : 'The host'}${undone ? ' (undone)' : ''}: ${shorten(line, length)}\n-# ${note}`;
}
