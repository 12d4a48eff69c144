import { mapDataOf, wholeMapData } from '../../src/rules/warpwar/atlas.js';
import type { BattleView } from '../../src/rules/warpwar/battle/view.js';
import type { News } from '../../src/rules/warpwar/news.js';
import type { Seat } from '../../src/rules/warpwar/seats.js';
import type { Campaign } from '../../src/rules/warpwar/state.js';
import { viewOf } from '../../src/rules/warpwar/view.js';
import type { LongTask } from '../../src/rules/warpwar/work.js';
import type { TurnReports } from '../../src/table/campaign/cabinet.js';
import { wordReport } from '../../src/wording/warpwar/report.js';

/** The reports of the turn that has just ended, each worded from its player's view. */
export function* buildReports(
  campaign: Campaign,
  told: readonly { seat: Seat; news: News[]; battles: BattleView[] }[],
): LongTask<TurnReports> {
  const reports: TurnReports['reports'] = [];
  for (const { seat, news, battles } of told) {
    yield;
    const view = viewOf(campaign, seat);
    reports.push({ seat, dispatch: wordReport(view, news, battles), atlas: mapDataOf(view) });
  }
  return { turn: campaign.turn - 1, reports, survey: wholeMapData(campaign) };
}
