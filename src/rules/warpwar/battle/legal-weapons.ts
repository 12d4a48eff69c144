import { sum } from '../../dice/dice.js';
import { oneOf, quote, Refusal } from '../../refusal.js';
import type { CampaignRules } from '../settings.js';
import type { CampaignShip } from '../ship.js';
import type { RoundOrder, Tag } from './state.js';
import { type BattleView, type Blip, enemiesOf } from './view.js';

const TARGETS_LISTED = 8;

export function targetsListed(battle: BattleView): string {
  const tags = enemiesOf(battle).map(({ tag }) => tag);
  return oneOf(tags.slice(0, TARGETS_LISTED));
}

function checkTarget(view: BattleView, tag: Tag): Blip {
  const blip = view.blips.find((each) => each.tag === tag);
  if (blip?.hostile && blip.status === 'fighting') return blip;
  const fix = enemiesOf(view).length > 0 ? `Fire at ${targetsListed(view)}.` : 'Hold your fire.';
  if (!blip) throw new Refusal(`Nothing in this battle is called ${quote(tag)}.`, fix);
  throw new Refusal(blip.hostile ? `${tag} is out of the fight.` : `${tag} is not an enemy.`, fix);
}

export function checkBeams(
  view: BattleView,
  rules: CampaignRules,
  { name, now }: CampaignShip,
  { beams }: RoundOrder,
): void {
  for (const beam of new Set(beams.map((shot) => shot.beam))) {
    const shots = beams.filter((shot) => shot.beam === beam);
    const rating = now.beams[beam] ?? 0;
    const which = beam > 0 || now.beams.length > 1 ? `beam ${beam + 1}` : 'beam';
    const power = sum(shots.map((shot) => shot.power));
    if (rating === 0) throw new Refusal(`${name} has no ${which} to fire.`, 'Leave that beam out of the order.');
    if (shots.some((shot) => shot.power < 1)) {
      throw new Refusal('A beam needs power to fire.', 'Give it at least 1, or leave it out.');
    }
    const targets = shots.map(({ target }) => checkTarget(view, target));
    if (shots.length > 1 && rules.fighters !== 'systemship') {
      throw new Refusal('A beam fires at one target a round.', 'Give each beam one target.');
    }
    if (shots.length > 1 && targets.some(({ kind }) => kind !== 'fighter')) {
      throw new Refusal('A beam splits its fire against fighters only.', 'Aim it at one ship, or at fighters alone.');
    }
    if (power > rating) {
      throw new Refusal(`${name}’s ${which} is rated ${rating}, not ${power}.`, `Power it at ${rating} or less.`);
    }
  }
}

export function checkMissiles(
  view: BattleView,
  { name, now }: CampaignShip,
  { missiles, beams, screen }: RoundOrder,
): void {
  if (missiles.length === 0) return;
  const most = Math.min(now.tubes, now.missiles);
  if (missiles.length > most) {
    throw new Refusal(
      `${name} has T${now.tubes} and M${now.missiles}, and each shot takes a tube and a missile.`,
      most > 0 ? `Fire ${most} at most.` : 'Leave the missiles out of the order.',
    );
  }
  if (beams.length > 0 || screen > 0) {
    throw new Refusal('A ship that fires missiles uses no beam or screen.', 'Leave out either those or the missiles.');
  }
  if (missiles.some(({ drive }) => drive < 1)) {
    throw new Refusal('A missile cannot fly at drive 0.', 'Give each missile a drive of 1 or more.');
  }
  for (const { target } of missiles) checkTarget(view, target);
}

export function checkFighterOrder(view: BattleView, rules: CampaignRules, order: RoundOrder): void {
  const { tactic, drive, screen, beams, missiles, load, unload, launch, recover } = order;
  if (tactic !== 'attack') throw new Refusal('A fighter always attacks.', 'Give it the attack tactic.');
  if (screen > 0 || beams.length > 0 || load || unload || launch || recover) {
    throw new Refusal('A fighter has no beam, screen, rack or launch tube.', 'Give it only a drive and a target.');
  }
  const twoDrives = rules.fighters === 'systemship';
  if (missiles.length > (twoDrives ? 2 : 1)) {
    const drives = twoDrives ? 'two drive numbers' : 'one drive number';
    throw new Refusal(`A fighter picks ${drives} in this campaign.`, 'Leave out the rest.');
  }
  if (missiles.length > 0 ? missiles.some((run) => run.drive < 1) : drive < 1) {
    throw new Refusal('A fighter cannot fly at drive 0.', 'Give it a drive of 1 or more.');
  }
  if (new Set(missiles.map(({ target }) => checkTarget(view, target))).size > 1) {
    throw new Refusal('A fighter attacks one target a round.', 'Aim both of its drives at the same one.');
  }
}
