import type { Battle } from '../battle/state.js';
import type { Hex } from '../hex.js';
import { friendly, type Seat, type Side } from '../seats.js';
import type { Empire } from '../state.js';
import { colourOf, type Draft, overtaken, rankOf, standingsIn } from './draft.js';

function ordered({ plans }: Empire, type: 'ally' | 'break', other: Seat): boolean {
  return plans.orders.some((order) => order.type === type && order.to === other);
}

/** Every two players, each pair in the order of `SEATS`. */
function pairsOf(empires: Empire[]): [Empire, Empire][] {
  const seated = empires.toSorted((one, other) => rankOf(one.seat) - rankOf(other.seat));
  return seated.flatMap((one, place) => seated.slice(place + 1).map((other): [Empire, Empire] => [one, other]));
}

export function breakAlliances(draft: Draft): void {
  for (const [one, other] of pairsOf(draft.empires)) {
    const [byOne, byOther] = [ordered(one, 'break', other.seat), ordered(other, 'break', one.seat)];
    if (!(byOne || byOther) || !friendly(draft.alliances, one.seat, other.seat)) continue;
    draft.alliances = draft.alliances.filter((alliance) => !friendly([alliance], one.seat, other.seat));
    draft.news.push(
      { seat: one.seat, type: 'alliance-broken', other: other.seat, byUs: byOne },
      { seat: other.seat, type: 'alliance-broken', other: one.seat, byUs: byOther },
    );
  }
}

function ally(draft: Draft, one: Seat, other: Seat): void {
  draft.alliances = [...draft.alliances, [one, other]];
  draft.news.push({ seat: one, type: 'allied', other }, { seat: other, type: 'allied', other: one });
}

/** Two players whose ships share a hex as the turn opens ally if both have ordered it. */
export function formAlliances(draft: Draft, sidesAt: Map<Hex, Set<Side>>): void {
  const meetings = [...sidesAt.values()].filter((sides) => sides.size > 1);
  for (const [one, other] of pairsOf(draft.empires)) {
    if (friendly(draft.alliances, one.seat, other.seat)) continue;
    const offers = [[one, other] as const, [other, one] as const].filter(
      ([from, to]) => !from.computer && ordered(from, 'ally', to.seat),
    );
    const met = meetings.some((sides) => sides.has(one.seat) && sides.has(other.seat));
    if (met && offers.length === 2) {
      ally(draft, one.seat, other.seat);
      continue;
    }
    for (const [from, to] of offers) {
      const cause = met ? 'they did not offer one in the same turn' : 'your ships shared no hex with theirs';
      draft.news.push(overtaken(from.seat, `No alliance was made with ${colourOf(to.seat)}: ${cause}.`));
      if (met) draft.news.push({ seat: to.seat, type: 'alliance-offered', other: from.seat });
    }
  }
}

/** A truce becomes an alliance if a captain on each side has orders to ally. An offer from one side is passed on. */
export function allyAfterTruces(draft: Draft, battles: Battle[]): void {
  const standingOf = standingsIn(draft);
  const truces = battles
    .filter(({ ended }) => ended === 'truce')
    .map(({ combatants }) => combatants.filter(({ status }) => status === 'fighting').map(({ ship }) => ship));
  for (const [one, other] of pairsOf(draft.empires)) {
    if (friendly(draft.alliances, one.seat, other.seat)) continue;
    const shared = truces.filter((ships) =>
      [one, other].every(({ seat }) => ships.some(({ owner }) => owner === seat)),
    );
    const offers = shared.map((ships) =>
      [one, other].filter(
        ({ seat, computer }) =>
          !computer && ships.some((ship) => ship.owner === seat && standingOf(ship).diplomacy === 'ally'),
      ),
    );
    if (offers.some((willing) => willing.length === 2)) {
      ally(draft, one.seat, other.seat);
      continue;
    }
    for (const from of new Set(offers.flat())) {
      draft.news.push({ seat: (from === one ? other : one).seat, type: 'alliance-offered', other: from.seat });
    }
  }
}
