import type { Entry } from '../../table/journal.js';
import { counted, lines } from './text.js';

const SMALLEST_SHOWN = 0.00005;
const MOST_FACES_SHOWN = 40;
/** 64 bits, too many for a host to find a second secret that matches. */
const COMMITMENT_DIGITS = 16;

/** Never 0% or 100% for something that is neither. Pass `against` where 1 − chance would lose it to rounding. */
export function percent(chance: number, against = 1 - chance): string {
  if (chance > 0 && chance < SMALLEST_SHOWN) return 'under 0.01%';
  if (against > 0 && against <= SMALLEST_SHOWN) return 'over 99.99%';
  return `${Number((chance * 100).toFixed(2))}%`;
}

/** Faces in order, with those that count in bold. */
export function facesOf(
  faces: readonly number[],
  counts: (face: number) => boolean = () => false,
  most = MOST_FACES_SHOWN,
): string {
  const shown = faces.slice(0, most).map((face) => (counts(face) ? `**${face}**` : `${face}`));
  const hidden = faces.length - shown.length;
  return shown.join(', ') + (hidden > 0 ? ` and ${hidden} more` : '');
}

/** The small print that lets anyone check an action's dice. */
export function diceFootnote(
  { roll, entered }: Pick<Entry, 'roll' | 'entered'>,
  commitment: () => string,
  secret = false,
): string | undefined {
  const id = secret ? 'hidden until revealed' : roll?.id;
  const text = lines(
    entered &&
      `-# ${counted(entered.length, 'die', 'dice')} entered by hand: ${facesOf(entered.map(({ face }) => face))}`,
    roll && `-# Roll ${roll.number} · id ${id} · commitment ${commitment().slice(0, COMMITMENT_DIGITS)}`,
  );
  return text || undefined;
}
