import { sum } from '../../dice/dice.js';
import { type ShipSystem, type Standing, SYSTEMS } from '../plans.js';
import type { CampaignRules } from '../settings.js';
import { type CampaignShip, MISSILES_PER_BP, type Ratings, techBonus } from '../ship.js';
import { applyChange, type BattleDraft, setRatings } from './draft.js';
import type { Actor } from './fire.js';
import { cargoOf, loseUnrackedCargo } from './racks.js';
import type { Round, Shot, Tag } from './state.js';

/** Among systems that are equally worn, the first here takes the hit. */
const CHEAPEST_FIRST: ShipSystem[] = ['missiles', 'fighters', 'launchTubes', 'tubes', 'screen', 'beams', 'pd'];

export function hitsIn(ratings: Ratings, system: ShipSystem): number {
  if (system === 'beams') return sum(ratings.beams);
  return system === 'missiles' ? Math.ceil(ratings.missiles / MISSILES_PER_BP) : ratings[system];
}

/** How many hits would destroy a ship with these ratings. */
function hitsLeft(ratings: Ratings): number {
  return sum(SYSTEMS.map((system) => hitsIn(ratings, system)));
}

/** The largest beam takes it, since each beam that survives earns its own bonuses. */
export function withHit(now: Ratings, system: ShipSystem): Ratings {
  if (system === 'missiles') return { ...now, missiles: Math.max(0, now.missiles - MISSILES_PER_BP) };
  if (system !== 'beams') return { ...now, [system]: now[system] - 1 };
  const largest = Math.max(...now.beams);
  return { ...now, beams: now.beams.with(now.beams.lastIndexOf(largest), largest - 1) };
}

/** A system with more than the ship can power or supply. */
function idleSystem(now: Ratings, built: Ratings): ShipSystem | undefined {
  if (now.tubes > Math.min(now.missiles, now.pd)) return 'tubes';
  if (now.missiles > 0 && now.tubes === 0) return 'missiles';
  if (now.fighters > 0 && now.launchTubes === 0) return 'fighters';
  if (now.launchTubes > built.fighters) return 'launchTubes';
  if (now.screen > now.pd) return 'screen';
  return sum(now.beams) > now.pd ? 'beams' : undefined;
}

/** The least worn system, sparing the last point of drive, of one weapon and of the launch tubes. */
function soundestSystem(now: Ratings, built: Ratings): ShipSystem | undefined {
  const spared: ShipSystem[] = ['pd', 'launchTubes', 'beams'];
  if (sum(now.beams) === 0) spared.push('tubes', 'missiles');
  const share = (system: ShipSystem): number => hitsIn(now, system) / hitsIn(built, system);
  const open = CHEAPEST_FIRST.filter((system) => hitsIn(now, system) > Number(spared.includes(system)));
  return open.sort((one, other) => share(other) - share(one))[0];
}

function nextLoss(now: Ratings, built: Ratings, lose: Standing['lose'], occupied: number): ShipSystem {
  const canTake = (system: ShipSystem): boolean => hitsIn(now, system) > (system === 'racks' ? occupied : 0);
  return (
    lose.find(canTake) ??
    idleSystem(now, built) ??
    (canTake('racks') ? 'racks' : undefined) ??
    soundestSystem(now, built) ??
    CHEAPEST_FIRST.find(canTake) ??
    'racks'
  );
}

/** A ship's ratings after `hits`. Its `occupied` racks go last, whatever `lose` says. */
export function placeHits(
  { now, built }: CampaignShip,
  hits: number,
  lose: Standing['lose'],
  occupied: number,
): Ratings {
  let left = now;
  for (let due = Math.min(hits, hitsLeft(now)); due > 0; due--) {
    left = withHit(left, nextLoss(left, built, lose, occupied));
  }
  return left;
}

export type StandingOf = (ship: CampaignShip) => Standing;
type Hit = Round['hits'][number];

function damageByTarget(shots: readonly Shot[]): Map<Tag, number> {
  const totals = new Map<Tag, number>();
  for (const { target, damage } of shots) totals.set(target, (totals.get(target) ?? 0) + damage);
  return totals;
}

function takeHit(draft: BattleDraft, actor: Actor, damage: number, rules: CampaignRules, standingOf: StandingOf): Hit {
  const { tag, screen, load } = actor.order;
  if ('fighter' in actor) {
    applyChange(draft, actor.fighter, 'destroyed');
    return { tag, screened: 0, taken: damage };
  }
  const { combatant } = actor;
  const { ship } = combatant;
  const screened = screen > 0 ? Math.min(damage, screen + techBonus(rules, ship.tech).screen) : 0;
  // The rack that is about to take a systemship is spared like a full one.
  const occupied = cargoOf(draft.combatants, ship).length + Number(load !== undefined);
  const left = placeHits(ship, damage - screened, standingOf(ship).lose, occupied);
  setRatings(combatant, left);
  combatant.struck = { round: draft.rounds.length + 1, hits: damage - screened, had: ship.now, occupied };
  if (hitsLeft(left) === 0) applyChange(draft, combatant, 'destroyed');
  loseUnrackedCargo(draft, combatant.ship);
  return { tag, screened, taken: damage - screened, left };
}

/** Puts each target's total for the round through its screen, once, and places the rest. */
export function dealDamage(
  draft: BattleDraft,
  actors: Iterable<Actor>,
  shots: readonly Shot[],
  rules: CampaignRules,
  standingOf: StandingOf,
): Hit[] {
  const totals = damageByTarget(shots);
  return [...actors].flatMap((actor) => {
    const damage = totals.get(actor.order.tag);
    return damage ? [takeHit(draft, actor, damage, rules, standingOf)] : [];
  });
}
