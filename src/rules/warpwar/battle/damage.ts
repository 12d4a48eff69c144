import type { CampaignRules } from '../settings.js';
import type { CampaignShip } from '../ship.js';
import type { Standing } from '../standing.js';
import { techBonus } from '../tech.js';
import { applyChange, type BattleDraft, setRatings } from './field.js';
import type { Actor } from './fire.js';
import { hitsLeft, placeHits } from './hits.js';
import { cargoOf, loseUnrackedCargo } from './racks.js';
import type { Round, Shot, Tag } from './state.js';

export type StandingOf = (ship: CampaignShip) => Standing;
type Hit = Round['hits'][number];

function damageByTarget(shots: readonly Shot[]): Map<Tag, number> {
  const totals = new Map<Tag, number>();
  for (const { target, damage } of shots) totals.set(target, (totals.get(target) ?? 0) + damage);
  return totals;
}

function suffer(field: BattleDraft, actor: Actor, damage: number, rules: CampaignRules, standingOf: StandingOf): Hit {
  const { tag, screen, load } = actor.order;
  if ('fighter' in actor) {
    applyChange(field, actor.fighter, 'destroyed');
    return { tag, screened: 0, taken: damage };
  }
  const { combatant } = actor;
  const { ship } = combatant;
  const screened = screen > 0 ? Math.min(damage, screen + techBonus(rules, ship.tech).screen) : 0;
  // The rack that is about to take a systemship is spared like a full one.
  const occupied = cargoOf(field.combatants, ship).length + Number(load !== undefined);
  const left = placeHits(ship, damage - screened, standingOf(ship).lose, occupied);
  setRatings(combatant, left);
  if (hitsLeft(left) === 0) applyChange(field, combatant, 'destroyed');
  loseUnrackedCargo(field, combatant.ship);
  return { tag, screened, taken: damage - screened, left };
}

/** Puts each target's total for the round through its screen, once, and places the rest. */
export function dealDamage(
  field: BattleDraft,
  actors: Iterable<Actor>,
  shots: readonly Shot[],
  rules: CampaignRules,
  standingOf: StandingOf,
): Hit[] {
  const totals = damageByTarget(shots);
  return [...actors].flatMap((actor) => {
    const damage = totals.get(actor.order.tag);
    return damage ? [suffer(field, actor, damage, rules, standingOf)] : [];
  });
}
