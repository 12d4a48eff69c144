import { z } from 'zod';
import { battleSchema } from './battle/state.js';
import { chartSchema, warplineSchema } from './chart.js';
import { gridSchema, hexSchema } from './hex.js';
import { newsSchema } from './news.js';
import { plansSchema } from './plans.js';
import { allianceSchema, type Seat, seatSchema } from './seats.js';
import { campaignRulesSchema } from './settings.js';
import { shipNumberSchema, shipSchema } from './ship.js';

const worldSchema = z.strictObject({
  hex: hexSchema,
  yield: z.int().min(1),
  stock: z.int().min(0),
  owner: seatSchema.optional(),
  /** Whose home it was at the start. */
  home: seatSchema.optional(),
});

export type World = z.infer<typeof worldSchema>;

const empireSchema = z.strictObject({
  seat: seatSchema,
  computer: z.boolean(),
  tech: z.int().min(0),
  /** BP paid toward the levels ahead. */
  research: z.int().min(0),
  /** The highest level that it has been given, which it climbs to one level a turn. */
  taught: z.int().min(0),
  /** It has captured a more advanced world since it reached its level. */
  looted: z.boolean(),
  chart: chartSchema,
  plans: plansSchema,
});

export type Empire = z.infer<typeof empireSchema>;

/** One ship's move. It is kept apart from the turn's other news, since it may be lost with the ship. */
const voyageSchema = z.strictObject({
  seat: seatSchema,
  ship: shipNumberSchema,
  /** Where it began, and then each hex that it entered. */
  path: z.array(hexSchema).min(1),
  news: z.array(newsSchema),
});

export type Voyage = z.infer<typeof voyageSchema>;

/** A player who has kept `ships` at another's star, or at nobody's, since the turn opened. */
const claimSchema = z.strictObject({ hex: hexSchema, seat: seatSchema, ships: z.int().min(1) });
export type Claim = z.infer<typeof claimSchema>;

/** A turn that has moved its ships and waits on live battles. */
const midTurnSchema = z.strictObject({
  battles: z.array(battleSchema),
  news: z.array(newsSchema),
  voyages: z.array(voyageSchema).default([]),
  /** In the order of movement. */
  claims: z.array(claimSchema).default([]),
  /** Those who had a world or a ship when the turn opened. */
  playing: z.array(seatSchema).default([]),
});

export type MidTurn = z.infer<typeof midTurnSchema>;

const verdictSchema = z.strictObject({
  /** `called` is an end by the GM, with no winner. */
  by: z.enum(['homes', 'income', 'called']),
  winners: z.array(seatSchema),
});

export type Verdict = z.infer<typeof verdictSchema>;

/** The whole state of the game. No reply is built from it before the end: see `viewOf`. */
export const campaignSchema = z.strictObject({
  rules: campaignRulesSchema,
  grid: gridSchema,
  /** The turn that orders are being written for. Its income is already in the stocks. */
  turn: z.int().min(1),
  worlds: z.array(worldSchema),
  warplines: z.array(warplineSchema),
  /** Home defences are among them. */
  ships: z.array(shipSchema),
  empires: z.array(empireSchema),
  alliances: z.array(allianceSchema),
  midTurn: midTurnSchema.optional(),
  verdict: verdictSchema.optional(),
});

export type Campaign = z.infer<typeof campaignSchema>;

export function empireOf({ empires }: Campaign, seat: Seat): Empire {
  const empire = empires.find((each) => each.seat === seat);
  if (!empire) throw new Error(`the campaign has no ${seat} player`);
  return empire;
}

export function withEmpire(campaign: Campaign, seat: Seat, changes: Partial<Empire>): Campaign {
  const empires = campaign.empires.map((empire) => (empire.seat === seat ? { ...empire, ...changes } : empire));
  return { ...campaign, empires };
}
