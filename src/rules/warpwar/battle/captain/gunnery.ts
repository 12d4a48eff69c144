import { type CampaignShip, techBonus } from '../../ship.js';
import { MISSILE_DAMAGE } from '../fire.js';
import type { RoundOrder } from '../state.js';
import { type ExpectedVolley, expectedDealt, type Foe, type Mark, type Posture } from './forecast.js';
import type { Priority, Situation } from './situation.js';
import { mix, type Scored } from './tactics.js';

/** A missile hits at no more than this above its target's drive. */
const MOST_LEAD = 4;

/** Each drive at which `count` missiles or a fighter could hit, with the damage to expect. */
export function missileDrives(mark: Mark, count: number, damage: number): Scored<number>[] {
  const fastest = Math.max(...mark.forecast.postures.map(({ drive }) => drive));
  return Array.from({ length: fastest + MOST_LEAD }, (_, place) => {
    const volley: ExpectedVolley = { weapon: 'missile', tactic: 'attack', drive: place + 1, count, damage };
    return { choice: volley.drive, score: expectedDealt(volley, mark) };
  });
}

export function missileDamage({ rules }: Situation, ship: CampaignShip): number {
  return MISSILE_DAMAGE + techBonus(rules, ship.tech).missiles;
}

/** Missiles at a screened target share a drive, so as to strike together. At any other, each takes its own chance. */
export function aimMissiles(
  situation: Situation,
  ship: CampaignShip,
  count: number,
  priority: Priority,
): RoundOrder['missiles'] {
  const { fire, dice, markOf } = situation;
  const choices = new Map<Foe, Scored<number>[]>();
  return Array.from({ length: count }, () => {
    const foe = fire.next(priority);
    const drives = choices.get(foe) ?? missileDrives(markOf(foe), count, missileDamage(situation, ship));
    const drive = mix(drives, dice);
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

/** The beams that `power` lights, as one volley. Where a beam can split among fighters, each point is a shot. */
export function beamVolley(
  { rules }: Situation,
  ship: CampaignShip,
  { tactic, drive }: Posture,
  power: number,
  mark: Mark,
): ExpectedVolley {
  const splits = mark.frail && rules.fighters === 'systemship';
  const count = splits ? power : Math.min(power, ship.now.beams.filter((rating) => rating > 0).length);
  return { weapon: 'beam', tactic, drive, count, damage: power / count + techBonus(rules, ship.tech).beams };
}

export function aimBeams(
  situation: Situation,
  ship: CampaignShip,
  posture: Posture,
  power: number,
  priority: Priority,
): RoundOrder['beams'] {
  const { fire, rules, markOf } = situation;
  const shoot = (beam: number, share: number, foe: Foe): RoundOrder['beams'][number] => {
    const damage = share + techBonus(rules, ship.tech).beams;
    fire.commit(foe, expectedDealt({ ...posture, weapon: 'beam', count: 1, damage }, markOf(foe)));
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
