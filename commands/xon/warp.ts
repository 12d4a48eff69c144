import { action, type Command, type Context } from '../../src/command/action.js';
import { choice, optional, parsed, warpFactor, withTyped } from '../../src/command/options.js';
import type { Reply } from '../../src/command/reply.js';
import { bothReadings, NUMBER, readAmount } from '../../src/rules/core/numbers.js';
import { Refusal, tried } from '../../src/rules/core/refusal.js';
import { asciiSigns } from '../../src/rules/core/spelling.js';
import { lightYears, parseDistance, parseSublight, travelSeconds } from '../../src/rules/xon/measures.js';
import { landmarkAt, SCALES, type Scale, WARP_CHART, warpSpeed } from '../../src/rules/xon/warp.js';
import { codeBlock, dotted, lines, plain } from '../../src/wording/shared/text.js';
import { durationText, factorsOf, figure, speedNotes, speedTexts, sublightText } from '../../src/wording/xon/warp.js';

const speed = {
  factor: withTyped(warpFactor('The warp factor, or the multiple of light speed', 0, 1e12)),
  scale: choice('The scale that the factor is on: classic, Next Generation, or times c', SCALES),
};

/** How a figure such as `4,367` was read, and the option's text with the other reading in its place. */
interface Doubt {
  option: string;
  figure: string;
  read: number;
  other: string;
  label: string;
}

function doubtIn(option: string, typed: string, read?: number): Doubt | undefined {
  const text = asciiSigns(typed);
  const [figure = ''] = text.match(NUMBER) ?? [];
  const readings = bothReadings(figure);
  if (!readings) return undefined;
  const taken = read ?? readAmount(figure);
  const other = taken === readAmount(readings.thousands) ? readings.decimal : readings.thousands;
  return {
    option,
    figure,
    read: taken,
    other: text.replace(figure, other),
    label: `I meant ${text.replace(figure, `${readAmount(other)}`)}`,
  };
}

/** A warp factor is never in thousands, though a multiple of c may be. Discord itself sends decimals with a point. */
function factorOf({ value, typed }: { value: number; typed: string }, scale: Scale): { factor: number; doubt?: Doubt } {
  const doubt = /[,，]/.test(typed) ? doubtIn('factor', typed, value) : undefined;
  if (!doubt || scale === 'c') return { factor: value, doubt };
  const factor = readAmount(doubt.figure.replace(',', '.'));
  return { factor, doubt: scale === 'tng' ? undefined : doubtIn('factor', typed, factor) };
}

function withDoubts(text: string, { again }: Context, ...found: (Doubt | undefined)[]): { reply: Reply } {
  const doubts = found.filter((doubt) => doubt !== undefined);
  return {
    reply: {
      text: lines(text, ...doubts.map(({ figure, read }) => `-# ${plain(figure)} was read as ${read}.`)),
      buttons: doubts.map(({ option, other, label }) => again(label, { [option]: other })),
    },
  };
}

const convert = action({
  name: 'warp convert',
  description: 'Give a speed on the TOS scale, the TNG scale and in c',
  options: speed,
  examples: ['/warp convert factor:6 scale:tos', '/warp convert factor:9.975 scale:tng'],
  run({ factor: given, scale }, context) {
    const { factor, doubt } = factorOf(given, scale);
    const converted = warpSpeed(factor, scale);
    const texts = speedTexts(converted, scale);
    const others = (['c', 'tos', 'tng'] as const).filter((each) => each !== scale).map((each) => texts[each]);
    const outcome = converted.c === Infinity ? 'Infinite speed' : others.join(', ');
    return withDoubts(
      lines(`**${outcome}**`, `That is ${texts[scale]}.`, speedNotes(converted, scale)),
      context,
      doubt,
    );
  },
});

const travel = action({
  name: 'warp travel',
  description: 'Work out how long a journey takes',
  options: {
    distance: withTyped(parsed('How far, in ly, pc, au or km, such as 4.37 ly', 40, parseDistance)),
    ...speed,
  },
  examples: ['/warp travel distance:4.37 ly factor:6 scale:tos'],
  run({ distance: { value: distance, typed }, factor: given, scale }, context) {
    const { factor, doubt } = factorOf(given, scale);
    const converted = warpSpeed(factor, scale);
    const { tos, tng, c } = speedTexts(converted, scale);
    const far = `${figure(distance.amount, 9)} ${distance.unit}${distance.unit === 'ly' ? '' : ` (${figure(lightYears(distance), 4)} ly)`}`;
    const at = converted.c === Infinity ? dotted(tng, c) : dotted(tos, tng, c);
    const time = durationText(travelSeconds(distance, converted.c));
    const text = lines(`**${time}**`, `${far} at ${at}`, speedNotes(converted, scale));
    return withDoubts(text, context, doubtIn('distance', typed), doubt);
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
  options: {
    speed: optional(withTyped(parsed('Such as 0.25c, 500 m/s or mach 2; leave it out for a chart', 40, parseSublight))),
  },
  examples: ['/warp sublight speed:0.25c', '/warp sublight speed:500 m/s', '/warp sublight'],
  run({ speed }, context) {
    if (!speed) return { reply: { text: chartText() } };
    const doubt = doubtIn('speed', speed.typed);
    const possible = doubt && !(tried(() => parseSublight(doubt.other)) instanceof Refusal);
    return withDoubts(sublightText(speed.value), context, possible ? doubt : undefined);
  },
});

export const warp: Command = {
  name: 'warp',
  description: 'Warp scales, travel times and sublight speeds',
  actions: [convert, travel, chart, sublight],
};
