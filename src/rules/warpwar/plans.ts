import { z } from 'zod';
import { Refusal } from '../core/refusal.js';
import { sealedSchema } from './battle/state.js';
import { hexSchema } from './hex.js';
import { type Seat, seatSchema } from './seats.js';
import { type CampaignShip, ratingsSchema, shipNumberSchema } from './ship.js';

export const STANCES = ['balanced', 'aggressive', 'cautious'] as const;
/** Whether a captain opens with diplomacy, and whether a truce may become an alliance at once. */
export const DIPLOMACIES = ['no', 'truce', 'ally'] as const;
/** `threat` is whoever has shown the most firepower, and `damaged` whoever has taken the most hits. */
export const TARGETS = ['threat', 'damaged', 'warpships', 'systemships'] as const;
/** In the order that a design is printed. */
export const SYSTEMS = ['pd', 'beams', 'screen', 'tubes', 'missiles', 'racks', 'launchTubes', 'fighters'] as const;
export type ShipSystem = (typeof SYSTEMS)[number];

/** What a captain does without being asked. */
const standingSchema = z.strictObject({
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

/** `id` is never reused by its player, so a button for a cancelled order cannot hit another. */
function order<const Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) {
  return z.strictObject({ id: z.int().min(1), type: z.literal(type), ...shape });
}

/** What is done as a turn opens, in the order given. */
const orderSchema = z.discriminatedUnion('type', [
  order('build', {
    world: hexSchema,
    ship: shipNumberSchema,
    name: z.string(),
    warp: z.boolean(),
    design: ratingsSchema,
  }),
  /** `adds` is what is mended or resupplied. */
  order('repair', { ship: shipNumberSchema, adds: ratingsSchema }),
  /** One that is `standing` was written for the player, from their research share. */
  order('research', { world: hexSchema, bp: z.int().min(1), standing: z.literal(true).optional() }),
  order('scrap', { ship: shipNumberSchema }),
  order('give-ship', { to: seatSchema, ship: shipNumberSchema }),
  order('give-world', { to: seatSchema, world: hexSchema }),
  order('give-tech', { to: seatSchema, level: z.int().min(1) }),
  order('ally', { to: seatSchema }),
  order('break', { to: seatSchema }),
]);

export type Order = z.infer<typeof orderSchema>;

/** Each costs one movement point. A hex is next to the one before, or at the far end of a charted warpline. */
const stepSchema = z.union([
  hexSchema,
  z.strictObject({ load: shipNumberSchema }),
  z.strictObject({ unload: shipNumberSchema }),
]);

export type CourseStep = z.infer<typeof stepSchema>;

/** What a turn's movement points do not cover is left for the next. */
const courseSchema = z.strictObject({
  ship: shipNumberSchema,
  /** Compiled, since a campaign can have a million steps. */
  steps: z.compile(z.array(stepSchema).min(1)),
  /** What to do at a star not seen before. */
  stars: z.enum(['stop', 'go-on']),
  /** The most movement points to spend in a turn, so that ships sent together stay together. */
  pace: z.int().min(1).optional(),
});

export type Course = z.infer<typeof courseSchema>;

/** How many steps of its course a ship takes in a turn. */
export function paceOf({ now }: CampaignShip, { pace = now.pd }: Course): number {
  return Math.min(now.pd, pace);
}

/** Where the warpships built at a world are sent. With no `world`, it is for those that have no rally point of their own. */
const rallySchema = z.strictObject({ world: hexSchema.optional(), to: z.union([hexSchema, z.literal('explore')]) });
export type Rally = z.infer<typeof rallySchema>;

const savedDesignSchema = z.strictObject({ name: z.string(), warp: z.boolean(), design: ratingsSchema });
export type SavedDesign = z.infer<typeof savedDesignSchema>;

/** A computer player's attempt on a star: the BP that it began with, the turns spent there, and the last of them. */
const siegeSchema = z.strictObject({
  hex: hexSchema,
  strength: z.int().min(0),
  turns: z.int().min(1),
  last: z.int().min(1),
});

export type Siege = z.infer<typeof siegeSchema>;

/** The only part of a campaign that a player's orders write. */
export const plansSchema = z.strictObject({
  orders: z.array(orderSchema),
  courses: z.array(courseSchema),
  standing: standingSchema,
  /** Where a ship's standing orders differ from the fleet's. */
  exceptions: z.array(z.strictObject({ ship: shipNumberSchema, standing: standingSchema.partial() })),
  sealed: z.array(sealedSchema),
  /** The allies who get this player's stars and warplines as each turn ends. */
  chartsFor: z.array(seatSchema).optional(),
  /** The ships that are given a new course each turn. One that has none is staying to claim a star. */
  explorers: z.array(shipNumberSchema).optional(),
  rallies: z.array(rallySchema).optional(),
  /** The percentage of every world's yield that goes into research each turn. */
  researchShare: z.int().min(1).max(100).optional(),
  designs: z.array(savedDesignSchema).optional(),
  /** The ships that were told to stay where they are, and so are not reported as idle there. */
  guards: z.array(z.strictObject({ ship: shipNumberSchema, hex: hexSchema })).optional(),
  sieges: z.array(siegeSchema).optional(),
  nextShip: shipNumberSchema,
  nextOrder: z.int().min(1),
});

export type Plans = z.infer<typeof plansSchema>;

export const NO_PLANS: Plans = {
  orders: [],
  courses: [],
  standing: DEFAULT_STANDING,
  exceptions: [],
  sealed: [],
  nextShip: 1,
  nextOrder: 1,
};

export function exceptionsOf({ exceptions }: Plans, ship: number): Partial<Standing> {
  return exceptions.find((each) => each.ship === ship)?.standing ?? {};
}

export function standingOf(plans: Plans, ship: number): Standing {
  return { ...plans.standing, ...exceptionsOf(plans, ship) };
}

/** For each player. They are far above real play, and keep a campaign's record from growing without bound. */
export const MOST_SHIPS = 500;
export const MOST_ORDERS = 500;
export const MOST_STEPS = 300;

type WithoutId<Each> = Each extends Order ? Omit<Each, 'id'> : never;
export type NewOrder = WithoutId<Order>;
export type OrderOf<Type extends Order['type']> = Extract<NewOrder, { type: Type }>;

/** Appends an order. Whether it can work is for the caller to check. */
export function withOrder({ plans }: { plans: Plans }, order: NewOrder): Plans {
  if (plans.orders.length >= MOST_ORDERS) {
    throw new Refusal(`A turn takes at most ${MOST_ORDERS} orders.`, 'Cancel one with /order cancel.');
  }
  return { ...plans, orders: [...plans.orders, { id: plans.nextOrder, ...order }], nextOrder: plans.nextOrder + 1 };
}

export function isGivenAway({ orders }: Plans, ship: number): boolean {
  return orders.some((order) => order.type === 'give-ship' && order.ship === ship);
}

export function isExploring({ explorers = [] }: Plans, ship: number): boolean {
  return explorers.includes(ship);
}

export function withoutChartFor({ chartsFor = [], ...plans }: Plans, ally: Seat): Plans {
  const others = chartsFor.filter((seat) => seat !== ally);
  return others.length > 0 ? { ...plans, chartsFor: others } : plans;
}
