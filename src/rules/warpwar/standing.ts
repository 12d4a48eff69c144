import { z } from 'zod';

export const STANCES = ['balanced', 'aggressive', 'cautious'] as const;
/** Whether a captain opens with diplomacy, and whether a truce may become an alliance at once. */
export const DIPLOMACIES = ['no', 'truce', 'ally'] as const;
/** `threat` is whoever has shown the most firepower, and `damaged` whoever has taken the most hits. */
export const TARGETS = ['threat', 'damaged', 'warpships', 'systemships'] as const;
/** In the order that a design is printed. */
export const SYSTEMS = ['pd', 'beams', 'screen', 'tubes', 'missiles', 'racks', 'launchTubes', 'fighters'] as const;

/** What a captain does without being asked. */
export const standingSchema = z.strictObject({
  stance: z.enum(STANCES),
  diplomacy: z.enum(DIPLOMACIES),
  /** Retreat once this percentage of the ship's built ratings is lost: 0 is at once, and 100 never. */
  retreat: z.int().min(0).max(100),
  targets: z.enum(TARGETS),
  /** The systems that take hits first, in order. The captain places the rest. */
  lose: z.array(z.enum(SYSTEMS)),
  /** Stop on meeting an ally's ship. */
  stopForAllies: z.boolean(),
  /** Stop allies' ships that enter this ship's hex. */
  haltAllies: z.boolean(),
});

export type Standing = z.infer<typeof standingSchema>;

export const DEFAULT_STANDING: Standing = {
  stance: 'balanced',
  diplomacy: 'no',
  retreat: 60,
  targets: 'threat',
  lose: [],
  stopForAllies: false,
  haltAllies: false,
};
