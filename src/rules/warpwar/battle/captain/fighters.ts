import type { CampaignRules } from '../../settings.js';
import type { CampaignShip } from '../../ship.js';
import type { Standing } from '../../standing.js';
import { FIGHTERS_PER_TUBE } from '../fighters.js';
import { fighterDamage } from '../fire.js';
import type { RoundOrder, Tag } from '../state.js';
import { missileDrives } from './gunnery.js';
import { mix } from './mix.js';
import { type Latitude, lyingStill } from './power.js';
import type { Situation } from './situation.js';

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

export function flyFighter(situation: Situation, tag: Tag, priority: Standing['targets']): RoundOrder {
  const { rules, fire, dice } = situation;
  const foe = fire.next(priority);
  const drives = missileDrives(situation.markOf(foe), 1, fighterDamage(rules));
  const runs = Array.from({ length: rules.fighters === 'systemship' ? 2 : 1 }, () => mix(drives, dice));
  fire.commit(foe, Math.max(...runs.map(({ score }) => score)));
  const missiles = runs.map(({ choice }) => ({ drive: choice, target: foe.tag }));
  return { tag, tactic: 'attack', drive: missiles[0]?.drive ?? 1, screen: 0, beams: [], missiles };
}
