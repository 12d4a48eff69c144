import type { News } from '../news.js';
import type { Seat } from '../seats.js';
import { type Campaign, empireOf } from '../state.js';
import { type View, viewOf } from '../view.js';
import { updateChart, visibleShips } from './charting.js';
import { campaignOf, draftTurn } from './draft.js';
import { reportFor } from './report.js';

/** What one player is told of a turn that waits on live battles: all that came before the first shot. */
export function turnSoFar(campaign: Campaign, seat: Seat): { view: View; news: News[] } {
  const draft = draftTurn(campaign);
  const shipReports = { battles: [], voyages: (campaign.midTurn?.voyages ?? []).filter((each) => each.seat === seat) };
  const owners = new Map(draft.worlds.map(({ hex, owner }) => [hex, owner]));
  const discoveries = updateChart(draft, empireOf(draft, seat), shipReports, visibleShips(draft, owners));
  return { view: viewOf(campaignOf(draft), seat), news: reportFor(draft, seat, shipReports, discoveries).news };
}
