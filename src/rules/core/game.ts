import type { Clock, ClockStep } from './clock.js';
import type { Kind, Ship } from './ship.js';

export const REMINDER_LIMIT = 50;
export const REMINDER_LENGTH = 200;

export interface Reminder {
  id: string;
  user: string;
  text: string;
  /** The moment that it falls due, and the step that it was counted in. */
  at: number;
  step: ClockStep;
}

/** Only what a GM has changed is stored. */
export type Settings = Record<string, unknown>;

// Each game's index.ts adds its own types to these four interfaces.

/** Everything that is played with at one table. */
export interface Game {
  /** The name of the table's game, or `any`. */
  ruleSet: string;
  settings: Settings;
  clock: Clock;
  /** The owners and crew who have pressed Ready since the clock last moved. */
  ready: string[];
  /** So has a GM, for the unclaimed ships. */
  gmReady?: boolean | undefined;
  /** One of those who are ready wants the clock to stop after one step. */
  stopAsked?: boolean | undefined;
  ships: Ship[];
  reminders: Reminder[];
}

// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to
export interface ShipKinds {}

export interface DueItems {
  core: { type: 'reminder'; reminder: Reminder };
}

export interface TurnEvents {
  /** The events after a `step` happened in it, where one report covers several. */
  core: { type: 'reminded'; reminder: Reminder } | { type: 'step'; clock: Clock };
}

/** Something that is pending. It names the ships that it concerns as `ship` or `ships`. */
export type Due = DueItems[keyof DueItems];
export type TurnEvent = TurnEvents[keyof TurnEvents];

/** A game after a rule has run, with what happened. */
export interface Played<Event = TurnEvent> {
  game: Game;
  events: Event[];
}

export function shipsOf<K extends Kind>(game: Game, kind: K): ShipKinds[K][] {
  return game.ships.filter((ship): ship is ShipKinds[K] => ship.kind === kind);
}

/** For ids that the game itself holds, where a miss is a bug. */
export function shipById<K extends Kind>(game: Game, id: string, kind: K): ShipKinds[K] {
  const ship = game.ships.find((each) => each.id === id);
  if (ship?.kind !== kind) throw new Error(`the game refers to a missing ${kind}, ${id}`);
  return ship as ShipKinds[K];
}

/** Replaces ships by id. The others keep their identity, which is how the journal sees what changed. */
export function withShips(game: Game, ...changed: Ship[]): Game {
  if (changed.length === 0) return game;
  const byId = new Map(changed.map((ship) => [ship.id, ship]));
  return { ...game, ships: game.ships.map((ship) => byId.get(ship.id) ?? ship) };
}

/** Puts an item in the place of the one with its id, or last if it is new. */
export function withItem<Item extends { id: string }>(items: readonly Item[], item: Item): Item[] {
  const index = items.findIndex(({ id }) => id === item.id);
  return index === -1 ? [...items, item] : items.with(index, item);
}
