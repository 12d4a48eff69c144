import { z } from 'zod';
import { hexSchema } from './hex.js';
import { seatSchema } from './seats.js';

/** `seat` is the one player who is told. */
function news<const Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) {
  return z.strictObject({ seat: seatSchema, type: z.literal(type), ...shape });
}

const hex = hexSchema;
const bp = z.int().min(0);
/** By name, since it may be gone by the time that the report is written. */
const ship = z.string();
const other = seatSchema;
const gift = z.union([z.strictObject({ ship }), z.strictObject({ world: hex }), z.strictObject({ level: z.int() })]);

/** What a report tells, besides battles. It is stored only while a turn waits on a live battle. */
export const newsSchema = z.discriminatedUnion('type', [
  news('built', { ship, hex, bp }),
  news('repaired', { ship, hex, bp }),
  news('scrapped', { ship, hex, bp }),
  news('researched', { hex, bp }),
  /** An ally's ship was scrapped at this player's world. */
  news('salvage', { hex, bp }),
  /** An order that could no longer be carried out, with the reason in plain text. */
  news('overtaken', { reason: z.string() }),
  news('gave', { other, gift }),
  news('received', { other, gift }),
  news('allied', { other }),
  /** How many stars and warplines an ally's chart added to this player's. */
  news('chart-shared', { other, stars: z.int().min(0), warplines: z.int().min(0) }),
  news('alliance-offered', { other }),
  news('alliance-broken', { other, byUs: z.boolean() }),
  /** `left` is how many steps of its course remain, and `dropped` how many were given up. */
  news('moved', {
    ship,
    from: hex,
    to: hex,
    halt: z.enum(['arrived', 'under-way', 'new-star', 'contact', 'ally', 'no-drive']),
    left: z.int().min(0),
    dropped: z.int().min(0),
  }),
  news('loaded', { ship, cargo: ship, hex }),
  news('unloaded', { ship, cargo: ship, hex }),
  news('passed-ally', { other, hex }),
  news('star-found', { hex, owned: z.boolean() }),
  news('warpline-charted', { from: hex, to: hex }),
  news('fell-back', { ship, from: hex, to: hex }),
  news('destroyed', { ship, hex }),
  /** Lost with no report, so not even its hex is known. */
  news('vanished', { ship }),
  news('world-taken', { hex, yield: bp, stock: bp, home: z.boolean(), techBp: bp }),
  news('world-lost', { hex, home: z.boolean() }),
  news('tech', { level: z.int().min(1) }),
  /** What came in for the turn ahead. Under the supply option, `unsupplied` worlds gave nothing. */
  news('income', { bp, unsupplied: z.array(hex) }),
  news('eliminated', {}),
]);

export type News = z.infer<typeof newsSchema>;

export type NewsOf<Type extends News['type']> = Extract<News, { type: Type }>;
