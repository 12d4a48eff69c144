import { z } from 'zod';
import { FACINGS, mapHexSchema } from '../core/hex.js';
import type { Inferred } from '../core/ship.js';

export const MARKER_KINDS = ['planet', 'vortex', 'wormhole', 'terrain', 'token'] as const;
export const MARKER_LIMIT = 50;
export const LONGEST_EDGE = 999;
/** The corners that are kept of a ship's track, and the shots that are kept of a step, for the picture. */
export const TRACK_LIMIT = 24;
export const SHOT_LIMIT = 50;

const markerSchema = z.strictObject({ name: z.string().min(1), kind: z.enum(MARKER_KINDS), hex: mapHexSchema });

const sizeSchema = z.strictObject({
  columns: z.int().min(1).max(LONGEST_EDGE),
  rows: z.int().min(1).max(LONGEST_EDGE),
});

const mapSchema = z.strictObject({
  /** The game that it serves. */
  game: z.enum(['aces', 'xon']),
  /** Without one it has no edge. */
  size: sizeSchema.optional(),
  markers: z.array(markerSchema).max(MARKER_LIMIT),
  /** The latest shots, all fired at the moment `at`. */
  shots: z
    .strictObject({
      at: z.int().min(0),
      lines: z.array(z.strictObject({ from: mapHexSchema, to: mapHexSchema, hit: z.boolean() })).max(SHOT_LIMIT),
    })
    .optional(),
  /** A ship has moved or fired on it. */
  underWay: z.boolean().optional(),
  /** `fought` once two sides have been in play, and `over` once the result is announced. */
  battle: z.enum(['fought', 'over']).optional(),
});

const positionSchema = z.strictObject({
  hex: mapHexSchema,
  facing: z.enum(FACINGS),
  /** The last turn that it moved in, with the hex that it began that turn in and each where it changed direction. */
  track: z.strictObject({ turn: z.int().min(1), corners: z.array(mapHexSchema).min(1).max(TRACK_LIMIT) }).optional(),
  /** It has left the battle, and this is where it was last. */
  left: z.boolean().optional(),
});

export type BattleMap = z.infer<typeof mapSchema>;
export type MapSize = z.infer<typeof sizeSchema>;
export type Marker = z.infer<typeof markerSchema>;
export type Position = z.infer<typeof positionSchema>;

export const MAP_TABLE_STATE = {
  map: mapSchema.optional(),
  /** The moment of the latest move or shot, with or without a map. */
  engagedAt: z.int().min(0).optional(),
};

export const MAP_SHIP_STATE = { position: positionSchema.optional() };

declare module '../core/game.js' {
  interface Game extends Inferred<typeof MAP_TABLE_STATE> {}
}
