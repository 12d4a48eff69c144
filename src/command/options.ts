import { z } from 'zod';
import type { CampaignStore } from '../campaign/store.js';
import type { Game, ShipKinds } from '../rules/core/game.js';
import { quote, Refusal } from '../rules/core/refusal.js';
import type { Kind, Ship } from '../rules/core/ship.js';
import { matching } from '../rules/core/spelling.js';
import {
  decimal,
  keyword,
  parseValue,
  type ValueType,
  WARP,
  wholeNumber,
  withUnit,
  yesOrNo,
} from '../rules/core/values.js';
import { parseFaces } from '../rules/dice/dice.js';
import type { Player } from '../table/permissions.js';
import type { SavedRoll } from '../table/saved-rolls.js';
import type { ServerReader } from '../table/server.js';
import type { Catalog } from './catalog.js';
import type { Suggestion } from './reply.js';
import { FileName, MEGABYTE, type Typed } from './request.js';

export interface SuggestContext {
  game: Game;
  player: Player;
  savedRolls: readonly SavedRoll[];
  serverReader: ServerReader;
  campaignStore: CampaignStore;
  catalog: Catalog;
  /** What has been typed for the other options, unchecked. */
  options: Typed;
}

/** `ownShip` is the ship that the action's `[ship]` names or defaults to, if that is clear yet. */
export type Suggest = (
  typed: string,
  context: SuggestContext & { ownShip(): Ship | undefined },
) => Suggestion[] | Promise<Suggestion[]>;

/** What an action does with a ship, which decides who may name it. */
export interface ShipUse {
  /** Anyone may `look`, or `record` something on a ship. Only `look` and `edit` take a destroyed ship. */
  use: 'look' | 'record' | 'act' | 'edit';
  kind?: Kind;
  /** A second kind that it takes. */
  orKind?: Kind;
  /** It takes any kind, but only these are suggested where the table has some. */
  usualKind?: Kind;
  /** Offer Add and roll for an unknown name, with a ship of this class. */
  addAs?: string;
  /** Left out, it is the user's only ship that fits. */
  orOwn?: boolean;
  /** The action itself decides which edits take a GM in a `/play` game. */
  duringPlay?: true;
}

interface Described {
  description: string;
  required: boolean;
  type: 'text' | 'integer' | 'number' | 'flag' | 'user' | 'mentionable' | 'channel' | 'file';
  choices?: readonly string[];
  /** The range of a number, or the length of a text. */
  min?: number;
  max?: number;
  suggest?: Suggest;
  /** In the console it takes the words that have no name, as it would if it were required. */
  takesUnnamed?: true;
  ship?: ShipUse;
}

export interface Option<Value = unknown> extends Described {
  /** Throws a refusal. The dispatcher then looks up a `ShipName`, and opens a `FileName`. */
  parse(text: string, name: string): Value | ShipName | FileName;
}

export class ShipName {
  readonly typed: string;

  constructor(typed: string) {
    this.typed = typed;
  }
}

export type Options = Readonly<Record<string, Option>>;
export type Input<O extends Options> = { [Name in keyof O]: O[Name] extends Option<infer Value> ? Value : never };

function valued<Value>(type: ValueType<Value>, described: Omit<Described, 'required'>): Option<Value> {
  return {
    ...described,
    required: true,
    parse(typed, name): Value {
      const value = parseValue(type, typed);
      if (value === undefined) throw new Refusal(`${name} cannot be ${quote(typed)}.`, `Give ${type.expects}.`);
      return value;
    },
  };
}

export function integer(description: string, min: number, max: number): Option<number> {
  return valued(wholeNumber(min, max), { type: 'integer', description, min, max });
}

export function number(description: string, min: number, max: number): Option<number> {
  return valued(decimal(min, max), { type: 'number', description, min, max });
}

export function warpFactor(description: string, min: number, max: number): Option<number> {
  return valued(withUnit(decimal(min, max), WARP), { type: 'number', description, min, max });
}

/** An option's value together with the text that it was read from. */
export function withTyped<Value>(option: Option<Value>): Option<{ value: Value; typed: string }> {
  return { ...option, parse: (typed, name) => ({ value: option.parse(typed, name) as Value, typed }) };
}

