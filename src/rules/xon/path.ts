import { quote, Refusal } from '../core/refusal.js';
import { asciiSigns } from '../core/spelling.js';
import { formatSteps } from '../map/paths.js';

/** As they are typed: a hex ahead or astern, a hexside, a sideslip, and an emergency heading change. */
export const MOVE_STEPS = ['1', 'B', 'L', 'R', 'SL', 'SR', 'EHC'] as const;
export type MoveStep = (typeof MOVE_STEPS)[number];

export const MOST_STEPS = 999;

/** Applied in order, to bring words down to the letters. */
const SPELLINGS: [RegExp, string][] = [
  [/\b(?:THEN|AND|TURN|HEX(?:ES)?)\b/g, ' '],
  [/\b(?:SIDE[ -]?)?SLIP[ -]*(L|R)(?:EFT|IGHT)?\b/g, 'S$1'],
  [/\b(?:LEFT|PORT)\b/g, 'L'],
  [/\b(?:RIGHT|STARBOARD)\b/g, 'R'],
  [/\bEMERGENCY\b/g, 'EHC'],
  [/\b(?:AHEAD|FORWARDS?|STRAIGHT) +(\d+)/g, '$1'],
  [/(\d+) *(?:AHEAD|FORWARDS?|STRAIGHT)\b/g, '$1'],
  [/\b(?:AHEAD|FORWARDS?|STRAIGHT)\b/g, '1'],
  [/\b(?:BACK|ASTERN|REVERSE) +(\d+)/g, 'B*$1'],
  [/(\d+) *(?:BACK|ASTERN|REVERSE)\b/g, 'B*$1'],
  [/\b(?:BACK|ASTERN|REVERSE)\b/g, 'B'],
  [/(?<![X*] *|\d)(\d+) *[X*] *(SL|SR|EHC|[BLR])/g, '$2*$1'],
];

/** A dash parts two steps, but one that leads a number may be a minus sign, and so is not taken. */
const TOKEN = /(SL|SR|EHC|[BLR])(?: *[X*] *(\d+))?|(\d+)|(?:[\s,;>+→]|(?<=\w)-|-(?!\d))+/gy;

/** `0` and `stay` give no steps. A count is cut short once it is past what any path may hold. */
export function parsePath(typed: string): MoveStep[] {
  const upper = asciiSigns(typed.replaceAll('×', '*')).toUpperCase().trim();
  if (/^(?:STAY|PASS|HOLD|STOP|NONE)$/.test(upper)) return [];
  const text = SPELLINGS.reduce((sofar, [words, letters]) => sofar.replace(words, letters), upper);
  const tokens = [...text.matchAll(TOKEN)];
  const steps = tokens.filter(([, letters, , hexes]) => letters ?? hexes);
  if (steps.length === 0 || tokens.map(([token]) => token).join('') !== text)
    throw new Refusal(
      `${quote(typed)} is not a path under XON.`,
      'Give steps such as 2 R 1: a number is hexes ahead, B a hex astern, L and R turn, and SL and SR sideslip. stay passes.',
    );
  return steps.flatMap(([, letters = '1', times, hexes]) =>
    Array<MoveStep>(Math.min(Number(times ?? hexes ?? 1), MOST_STEPS + 1)).fill(letters as MoveStep),
  );
}

export function formatPath(steps: readonly MoveStep[]): string {
  return formatSteps(steps) || 'stay';
}
