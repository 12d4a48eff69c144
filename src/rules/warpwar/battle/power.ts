import { sum } from '../../dice/dice.js';
import type { CampaignRules } from '../settings.js';
import { launchTubesUsed } from './fighters.js';
import type { RoundOrder } from './state.js';

export function beamPower({ beams }: RoundOrder): number {
  return sum(beams.map(({ power }) => power));
}

/** What an order takes of its ship's PD, under the names that a refusal gives. */
export function powerDraws(rules: CampaignRules, order: RoundOrder): Record<string, number> {
  return {
    drive: order.drive,
    beam: beamPower(order),
    screen: order.screen,
    tubes: order.missiles.length,
    'launch tubes': rules.fighters === 'tubes' ? launchTubesUsed(order) : 0,
  };
}
