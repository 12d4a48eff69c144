import type { Game } from './game.js';
import { quote, Refusal } from './refusal.js';
import { ID_PATTERN, type Ship } from './ship.js';
import { allNamed, findNamed, foldName } from './spelling.js';

export const NAME_LENGTH = 32;

/** Control characters, lone surrogates, and the marks that reorder the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}]/u;

/** Tidies a user's text into one line, and checks it. `what` is its noun in a refusal. */
export function parseProse(typed: string, what: string, length: number): string {
  const text = typed.normalize('NFC').replace(/\s+/g, ' ').trim();
  if (foldName(text) === '') throw new Refusal(`The ${what} is blank.`, 'Give it at least one letter.');
  if (UNPRINTABLE.test(text)) {
    throw new Refusal(`The ${what} has an invisible control character in it.`, 'Type it again instead of pasting it.');
  }
  if ([...text].length > length) {
    throw new Refusal(`The ${what} ${quote(text)} is too long.`, `Keep it to ${length} characters.`);
  }
  return text;
}

/** A short name, such as a ship's or a side's. */
export function parseLabel(typed: string, what: string): string {
  return parseProse(typed, what, NAME_LENGTH);
}

export function isBareNumber(text: string): boolean {
  return /^[+-]?(\d+[.,]?\d*|[.,]\d+)$/.test(foldName(text));
}

export function parseShipName(typed: string): string {
  const name = parseLabel(typed, 'name');
  if (isBareNumber(name)) {
    throw new Refusal(
      `A ship cannot be called ${quote(name)}: a bare number is read as a rating.`,
      `Add a letter, such as K${name}.`,
    );
  }
  return name;
}

/** The ship that holds a name, which no other may then take. */
export function shipHolding(game: Game, nameOrId: string): Ship | undefined {
  if (ID_PATTERN.test(nameOrId)) return game.ships.find(({ id }) => id === nameOrId);
  const exact = game.ships.find(({ name }) => name === nameOrId);
  if (exact) return exact;
  const wanted = foldName(nameOrId);
  return game.ships.find(({ name }) => foldName(name) === wanted);
}

/** The ship that a user means: `USS Hood` finds U.S.S. Hood, unless it could as well be another. */
export function findShip(game: Game, nameOrId: string): Ship | undefined {
  const holder = shipHolding(game, nameOrId);
  if (holder || ID_PATTERN.test(nameOrId) || isBareNumber(nameOrId)) return holder;
  const [only, rival] = allNamed(game.ships, nameOrId);
  return rival ? undefined : only;
}

/** A side is spelt as the table first spelt it, so that `U.F.P.` and `ufp` stay one side. `none` is no side. */
export function parseSide(game: Game, typed: string): string | undefined {
  const side = parseLabel(typed, 'side');
  if (foldName(side) === 'none') return undefined;
  const known = sidesOf(game).map((name) => ({ name }));
  return findNamed(known, side)?.name ?? side;
}

export function sidesOf(game: Game): string[] {
  return [...new Set(game.ships.flatMap(({ side }) => side ?? []))];
}
