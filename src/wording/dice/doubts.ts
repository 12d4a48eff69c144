import { Refusal, tried } from '../../rules/core/refusal.js';
import type { Doubt } from '../../rules/dice/notation/doubts.js';
import { type Rolled, totalAs } from '../../rules/dice/roll.js';
import { plain, sentences } from '../shared/text.js';

function totalsOf({ other }: Doubt, rolls: readonly Rolled[]): string | false {
  if (!other || rolls.length === 0) return false;
  const totals = tried(() => rolls.map((rolled) => totalAs(other.notation.expression, rolled)));
  return !(totals instanceof Refusal) && `The ${rolls.length > 1 ? 'totals are' : 'total is'} ${totals.join(', ')}.`;
}

/** Says how doubtful notation was read, and how to write the other reading. `rolls` is empty for odds. */
export function doubtNote(doubt: Doubt, rolls: readonly Rolled[]): string {
  const other = doubt.other && plain(doubt.other.notation.text);
  switch (doubt.kind) {
    case 'no-dice':
      return sentences(
        rolls.length > 0 ? 'No dice were rolled.' : 'That has no dice.',
        other && `For a random number, write ${other}.`,
      );
    case 'all-dropped':
      return `-# Every die is dropped. ${other ? `Did you mean ${other}?` : 'To add more dice, write a +, as in 2d6+d8.'}`;
    case 'never-explodes':
      return sentences(
        '-# No die can explode, since a number after ! is the face that does.',
        other && `To test the total, write ${other}.`,
      );
    case 'digits':
      return sentences(
        `-# d${doubt.sides} is read as one ${doubt.sides}-sided die.`,
        other && `For ${doubt.sides < 100 ? '' : 'hundreds, '}tens and units, write ${other}.`,
      );
    case 'total':
      return sentences(
        doubt.noneCanCount
          ? '-# No die can count, since each is compared by itself.'
          : '-# This counts dice, comparing each by itself.',
        totalsOf(doubt, rolls),
        `To test the total, write ${other ?? 'it as in (2d6)>7'}.`,
      );
  }
}
