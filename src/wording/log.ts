import type { Logged } from '../table/journal.js';
import { facesOf } from './dice.js';
import { dotted, mention } from './text.js';

const FACES_SHOWN = 12;

/** A journal line on one line, unbolded, and cut at a space so that no escape or mention is left open. */
export function briefly(line: string, length: number): string {
  const flat = line.replace(/\\.|\*\*|\n(- |-# )?/gs, (mark) => (mark[0] === '\\' ? mark : mark === '**' ? '' : ' '));
  return flat.length <= length ? flat : `${flat.slice(0, Math.max(0, flat.lastIndexOf(' ', length)))} …`;
}

function diceNote(name: string, dice: readonly { face: number }[], most: number): string {
  const faces = dice.map(({ face }) => face);
  return `${name}: ${facesOf(faces, undefined, most)}`;
}

/** An entry as two lines. A roll that is still secret shows its number alone. */
export function entryText({ at, user, line, roll, entered, sealed, undone }: Logged, length: number): string {
  const most = Number.isFinite(length) ? FACES_SHOWN : Infinity;
  const note = dotted(
    `<t:${Math.floor(Date.parse(at) / 1000)}:R>`,
    !sealed && entered && diceNote('entered by hand', entered, most),
    roll && (sealed ? `roll ${roll.number}` : diceNote(`roll ${roll.number}`, roll.dice, most)),
  );
  return `${mention(user)}${undone ? ' (undone)' : ''}: ${briefly(line, length)}\n-# ${note}`;
}
