import { z } from 'zod';
import { formatHex, type Grid, type Hex, hexSchema, neighbours, placeOf } from './hex.js';
import { sideSchema } from './seats.js';

/** Its ends, the lower number first. */
export const warplineSchema = z.tuple([hexSchema, hexSchema]);
export type Warpline = z.infer<typeof warplineSchema>;

const knownStarSchema = z.strictObject({
  hex: hexSchema,
  /** The turn that these facts date from. */
  seen: z.int().min(0),
  /** Whether anyone owned it. */
  owned: z.boolean(),
  /** How many warplines leave it, and whether a home defence was left there. Known once a ship has stopped. */
  warplines: z.int().min(0).optional(),
  defended: z.boolean().optional(),
  /** Known once the player has owned it. */
  yield: z.int().min(1).optional(),
  home: z.boolean().optional(),
  /** Known only from an ally's chart. */
  unvisited: z.literal(true).optional(),
});

export type KnownStar = z.infer<typeof knownStarSchema>;

/** Another side's ships in one hex. Those in racks are not seen. */
const contactSchema = z.strictObject({
  hex: hexSchema,
  side: sideSchema,
  warpships: z.int().min(0),
  systemships: z.int().min(0),
  seen: z.int().min(0),
});

export type Contact = z.infer<typeof contactSchema>;

/** What a player has learned, which may be out of date. Only the end of a turn writes it. */
export const chartSchema = z.strictObject({
  /** `1` for each hex that has been entered and `0` for the rest, in the order of `placeOf`. */
  explored: z.string().regex(/^[01]*$/),
  stars: z.array(knownStarSchema),
  warplines: z.array(warplineSchema),
  /** The last sighting in each hex, until the hex is seen again. */
  contacts: z.array(contactSchema),
});

export type Chart = z.infer<typeof chartSchema>;

export function isExplored(grid: Grid, { explored }: Pick<Chart, 'explored'>, hex: Hex): boolean {
  return explored[placeOf(grid, hex)] === '1';
}

/** Kept for each chart, since a fleet's routes are all found on the same one. */
const FAR_ENDS = new WeakMap<Chart['warplines'], Map<Hex, Hex[]>>();

/** Where the warplines lead from each star. */
export function farEndsOf(warplines: Chart['warplines']): ReadonlyMap<Hex, Hex[]> {
  const kept = FAR_ENDS.get(warplines);
  if (kept) return kept;
  const ends = new Map<Hex, Hex[]>();
  for (const [one, other] of warplines) {
    ends.set(one, [...(ends.get(one) ?? []), other]);
    ends.set(other, [...(ends.get(other) ?? []), one]);
  }
  FAR_ENDS.set(warplines, ends);
  return ends;
}

type Known = { grid: Grid; chart: Pick<Chart, 'warplines'> };

/**
 * Gives a shortest route from anywhere, without its start, over hexes and charted warplines. The routes share one search,
 * which goes no farther than the longest of them.
 */
export function routesTo({ grid, chart }: Known, to: Hex): (from: Hex) => Hex[] {
  const farEnds = farEndsOf(chart.warplines);
  const onward = new Uint16Array(grid.columns * grid.rows);
  const queue: Hex[] = [];
  let searched = 0;
  const reach = (hex: Hex, next: Hex): void => {
    const place = placeOf(grid, hex);
    if (onward[place] !== 0) return;
    onward[place] = next;
    queue.push(hex);
  };
  reach(to, to);
  return (from) => {
    for (let hex = queue[searched]; hex && onward[placeOf(grid, from)] === 0; hex = queue[++searched]) {
      for (const near of neighbours(grid, hex)) reach(near, hex);
      for (const far of farEnds.get(hex) ?? []) reach(far, hex);
    }
    const route: Hex[] = [];
    for (let hex = from; hex !== to; route.push(hex)) {
      const next = onward[placeOf(grid, hex)];
      if (!next) throw new Error(`no route joins ${formatHex(from)} and ${formatHex(to)}`);
      hex = next;
    }
    return route;
  };
}

export function routeBetween(known: Known, from: Hex, to: Hex): Hex[] {
  return routesTo(known, to)(from);
}
