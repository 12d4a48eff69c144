import type { Context } from '../../src/dispatch/action.js';
import { Refusal } from '../../src/rules/refusal.js';
import type { CampaignRecord, Seated, Started } from '../../src/table/campaign/record.js';
import { requireGm } from '../../src/table/permissions.js';

export type Asker = Pick<Context, 'cabinet' | 'player'>;

export async function campaignHere({ cabinet }: Asker): Promise<CampaignRecord> {
  const record = await cabinet.record();
  if (record) return record;
  throw new Refusal('This channel has no campaign.', '/campaign create opens one.');
}

/** It may be over. */
export async function startedHere(asker: Asker): Promise<Started> {
  const { campaign, ...record } = await campaignHere(asker);
  if (campaign) return { ...record, campaign };
  throw new Refusal('The campaign has not started.', '/campaign join takes a seat, and a GM runs /campaign start.');
}

/** It may not have started. */
export async function unfinishedHere(asker: Asker): Promise<CampaignRecord> {
  const record = await campaignHere(asker);
  if (!record.campaign?.verdict) return record;
  throw new Refusal(
    'The campaign is over.',
    '/campaign report and /campaign map now show all of it, and /campaign create opens another.',
  );
}

export async function underWayHere(asker: Asker): Promise<Started> {
  await unfinishedHere(asker);
  return startedHere(asker);
}

export function requireSameCampaign<Record extends CampaignRecord>(record: Record, id: string): Record {
  if (record.id === id) return record;
  throw new Refusal('That button belongs to an earlier campaign.', 'Run the command again.');
}

export function findSeated({ players }: CampaignRecord, user: string): Seated | undefined {
  return players.find((each) => each.user === user);
}

export function seatedIn(record: CampaignRecord, { player }: Asker): Seated {
  const seated = findSeated(record, player.id);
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
export function requireRunner({ referee }: CampaignRecord, { player }: Asker, deed: string): void {
  if (referee !== player.id) requireGm(player, deed);
}
