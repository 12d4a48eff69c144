import { type Context, RefusalWith } from '../command/action.js';
import { callWith } from '../command/reply.js';
import { oneOf, Refusal } from '../rules/core/refusal.js';
import { type MapData, mapDataOf, wholeMapData } from '../rules/warpwar/map-data.js';
import type { Seat } from '../rules/warpwar/seats.js';
import { type View, viewOf } from '../rules/warpwar/view.js';
import { requireGm } from '../table/permissions.js';
import { sideName } from '../wording/warpwar/names.js';
import { JOIN, MY_BATTLES } from './notices.js';
import { findPlayer } from './players.js';
import type { CampaignPlayer, CampaignRecord, StartedCampaign, StoredReport } from './record.js';

type CampaignRequest = Pick<Context, 'campaignStore' | 'player'>;

export async function requireCampaign({ campaignStore }: CampaignRequest): Promise<CampaignRecord> {
  const record = await campaignStore.record();
  if (record) return record;
  throw new Refusal('This channel has no campaign.', '/campaign create opens one.');
}

/** It may be over. */
async function requireStarted(request: CampaignRequest): Promise<StartedCampaign> {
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

export function requirePlayer(record: CampaignRecord, { player }: CampaignRequest): CampaignPlayer {
  const seated = findPlayer(record, player.id);
  if (seated) return seated;
  if (record.referee === player.id)
    throw new Refusal(
      'The referee has no seat in this campaign.',
      '/campaign map and /campaign report show all sides.',
    );
  const reason = 'You have no seat in this campaign.';
  throw record.campaign
    ? new Refusal(reason, "A GM can give you a computer player's with /campaign replace.")
    : new RefusalWith(new Refusal(reason, '/campaign join takes one.'), [JOIN]);
}

/** The referee runs the campaign whether or not they are still one of the table's GMs. */
export function requireGmOrReferee({ referee }: CampaignRecord, { player }: CampaignRequest, what: string): void {
  if (referee !== player.id) requireGm(player, what);
}

/** What a user may read of a campaign's reports and maps. */
export interface ReportAccess {
  /** The last turn that has a report. Turn 0 is the opening position. */
  latest: number;
  over: boolean;
  /** The next turn waits on live battles. */
  midTurn: boolean;
  /** The player asked for, or else the user's own seat. */
  seat: Seat | undefined;
  /** That player's present view, for the routes on their map. Undefined where the map is of the whole galaxy. */
  view: View | undefined;
  /** Refuses a turn that has not been played, or a user who has no seat and named no player. */
  report(turn: number): Promise<StoredReport>;
  /** The whole galaxy for one who may see it and named no player. Without a turn, as things stand. */
  mapData(turn?: number): Promise<MapData>;
}

export async function reportAccessFor(request: CampaignRequest, asked?: Seat): Promise<ReportAccess> {
  const { campaignStore, player } = request;
  const record = await requireStarted(request);
  const { campaign } = record;
  const over = campaign.verdict !== undefined;
  const seesAll = over || record.referee === player.id;
  const open = seesAll ? record.players.map(({ seat }) => seat) : [requirePlayer(record, request).seat];
  if (asked && !open.includes(asked)) {
    throw seesAll
      ? new Refusal(`This campaign has no ${asked} player.`, `Give ${oneOf(open)}.`)
      : new Refusal("Only the referee sees another player's reports before the end.", 'Leave player out.');
  }
  const seat = asked ?? findPlayer(record, player.id)?.seat;
  const view = seat && (asked || !seesAll) ? viewOf(campaign, seat) : undefined;
  const latest = campaign.turn - 1;

  async function played<Stored>(turn: number, read: () => Promise<Stored | undefined>): Promise<Stored> {
    const turnReports = turn <= latest ? await read() : undefined;
    if (turnReports) return turnReports;
    throw new Refusal(
      turn > latest ? `Turn ${turn} has not been played.` : `Nothing is kept of turn ${turn}.`,
      `The latest is turn ${latest}: leave turn out to see it.`,
    );
  }

  async function report(turn: number): Promise<StoredReport> {
    if (!seat) {
      throw new RefusalWith(
        new Refusal('You have no report of your own.', `Give player: ${oneOf(open)}.`),
        open.map((player) => ({ label: sideName(player), ...callWith('campaign report', { turn, player }) })),
      );
    }
    return played(turn, () => campaignStore.report(turn, seat));
  }

  async function mapData(turn?: number): Promise<MapData> {
    if (turn === undefined) return view ? mapDataOf(view) : wholeMapData(campaign);
    return view ? (await report(turn)).atlas : played(turn, () => campaignStore.survey(turn));
  }

  return { latest, over, midTurn: campaign.midTurn !== undefined, seat, view, report, mapData };
}

export async function viewFor(request: CampaignRequest): Promise<View> {
  const record = await requireUnderWay(request);
  return viewOf(record.campaign, requirePlayer(record, request).seat);
}

export function requireOrdersOpen({ campaign: { turn, midTurn } }: StartedCampaign): void {
  if (!midTurn) return;
  const refusal = new Refusal(
    `Turn ${turn} is being fought, so its orders are closed.`,
    'Your report comes once its battles are over. /order battle shows any that wait on you.',
  );
  throw new RefusalWith(refusal, [MY_BATTLES]);
}
