import { closest } from 'fastest-levenshtein';
import { z } from 'zod';
import { optionalStat } from '../core/game-rules.js';
import { ARCS, type Arc } from '../core/hex.js';
import { quote, Refusal } from '../core/refusal.js';
import type { ValueType } from '../core/values.js';
import { sum } from '../dice/dice.js';
import { weaponWord } from './chart.js';

export const MOUNT_LIMITS = { mounts: 99, groups: 20, arcs: 6 };

const mountGroupSchema = z.strictObject({
  count: z.int().min(1).max(MOUNT_LIMITS.mounts),
  weapon: z.string().min(1),
  arcs: z.array(z.enum(ARCS)).min(1).max(MOUNT_LIMITS.arcs),
});

/** One term of the `weapons` stat, such as `2xtorpedo(FA/L)`. */
export type MountGroup = z.infer<typeof mountGroupSchema>;

const FASA_ARCS: Record<string, Arc> = { f: 'FA', a: 'RA', p: 'L', s: 'R' };
const EXAMPLE = '3xbeam(FA)+2xtorpedo(FA/L)';

/** An arc, or FASA's letters for one or more. */
function arcsIn(word: string): Arc[] | undefined {
  const arc = ARCS.find((each) => each === word.toUpperCase().replace(/°$/, ''));
  if (arc) return [arc];
  if (word === 'all') return ['360'];
  return /^(?!.*(.).*\1)[faps]{1,4}$/.test(word) ? [...word].flatMap((letter) => FASA_ARCS[letter] ?? []) : undefined;
}

function isArcList(text: string): boolean {
  return text.split('/').every(arcsIn);
}

function parseArcs(text: string): Arc[] {
  const arcs = (text.match(/[^\s/,+]+/g) ?? []).flatMap((word) => {
    const found = arcsIn(word);
    if (found) return found;
    throw new Refusal(
      `There is no arc called ${quote(word.toUpperCase())}.`,
      `The nearest is ${closest(word.toUpperCase(), ARCS)}. The arcs are ${ARCS.join(', ')}, and FASA's f, a, p and s.`,
    );
  });
  return [...new Set(arcs)];
}

/** A term ends at a separator, a closing bracket, or a count that follows its arcs. */
function termsOf(text: string): string[] {
  const terms: string[] = [];
  for (const [part] of text.replace(/\s*\/\s*/g, '/').matchAll(/[^+,;()]+(?:\([^()]*\)?)?|\([^()]*\)?/g)) {
    const words = part.trim().split(/\s+/);
    // As in `2 beam FA+L`.
    if (terms.length > 0 && !terms.at(-1)?.endsWith(')') && isArcList(words[0] ?? ''))
      terms.push(`${terms.pop()}/${words.shift()}`);
    let term: string[] = [];
    for (const word of words.filter((each) => each !== '' && each !== 'and')) {
      if (term.length > 1 && /^\d/.test(word) && !isArcList(word) && isArcList(term.at(-1) ?? '')) {
        terms.push(term.join(' '));
        term = [];
      }
      term.push(word);
    }
    if (term.length > 0) terms.push(term.join(' '));
  }
  return terms;
}

function parseGroup(term: string): MountGroup {
  const [, count = '1', rest = ''] = term.match(/^(?:(\d+) ?(?:\*|x|(?= )|(?=\p{L})))? ?(.*)$/u) ?? [];
  const [, name = rest, arcText = ''] =
    rest.match(/^(.*?)\((.*?)\)?$/) ?? rest.match(/^(.*) (\S{1,3}(?:\/\S+)?)$/) ?? [];
  const weapon = weaponWord(name);
  if (weapon === '') throw new Refusal(`${quote(term)} names no weapon.`, `Write weapons as ${EXAMPLE}.`);
  const arcs = parseArcs(arcText);
  if (arcs.length === 0)
    throw new Refusal(`${quote(term)} has no arc.`, `Give one, as in ${quote(`${count}x${weapon}(FA)`)}.`);
  if (arcs.length > MOUNT_LIMITS.arcs)
    throw new Refusal(`${quote(term)} has more than ${MOUNT_LIMITS.arcs} arcs.`, 'Use wider ones, such as FX or 360.');
  if (Number(count) === 0) throw new Refusal(`${quote(term)} is no weapons.`, 'Leave it out, or give weapons=none.');
  return { count: Number(count), weapon, arcs };
}

export function checkMountCount(groups: readonly MountGroup[]): void {
  if (groups.length <= MOUNT_LIMITS.groups && sum(groups.map(({ count }) => count)) <= MOUNT_LIMITS.mounts) return;
  throw new Refusal(
    `A ship has at most ${MOUNT_LIMITS.mounts} weapons, in ${MOUNT_LIMITS.groups} groups.`,
    'Give fewer, and count those with the same arcs together, as in 3xbeam(FA).',
  );
}

const mountGroups: ValueType<MountGroup[]> = {
  schema: z.array(mountGroupSchema).max(MOUNT_LIMITS.groups),
  expects: `weapons with their arcs, such as ${EXAMPLE}, or none`,
  read(text) {
    if (text === 'none' || text === '0') return [];
    const groups = termsOf(text).map(parseGroup);
    checkMountCount(groups);
    return groups.length > 0 ? groups : undefined;
  },
  format: (groups) =>
    groups.map(({ count, weapon, arcs }) => `${count}x${weapon}(${arcs.join('/')})`).join('+') || 'none',
};

export const WEAPON_STATS = { weapons: optionalStat(mountGroups, 'weapons and their arcs') };
