import { sum } from '../../../dice/dice.js';
import type { Standing } from '../../plans.js';
import type { CampaignRules } from '../../settings.js';
import { type CampaignShip, techBonus } from '../../ship.js';
import { FIGHTERS_PER_TUBE } from '../fighters.js';
import { fighterDamage, MISSILE_DAMAGE } from '../fire.js';
import type { RoundOrder, Tag } from '../state.js';
import {
  chanceOfPinning,
  type ExpectedVolley,
  expectedDealt,
  type Foe,
  type Posture,
  type TargetModel,
} from './forecast.js';
import { CLOSING, type Priority, type Situation } from './situation.js';
import {
  chooseAttack,
  chooseRetreat,
  type OrderLimits,
  type Plan,
  pickNearBest,
  rackLimits,
  type Scored,
  type Split,
  splitsOf,
} from './tactics.js';

/** A missile hits at no more than this above its target's drive. */
const MOST_LEAD = 4;

/** Each drive at which `count` missiles or a fighter could hit, with the damage to expect. */
function missileDrives(model: TargetModel, count: number, damage: number): Scored<number>[] {
  const fastest = Math.max(...model.forecast.postures.map(({ drive }) => drive));
  return Array.from({ length: fastest + MOST_LEAD }, (_, place) => {
    const volley: ExpectedVolley = { weapon: 'missile', tactic: 'attack', drive: place + 1, count, damage };
    return { choice: volley.drive, score: expectedDealt(volley, model) };
  });
}

function missileDamage({ rules }: Situation, ship: CampaignShip): number {
  return MISSILE_DAMAGE + techBonus(rules, ship.tech).missiles;
}

/** Missiles at a screened target share a drive, so as to strike together. At any other, each takes its own chance. */
function aimMissiles(
  situation: Situation,
  ship: CampaignShip,
  count: number,
  priority: Priority,
): RoundOrder['missiles'] {
  const { fire, dice, modelOf } = situation;
  const choices = new Map<Foe, Scored<number>[]>();
  return Array.from({ length: count }, () => {
    const foe = fire.next(priority);
    const drives = choices.get(foe) ?? missileDrives(modelOf(foe), count, missileDamage(situation, ship));
    const drive = pickNearBest(drives, dice);
    choices.set(foe, foe.orders.some(({ screen }) => screen > 0) ? [drive] : drives);
    fire.commit(foe, drive.score / count);
    return { drive: drive.choice, target: foe.tag };
  });
}

/** `power` shared among a ship's beams. Tech adds to each beam, so every one gets a point before any gets two. */
function beamPowers({ now }: CampaignShip, power: number): number[] {
  let left = power;
  const take = (wanted: number): number => {
    const taken = Math.min(wanted, left);
    left -= taken;
    return taken;
  };
  const firsts = now.beams.map((rating) => take(Math.min(1, rating)));
  return now.beams.map((rating, beam) => (firsts[beam] ? 1 + take(rating - 1) : 0));
}

/** The beams that `power` fires, as one volley. Where a beam can split among fighters, each point is a shot. */
function beamVolley(
  { rules }: Situation,
  ship: CampaignShip,
  { tactic, drive }: Posture,
  power: number,
  model: TargetModel,
): ExpectedVolley {
  const splits = model.isFighter && rules.fighters === 'systemship';
  const count = splits ? power : Math.min(power, ship.now.beams.filter((rating) => rating > 0).length);
  return { weapon: 'beam', tactic, drive, count, damage: power / count + techBonus(rules, ship.tech).beams };
}

function aimBeams(
  situation: Situation,
  ship: CampaignShip,
  posture: Posture,
  power: number,
  priority: Priority,
): RoundOrder['beams'] {
  const { fire, rules, modelOf } = situation;
  const shoot = (beam: number, share: number, foe: Foe): RoundOrder['beams'][number] => {
    const damage = share + techBonus(rules, ship.tech).beams;
    fire.commit(foe, expectedDealt({ ...posture, weapon: 'beam', count: 1, damage }, modelOf(foe)));
    return { beam, power: share, target: foe.tag };
  };
  return beamPowers(ship, power).flatMap((share, beam) => {
    if (share === 0) return [];
    const foe = fire.next(priority);
    if (foe.kind !== 'fighter' || rules.fighters !== 'systemship') return [shoot(beam, share, foe)];
    const rays: RoundOrder['beams'] = [];
    for (let next = foe; rays.length < share && next.kind === 'fighter'; next = fire.next(priority)) {
      if (rays.some(({ target }) => target === next.tag)) break;
      rays.push(shoot(beam, 1, next));
      fire.commit(next, Number.POSITIVE_INFINITY);
    }
    return rays;
  });
}

export interface CaptainedShip {
  tag: Tag;
  ship: CampaignShip;
  standing: Standing;
}

/** A missile that is fired now cannot be fired later, which matters most to a ship with nothing else. */
const SALVO_WORTH = { withBeams: 0.9, alone: 0.5 };

