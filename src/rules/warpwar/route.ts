import { type Chart, farEndsOf } from './chart.js';
import { formatHex, type Grid, type Hex, neighbours, placeOf } from './hex.js';

type Known = { grid: Grid; chart: Pick<Chart, 'warplines'> };

/** A shortest route over hexes and charted warplines, without `from`. It searches no farther than the route is long. */
export function routeBetween({ grid, chart }: Known, from: Hex, to: Hex): Hex[] {
  const farEnds = farEndsOf(chart.warplines);
  const onward = new Uint16Array(grid.columns * grid.rows);
  const start = placeOf(grid, from);
  const queue: Hex[] = [];
  const reach = (hex: Hex, next: Hex): void => {
    const place = placeOf(grid, hex);
    if (onward[place] !== 0) return;
    onward[place] = next;
    queue.push(hex);
  };
  reach(to, to);
  for (const hex of queue) {
    if (onward[start] !== 0) break;
    for (const near of neighbours(grid, hex)) reach(near, hex);
    for (const far of farEnds.get(hex) ?? []) reach(far, hex);
  }
  const route: Hex[] = [];
  for (let hex = from; hex !== to; route.push(hex)) {
    const next = onward[placeOf(grid, hex)];
    if (!next) throw new Error(`no route joins ${formatHex(from)} and ${formatHex(to)}`);
    hex = next;
  }
  return route;
}

/** A route that calls at each of `stops` in turn. */
export function routeThrough(known: Known, from: Hex, stops: readonly Hex[]): Hex[] {
  return stops.flatMap((stop, index) => routeBetween(known, stops[index - 1] ?? from, stop));
}
