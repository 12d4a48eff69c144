import { DEFENCE, friendly, type Side } from '../seats.js';
import type { CampaignRules } from '../settings.js';
import type { CampaignShip } from '../ship.js';
import { dealDamage, type StandingOf } from './damage.js';
import {
  applyChange,
  type BattleDraft,
  draftBattle,
  engagedIn,
  fightersOf,
  opposed,
  setRatings,
  shipsOf,
  sidesWithShips,
  tagFor,
} from './draft.js';
import { drainLifeSupport, launch, recover, recoverAll, stowFighters } from './fighters.js';
import { type Actor, shotsOf } from './fire.js';
import { dearestFirst, drop, pickUp } from './racks.js';
import type { Battle, BattleFighter, Combatant, Round, RoundOrder, Shot, Tag } from './state.js';

const QUIET_ROUNDS = 3;

/** How many rounds have passed since the last damage or withdrawal. */
export function quietRounds(rounds: readonly Round[]): number {
  const last = rounds.findLastIndex(
    ({ hits, changes }) => hits.some(({ taken }) => taken > 0) || changes.some(({ change }) => change === 'withdrew'),
  );
  return rounds.length - 1 - last;
}

/**
 * The latest arrivals that have a warpship, and an enemy who was there before them. A side counts as having come with
 * its earliest ally, so that allies leave together and a defender's reinforcements stay.
 */
function intruders(draft: BattleDraft, sides: readonly Side[]): Side[] {
  const rank = (side: Side): number => sides.findIndex((other) => friendly(draft.alliances, side, other));
  const able = sides.filter(
    (side) =>
      shipsOf(draft, side).some(({ ship }) => ship.warp) &&
      sides.some((other) => !friendly(draft.alliances, side, other) && rank(other) < rank(side)),
  );
  const latest = Math.max(...able.map(rank));
  return able.filter((side) => rank(side) === latest);
}

/** The warpships leave with whatever systemships and fighters they have room for. */
function withdraw(draft: BattleDraft, side: Side): void {
  const ships = shipsOf(draft, side);
  const warpships = ships.filter(({ ship }) => ship.warp);
  const carriers = warpships.filter(({ ship }) => ship.now.racks > 0);
  const systemships = dearestFirst(ships.filter(({ ship }) => !ship.warp));
  for (const carrier of carriers) {
    for (const { ship } of systemships) pickUp(draft, carrier.ship, ship.number);
  }
  recoverAll(draft, side, [...warpships, ...systemships.filter(({ status }) => status === 'carried')]);
  for (const warpship of warpships) applyChange(draft, warpship, 'withdrew');
}

/**
 * After the quiet rounds, sends the intruders away, or calls a standoff if there are none who can go. Nobody gives way
 * to fighters alone, whose life support soon ends the matter.
 */
function breakStalemate(draft: BattleDraft): void {
  const sides = opposed(draft.alliances, sidesWithShips(draft));
  if (sides.length === 0) return;
  const leaving = intruders(draft, sides);
  if (leaving.length === 0) draft.ended = 'standoff';
  for (const side of leaving) withdraw(draft, side);
}

type Meeting = Pick<Battle, 'hex' | 'atStar' | 'arrivals' | 'alliances'> & { ships: readonly CampaignShip[] };

/** `ships` includes cargo. A home defence was always there first. */
export function openBattle({ hex, atStar, arrivals, alliances, ships }: Meeting): Battle {
  const owners = new Set(ships.map(({ owner }) => owner));
  const sides = [...new Set<Side>([DEFENCE, ...arrivals, ...owners])].filter((side) => owners.has(side));
  const combatants = sides.flatMap((side): Combatant[] => {
    const own = ships.filter(({ owner }) => owner === side);
    const inSight = own.filter(({ aboard }) => aboard === undefined);
    return [
      ...inSight.map((ship, place) => ({ tag: tagFor(side, place + 1), ship, status: 'fighting' }) as const),
      ...own.filter(({ aboard }) => aboard !== undefined).map((ship) => ({ ship, status: 'carried' }) as const),
    ];
  });
  const battle: Battle = { hex, atStar, arrivals: sides, alliances, combatants, fighters: [], rounds: [] };
  return engagedIn(battle).length > 0 ? battle : { ...battle, ended: 'decided' };
}

/** A ship that is given no order lies still, and a fighter holds its fire. */
function actorsOf(draft: BattleDraft, orders: readonly RoundOrder[]): Map<Tag, Actor> {
  const given = new Map(orders.map((order) => [order.tag, order]));
  const orderFor = (tag: Tag, drive: number): RoundOrder =>
    given.get(tag) ?? { tag, tactic: 'attack', drive, screen: 0, beams: [], missiles: [] };
  const actors = engagedIn(draft).flatMap((side): Actor[] => [
    ...shipsOf(draft, side).flatMap((combatant) =>
      combatant.tag ? [{ combatant, order: orderFor(combatant.tag, 0) }] : [],
    ),
    ...fightersOf(draft, side).map((fighter) => ({ fighter, order: orderFor(fighter.tag, 1) })),
  ]);
  return new Map(actors.map((actor) => [actor.order.tag, actor]));
}

