import type { z } from 'zod';
import type { Dice } from '../dice/dice.js';
import type { Due, Game, Played, Settings, TurnEvent } from './game.js';
import type { Verdict } from './scenario-state.js';
import type { Ship, StatValues } from './ship.js';
import { type ValueType, wholeNumber } from './values.js';

export interface Setting<Value> {
  type: ValueType<Value>;
  default: Value;
  meaning: string;
  /** No figure could be found in the game's source, so the default is ours. */
  house: boolean;
}

export function option<Value>(type: ValueType<Value>, value: NoInfer<Value>, meaning: string): Setting<Value> {
  return { type, default: value, meaning, house: false };
}

export function house(min: number, max: number, value: number, meaning: string): Setting<number> {
  return { type: wholeNumber(min, max), default: value, meaning, house: true };
}

/** A house rule that is a choice, not a figure. */
export function houseOption<Value>(type: ValueType<Value>, value: NoInfer<Value>, meaning: string): Setting<Value> {
  return { type, default: value, meaning, house: true };
}

/** Makes the function that reads these settings from a table's, with their types and defaults. */
export function settingReader<All extends Record<string, Setting<unknown>>>(
  all: All,
): <Name extends keyof All & string>(settings: Settings, name: Name) => All[Name]['default'] {
  return (settings, name) => settings[name] ?? all[name]?.default;
}

export interface Stat<Value> extends ValueType<Value> {
  meaning: string;
}

export function stat<Value>(type: ValueType<Value>, meaning: string): Stat<Value> {
  return { ...type, meaning };
}

/** A stat that a ship may lack, as every ship stored before format 3 does. `usual` is what `+=` then starts from. */
export function optionalStat<Value>(type: ValueType<Value>, meaning: string, usual?: Value): Stat<Value | undefined> {
  const { add, format, schema, expects, read } = type;
  return {
    schema: schema.optional(),
    expects,
    read,
    meaning,
    format: (value = usual) => (value === undefined ? '' : format(value)),
    add: add && ((value = usual, amount) => (value === undefined ? undefined : add(value, amount))),
  };
}

/** One rule's part in the game's clock. */
export interface Timekeeper {
  due?(game: Game): Due[];
  /** Plays from the game's clock up to the moment `to`, which is never past the end of the turn. Leaves the clock. */
  advance?(game: Game, to: number, dice: Dice): Played;
  /** Drops every reference to a ship that was removed or destroyed. */
  shipGone?(game: Game, gone: Ship, before: Game, dice: Dice): Played;
  /** Looks at the game after every change, for what must be announced at once. */
  afterChange?(game: Game, dice: Dice): Played;
}

/** A game's share of one kind of ship. Two games may share a kind, as ACES and XON do. */
export interface ShipRules<S extends Ship = Ship> {
  kind: S['kind'];
  stats: Record<string, Stat<unknown>>;
  /** What the rules remember about a ship, beside its stats. */
  state: z.ZodRawShape;
  /** The first is the default. Stats are written as users type them, over any `classDefaults`. */
  classes: readonly { name: string; summary: string; stats: string }[];
  classDefaults?: string;
  /** Stats that a new ship rolls, in this order, as this figure plus 3d10. */
  rolledStats?: Record<string, number>;
  /** The stats that start afresh when a saved ship is used as a class. */
  atRest: Partial<S['stats']>;
  /** The count that destroys the ship when it is set to 0. */
  fatalStat?: string;
  /** The state that a ship keeps in a saved fleet. */
  savedState?: readonly string[];
  /** The state that only its own player may see, which an export leaves out. */
  secretState?: readonly string[];
  /** A new ship's stats, where they depend on the table's settings. */
  startingStats?(stats: StatValues, settings: Settings): StatValues;
  /** Refuses a ship that the table's settings do not allow. */
  check?(ship: S, settings: Settings): void;
  /** Brings its state into line with `values`, which were set by hand, or refuses them. */
  edited?(ship: S, before: S, values: StatValues): S;
  repaired?(ship: S, before: S): S;
  /** Readies a ship from a saved fleet. */
  loaded?(ship: S): S;
  damage(ship: S, points: number, shield: number | undefined, dice: Dice, game: Game): { after: S };
}

export interface OpenChoice {
  chooser: Ship;
  /** The ship that it is made against. */
  against: Ship;
  /** Completes "… has still to choose". */
  what: string;
}

/** How a game decides a scenario. */
export interface Referee {
  /** What a side has left, in any unit. A ship that is out of play counts for nothing. */
  strengthOf(game: Game, side: string): number;
  /** An end of its own, besides one side being left in play and the turn limit. */
  verdict?(game: Game): Verdict | undefined;
}

/** A game, as all the code outside its own folders knows it. */
export interface GameRules {
  /** Also the name of its folders, and the prefix of its settings. */
  name: string;
  settings: Record<string, Setting<unknown>>;
  /** A game with no ships on the table cannot be chosen with `/table game`. */
  ships?: ShipRules;
  /** Its fields in a `Game`. */
  state?: { schema: z.ZodRawShape; initial: Partial<Game> };
  /** Every game's `duringTurn` runs before any game's `endOfTurn`. */
  duringTurn?: readonly Timekeeper[];
  endOfTurn?: readonly Timekeeper[];
  /** The choices that one step on its map has opened, for which the clock stops. */
  stops?(before: Game, after: Game): TurnEvent[];
  referee?: Referee;
  /** What play keeps true beyond the schema, and an imported table has to show. */
  importChecks?: readonly ((game: Game) => void)[];
  /** The ship whose owner controls this one, if that is not its own. */
  captorOf?(game: Game, ship: Ship): Ship | undefined;
  /** What must be settled before an action that involves these ships. */
  beforeAction?: {
    /** How many dice that takes. Undefined if there is nothing to settle. */
    dice(game: Game, ships: readonly Ship[]): number | undefined;
    /** The choices that it would close, each with the ship whose player has it. */
    choices(game: Game, ships: readonly Ship[]): OpenChoice[];
    settle(game: Game, ships: readonly Ship[], dice: Dice): Played;
  };
  /** Orders that are given in secret and revealed together. */
  sealedOrders?: {
    waiting(game: Game): boolean;
    reveal(game: Game): Played;
    revealedBetween(earlier: Game, later: Game): boolean;
    /** Puts the orders of these ships back in a game that is without its secrets. */
    withOwn(seen: Game, whole: Game, ships: readonly Ship[]): Game;
  };
  /** The game as anyone may see it. */
  withoutSecrets?(game: Game): Game;
  /** Adds to a player's view what everyone is told, but could not work out without the secrets. It is never stored. */
  withAnnounced?(seen: Game, whole: Game): Game;
}
