import { atlasOf, wholeAtlas } from '../../src/rules/warpwar/atlas.js';
import type { BattleView } from '../../src/rules/warpwar/battle/view.js';
import type { News } from '../../src/rules/warpwar/news.js';
import type { Seat } from '../../src/rules/warpwar/seats.js';
import type { Campaign } from '../../src/rules/warpwar/state.js';
import { viewOf } from '../../src/rules/warpwar/view.js';
import type { Work } from '../../src/rules/warpwar/work.js';
import type { Filed } from '../../src/table/campaign/cabinet.js';
import { wordReport } from '../../src/wording/warpwar/report.js';

/** The reports of the turn that has just ended, each worded from its player's view. */
export function* filing(
  campaign: Campaign,
  told: readonly { seat: Seat; news: News[]; battles: BattleView[] }[],
): Work<Filed> {
  const reports: Filed['reports'] = [];
  for (const { seat, news, battles } of told) {
    yield;
    const view = viewOf(campaign, seat);
    reports.push({ seat, dispatch: wordReport(view, news, battles), atlas: atlasOf(view) });
  }
  return { turn: campaign.turn - 1, reports, survey: wholeAtlas(campaign) };
}
