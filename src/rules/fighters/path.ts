import { quote, Refusal } from '../core/refusal.js';
import { asciiSigns } from '../core/spelling.js';
import { normalHeading } from '../map/open-geometry.js';
import { formatSteps } from '../map/paths.js';

/** As they are typed: an increment ahead, one that turns first, a Side Sweep, a Flip, and the end of the move. */
export const STEP_KINDS = ['1', 'L', 'R', 'SL', 'SR', 'FLIP', 'END'] as const;

export interface FighterStep {
  kind: (typeof STEP_KINDS)[number];
  /** For a Flip that does not simply turn about. */
  heading?: number;
}

const MOST_STEPS = 99;

/** Applied in order, to bring words down to the letters. */
const SPELLINGS: [RegExp, string][] = [
  [/\b(?:THEN|AND|TURN|INCREMENTS?)\b/g, ' '],
  [/\b(?:SIDE[ -]?)?SWEEP[ -]*(L|R)(?:EFT|IGHT)?\b/g, 'S$1'],
  [/\b(?:LEFT|PORT)\b/g, 'L'],
  [/\b(?:RIGHT|STARBOARD)\b/g, 'R'],
  [/\b(?:AHEAD|FORWARDS?|STRAIGHT) +(\d+)/g, '$1'],
  [/\b(?:AHEAD|FORWARDS?|STRAIGHT)\b/g, '1'],
  [/\b(?:STAY|PASS|HOLD|STOP|DONE)\b|^0$/g, 'END'],
  // No fighter has ten increments left after a Flip, and nobody means a heading of 1 to 9 without saying so.
  [/FLIP *(?:TO *(\d+(?:\.\d+)?) *°?|(\d+(?:\.\d+)?) *°|((?:\d\d+|0)(?:\.\d+)?))/g, 'FLIP@$1$2$3 '],
];

/** A dash parts two steps, but one that leads a number may be a minus sign, and so is not taken. */
const TOKEN = /(SL|SR|END|[LR]|FLIP(?!-\d\d))(?:(?<=P)@(\d+(?:\.\d+)?))?|(\d+)|(?:[\s,;>+→]|(?<=\w)-|-(?!\d))+/gy;

export function parsePath(typed: string): FighterStep[] {
  const text = SPELLINGS.reduce(
    (sofar, [words, letters]) => sofar.replace(words, letters),
    asciiSigns(typed).toUpperCase().trim(),
  );
  const tokens = [...text.matchAll(TOKEN)];
  const steps = tokens.flatMap(([, letters, degrees, count]): FighterStep[] => {
    if (!letters) return Array(Math.min(Number(count ?? 0), MOST_STEPS + 1)).fill({ kind: '1' });
    if (degrees === undefined) return [{ kind: letters as FighterStep['kind'] }];
    if (Number(degrees) > 360)
      throw new Refusal(`${quote(degrees)} is not a heading.`, 'Give 0 to 360 degrees, clockwise from up.');
    return [{ kind: 'FLIP', heading: normalHeading(Number(degrees)) }];
  });
  if (steps.length === 0 || tokens.map(([token]) => token).join('') !== text)
    throw new Refusal(
      `${quote(typed)} is not a fighter's path.`,
      'Give steps such as 1 R 1: a number is increments ahead, L and R turn, SL and SR are Side Sweeps, FLIP turns about, FLIP 90 turns to that heading, and END ends the move.',
    );
  if (steps.length > MOST_STEPS) throw new Refusal(`A path has at most ${MOST_STEPS} steps.`, 'Give a shorter one.');
  if (steps.slice(0, -1).some(({ kind }) => kind === 'END'))
    throw new Refusal('Nothing can follow the end of a move.', 'Put END last, or leave it out.');
  return steps;
}

function stepText({ kind, heading }: FighterStep): string {
  return heading === undefined ? kind : `${kind} ${heading}°`;
}

/** What `parsePath` reads back as the same steps. */
export function formatPath(steps: readonly FighterStep[]): string {
  return formatSteps(steps.map(stepText));
}