type ShipActor = Extract<Actor, { combatant: Combatant }>;

/** The fighters that each carrier recovers, those without a target first. They do not fire. */
function assignLandings(actors: readonly Actor[], ships: readonly ShipActor[]): Map<ShipActor, BattleFighter[]> {
  const flying = actors
    .filter((actor) => 'fighter' in actor)
    .sort((one, other) => Math.sign(one.order.missiles.length) - Math.sign(other.order.missiles.length));
  const free = new Set(flying);
  const landings = new Map<ShipActor, BattleFighter[]>();
  for (const carrier of ships.filter(({ order }) => order.recover)) {
    const own = [...free].filter(({ fighter }) => fighter.owner === carrier.combatant.ship.owner);
    const landing = own.slice(0, carrier.order.recover);
    for (const actor of landing) {
      free.delete(actor);
      actor.order = { ...actor.order, drive: actor.order.missiles[0]?.drive ?? actor.order.drive, missiles: [] };
    }
    landings.set(
      carrier,
      landing.map(({ fighter }) => fighter),
    );
  }
  return landings;
}

/** What leaves a ship is clear of it before the damage falls. */
function release(draft: BattleDraft, { combatant, order }: ShipActor): void {
  if (order.missiles.length > 0)
    setRatings(combatant, { missiles: combatant.ship.now.missiles - order.missiles.length });
  if (order.unload !== undefined) drop(draft, combatant.ship, order.unload);
  if (order.launch) launch(draft, combatant, order.launch);
}

function heldBy(shots: readonly Shot[]): Set<Tag> {
  return new Set(
    shots.flatMap(({ weapon, result, target }) => (weapon === 'beam' && result !== 'escapes' ? target : [])),
  );
}

function exchangeFire(
  draft: BattleDraft,
  actors: Map<Tag, Actor>,
  rules: CampaignRules,
  standingOf: StandingOf,
): Round {
  const all = [...actors.values()];
  const ships = all.filter((actor) => 'combatant' in actor);
  const landings = assignLandings(all, ships);
  const shots = shotsOf(actors, rules);
  for (const ship of ships) release(draft, ship);
  const hits = dealDamage(draft, all, shots, rules, standingOf);
  const held = heldBy(shots);
  for (const actor of ships) {
    const { combatant, order } = actor;
    if (combatant.status === 'destroyed') continue;
    if (order.load !== undefined) pickUp(draft, combatant.ship, order.load);
    recover(draft, combatant, landings.get(actor) ?? []);
    if (order.tactic === 'retreat' && !held.has(order.tag)) applyChange(draft, combatant, 'escaped');
  }
  return { orders: all.map(({ order }) => order), shots, hits, changes: draft.changes };
}

/** Fighters follow their ships' lead, but cannot parley for a side that has nothing else. */
function isTruce(battle: Battle, actors: readonly Actor[]): boolean {
  const withShips = sidesWithShips(battle);
  return actors.every((actor) =>
    'fighter' in actor ? withShips.includes(actor.fighter.owner) : actor.order.tactic === 'diplomacy',
  );
}

function holdTruce(draft: BattleDraft, actors: readonly Actor[]): Round {
  draft.ended = 'truce';
  const orders = actors.filter((actor) => 'combatant' in actor).map(({ order }) => order);
  return { orders, shots: [], hits: [], changes: draft.changes };
}

/**
 * Fights one round of legal `orders`, and sets `ended` if that settles it. Every battle ends, since each third round
 * at the latest costs somebody a rating, a fighter or their place in the hex.
 */
export function fightRound(
  battle: Battle,
  rules: CampaignRules,
  orders: readonly RoundOrder[],
  standingOf: StandingOf,
): Battle {
  const draft = draftBattle(battle);
  const actors = actorsOf(draft, orders);
  const all = [...actors.values()];
  const round = isTruce(battle, all) ? holdTruce(draft, all) : exchangeFire(draft, actors, rules, standingOf);
  draft.rounds = [...battle.rounds, round];
  drainLifeSupport(draft, battle);
  if (!draft.ended && quietRounds(draft.rounds) >= QUIET_ROUNDS) breakStalemate(draft);
  if (!draft.ended && engagedIn(draft).length === 0) draft.ended = 'decided';
  if (draft.ended) stowFighters(draft);
  const { changes: _, ...after } = draft;
  return after;
}
