import { z } from 'zod';
import { ACES_INITIAL_STATE, ACES_TABLE_STATE } from './aces/state.js';
import { FIGHTER_INITIAL_STATE, FIGHTER_TABLE_STATE } from './fighters/state.js';
import { settingsSchema } from './settings.js';
import { idSchema } from './ships/id.js';
import { type Ship, type ShipOf, shipSchema } from './ships/ship.js';
import type { Kind } from './ships/stats.js';
import { clockSchema, STEPS } from './turn/clock.js';
import { XON_INITIAL_STATE, XON_TABLE_STATE } from './xon/state.js';

export const RULE_SETS = ['any', 'aces', 'xon', 'fighters', 'subs'] as const;
export type RuleSet = (typeof RULE_SETS)[number];

export const REMINDER_LIMIT = 50;
export const REMINDER_LENGTH = 200;

const reminderSchema = z.strictObject({
  id: idSchema,
  user: z.string(),
  text: z.string(),
  /** The moment that it falls due, and the step that it was counted in. */
  at: z.int().min(0),
  step: z.enum(STEPS),
});

/** Everything that is played with at one table. */
export const gameSchema = z.strictObject({
  ruleSet: z.enum(RULE_SETS),
  settings: settingsSchema,
  clock: clockSchema,
  /** The owners who have pressed Ready since the clock last moved. */
  ready: z.array(z.string()),
  ships: z.array(shipSchema),
  ...ACES_TABLE_STATE,
  ...XON_TABLE_STATE,
  ...FIGHTER_TABLE_STATE,
  reminders: z.array(reminderSchema).max(REMINDER_LIMIT),
});

export type Game = z.infer<typeof gameSchema>;
export type Reminder = z.infer<typeof reminderSchema>;

/** A game after a rule has run, with what happened. */
export interface Played<Event> {
  game: Game;
  events: Event[];
}

export const NEW_GAME: Game = {
  ruleSet: 'any',
  settings: {},
  clock: { now: 0, step: 'turn' },
  ready: [],
  ships: [],
  ...ACES_INITIAL_STATE,
  ...XON_INITIAL_STATE,
  ...FIGHTER_INITIAL_STATE,
  reminders: [],
};

export function shipsOf<K extends Kind>(game: Game, kind: K): ShipOf<K>[] {
  return game.ships.filter((ship): ship is ShipOf<K> => ship.kind === kind);
}

/** For ids that the game itself holds, where a miss is a bug. */
export function shipById<K extends Kind>(game: Game, id: string, kind: K): ShipOf<K> {
  const ship = game.ships.find((each) => each.id === id);
  if (ship?.kind !== kind) throw new Error(`the game refers to a missing ${kind}, ${id}`);
  return ship as ShipOf<K>;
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