export function flag(description: string): Option<boolean> {
  return valued(yesOrNo, { type: 'flag', description });
}

export function choice<const Word extends string>(description: string, words: readonly Word[]): Option<Word> {
  return valued(keyword(words), { type: 'text', description, choices: words });
}

/** Text that `read` turns into a value, or refuses. */
export function parsed<Value>(
  description: string,
  max: number,
  read: (text: string) => Value | ShipName,
  suggest?: Suggest,
): Option<Value> {
  const schema = z.string().max(max);
  return {
    type: 'text',
    description,
    required: true,
    max,
    suggest,
    parse(typed, name): Value | ShipName {
      if (schema.safeParse(typed).success) return read(typed);
      throw new Refusal(`${name} is ${typed.length} characters long.`, `Keep it to ${max}.`);
    },
  };
}

export function text(description: string, max = 100, suggest?: Suggest): Option<string> {
  return parsed(description, max, (typed) => typed, suggest);
}

const DETAIL_MARK = ' · ';

/** A suggestion for `picked` whose label explains its value. */
export function detailed(value: string, detail: string): Suggestion {
  return { label: `${value}${DETAIL_MARK}${detail}`, value };
}

/** Text chosen from `detailed` suggestions. Discord sends the whole label when a user goes back into the option. */
export function picked(description: string, suggest: Suggest): Option<string> {
  return parsed(description, 100, (typed) => typed.split(DETAIL_MARK)[0] ?? typed, suggest);
}

function mention(type: 'user' | 'mentionable', description: string, pattern: RegExp): Option<string> {
  const expects = type === 'user' ? 'a user' : 'a user or a role';
  return valued(
    {
      schema: z.string().regex(pattern),
      expects,
      read: (typed) => typed.replace(/^@/, '').normalize('NFC'),
      format: String,
    },
    { type, description },
  );
}

/** A Discord id, or a name in the console. Neither needs escaping. */
export const USER_ID = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}.-]{0,31}$/u;

export function user(description: string): Option<string> {
  return mention('user', description, USER_ID);
}

/** A user's id, or a role's with `&` before it. */
export function userOrRole(description: string): Option<string> {
  return mention('mentionable', description, new RegExp(`${USER_ID.source}|^&\\d{1,20}$`, 'u'));
}

/** A channel's id, or a name in the console, which the dispatcher turns into its table's id. */
export function channel(description: string): Option<string> {
  const read = (typed: string): string => typed.replace(/^#/, '').normalize('NFC').toLowerCase();
  const schema = z.string().regex(USER_ID);
  return valued({ schema, expects: 'a channel', read, format: String }, { type: 'channel', description });
}

export function ship<K extends Kind>(description: string, rule: ShipUse & { kind: K }): Option<ShipKinds[K]>;
export function ship(description: string, rule: ShipUse): Option<Ship>;
export function ship(description: string, rule: ShipUse): Option<Ship> {
  return { ...parsed<Ship>(description, 100, (typed) => new ShipName(typed)), ship: rule };
}

/** An attachment in Discord, and a path in the console. */
export function file(description: string, megabytes: number): Option<Buffer> {
  return {
    type: 'file',
    description: `${description}, up to ${megabytes} MB`,
    required: true,
    parse: (typed) => new FileName(typed, megabytes * MEGABYTE),
  };
}

/** An optional ship that the action always gets, since it defaults to the user's only one. */
export function ownShip<K extends Kind>(
  description: string,
  rule: ShipUse & { kind: K; orKind?: K },
): Option<ShipKinds[K]> {
  return { ...ship(description, { ...rule, orOwn: true }), required: false };
}

export function optional<Value>(option: Option<Value>): Option<Value | undefined> {
  return { ...option, required: false };
}

/** The dispatcher feeds the option called `rolled` to the action's dice. */
export const rolled = optional(
  parsed('Real dice to use, in the order they are drawn, such as 3,4,6', 4000, parseFaces),
);

export const modifier = optional(integer('Added to the roll', -20, 20));
export const preview = optional(flag('Show the odds only: roll nothing and change nothing'));

/** The values that hold what has been typed so far. */
export function suggestFrom(typed: string, values: readonly string[]): Suggestion[] {
  return matching(typed, values, String).map((value) => ({ label: value, value }));
}
