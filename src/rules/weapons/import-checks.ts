import { must, unique } from '../core/assertions.js';
import type { Game } from '../core/game.js';
import { quote } from '../core/refusal.js';
import { foldKeyword } from '../core/spelling.js';
import { type Chart, chartNamed, parseChartName, requireChartRoom } from './chart.js';
import { HOUSE_CHARTS } from './house-charts.js';
import { findChart } from './mounts.js';
import { checkMountCount } from './stats.js';

function checkChart({ name, die, energy, brackets }: Chart): void {
  const spelt = chartNamed(HOUSE_CHARTS, name)?.name ?? parseChartName(name);
  must(spelt === name, `The chart ${quote(name)} should be called ${spelt}.`);
  must('turns' in energy || energy.least < energy.most, `The least energy of ${name} is not below its most.`);
  const byFace = brackets.some((bracket) => 'faces' in bracket);
  for (const [index, bracket] of brackets.entries()) {
    const { from, to } = bracket;
    const follows = index === 0 || brackets[index - 1]?.to === from - 1;
    must(follows && from <= to, `The ranges of ${name} have a gap or an overlap at ${from}-${to}.`);
    const fits = 'faces' in bracket ? bracket.faces.length === die : !byFace && bracket.hit <= die;
    must(fits, `Range ${from}-${to} of ${name} does not fit its d${die}.`);
    const cells = 'faces' in bracket ? bracket.faces : [bracket.damage];
    must(
      cells.every(({ plus, dice, power }) => plus >= 0 || dice || power),
      `Range ${from}-${to} of ${name} has damage below 0.`,
    );
  }
}

function checkCharts({ charts = [] }: Game): void {
  requireChartRoom(charts, 'A table');
  charts.forEach(checkChart);
  unique(
    charts.map(({ name }) => name),
    'chart',
    foldKeyword,
  );
}

function checkMounts(game: Game): void {
  for (const ship of game.ships) {
    const groups = ship.kind === 'fighter' ? [] : (ship.stats.weapons ?? []);
    checkMountCount(groups);
    for (const { weapon } of groups)
      must(findChart(game, weapon) !== undefined, `${ship.name} has the weapon ${quote(weapon)}, which has no chart.`);
  }
}

export const WEAPON_IMPORT_CHECKS: readonly ((game: Game) => void)[] = [checkCharts, checkMounts];
