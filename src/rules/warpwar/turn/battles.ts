import { openBattle } from '../battle/round.js';
import type { Battle } from '../battle/state.js';
import { groupBy } from '../grouping.js';
import { byHex } from '../hex.js';
import { DEFENCE, friendly, type Side } from '../seats.js';
import type { CampaignShip } from '../ship.js';
import type { Voyage } from '../state.js';
import { byOwnerAndNumber, type Draft, fleetOf, worldsByHex } from './draft.js';
import type { Movement } from './movement.js';

/** First those with a ship that has not moved this turn, led by whoever holds the star, and then the order of movement. */
function arrivalsOf(ships: CampaignShip[], { order, moved }: Movement, holder: Side): Side[] {
  const stayed = new Set(ships.filter((ship) => !moved.has(ship)).map(({ owner }) => owner));
  const came = new Set(ships.map(({ owner }) => owner).filter((side) => !stayed.has(side)));
  const first = [...new Set([holder, ...order])].filter((side) => stayed.has(side));
  return [...first, ...order.filter((seat) => came.has(seat))];
}

/** One for each hex that holds enemies once all have moved, in the order of their numbers. */
export function openBattles(draft: Draft, movement: Movement): Battle[] {
  const { alliances } = draft;
  const worlds = worldsByHex(draft);
  const battles = [...groupBy(draft.ships, ({ hex }) => hex)].flatMap(([hex, ships]) => {
    const sides = [...new Set(ships.map(({ owner }) => owner))];
    if (sides.every((one) => sides.every((other) => friendly(alliances, one, other)))) return [];
    const arrivals = arrivalsOf(ships, movement, worlds.get(hex)?.owner ?? DEFENCE);
    return openBattle({ hex, atStar: worlds.has(hex), arrivals, alliances, ships: ships.sort(byOwnerAndNumber) });
  });
  return battles.sort(byHex);
}

/** A ship that ends up in a battle gives up the rest of its course. Returns the voyages, which then say so. */
export function abandonCourses(draft: Draft, battles: Battle[], voyages: Voyage[]): Voyage[] {
  const foughtOver = new Set(battles.map(({ hex }) => hex));
  for (const empire of draft.empires) {
    const fleet = [...fleetOf(draft, empire.seat).values()];
    const engaged = new Set(fleet.filter(({ hex }) => foughtOver.has(hex)).map(({ number }) => number));
    empire.plans = { ...empire.plans, courses: empire.plans.courses.filter(({ ship }) => !engaged.has(ship)) };
  }
  return voyages.map((voyage) => ({
    ...voyage,
    news: voyage.news.map((item) =>
      item.type === 'moved' && foughtOver.has(item.to) ? { ...item, left: 0, dropped: item.dropped + item.left } : item,
    ),
  }));
}
