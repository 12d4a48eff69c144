import type { LongTask } from '../../core/long-task.js';
import { sum } from '../../dice/dice.js';
import { farEndsOf, type Warpline } from '../chart.js';
import { byHex, type Grid, type Hex, neighbours } from '../hex.js';
import { applySpending, isYard } from '../orders/apply.js';
import { BP_PER_LEVEL } from '../orders/spending.js';
import { friendly, type Seat } from '../seats.js';
import type { Empire, World } from '../state.js';
import { type View, viewOf } from '../view.js';
import { type TurnDraft, worldsByHex } from './draft.js';

/** Each player's building, repairs, scrapping and research. What an ally scraps arrives too late to spend this turn. */
export function* applyAllSpending(draft: TurnDraft): LongTask<void> {
  const salvage = new Map<Hex, number>();
  for (const empire of draft.empires) {
    const { seat } = empire;
    const allies = draft.worlds.filter(
      ({ owner }) => owner && owner !== seat && friendly(draft.alliances, seat, owner),
    );
    const yards = allies.filter((world) => isYard(draft.rules, world));
    const done = applySpending(viewOf(draft, seat), new Set(yards.map(({ hex }) => hex)));
    draft.worlds = [...draft.worlds.filter(({ owner }) => owner !== seat), ...done.worlds.map((each) => ({ ...each }))];
    draft.ships = [...draft.ships.filter(({ owner }) => owner !== seat), ...done.ships.map((each) => ({ ...each }))];
    draft.news = [...draft.news, ...done.news];
    empire.research += done.research;
    for (const { hex, bp } of done.salvage) salvage.set(hex, (salvage.get(hex) ?? 0) + bp);
    yield;
  }
  const worlds = worldsByHex(draft);
  for (const [hex, bp] of [...salvage].sort(([one], [other]) => one - other)) {
    const world = worlds.get(hex);
    if (!world?.owner) continue;
    world.stock += bp;
    draft.news.push({ seat: world.owner, type: 'salvage', hex, bp });
  }
}

const MOST_GAP_HEXES = 3;

/** Every hex that freighters can reach from `home`, by any number of `warplines` and three moves of one hex in all. */
export function suppliedFrom(home: Hex, grid: Grid, warplines: Warpline[]): Set<Hex> {
  const ends = farEndsOf(warplines);
  const reached = new Set<Hex>();
  let frontier = [home];
  for (let gaps = 0; gaps <= MOST_GAP_HEXES; gaps++) {
    // A set's iterator visits what is added to it on the way.
    const ring = new Set(frontier.filter((hex) => !reached.has(hex)));
    for (const hex of ring) {
      reached.add(hex);
      for (const end of ends.get(hex) ?? []) if (!reached.has(end)) ring.add(end);
    }
    frontier = [...ring].flatMap((hex) => neighbours(grid, hex));
  }
  return reached;
}

/** Under the supply option, where each world's yield goes: its owner's first home if it can, or else another home held. */
function depots({ seat, chart, grid, worlds, ships, rules }: View): (world: World) => World | undefined {
  if (!rules.supply) return (world) => world;
  const garrisoned = new Set(ships.filter(({ warp, aboard }) => !warp && aboard === undefined).map(({ hex }) => hex));
  const homes = worlds
    .filter(({ home }) => home)
    .sort(byHex)
    .sort((one, other) => Number(other.home === seat) - Number(one.home === seat))
    .map((home) => ({ home, reach: suppliedFrom(home.hex, grid, chart.warplines) }));
  return (world) => {
    if (world.home) return world;
    return garrisoned.has(world.hex) ? homes.find(({ reach }) => reach.has(world.hex))?.home : undefined;
  };
}

/** What each of a player's stocks gains in a turn. */
export function incomeByYard(view: View): Map<Hex, number> {
  const depotOf = depots(view);
  const incomes = new Map<Hex, number>();
  for (const world of view.worlds.toSorted(byHex)) {
    const depot = depotOf(world);
    if (depot) incomes.set(depot.hex, (incomes.get(depot.hex) ?? 0) + world.yield);
  }
  return incomes;
}

/** Adds the yields for the turn ahead to the stocks, and returns each player's total. */
export function collectIncome(draft: TurnDraft): Map<Seat, number> {
  const incomes = new Map<Seat, number>();
  for (const empire of draft.empires) {
    const { seat } = empire;
    const worlds = draft.worlds.filter(({ owner }) => owner === seat).sort(byHex);
    const depotOf = depots(viewOf(draft, seat));
    const unsupplied = worlds.filter((world) => !depotOf(world)).map(({ hex }) => hex);
    const yields = worlds.map((world) => {
      const depot = depotOf(world);
      if (depot) depot.stock += world.yield;
      return depot ? world.yield : 0;
    });
    incomes.set(seat, sum(yields));
    if (worlds.length > 0) draft.news.push({ seat, type: 'income', bp: sum(yields), unsupplied });
  }
  return incomes;
}

/** Less the difference in levels. */
const FIRST_CAPTURE_BP = 6;
const FURTHER_CAPTURE_BP = 1;

/** Credits what is learned from capturing one of `victim`'s worlds, and returns it in BP. */
export function stealTech(captor: Empire, victim: Empire): number {
  const ahead = victim.tech - captor.tech;
  if (ahead <= 0) return 0;
  const bp = captor.looted ? FURTHER_CAPTURE_BP : Math.max(0, FIRST_CAPTURE_BP - ahead);
  captor.research += bp;
  captor.looted = true;
  return bp;
}

/** One level a turn at most. A level that was given is free, and BP already paid count toward the next. */
export function advanceTech(draft: TurnDraft): void {
  for (const empire of draft.empires) {
    const level = empire.tech + 1;
    const price = empire.taught >= level ? 0 : BP_PER_LEVEL * level;
    if (empire.research < price) continue;
    empire.research -= price;
    empire.tech = level;
    empire.looted = false;
    draft.news.push({ seat: empire.seat, type: 'tech', level });
  }
}
