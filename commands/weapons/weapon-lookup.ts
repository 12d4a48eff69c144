import { type Context, RefusalWith } from '../../src/command/action.js';
import { type Option, suggestFrom, text } from '../../src/command/options.js';
import { quote, Refusal } from '../../src/rules/core/refusal.js';
import { didYouMean, findKeyword, nearest } from '../../src/rules/core/spelling.js';
import { type Chart, chartNamed } from '../../src/rules/weapons/chart.js';
import { HOUSE_CHARTS } from '../../src/rules/weapons/house-charts.js';
import { withCopies, withoutUnusedCopies } from '../../src/rules/weapons/table-charts.js';
import { requireManager } from '../../src/table/permissions.js';
import type { Server } from '../../src/table/server.js';

export type ChartSource = 'table' | 'copy' | 'server' | 'house';

export interface ListedChart {
  chart: Chart;
  source: ChartSource;
}

/** Every chart that a ship here could use, as it would use it. */
export async function chartsInReach({
  game,
  serverReader,
}: Pick<Context, 'game' | 'serverReader'>): Promise<ListedChart[]> {
  const held = withoutUnusedCopies(game).charts ?? [];
  const { charts = [] } = withCopies(game, await serverReader.charts());
  const sourceOf = (chart: Chart): ChartSource => (chart.copied ? (held.includes(chart) ? 'copy' : 'server') : 'table');
  return [
    ...charts
      .map((chart) => ({ chart, source: sourceOf(chart) }))
      .sort((a, b) => a.chart.name.localeCompare(b.chart.name, 'en', { numeric: true })),
    ...HOUSE_CHARTS.filter(({ name }) => !chartNamed(charts, name)).map((chart) => ({
      chart,
      source: 'house' as const,
    })),
  ];
}

export function chartOption(description: string): Option<string> {
  return text(description, 100, async (typed, context) =>
    suggestFrom(
      typed,
      (await chartsInReach(context)).map(({ chart }) => chart.name),
    ),
  );
}

export async function requireListedChart(context: Context, typed: string): Promise<ListedChart> {
  const listed = await chartsInReach(context);
  const names = listed.map(({ chart }) => chart.name);
  const name = findKeyword(typed, names);
  const found = listed.find(({ chart }) => chart.name === name);
  if (found) return found;
  throw new RefusalWith(
    new Refusal(
      `There is no weapon chart called ${quote(typed)}.`,
      didYouMean(typed, names) ?? '/weapon list shows those there are.',
    ),
    nearest(typed, names).map((near) => context.again(near, { name: near })),
  );
}

/** The server's record, for a user who may change its charts. */
export async function serverToChange({ serverReader, player }: Context): Promise<Server> {
  const server = await serverReader.server().catch((error: unknown) => {
    throw error instanceof Refusal ? new Refusal('This is a DM, which has no server.', 'Leave server out.') : error;
  });
  requireManager(player, "change the server's weapon charts");
  return server;
}
