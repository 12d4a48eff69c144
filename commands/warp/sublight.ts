import { action } from '../../src/dispatch/action.js';
import { optional, parsed } from '../../src/dispatch/options.js';
import { parseSublight } from '../../src/rules/xon/measures.js';
import { codeBlock, lines } from '../../src/wording/text.js';
import { figure, sublightText } from '../../src/wording/warp.js';

const CHART_ROWS = [
  '0.01',
  '0.05',
  '0.1',
  '0.15',
  '0.2',
  '0.25',
  '0.3',
  '0.4',
  '0.5',
  '0.6',
  '0.7',
  '0.75',
  '0.8',
  '0.9',
  '0.92',
  '0.95',
  '0.99',
];

function sublightRow(c: string, mph: string, kms: string): string {
  return `${c.padEnd(5)}${mph.padStart(12)}${kms.padStart(9)}`;
}

function chartText(): string {
  const rows = CHART_ROWS.map((c) => {
    const speed = parseSublight(c);
    return sublightRow(c, figure(speed.mph), figure(Math.round(speed['m/s'] / 1000)));
  });
  return lines('**Sublight speeds**', codeBlock(lines(sublightRow('c', 'mph', 'km/s'), ...rows)));
}

export const sublight = action({
  name: 'warp sublight',
  description: 'Convert a sublight speed between c, mph, km/h, m/s and Mach',
  options: { speed: optional(parsed('Such as 0.25c, 500 m/s or mach 2; leave it out for a chart', 40, parseSublight)) },
  examples: ['/warp sublight speed:0.25c', '/warp sublight speed:500 m/s', '/warp sublight'],
  run: ({ speed }) => ({ reply: { text: speed ? sublightText(speed) : chartText() } }),
});
