import {
  choice,
  type Input,
  integer,
  type Option,
  optional,
  parsed,
  picked,
  text,
} from '../../src/dispatch/options.js';
import { oneOf, quote, Refusal } from '../../src/rules/refusal.js';
import { foldKeyword } from '../../src/rules/spelling.js';
import { TACTICS } from '../../src/rules/warpwar/battle/state.js';
import { suggestBattles, suggestCargo, suggestPower, suggestTargets, suggestUnits } from './battle-suggest.js';
import { stamp } from './desk.js';

/** `captain` takes a ship's order back. */
const TACTIC_WORDS = [...TACTICS, 'captain'] as const;

export const BATTLE_OPTIONS = {
  ship: optional(picked('Ships apart by commas, all, or fighters. Default: your only ship', suggestUnits)),
  tactic: optional(choice('Default: attack. captain takes an order back', TACTIC_WORDS)),
  drive: optional(picked('Power to the drive', suggestPower('drive'))),
  beam: optional(picked('Power to the beam. For several: 3 at blue-1, 2 at blue-2', suggestPower('beam'))),
  screen: optional(picked('Power to the screen', suggestPower('screen'))),
  target: optional(picked('Default: the only enemy, or the ship’s last target', suggestTargets)),
  missiles: optional(
    picked('A drive for each missile fired: 3 4, or 3 at blue-1, 4 at blue-2', suggestPower('missiles')),
  ),
  'pick-up': optional(picked('A systemship to take aboard', suggestCargo('fighting'))),
  drop: optional(picked('A systemship to put out', suggestCargo('carried'))),
  launch: optional(text('How many fighters to launch', 10)),
  recover: optional(text('How many fighters to take in', 10)),
  seal: optional(
    choice('round seals this round, battle hands over to your captains, and no unseals', ['round', 'battle', 'no']),
  ),
  hex: optional(picked('Which battle, if you have several', suggestBattles)),
};

export type BattleInput = Input<typeof BATTLE_OPTIONS>;

/** The round that a button or a form was offered in. */
export const ROUND_OPTIONS = { stamp, hex: text('The battle'), round: integer('The round', 1, 1_000_000) };

/** A form has no list to pick from, so the start of a word will do. */
const typedTactic: Option<BattleInput['tactic']> = optional(
  parsed('The tactic', 20, (typed) => {
    const wanted = foldKeyword(typed);
    const word = wanted && TACTIC_WORDS.find((each) => each.startsWith(wanted));
    if (word) return word;
    throw new Refusal(`tactic cannot be ${quote(typed)}.`, `Give ${oneOf(TACTIC_WORDS)}.`);
  }),
);

const { hex: _, ...orderOptions } = BATTLE_OPTIONS;

/** Room for a shot from every tube of a large ship. */
export const SHOTS_LENGTH = 2000;

export const PRESSED_OPTIONS = {
  ...ROUND_OPTIONS,
  ...orderOptions,
  tactic: typedTactic,
  beam: optional(text('The beams', SHOTS_LENGTH)),
  missiles: optional(text('The missiles', SHOTS_LENGTH)),
};
