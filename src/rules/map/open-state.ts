import { z } from 'zod';
import type { Inferred } from '../core/ship.js';
import { MARKER_KINDS, MARKER_LIMIT, SHOT_LIMIT, TRACK_LIMIT } from './state.js';

export const LONGEST_TABLE_EDGE = 240;
/** The kinds of marker that a fighter can hit. Each stands on a square base. */
export const TERRAINS = ['large', 'small', 'cluster'] as const;
export const TERRAIN_BASE = 6;
export const EDGES = ['north', 'east', 'south', 'west'] as const;
export type Edge = (typeof EDGES)[number];

const inches = z
  .number()
  .min(-LONGEST_TABLE_EDGE)
  .max(2 * LONGEST_TABLE_EDGE);
const pointSchema = z.strictObject({ x: inches, y: inches });

const markerSchema = z.strictObject({
  name: z.string().min(1),
  kind: z.enum([...MARKER_KINDS, ...TERRAINS]),
  at: pointSchema,
});

const openTableSchema = z.strictObject({
  /** The game that it serves. */
  game: z.enum(['fighters', 'subs']),
  width: z.number().min(1).max(LONGEST_TABLE_EDGE),
  height: z.number().min(1).max(LONGEST_TABLE_EDGE),
  markers: z.array(markerSchema).max(MARKER_LIMIT),
  /** The latest shots, all fired at the moment `at`. */
  shots: z
    .strictObject({
      at: z.int().min(0),
      lines: z.array(z.strictObject({ from: pointSchema, to: pointSchema, hit: z.boolean() })).max(SHOT_LIMIT),
    })
    .optional(),
  /** A ship has moved or fired on it. */
  underWay: z.boolean().optional(),
  /** `fought` once two sides have been in play, and `over` once the result is announced. */
  battle: z.enum(['fought', 'over']).optional(),
});

const spotSchema = z.strictObject({
  x: inches,
  y: inches,
  heading: z.number().min(0).lt(360),
  /** The last turn that it moved in, with the point that it began that turn at and each where it changed direction. */
  track: z.strictObject({ turn: z.int().min(1), corners: z.array(pointSchema).min(1).max(TRACK_LIMIT) }).optional(),
});

export type OpenTable = z.infer<typeof openTableSchema>;
export type TableMarker = z.infer<typeof markerSchema>;
/** A ship's place on the open table. */
export type Spot = z.infer<typeof spotSchema>;

/** A game has a hex map or an open table, never both. */
export const OPEN_TABLE_STATE = { openTable: openTableSchema.optional() };

export const OPEN_TABLE_SHIP_STATE = { spot: spotSchema.optional() };

declare module '../core/game.js' {
  interface Game extends Inferred<typeof OPEN_TABLE_STATE> {}
}
