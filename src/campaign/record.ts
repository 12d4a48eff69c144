import { z } from 'zod';
import { idSchema } from '../rules/core/ship.js';
import { hexSchema } from '../rules/warpwar/hex.js';
import { HOME_LAYOUTS } from '../rules/warpwar/homes.js';
import { mapDataSchema } from '../rules/warpwar/map-data.js';
import { seatSchema } from '../rules/warpwar/seats.js';
import { BATTLE_MODES } from '../rules/warpwar/settings.js';
import { type Campaign, campaignSchema } from '../rules/warpwar/state.js';
import { versionSchema } from '../store/format.js';
import { rollSchema } from '../table/journal.js';
import { secretSchema } from '../table/record.js';
import { MARK_FIELDS } from '../table/repeats.js';

/** Milliseconds since 1970. */
const moment = z.int().min(0);

const playerSchema = z.strictObject({
  seat: seatSchema,
  /** A computer player has none. */
  user: z.string().optional(),
  ready: z.boolean(),
  /** Has asked not to be pinged. */
  quiet: z.boolean(),
  /** Has agreed to roll the last turn back. */
  rollback: z.boolean(),
  /** The rounds of live battles that wait on this player, and since when. */
  asked: z.strictObject({ rounds: z.array(z.string()), at: moment }).optional(),
});

export type CampaignPlayer = z.infer<typeof playerSchema>;

const clockSchema = z.strictObject({
  /** Milliseconds allowed for a turn's orders, or for a round of a live battle. */
  allowed: z.int().min(1).optional(),
  /** When that time began to run for this turn's orders. A pause moves it on. */
  since: moment,
  warned: z.boolean(),
  pausedAt: moment.optional(),
  nudgedAt: moment.optional(),
  /** When this turn's orders opened, or its live battles began, and whose request did it. A deadline is nobody's. */
  opened: z.strictObject({ at: moment, by: z.string().optional() }).optional(),
  /** Turns in a row in which no player did anything. */
  idle: z.int().min(0),
});

type CampaignClock = z.infer<typeof clockSchema>;

/** A channel's campaign with the people who play it. It is never undone, logged or exported with its table. */
export const campaignRecordSchema = z.strictObject({
  version: versionSchema,
  id: idSchema,
  secret: secretSchema,
  /** What was asked for, until it starts. */
  setUp: z.strictObject({
    hexes: z.int().optional(),
    seats: z.int().optional(),
    homes: z.enum(HOME_LAYOUTS),
    battles: z.enum(BATTLE_MODES),
    lastTurn: z.int().min(1).optional(),
  }),
  /** Whose share of the server's campaigns it counts towards. */
  creator: z.string().optional(),
  /** The linked channel that it is played in, where its deadlines are announced. */
  channel: z.string().optional(),
  /** A user who sees everything and does not play. */
  referee: z.string().optional(),
  players: z.array(playerSchema),
  /** The display names of its players and its referee, by user id. */
  names: z.record(z.string(), z.string()).optional(),
  /** Who has held a seat, and so knows too much to take another. */
  former: z.array(z.strictObject({ user: z.string(), seat: seatSchema })),
  clock: clockSchema,
  /** One more for each rollback, so that a turn played again gets new dice, and its old buttons go stale. */
  attempt: z.int().min(1),
  ...MARK_FIELDS,
  campaign: campaignSchema.optional(),
});

export type CampaignRecord = z.infer<typeof campaignRecordSchema>;
export type StartedCampaign = CampaignRecord & { campaign: Campaign };

/** The campaign as it stood when the last turn began to resolve. */
export const beforeSchema = z.strictObject({ version: versionSchema, campaign: campaignSchema });

export function withPlayer<Record extends CampaignRecord>(
  record: Record,
  { seat }: Pick<CampaignPlayer, 'seat'>,
  changes: Partial<CampaignPlayer>,
): Record {
  return { ...record, players: record.players.map((each) => (each.seat === seat ? { ...each, ...changes } : each)) };
}

export function withClock<Record extends CampaignRecord>(record: Record, changes: Partial<CampaignClock>): Record {
  return { ...record, clock: { ...record.clock, ...changes } };
}

/** A turn in Discord markdown. Its events are not kept, or each would become a stored format. */
const reportTextSchema = z.strictObject({
  headline: z.string(),
  sections: z.array(z.strictObject({ name: z.string(), value: z.string() })),
  battles: z.array(
    z.strictObject({ hex: hexSchema, title: z.string(), summary: z.string(), rounds: z.array(z.string()) }),
  ),
});

export type ReportText = z.infer<typeof reportTextSchema>;

/** One player's report (`dispatch`) and map (`atlas`) of one turn. Turn 0 is the opening position. */
export const reportSchema = z.strictObject({
  version: versionSchema,
  dispatch: reportTextSchema,
  atlas: mapDataSchema,
});

export type StoredReport = Omit<z.infer<typeof reportSchema>, 'version'>;

/** The whole galaxy at the end of one turn, for the referee and for everyone once the campaign is over. */
export const surveySchema = z.strictObject({ version: versionSchema, atlas: mapDataSchema });

const drawSchema = rollSchema.omit({ number: true });

export type Draw = z.infer<typeof drawSchema>;

/** The referee's own dice: the galaxy's, or one turn's order of movement. */
export const drawRecordSchema = drawSchema.extend({ version: versionSchema });
