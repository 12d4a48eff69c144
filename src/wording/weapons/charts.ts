import type { Reply } from '../../command/reply.js';
import { formatAmount, formatEnergy, formatSpan } from '../../files/chart-cells.js';
import { chartGrid } from '../../files/charts.js';
import type { Chart } from '../../rules/weapons/chart.js';
import { dotted } from '../shared/text.js';

function armingText({ energy }: Chart): string {
  const text = formatEnergy(energy);
  if (text === '0') return 'needs no energy';
  return 'turns' in energy && energy.turns.length > 1
    ? `arms with ${text} over ${energy.turns.length} turns`
    : `arms with ${text}`;
}

export function chartSummary(chart: Chart): string {
  const { system, die, hold, brackets } = chart;
  const reach = formatSpan({ from: brackets[0]?.from ?? 0, to: brackets.at(-1)?.to ?? 0 });
  return dotted(
    `range ${reach}`,
    `d${die}`,
    `${system} boxes`,
    armingText(chart),
    hold > 0 && `holds for ${formatAmount(hold)}`,
  );
}

export function chartPicture(chart: Chart): Reply['picture'] {
  const rows = chartGrid(chart);
  const subtitle = chartSummary(chart);
  return {
    type: 'chart-table',
    name: 'weapon.png',
    title: chart.name,
    subtitle,
    rows,
    description: `${chart.name}: ${subtitle}. ${rows.map(([label, ...cells]) => `${label}: ${cells.join(', ')}.`).join(' ')}`,
  };
}
