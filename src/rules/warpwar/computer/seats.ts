import { type Campaign, withEmpire } from '../state.js';
import { viewOf } from '../view.js';
import type { LongTask, Streams } from '../work.js';
import { planTurn } from './index.js';

/** Writes the plans of every computer player. A turn that has already moved its ships is left as it is. */
export function* planComputers(campaign: Campaign, streams: Streams): LongTask<Campaign> {
  if (campaign.midTurn) return campaign;
  let planned = campaign;
  for (const { seat } of campaign.empires.filter(({ computer }) => computer)) {
    planned = withEmpire(planned, seat, { plans: planTurn(viewOf(campaign, seat), streams(`computer:${seat}`)) });
    yield;
  }
  return planned;
}
