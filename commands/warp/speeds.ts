import { action } from '../../src/dispatch/action.js';
import { choice, number, parsed } from '../../src/dispatch/options.js';
import { lightYears, parseDistance, travelSeconds } from '../../src/rules/xon/measures.js';
import { SCALES, warpSpeed } from '../../src/rules/xon/warp.js';
import { landmarkAt, WARP_CHART } from '../../src/rules/xon/warp-chart.js';
import { codeBlock, dotted, lines } from '../../src/wording/text.js';
import { durationText, factorsOf, figure, speedNotes, speedTexts } from '../../src/wording/warp.js';

const speed = {
  factor: number('The warp factor, or the multiple of light speed', 0, 1e12),
  scale: choice('The scale that the factor is on: classic, Next Generation, or times c', SCALES),
};

export const convert = action({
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

export const travel = action({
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

export const chart = action({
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
