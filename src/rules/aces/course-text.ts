import type { Facing } from '../core/hex.js';
import { quote, Refusal } from '../core/refusal.js';
import { asciiSigns } from '../core/spelling.js';
import { withStep } from './course-check.js';
import { type CourseStep, type Helm, LONGEST_RUN, MOST_STEPS } from './course-state.js';

export interface TypedCourse {
  steps: CourseStep[];
  /** With the name of its ship or hex, as typed. */
  helm: { order: Helm['order']; name: string } | undefined;
}

const FORM =
  'A number is hexes straight, L and R turn, SL and SR sideslip, and HET D is a high energy turn to facing D. pursue NAME, evade NAME or to 2215 may come last.';

const CANCEL = /^(?:(?:go )?straight(?: on| ahead)?|ahead|none|cancel|clear)\.?$/i;
const FILLER = /^(?:[\s,;>→/+-]|\.(?!\d)|then|and|turn|go(?! ?to))+/i;
const HELM = /^(?:(pursue|chase|follow)|(evade|flee(?: from)?)|(?:go ?)?to(?![a-z]))[\s:]*(.*)$/i;
const HET =
  /^(?:het|high[ -]energy(?: turn)?)[\s:-]*(?:to )?(?:facing )?([a-f](?!nd|head|orward|vade|lee|hase|ollow))?/i;
const SLIP = /^(?:side[ -]?slip|slip|s)[ -]?(?:(left|port|l)|right|starboard|r)/i;
const TURN = /^(?:(left|port|l)|right|starboard|r)/i;
const RUN = /^(?:(?:straight|ahead|forward) ?)?(\d+)(?: ?hex(?:es)?)?(?: ?(?:straight|ahead|forward)(?! ?\d))?/i;
const ONE_HEX = /^(?:straight|ahead|forward)/i;
const TIMES = /^ ?[x*] ?([1-9]\d?)/i;

/** The step that a text begins with, and how many characters it takes. */
function readStep(text: string): [CourseStep, number] | undefined {
  const [het, slip, run, one, turn] = [HET, SLIP, RUN, ONE_HEX, TURN].map((pattern) => text.match(pattern));
  if (het) {
    if (!het[1])
      throw new Refusal('A high energy turn needs a facing from A to F.', 'A is up, so HET D turns to face down.');
    return [`HET ${het[1].toUpperCase() as Facing}`, het[0].length];
  }
  if (slip) return [slip[1] ? 'SL' : 'SR', slip[0].length];
  if (run) return [Number(run[1]), run[0].length];
  if (one) return [1, one[0].length];
  return turn ? [turn[1] ? 'L' : 'R', turn[0].length] : undefined;
}

/** Refuses the word that holds the character at `index`. */
function refuseWord(text: string, index: number): never {
  const word = `${text.slice(0, index).match(/[^\s,;]*$/)?.[0]}${text.slice(index).match(/^[^\s,;]*/)?.[0]}`;
  const astern = /^(?:-\d|\d*b$|back|astern|reverse)/i.test(word);
  throw new Refusal(
    `${quote(word)} is not a step of a course.`,
    astern ? 'To go astern, give /speed a negative speed.' : FORM,
  );
}

/** Reads `2 R 1`, `r1sl1l3`, `R, 1, left` or `het d then pursue Raptor`. `straight` alone is a course with nothing in it. */
export function parseCourse(typed: string): TypedCourse {
  const text = asciiSigns(typed).replace(/\s+/g, ' ').trim();
  if (CANCEL.test(text)) return { steps: [], helm: undefined };
  if (/^-\d/.test(text)) refuseWord(text, 0);
  let steps: CourseStep[] = [];
  let helm: TypedCourse['helm'];
  let rest = text.replace(FILLER, '');
  while (rest !== '') {
    const order = rest.match(HELM);
    if (order) {
      helm = { order: order[1] ? 'pursue' : order[2] ? 'evade' : 'to', name: order[3] ?? '' };
      break;
    }
    const [step, length] = readStep(rest) ?? refuseWord(text, text.length - rest.length);
    const times = rest.slice(length).match(TIMES);
    for (let made = 0; step !== 0 && made < Number(times?.[1] ?? 1); made++) steps = withStep(steps, step);
    rest = rest.slice(length + (times?.[0].length ?? 0)).replace(FILLER, '');
  }
  if (steps.length === 0 && !helm) throw new Refusal('That course has no steps.', `${FORM} straight cancels a course.`);
  if (steps.length > MOST_STEPS || steps.some((step) => typeof step === 'number' && step > LONGEST_RUN))
    throw new Refusal(
      'That course is too long.',
      `Keep it to ${MOST_STEPS} steps of up to ${LONGEST_RUN.toLocaleString('en')} hexes. A ship goes straight on when its course ends.`,
    );
  return { steps, helm };
}
