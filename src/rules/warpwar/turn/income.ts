import { sum } from '../../dice/dice.js';
import { byHex } from '../hex.js';
import type { Seat } from '../seats.js';
import type { Empire, World } from '../state.js';
import { type Draft, fleetOf } from './draft.js';
import { suppliedFrom } from './supply.js';

/** Under the supply option, where each world's yield goes: its owner's first home if it can, or else another home held. */
function depots(draft: Draft, { seat, chart }: Empire, worlds: World[]): (world: World) => World | undefined {
  const fleet = [...fleetOf(draft, seat).values()];
  const garrisoned = new Set(fleet.filter(({ warp, aboard }) => !warp && aboard === undefined).map(({ hex }) => hex));
  const homes = worlds
    .filter(({ home }) => home)
    .sort((one, other) => Number(other.home === seat) - Number(one.home === seat))
    .map((home) => ({ home, reach: suppliedFrom(home.hex, draft.grid, chart.warplines) }));
  return (world) => {
    if (world.home) return world;
    return garrisoned.has(world.hex) ? homes.find(({ reach }) => reach.has(world.hex))?.home : undefined;
  };
}

/** Adds the yields for the turn ahead to the stocks, and returns each player's total. */
export function collectIncome(draft: Draft): Map<Seat, number> {
  const incomes = new Map<Seat, number>();
  for (const empire of draft.empires) {
    const { seat } = empire;
    const worlds = draft.worlds.filter(({ owner }) => owner === seat).sort(byHex);
    const depotOf = draft.rules.supply ? depots(draft, empire, worlds) : (world: World) => world;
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
