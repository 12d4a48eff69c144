import { z } from 'zod';
import { speedOrderSchema } from './aces/state.js';
import { settingsSchema } from './settings.js';
import { idSchema, type Ship, type ShipOf, shipSchema } from './ships/ship.js';
import type { Kind } from './ships/stats.js';
import { clockSchema, STEPS } from './turn/clock.js';

export const RULE_SETS = ['any', 'aces', 'xon', 'fighters', 'subs'] as const;
export type RuleSet = (typeof RULE_SETS)[number];

const boardingSchema = z.strictObject({
  id: idSchema,
  attacker: idSchema,
  defender: idSchema,
  /** `repelled` waits on beaming out; `held` is the captured turn, and then the crew's choice to retaliate. */
  stage: z.enum(['beamed', 'fighting', 'repelled', 'held', 'retaliation']),
  rounds: z.int().min(0),
  /** When the `beamed` or `held` stage has run its time. */
  until: z.int().min(0).optional(),
  /** The clock fights a round each phase. */
  timed: z.boolean(),
});

/** A fighter's hits that may yet be traded for sudden death. */
const volleySchema = z.strictObject({
  id: idSchema,
  attacker: idSchema,
  target: idSchema,
  hits: z.int().min(1),
  rear: z.boolean(),
  /** The target's blocks before these hits. */
  blocks: z.int().min(0),
  /** Against armour the hits wait for their saves. Otherwise they have landed already. */
  waiting: z.boolean(),
});

/** An ACES tractor link. A `willing` held ship keeps to the holder's direction. */
const linkSchema = z.strictObject({ id: idSchema, holder: idSchema, held: idSchema, willing: z.boolean() });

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
  boardings: z.array(boardingSchema),
  volleys: z.array(volleySchema),
  links: z.array(linkSchema),
  /** Speed orders that only their players have seen. Nothing public may show them, an export included. */
  sealed: z.array(z.strictObject({ ship: idSchema, order: speedOrderSchema, anyway: z.boolean() })),
  /** The last turn on which sealed orders were revealed. */
  revealedOn: z.int().min(0),
  reminders: z.array(reminderSchema).max(REMINDER_LIMIT),
});

export type Game = z.infer<typeof gameSchema>;
export type Boarding = z.infer<typeof boardingSchema>;
export type Volley = z.infer<typeof volleySchema>;
export type Link = z.infer<typeof linkSchema>;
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
  boardings: [],
  volleys: [],
  links: [],
  sealed: [],
  revealedOn: 0,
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
