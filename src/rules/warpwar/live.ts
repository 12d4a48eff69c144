import { awaitedIn } from './battle/fight.js';
import type { Sealed } from './battle/state.js';
import type { Hex } from './hex.js';
import type { Seat } from './seats.js';
import { type Campaign, type Empire, empireOf } from './state.js';

/** The rounds of live battles that a player has still to seal. */
export function roundsAwaiting(campaign: Campaign, seat: Seat): { hex: Hex; round: number }[] {
  const { computer, plans } = empireOf(campaign, seat);
  const battles = computer ? [] : (campaign.midTurn?.battles ?? []);
  return battles
    .filter((battle) => awaitedIn(battle, [seat], () => plans.sealed.find(({ hex }) => hex === battle.hex)).length > 0)
    .map(({ hex, rounds }) => ({ hex, round: rounds.length + 1 }));
}

/** Leaves the rest of these players' battles to their captains. Orders written for the round ahead stand. */
export function handOver(campaign: Campaign, seats: readonly Seat[]): Campaign {
  const battles = (campaign.midTurn?.battles ?? []).filter(({ ended }) => !ended);
  function sealAll({ seat, plans }: Empire): Sealed[] {
    return battles
      .filter(({ arrivals }) => arrivals.includes(seat))
      .map(({ hex, rounds }) => {
        const round = rounds.length + 1;
        const written = plans.sealed.find((each) => each.hex === hex && each.round === round);
        return { hex, round, orders: written?.orders ?? [], done: 'battle' };
      });
  }
  const empires = campaign.empires.map((empire) =>
    seats.includes(empire.seat) ? { ...empire, plans: { ...empire.plans, sealed: sealAll(empire) } } : empire,
  );
  return { ...campaign, empires };
}
