import { z } from 'zod';
import { sum } from '../dice/dice.js';
import { hexSchema } from './hex.js';
import { sideSchema } from './seats.js';
import type { CampaignRules } from './settings.js';

export const GENERATOR_COST = 5;
export const MISSILES_PER_BP = 3;

const rating = z.int().min(0);

export const ratingsSchema = z.strictObject({
  pd: rating,
  /** One at most, unless the campaign has extra beams. A beam that is shot away stays in the list, as 0. */
  beams: z.array(rating),
  screen: rating,
  tubes: rating,
  missiles: rating,
  racks: rating,
  launchTubes: rating,
  fighters: rating,
});

export type Ratings = z.infer<typeof ratingsSchema>;

export const NO_RATINGS: Ratings = {
  pd: 0,
  beams: [],
  screen: 0,
  tubes: 0,
  missiles: 0,
  racks: 0,
  launchTubes: 0,
  fighters: 0,
};

/** Counted for each owner apart, since a number shared by all would tell how much the others have built. */
export const shipNumberSchema = z.int().min(1);

export const shipSchema = z.strictObject({
  owner: sideSchema,
  number: shipNumberSchema,
  /** Known to its owner alone. */
  name: z.string(),
  /** False for a systemship. */
  warp: z.boolean(),
  tech: z.int().min(0),
  built: ratingsSchema,
  now: ratingsSchema,
  hex: hexSchema,
  /** The number of its owner's ship in whose rack it rides. Its hex is then its carrier's. */
  aboard: shipNumberSchema.optional(),
});

export type CampaignShip = z.infer<typeof shipSchema>;

/** In BP. Of a ship's `built` ratings it is the price, and of those it has `now` the present value. */
export function costOf(ratings: Ratings, warp: boolean): number {
  const { pd, beams, screen, tubes, missiles, racks, launchTubes, fighters } = ratings;
  const extraBeams = Math.max(0, beams.filter((beam) => beam > 0).length - 1);
  const parts = pd + sum(beams) + screen + tubes + racks + launchTubes + fighters;
  return parts + extraBeams + Math.ceil(missiles / MISSILES_PER_BP) + (warp ? GENERATOR_COST : 0);
}

/** What a ship is called if nobody names it. */
export function defaultName(warp: boolean, number: number): string {
  return `${warp ? 'W' : 'S'}${number}`;
}

interface TechBonus {
  beams: number;
  screen: number;
  missiles: number;
}

/** What a tech level adds to each system. Staggered, the levels go to beams, screens and missiles in turn. */
export function techBonus({ staggeredTech }: Pick<CampaignRules, 'staggeredTech'>, tech: number): TechBonus {
  if (!staggeredTech) return { beams: tech, screen: tech, missiles: tech };
  return { beams: Math.floor((tech + 2) / 3), screen: Math.floor((tech + 1) / 3), missiles: Math.floor(tech / 3) };
}
