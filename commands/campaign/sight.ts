import { RefusalWith } from '../../src/dispatch/action.js';
import { oneOf, Refusal } from '../../src/rules/refusal.js';
import { type MapData, mapDataOf, wholeMapData } from '../../src/rules/warpwar/atlas.js';
import type { Seat } from '../../src/rules/warpwar/seats.js';
import { type View, viewOf } from '../../src/rules/warpwar/view.js';
import type { StoredReport } from '../../src/table/campaign/report.js';
import { sideName } from '../../src/wording/warpwar/names.js';
import { type CampaignRequest, findPlayer, requirePlayer, requireStarted } from './lookup.js';
import { callWith } from './reading.js';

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
  atlas(turn?: number): Promise<MapData>;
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

  async function atlas(turn?: number): Promise<MapData> {
    if (turn === undefined) return view ? mapDataOf(view) : wholeMapData(campaign);
    return view ? (await report(turn)).atlas : played(turn, () => campaignStore.survey(turn));
  }

  return { latest, over, midTurn: campaign.midTurn !== undefined, seat, view, report, atlas };
}
