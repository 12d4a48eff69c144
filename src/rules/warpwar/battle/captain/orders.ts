import { sum } from '../../../dice/dice.js';
import type { Standing } from '../../plans.js';
import type { CampaignRules } from '../../settings.js';
import { type CampaignShip, techBonus } from '../../ship.js';
import { FIGHTERS_PER_TUBE } from '../fighters.js';
import { fighterDamage } from '../fire.js';
import type { RoundOrder, Tag } from '../state.js';
import { chanceOfPinning, expectedDealt, type Mark } from './forecast.js';
import { aimBeams, aimMissiles, beamVolley, missileDamage, missileDrives } from './gunnery.js';
import type { Priority, Situation } from './situation.js';
import {
  chooseAttack,
  chooseFlight,
  type Latitude,
  lyingStill,
  mix,
  type Plan,
  type Split,
  splitsOf,
} from './tactics.js';

export interface Charge {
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
  mark: Mark,
): Map<number, number> {
  const worth = sum(ship.now.beams) > 0 ? SALVO_WORTH.withBeams : SALVO_WORTH.alone;
  const sizes = [...new Set(splits.map(({ tubes }) => tubes))].filter((size) => size > 0);
  const bestOf = (size: number): number =>
    Math.max(...missileDrives(mark, size, missileDamage(situation, ship)).map(({ score }) => score));
  return new Map(sizes.map((size) => [size, worth * bestOf(size)]));
}

/** Weighs each tactic and split against what the enemy may do, and takes one of the best. */
export function steer(situation: Situation, { tag, ship, standing }: Charge, latitude: Latitude): RoundOrder {
  const { fire, dice, rules, quiet } = situation;
  const target = fire.next(standing.targets);
  const mark = situation.markOf(target);
  const danger = situation.dangerTo(tag, target);
  const splits = splitsOf(ship, latitude, target.orders[0]?.drive ?? Math.round(target.power * target.pace));
  const salvos = salvoWorths(situation, ship, splits, mark);
  const screenTech = techBonus(rules, ship.tech).screen;
  const plans = latitude.tactics.flatMap((tactic) =>
    splits.map((split): Plan => {
      const posture = { tactic, drive: split.drive, screen: split.screen > 0 ? split.screen + screenTech : 0 };
      const volley = split.beam > 0 && beamVolley(situation, ship, posture, split.beam, mark);
      // To pin a ship that cannot be hit only runs out the quiet rounds.
      const wasted = volley && quiet > 0 ? quiet * chanceOfPinning(volley, mark.forecast) : 0;
      const dealt = volley ? expectedDealt(volley, mark) - wasted : (salvos.get(split.tubes) ?? 0);
      return { posture, split, dealt };
    }),
  );
  // The stronger ship can better afford an exchange of hits.
  const stakes = danger.exposure / Math.max(1, ship.now.pd / target.power) ** 2;
  const { posture, split } = latitude.tactics.includes('retreat')
    ? chooseFlight(plans, danger.forecast, dice)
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
export function deckCapacity({ now }: CampaignShip, { fighters }: CampaignRules): number {
  if (fighters === 'off') return 0;
  return FIGHTERS_PER_TUBE * (fighters === 'tubes' ? Math.min(now.launchTubes, now.pd) : now.launchTubes);
}

/** What is left to a ship that moves `count` fighters. */
export function whileOnDeck(ship: CampaignShip, rules: CampaignRules, count: number, leaving: boolean): Latitude {
  if (rules.fighters === 'systemship') return lyingStill(ship, leaving);
  const power = ship.now.pd - Math.ceil(count / FIGHTERS_PER_TUBE);
  return { tactics: leaving ? ['retreat'] : ['attack', 'dodge'], power, barred: ['beams', 'screen'] };
}

export function flyFighter(situation: Situation, tag: Tag, priority: Priority): RoundOrder {
  const { rules, fire, dice } = situation;
  const foe = fire.next(priority);
  const drives = missileDrives(situation.markOf(foe), 1, fighterDamage(rules));
  const runs = Array.from({ length: rules.fighters === 'systemship' ? 2 : 1 }, () => mix(drives, dice));
  fire.commit(foe, Math.max(...runs.map(({ score }) => score)));
  const missiles = runs.map(({ choice }) => ({ drive: choice, target: foe.tag }));
  return { tag, tactic: 'attack', drive: missiles[0]?.drive ?? 1, screen: 0, beams: [], missiles };
}
