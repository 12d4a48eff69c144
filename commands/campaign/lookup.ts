import type { Context } from '../../src/dispatch/action.js';
import { Refusal } from '../../src/rules/refusal.js';
import type { CampaignPlayer, CampaignRecord, StartedCampaign } from '../../src/table/campaign/record.js';
import { requireGm } from '../../src/table/permissions.js';

export type CampaignRequest = Pick<Context, 'campaignStore' | 'player'>;

export async function requireCampaign({ campaignStore }: CampaignRequest): Promise<CampaignRecord> {
  const record = await campaignStore.record();
  if (record) return record;
  throw new Refusal('This channel has no campaign.', '/campaign create opens one.');
}

/** It may be over. */
export async function requireStarted(request: CampaignRequest): Promise<StartedCampaign> {
  const { campaign, ...record } = await requireCampaign(request);
  if (campaign) return { ...record, campaign };
  throw new Refusal('The campaign has not started.', '/campaign join takes a seat, and a GM runs /campaign start.');
}

/** It may not have started. */
export async function requireUnfinished(request: CampaignRequest): Promise<CampaignRecord> {
  const record = await requireCampaign(request);
  if (!record.campaign?.verdict) return record;
  throw new Refusal(
    'The campaign is over.',
    '/campaign report and /campaign map now show all of it, and /campaign create opens another.',
  );
}

export async function requireUnderWay(request: CampaignRequest): Promise<StartedCampaign> {
  await requireUnfinished(request);
  return requireStarted(request);
}

export function requireSameCampaign<Record extends CampaignRecord>(record: Record, id: string): Record {
  if (record.id === id) return record;
  throw new Refusal('That button belongs to an earlier campaign.', 'Run the command again.');
}

export function findPlayer({ players }: CampaignRecord, user: string): CampaignPlayer | undefined {
  return players.find((each) => each.user === user);
}

export function requirePlayer(record: CampaignRecord, { player }: CampaignRequest): CampaignPlayer {
  const seated = findPlayer(record, player.id);
  if (seated) return seated;
  if (record.referee === player.id)
    throw new Refusal(
      'The referee has no seat in this campaign.',
      '/campaign map and /campaign report show all sides.',
    );
  throw new Refusal(
    'You have no seat in this campaign.',
    record.campaign ? "A GM can give you a computer player's with /campaign replace." : '/campaign join takes one.',
  );
}

/** The referee runs the campaign whether or not they are still one of the table's GMs. */
export function requireGmOrReferee({ referee }: CampaignRecord, { player }: CampaignRequest, what: string): void {
  if (referee !== player.id) requireGm(player, what);
}
