import { groupBy } from '../../core/group-by.js';
import type { Hex } from '../hex.js';
import type { Course, Siege } from '../plans.js';
import type { View } from '../view.js';
import { strengthOf } from './designs.js';

/** The turn of arrival, and three to take the star. */
const MOST_TURNS = 4;
/** How many times stronger a fleet must be to try again. */
const REINFORCED = 1.5;
const TURNS_REMEMBERED = 10;

function recentSieges({ plans: { sieges = [] }, turn }: View): Siege[] {
  return sieges.filter(({ last }) => turn - last <= TURNS_REMEMBERED);
}

function strengthToRenew({ strength }: Siege): number {
  return Math.floor(strength * REINFORCED) + 1;
}

/** The stars that have held out too long, each with the strength that would be worth another try. */
export function failedSieges(view: View): Map<Hex, number> {
  const failed = recentSieges(view).filter(({ turns }) => turns >= MOST_TURNS);
  return new Map(failed.map((siege) => [siege.hex, strengthToRenew(siege)]));
}

/** Counts this turn against each enemy star at which ships will end it, whether they stay or come back to it. */
export function siegesAfter(view: View, courses: readonly Course[]): Siege[] {
  const own = new Set(view.worlds.map(({ hex }) => hex));
  const sieges = new Map(recentSieges(view).map((siege) => [siege.hex, siege]));
  const ends = new Map(courses.map(({ ship, steps }) => [ship, steps.findLast((step) => typeof step === 'number')]));
  const warpships = view.ships.filter(({ warp }) => warp);
  const fleets = groupBy(warpships, ({ number, hex }) => ends.get(number) ?? hex);
  for (const { hex, owned, defended } of view.chart.stars) {
    const ships = fleets.get(hex);
    if (!ships || !(owned || defended)) continue;
    const [strength, before] = [strengthOf(ships), sieges.get(hex)];
    const siege = before && strength < strengthToRenew(before) ? before : { hex, strength, turns: 0 };
    sieges.set(hex, { ...siege, turns: siege.turns + 1, last: view.turn });
  }
  return [...sieges.values()].filter(({ hex }) => !own.has(hex));
}
