import { distance } from 'fastest-levenshtein';
import { oneOf } from './refusal.js';

const KEYBOARD: Record<string, string> = {
  '−': '-',
  '–': '-',
  '—': '-',
  '‐': '-',
  '‑': '-',
  '‒': '-',
  '×': '*',
  '÷': '/',
  '⁄': '/',
  '≥': '>=',
  '≤': '<=',
};
const FULL_WIDTH_OFFSET = 0xfee0;

/** Maps the signs that phone keyboards substitute to ASCII. It is a table because NFKC would turn `6²` into `62`. */
export function asciiSigns(text: string): string {
  return text.replace(/[^ -~]/g, (sign) =>
    sign >= '！' && sign <= '～'
      ? String.fromCharCode(sign.charCodeAt(0) - FULL_WIDTH_OFFSET)
      : (KEYBOARD[sign] ?? sign),
  );
}

const PLAIN_LETTERS: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ß: 'ss', æ: 'ae', œ: 'oe', ı: 'i', ς: 'σ' };

/** What is left of a name without its case, spacing and accents. Two names that fold alike are the same name. */
export function foldName(name: string): string {
  return asciiSigns(name)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\s\p{Default_Ignorable_Code_Point}]|[\u0300-\u036f]/gu, '')
    .replace(/[‘’]/g, "'")
    .replace(/[øłđßæœıς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/** As `foldName`, without punctuation or emoji. A mark between digits stays, so that `1-2` is not `12`. */
function foldLoosely(name: string): string {
  return foldName(name).replace(/(?<!\d)[\p{P}\p{S}]+|[\p{P}\p{S}]+(?![\d\p{P}\p{S}])/gu, '');
}

/** As `foldName`, without the marks that people leave out. Signs and emoji stay, so that `A+` is not `A-`. */
function foldMarks(name: string): string {
  return foldName(name).replace(/["“”„()[\]_#!]|(?<!\d)[.,:']|[.,:'](?!\d)|(?<=\p{L})-(?=[\p{L}\d])/gu, '');
}

/** For a name that makes a new item if it finds none, as a side's, a counter's or a marker's does. */
export function findNamed<Item extends { name: string }>(items: readonly Item[], typed: string): Item | undefined {
  const [only, rival] = allNamed(items, typed, foldMarks);
  return rival && only && foldName(only.name) !== foldName(typed) ? undefined : only;
}

/** The items with this name or, if there are none, those whose names differ from it only in punctuation. */
export function allNamed<Item extends { name: string }>(
  items: readonly Item[],
  typed: string,
  loosely = foldLoosely,
): Item[] {
  for (const fold of [foldName, loosely]) {
    const wanted = fold(typed);
    const found = items.filter(({ name }) => fold(name) === wanted);
    if (wanted !== '' && found.length > 0) return found;
  }
  return [];
}

/** As `foldName`, for our own keywords, where hyphens and American or British spelling do not matter either. */
export function foldKeyword(word: string): string {
  return foldName(word)
    .replace(/[-_]/g, '')
    .replace('armor', 'armour')
    .replace('maneuver', 'manoeuvre')
    .replace('center', 'centre');
}

export function findKeyword<Word extends string>(typed: string, words: readonly Word[]): Word | undefined {
  const exact = words.find((word) => word === typed);
  if (exact !== undefined) return exact;
  const folded = foldKeyword(typed);
  return words.find((word) => foldKeyword(word) === folded);
}

/** Up to three candidates that the user may have meant, the likeliest first. */
export function nearest(typed: string, candidates: readonly string[], mostEdits?: number): string[] {
  const wanted = foldName(typed);
  return candidates
    .map((candidate) => {
      const folded = foldName(candidate);
      const inside = wanted.length > 1 && folded.includes(wanted);
      return { candidate, edits: inside ? 1 : distance(wanted, folded) };
    })
    .filter(({ edits }) => edits <= (mostEdits ?? Math.max(2, Math.floor(wanted.length / 3))))
    .sort((a, b) => a.edits - b.edits)
    .slice(0, 3)
    .map(({ candidate }) => candidate);
}

/** Candidates that contain what is typed so far, with those that start with it first. */
export function matching<Item>(typed: string, items: readonly Item[], nameOf: (item: Item) => string): Item[] {
  const [wanted, loosely] = [foldName(typed), foldLoosely(typed)];
  const places = items.map((item) => {
    const place = foldName(nameOf(item)).indexOf(wanted);
    return { item, place: place < 0 && loosely !== '' ? foldLoosely(nameOf(item)).indexOf(loosely) : place };
  });
  return [...places.filter(({ place }) => place === 0), ...places.filter(({ place }) => place > 0)].map(
    ({ item }) => item,
  );
}

export function didYouMean(typed: string, candidates: readonly string[]): string | undefined {
  const near = nearest(typed, candidates);
  return near.length > 0 ? `Did you mean ${oneOf(near)}?` : undefined;
}

/** A typed word, folded, and what it would be in the singular. */
export function withSingulars(typed: string): string[] {
  const word = foldKeyword(typed);
  return [word, word.replace(/s$/, ''), word.replace(/es$/, '')];
}
