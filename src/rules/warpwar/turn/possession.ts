import { groupBy } from '../../core/group-by.js';
import { sum } from '../../dice/dice.js';
import type { Battle } from '../battle/state.js';
import type { Hex } from '../hex.js';
import { friendly, type Seat, type Side } from '../seats.js';
import { costOf } from '../ship.js';
import { type Campaign, type Claim, empireOf, type Verdict, type World } from '../state.js';
import { fleetOf, sidesByHex, type TurnDraft, worldsByHex } from './draft.js';
import { stealTech } from './economy.js';
import type { Movement } from './movement.js';

function unopposed({ alliances }: TurnDraft, seat: Seat, sides: Set<Side> = new Set()): boolean {
  return [...sides].every((side) => friendly(alliances, seat, side));
}

/**
 * `before` is who was in each hex as the turn opened, so a ship that is built and leaves unseen spoils no claim. Under
 * the siege rule, nor does an enemy who stays to fight: the battle decides.
 */
export function claimsAfter(draft: TurnDraft, { order, moved }: Movement, before: Map<Hex, Set<Side>>): Claim[] {
  const worlds = worldsByHex(draft);
  const unmoved = sidesByHex({ ...draft, ships: draft.ships.filter((ship) => !moved.has(ship)) });
  const spoilers = (hex: Hex): Set<Side> =>
    new Set([...(before.get(hex) ?? [])].filter((side) => !(draft.rules.siegeOdds && unmoved.get(hex)?.has(side))));
  return order.flatMap((seat) => {
    const stayed = [...fleetOf(draft, seat).values()].filter((ship) => !moved.has(ship) && ship.aboard === undefined);
    return [...groupBy(stayed, ({ hex }) => hex)]
      .filter(([hex]) => worlds.has(hex) && worlds.get(hex)?.owner !== seat && unopposed(draft, seat, spoilers(hex)))
      .map(([hex, ships]) => ({ hex, seat, ships: ships.length }));
  });
}

/**
 * The claims that no battle has spoiled. Under the siege rule one outlasts a battle that its player won against a token
 * defence. The draft's ships must still be as they were before the battles.
 */
export function claimsStanding(
  { rules: { siegeOdds }, ships }: TurnDraft,
  claims: Claim[],
  battles: Battle[],
): Claim[] {
  const battlesAt = new Map(battles.map((battle) => [battle.hex, battle]));
  const shipsAt = groupBy(ships, ({ hex }) => hex);
  return claims.filter(({ hex, seat }) => {
    const battle = battlesAt.get(hex);
    if (!battle) return true;
    const held = battle.combatants.some(({ ship, status }) => ship.owner === seat && status === 'fighting');
    if (siegeOdds === undefined || battle.ended !== 'decided' || !held) return false;
    const worth = (besieging: boolean): number =>
      sum(
        (shipsAt.get(hex) ?? [])
          .filter(({ owner }) => friendly(battle.alliances, seat, owner) === besieging)
          .map(({ now, warp }) => costOf(now, warp)),
      );
    return worth(true) > siegeOdds * worth(false);
  });
}

function take(draft: TurnDraft, world: World, seat: Seat): void {
  const { hex, owner, stock } = world;
  const home = world.home !== undefined;
  const techBp = owner ? stealTech(empireOf(draft, seat), empireOf(draft, owner)) : 0;
  world.owner = seat;
  draft.news.push({ seat, type: 'world-taken', hex, yield: world.yield, stock, home, techBp });
  if (owner) draft.news.push({ seat: owner, type: 'world-lost', hex, home });
}

/**
 * A claim holds if the star has no enemy at it now, and is not an ally's. Between allies, the star goes
 * to whoever kept more ships there, and then to whoever moved first.
 */
export function takeWorlds(draft: TurnDraft, claims: Claim[]): void {
  const worlds = worldsByHex(draft);
  const present = sidesByHex(draft);
  for (const [hex, rivals] of [...groupBy(claims, (claim) => claim.hex)].sort(([one], [other]) => one - other)) {
    const world = worlds.get(hex);
    if (!world) continue;
    const [best] = rivals
      .filter(({ seat }) => unopposed(draft, seat, present.get(hex)))
      .filter(({ seat }) => !(world.owner && friendly(draft.alliances, seat, world.owner)))
      .sort((one, other) => other.ships - one.ships);
    if (best) take(draft, world, best.seat);
  }
}

/** Those who have a world or a ship. The rest are eliminated. */
export function stillPlaying({ empires, worlds, ships }: Pick<Campaign, 'empires' | 'worlds' | 'ships'>): Seat[] {
  const owners = new Set([...worlds, ...ships].map(({ owner }) => owner));
  return empires.map(({ seat }) => seat).filter((seat) => owners.has(seat));
}

/** `before` is who was playing when the turn opened. */
export function announceEliminations(draft: TurnDraft, before: Seat[]): void {
  const playing = stillPlaying(draft);
  for (const seat of before) if (!playing.includes(seat)) draft.news.push({ seat, type: 'eliminated' });
}

/**
 * The home worlds decide once all who hold one are allied with each other, and a player with none shares the win if
 * allied with them all. Otherwise income decides after the last turn, and a tie is shared.
 */
export function verdictOn(draft: TurnDraft, incomes: Map<Seat, number>): Verdict | undefined {
  const playing = stillPlaying(draft);
  const holders = draft.worlds.flatMap(({ home, owner }) => (home && owner ? [owner] : []));
  const winners = playing.filter((seat) => holders.every((holder) => friendly(draft.alliances, seat, holder)));
  if (holders.every((holder) => winners.includes(holder))) return { by: 'homes', winners };
  if (draft.turn < (draft.rules.lastTurn ?? Infinity)) return undefined;
  const most = Math.max(...incomes.values());
  return { by: 'income', winners: playing.filter((seat) => incomes.get(seat) === most) };
}
