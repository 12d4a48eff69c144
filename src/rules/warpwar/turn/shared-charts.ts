import type { Chart, KnownStar } from '../chart.js';
import { byHex } from '../hex.js';
import { friendly } from '../seats.js';
import { empireOf } from '../state.js';
import type { TurnDraft } from './draft.js';

/** The later word on each star stands. Yields and homes are not passed on, nor are ships or where they have been. */
function merged(own: Chart, given: Chart): Chart {
  const stars = new Map(own.stars.map((star) => [star.hex, star]));
  for (const { yield: _, home: __, unvisited: ___, ...told } of given.stars) {
    const known: KnownStar = stars.get(told.hex) ?? { ...told, unvisited: true };
    stars.set(told.hex, told.seen > known.seen ? { ...known, ...told } : known);
  }
  const warplines = new Map([...own.warplines, ...given.warplines].map((ends) => [String(ends), ends]));
  return {
    ...own,
    stars: [...stars.values()].sort(byHex),
    warplines: [...warplines.values()].sort((one, other) => one[0] - other[0] || one[1] - other[1]),
  };
}

/** Each gives the chart that it had before any was shared, so that the order of the seats does not matter. */
export function shareCharts(draft: TurnDraft): void {
  for (const { seat, chart, plans } of draft.empires.map((empire) => ({ ...empire }))) {
    for (const to of (plans.chartsFor ?? []).filter((other) => friendly(draft.alliances, seat, other))) {
      const ally = empireOf(draft, to);
      const before = ally.chart;
      ally.chart = merged(before, chart);
      const stars = ally.chart.stars.length - before.stars.length;
      const warplines = ally.chart.warplines.length - before.warplines.length;
      if (stars + warplines > 0) draft.news.push({ seat: to, type: 'chart-shared', other: seat, stars, warplines });
    }
  }
}
