import { type Game, withShips } from '../core/game.js';
import { Objection, Refusal } from '../core/refusal.js';
import type { Ship } from '../core/ship.js';
import { type Chart, chartNamed, chartSchema, requireChartRoom } from './chart.js';
import { refitWeapons } from './fitting.js';
import { HOUSE_CHARTS } from './house-charts.js';
import { findChart, weaponNames } from './mounts.js';

// A table's charts: those that its GMs entered, and its copies of those that its ships use from elsewhere.

/** Under either starship game, so that choosing the game after adding the ships makes no difference. */
function namesUsed(ships: readonly Ship[]): Set<string> {
  return new Set(ships.flatMap((ship) => [...weaponNames('aces', ship), ...weaponNames('xon', ship)]));
}

function withChartList(game: Game, charts: Chart[]): Game {
  return { ...game, charts: charts.length > 0 ? charts : undefined };
}

/** Undefined if the ships use only house charts. */
export function chartsUsedBy({ charts = [] }: Game, ships: readonly Ship[]): Chart[] | undefined {
  const used = namesUsed(ships);
  const found = charts.filter(({ name }) => used.has(name)).map(({ copied: _, ...chart }) => chart);
  return found.length > 0 ? found : undefined;
}

export function sameChart(one: Chart, other: Chart | undefined): boolean {
  // Parsing puts the fields in one order.
  const text = (chart: Chart): string => JSON.stringify(chartSchema.parse({ ...chart, copied: undefined }));
  return other !== undefined && text(one) === text(other);
}

export function withoutUnusedCopies(game: Game): Game {
  const { charts = [] } = game;
  if (!charts.some(({ copied }) => copied)) return game;
  const used = namesUsed(game.ships);
  const kept = charts.filter(({ name, copied }) => !copied || used.has(name));
  requireChartRoom(kept, 'A table');
  return kept.length === charts.length ? game : withChartList(game, kept);
}

/**
 * The table with a copy of each chart that it could start to use, to be followed by `withoutUnusedCopies`. A chart that
 * a ship uses already stays as it is, even a house one. The first of a name that is offered wins.
 */
export function withCopies(table: Game, offered: readonly Chart[]): Game {
  const game = withoutUnusedCopies(table);
  if (offered.length === 0) return game;
  const used = namesUsed(game.ships);
  const charts = [...(game.charts ?? [])];
  for (const chart of offered)
    if (!used.has(chart.name) && !chartNamed(charts, chart.name)) charts.push({ ...chart, copied: true });
  return withChartList(game, charts);
}

/** Adds charts to a list. One that replaces another takes its spelling, which ships hold. */
export function mergeCharts(present: readonly Chart[], added: readonly Chart[]): Chart[] {
  const respelt = added.map((chart) => ({
    ...chart,
    name: chartNamed([...present, ...HOUSE_CHARTS], chart.name)?.name ?? chart.name,
  }));
  return [...present.filter(({ name }) => !chartNamed(respelt, name)), ...respelt];
}

function withRefittedShips(game: Game, charts: Chart[]): Game {
  const moved = (name: string): boolean => findChart(game, name)?.system !== findChart({ charts }, name)?.system;
  const refitted = game.ships
    .filter((ship) => weaponNames(game.ruleSet, ship).some(moved))
    .map((ship) => refitWeapons(ship, game.charts, charts));
  return withShips(withChartList(game, charts), ...refitted);
}

/** Adds or replaces charts. The ships that use them fire by the new ones at once. */
export function addCharts(table: Game, added: readonly Chart[]): Game {
  const game = withoutUnusedCopies(table);
  const charts = mergeCharts(game.charts ?? [], added);
  requireChartRoom(charts, 'A table');
  return withRefittedShips(game, charts);
}

export function shipsUsing(game: Game, name: string): Ship[] {
  return game.ships.filter((ship) => weaponNames(game.ruleSet, ship).includes(name));
}

/** `anyway` lets ships go back to the house chart that this one replaced. */
export function removeChart(game: Game, { name }: Chart, anyway: boolean): Game {
  const [first, ...others] = shipsUsing(game, name);
  if (first) {
    const reason = `${first.name}${others.length > 0 ? ` and ${others.length} more use` : ' uses'} the chart ${name}.`;
    if (!chartNamed(HOUSE_CHARTS, name))
      throw new Refusal(reason, 'Give them other weapons with /ship set first, or replace the chart with /weapon add.');
    if (!anyway) throw new Objection(reason, 'Without it, they would go back to the house chart of that name.');
  }
  return withRefittedShips(
    game,
    (game.charts ?? []).filter((chart) => chart.name !== name),
  );
}
