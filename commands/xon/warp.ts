import { action, type Command } from '../../src/command/action.js';
import { choice, number, optional, parsed } from '../../src/command/options.js';
import { lightYears, parseDistance, parseSublight, travelSeconds } from '../../src/rules/xon/measures.js';
import { landmarkAt, SCALES, WARP_CHART, warpSpeed } from '../../src/rules/xon/warp.js';
import { codeBlock, dotted, lines } from '../../src/wording/shared/text.js';
import { durationText, factorsOf, figure, speedNotes, speedTexts, sublightText } from '../../src/wording/xon/warp.js';

const speed = {
  factor: number('The warp factor, or the multiple of light speed', 0, 1e12),
  scale: choice('The scale that the factor is on: classic, Next Generation, or times c', SCALES),
};

const convert = action({
  name: 'warp convert',
  description: 'Give a speed on the TOS scale, the TNG scale and in c',
  options: speed,
  examples: ['/warp convert factor:6 scale:tos', '/warp convert factor:9.975 scale:tng'],
  run({ factor, scale }) {
    const converted = warpSpeed(factor, scale);
    const texts = speedTexts(converted, scale);
    const others = (['c', 'tos', 'tng'] as const).filter((each) => each !== scale).map((each) => texts[each]);
    const outcome = converted.c === Infinity ? 'Infinite speed' : others.join(', ');
    return { reply: { text: lines(`**${outcome}**`, `That is ${texts[scale]}.`, speedNotes(converted, scale)) } };
  },
});

const travel = action({
  name: 'warp travel',
  description: 'Work out how long a journey takes',
  options: { distance: parsed('How far, in ly, pc, au or km, such as 4.37 ly', 40, parseDistance), ...speed },
  examples: ['/warp travel distance:4.37 ly factor:6 scale:tos'],
  run({ distance, factor, scale }) {
    const converted = warpSpeed(factor, scale);
    const { tos, tng, c } = speedTexts(converted, scale);
    const far = `${figure(distance.amount, 9)} ${distance.unit}${distance.unit === 'ly' ? '' : ` (${figure(lightYears(distance), 4)} ly)`}`;
    const at = converted.c === Infinity ? dotted(tng, c) : dotted(tos, tng, c);
    return {
      reply: {
        text: lines(
          `**${durationText(travelSeconds(distance, converted.c))}**`,
          `${far} at ${at}`,
          speedNotes(converted, scale),
        ),
      },
    };
  },
});

function chartRow(tos: string, tng: string, c: string): string {
  return `${tos.padEnd(7)}${tng.padEnd(9)}${c}`;
}

const chart = action({
  name: 'warp chart',
  description: 'Show the two warp scales side by side',
  options: {},
  examples: ['/warp chart'],
  run() {
    const rows = WARP_CHART.map((row) => {
      const { tos, tng, c } = factorsOf(row);
      return chartRow(row.c === Infinity ? '' : tos, `${row.approximate ? '~' : ''}${tng}`, c);
    });
    const landmarks = WARP_CHART.flatMap((row) => {
      const scale = Number.isInteger(row.tos) ? 'tos' : 'tng';
      return landmarkAt(row) ? `${speedTexts(row, scale)[scale]}: ${landmarkAt(row)}` : [];
    });
    return {
      reply: {
        text: lines(
          '**Warp scales**',
          codeBlock(lines(chartRow('TOS', 'TNG', 'c'), ...rows)),
          '-# ~ marks an approximate figure.',
        ),
        fields: [{ name: 'Landmarks', value: lines(...landmarks) }],
      },
    };
  },
});

const SUBLIGHT_ROWS = [0.01, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.6, 0.7, 0.75, 0.8, 0.9, 0.92, 0.95, 0.99];

function sublightRow(c: string, mph: string, kms: string): string {
  return `${c.padEnd(5)}${mph.padStart(12)}${kms.padStart(9)}`;
}

function chartText(): string {
  const rows = SUBLIGHT_ROWS.map(String).map((c) => {
    const speed = parseSublight(c);
    return sublightRow(c, figure(speed.mph), figure(Math.round(speed['m/s'] / 1000)));
  });
  return lines('**Sublight speeds**', codeBlock(lines(sublightRow('c', 'mph', 'km/s'), ...rows)));
}

const sublight = action({
  name: 'warp sublight',
  description: 'Convert a sublight speed between c, mph, km/h, m/s and Mach',
  options: { speed: optional(parsed('Such as 0.25c, 500 m/s or mach 2; leave it out for a chart', 40, parseSublight)) },
  examples: ['/warp sublight speed:0.25c', '/warp sublight speed:500 m/s', '/warp sublight'],
  run: ({ speed }) => ({ reply: { text: speed ? sublightText(speed) : chartText() } }),
});

export const warp: Command = {
  name: 'warp',
  description: 'Warp scales, travel times and sublight speeds',
  actions: [convert, travel, chart, sublight],
};
