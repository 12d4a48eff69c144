import { sum } from '../../../dice/dice.js';
import { DEFENCE } from '../../seats.js';
import type { CampaignShip, Ratings } from '../../ship.js';
import type { Standing } from '../../standing.js';
import { type BattleView, enemiesOf } from '../view.js';

/** Missiles and fighters are left out, since a ship loses those by using them. */
function fittings({ pd, beams, screen, tubes, racks, launchTubes }: Ratings): number {
  return pd + sum(beams) + screen + tubes + racks + launchTubes;
}

/** Whether it has lost as much as its standing orders allow. */
export function hasHadEnough({ built, now }: CampaignShip, { retreat }: Standing): boolean {
  return retreat < 100 && 100 * (fittings(built) - fittings(now)) >= retreat * fittings(built);
}

export function isArmed({ now }: CampaignShip): boolean {
  return now.pd > 0 && (sum(now.beams) > 0 || (now.tubes > 0 && now.missiles > 0));
}

/** Whether diplomacy has a chance: as a battle between players opens, or in answer to every enemy's offer. */
export function isTimeToTalk(view: BattleView): boolean {
  const { side, blips, rounds } = view;
  const enemies = enemiesOf(view);
  if (side === DEFENCE || enemies.some((enemy) => enemy.side === DEFENCE)) return false;
  const last = rounds.at(-1);
  if (!last) return true;
  const talking = new Set(last.orders.filter(({ tactic }) => tactic === 'diplomacy').map(({ tag }) => tag));
  const unanswered = !blips.some(({ tag, hostile }) => !hostile && talking.has(tag));
  return unanswered && enemies.every(({ tag, kind }) => kind === 'fighter' || talking.has(tag));
}
