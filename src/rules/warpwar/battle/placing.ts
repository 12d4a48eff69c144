import { sum } from '../../dice/dice.js';
import { type ShipSystem, SYSTEMS } from '../plans.js';
import type { Ratings } from '../ship.js';
import { hitsIn, placeHits, type StandingOf, withHit } from './damage.js';
import type { Battle, Combatant, Placing, Sealed } from './state.js';
import type { BattleView } from './view.js';

// A captain places hits as they fall, so that nobody waits. The owner may place them again until the next round.

export type StruckShip = Required<Combatant>;

/** Where a hit can fall. `beam` says which, and is 0 for any other system. */
export interface Part {
  system: ShipSystem;
  beam: number;
}

export function partsOf({ struck }: StruckShip): Part[] {
  return SYSTEMS.flatMap((system) =>
    (system === 'beams' ? struck.had.beams : [0]).map((_, beam) => ({ system, beam })),
  );
}

export function placedOn(placing: Placing, { system, beam }: Part): number {
  return (system === 'beams' ? placing.beams?.[beam] : placing[system]) ?? 0;
}

export function withMoreOn(placing: Placing, part: Part, hits: number): Placing {
  const total = placedOn(placing, part) + hits;
  if (part.system !== 'beams') return { ...placing, [part.system]: total };
  const length = Math.max(placing.beams?.length ?? 0, part.beam + 1);
  return { ...placing, beams: Array.from({ length }, (_, beam) => placing.beams?.[beam] ?? 0).with(part.beam, total) };
}

/** How many more hits the owner may put on a part. An occupied rack is not theirs to choose. */
export function roomIn({ struck }: StruckShip, placing: Placing, part: Part): number {
  const { system, beam } = part;
  const size = system === 'beams' ? (struck.had.beams[beam] ?? 0) : hitsIn(struck.had, system);
  const room = size - (system === 'racks' ? struck.occupied : 0) - placedOn(placing, part);
  return Math.min(room, hitsToPlace({ struck }, placing));
}

export function hitsToPlace({ struck }: Pick<StruckShip, 'struck'>, placing: Placing): number {
  return struck.hits - sum(Object.values(placing).flat());
}

function hasOptions(each: StruckShip): boolean {
  const rooms = partsOf(each)
    .map((part) => roomIn(each, {}, part))
    .filter((room) => room > 0);
  return rooms.length > 1 && sum(rooms) > each.struck.hits;
}

/** The ships whose last round's hits could fall in more than one way. One that has since landed fighters is left out. */
export function struckShips({ own, rounds }: BattleView): StruckShip[] {
  return own.flatMap(({ tag, ship, status, struck }) => {
    if (!tag || struck?.round !== rounds.length || status === 'destroyed') return [];
    const left = rounds.at(-1)?.hits.find((hit) => hit.tag === tag)?.left;
    const each = { tag, ship, status, struck };
    return left?.fighters === ship.now.fighters && hasOptions(each) ? each : [];
  });
}

/** Its ratings with only the owner's hits taken off. */
export function ratingsAfter({ struck }: StruckShip, placing: Placing): Ratings {
  const beams = struck.had.beams.map((size, beam) => size - (placing.beams?.[beam] ?? 0));
  const others = SYSTEMS.flatMap((system) =>
    system === 'beams' ? [] : Array<ShipSystem>(placing[system] ?? 0).fill(system),
  );
  return others.reduce(withHit, { ...struck.had, beams });
}

/** The battle with one side's hits where its player put them. To do it twice changes nothing. */
export function withPlacings(battle: Battle, view: BattleView, sealed: Sealed, standingOf: StandingOf): Battle {
  if (sealed.round !== view.rounds.length + 1) return battle;
  const placed = new Map<string | undefined, Ratings>();
  for (const each of struckShips(view)) {
    const placing = sealed.placings?.[each.tag];
    if (!placing) continue;
    const ship = { ...each.ship, now: ratingsAfter(each, placing) };
    placed.set(each.tag, placeHits(ship, hitsToPlace(each, placing), standingOf(ship).lose, each.struck.occupied));
  }
  const combatants = battle.combatants.map((each) => {
    const now = placed.get(each.tag);
    return now ? { ...each, ship: { ...each.ship, now } } : each;
  });
  const rounds = battle.rounds.map((round, place) =>
    place === view.rounds.length - 1
      ? { ...round, hits: round.hits.map((hit) => (placed.has(hit.tag) ? { ...hit, left: placed.get(hit.tag) } : hit)) }
      : round,
  );
  return { ...battle, combatants, rounds };
}