/** What each size of salvo among `splits` is worth, at its best drive. */
function salvoWorths(
  situation: Situation,
  ship: CampaignShip,
  splits: readonly Split[],
  model: TargetModel,
): Map<number, number> {
  const worth = sum(ship.now.beams) > 0 ? SALVO_WORTH.withBeams : SALVO_WORTH.alone;
  const sizes = [...new Set(splits.map(({ tubes }) => tubes))].filter((size) => size > 0);
  const bestOf = (size: number): number =>
    Math.max(...missileDrives(model, size, missileDamage(situation, ship)).map(({ score }) => score));
  return new Map(sizes.map((size) => [size, worth * bestOf(size)]));
}

/** The splits worth weighing. A ship that is closing keeps to low drives, unless it is cautious or cannot fire. */
function splitsAgainst(
  situation: Situation,
  target: Foe,
  { ship, standing }: Omit<CaptainedShip, 'tag'>,
  limits: OrderLimits,
): Split[] {
  const splits = splitsOf(ship, limits, target.orders[0]?.drive ?? Math.round(target.power * target.pace));
  const fights = !limits.tactics.includes('retreat') && splits.some(({ beam, tubes }) => beam + tubes > 0);
  const closes = fights && standing.stance !== 'cautious' && situation.closesWith(target);
  return closes ? splits.filter(({ drive }) => drive <= CLOSING.fastest) : splits;
}

/** Weighs each tactic and split against what the enemy may do, and takes one of the best. */
export function chooseOrder(
  situation: Situation,
  { tag, ship, standing }: CaptainedShip,
  limits: OrderLimits,
): RoundOrder {
  const { fire, dice, rules, quiet } = situation;
  const target = fire.next(standing.targets);
  const model = situation.modelOf(target);
  const danger = situation.dangerTo(tag, target);
  const splits = splitsAgainst(situation, target, { ship, standing }, limits);
  const salvos = salvoWorths(situation, ship, splits, model);
  const screenTech = techBonus(rules, ship.tech).screen;
  const plans = limits.tactics.flatMap((tactic) =>
    splits.map((split): Plan => {
      const posture = { tactic, drive: split.drive, screen: split.screen > 0 ? split.screen + screenTech : 0 };
      const volley = split.beam > 0 && beamVolley(situation, ship, posture, split.beam, model);
      // To pin a ship that cannot be hit only runs out the quiet rounds.
      const wasted = volley && quiet > 0 ? quiet * chanceOfPinning(volley, model.forecast) : 0;
      const dealt = volley ? expectedDealt(volley, model) - wasted : (salvos.get(split.tubes) ?? 0);
      return { posture, split, dealt };
    }),
  );
  // The stronger ship can better afford an exchange of hits.
  const stakes = danger.exposure / Math.max(1, ship.now.pd / target.power) ** 2;
  const { posture, split } = limits.tactics.includes('retreat')
    ? chooseRetreat(plans, danger.forecast, dice)
    : chooseAttack(plans, danger.forecast, { stance: standing.stance, quiet, stakes }, dice);
  return {
    tag,
    tactic: posture.tactic,
    drive: split.drive,
    screen: split.screen,
    beams: aimBeams(situation, ship, posture, split.beam, standing.targets),
    missiles: aimMissiles(situation, ship, split.tubes, standing.targets),
  };
}

/** How many fighters a ship can launch or recover in a round. */
export function launchCapacity({ now }: CampaignShip, { fighters }: CampaignRules): number {
  if (fighters === 'off') return 0;
  return FIGHTERS_PER_TUBE * (fighters === 'tubes' ? Math.min(now.launchTubes, now.pd) : now.launchTubes);
}

/** What is left to a ship that moves `count` fighters. */
export function launchLimits(ship: CampaignShip, rules: CampaignRules, count: number, leaving: boolean): OrderLimits {
  if (rules.fighters === 'systemship') return rackLimits(ship, leaving);
  const power = ship.now.pd - Math.ceil(count / FIGHTERS_PER_TUBE);
  return { tactics: leaving ? ['retreat'] : ['attack', 'dodge'], power, barred: ['beams', 'screen'] };
}

export function flyFighter(situation: Situation, tag: Tag, priority: Priority): RoundOrder {
  const { rules, fire, dice } = situation;
  const foe = fire.next(priority);
  const drives = missileDrives(situation.modelOf(foe), 1, fighterDamage(rules));
  const runs = Array.from({ length: rules.fighters === 'systemship' ? 2 : 1 }, () => pickNearBest(drives, dice));
  fire.commit(foe, Math.max(...runs.map(({ score }) => score)));
  const missiles = runs.map(({ choice }) => ({ drive: choice, target: foe.tag }));
  return { tag, tactic: 'attack', drive: missiles[0]?.drive ?? 1, screen: 0, beams: [], missiles };
}
