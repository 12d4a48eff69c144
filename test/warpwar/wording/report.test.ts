import { expect, test } from 'vitest';
import { newsSchema } from '../../../src/rules/warpwar/news.js';
import { viewOf } from '../../../src/rules/warpwar/view.js';
import { reportText } from '../../../src/wording/warpwar/report.js';
import { campaignWith, ship } from '../support/state.js';

function reportOf(changes, ...news) {
  const { headline, sections } = reportText(
    viewOf(campaignWith({ turn: 5, ...changes }), 'red'),
    news.map((each) => newsSchema.parse({ seat: 'red', ...each })),
    [],
  );
  return { headline, ...Object.fromEntries(sections.map(({ name, value }) => [name, value.split('\n')])) };
}

const at = { ship: '*Wren*', hex: 412 };
const WREN = '\\*Wren\\*';
const moved = { type: 'moved', ship: '*Wren*', from: 303, to: 412, left: 0, dropped: 0 };

const TOLD = [
  [{ type: 'built', ...at, bp: 17 }, `${WREN} was built at 0412 for 17 BP.`],
  [{ type: 'repaired', ...at, bp: 2 }, `${WREN} was repaired at 0412 for 2 BP.`],
  [{ type: 'scrapped', ...at, bp: 4 }, `${WREN} was scrapped at 0412, giving 4 BP.`],
  [{ type: 'researched', hex: 412, bp: 6 }, 'The world at 0412 paid 6 BP into research.'],
  [{ type: 'salvage', hex: 412, bp: 3 }, 'An ally scrapped a ship at 0412, adding 3 BP to its stock.'],
  [{ type: 'overtaken', reason: '*Wren* is gone.' }, `${WREN} is gone.`],
  [{ type: 'gave', other: 'blue', gift: { ship: '*Wren*' } }, `You gave Blue the ship ${WREN}.`],
  [{ type: 'received', other: 'blue', gift: { world: 412 } }, 'Blue gave you the world at 0412.'],
  [{ type: 'received', other: 'blue', gift: { level: 2 } }, 'Blue gave you tech level 2.'],
  [{ type: 'allied', other: 'blue' }, 'You and Blue are now allies. My orders has a button to share your chart.'],
  [{ type: 'chart-shared', other: 'blue', stars: 2, warplines: 0 }, "Blue's chart added 2 stars to yours."],
  [{ type: 'alliance-offered', other: 'blue' }, expect.stringContaining('Blue offered an alliance.')],
  [{ type: 'alliance-broken', other: 'blue', byUs: true }, 'You ended your alliance with Blue.'],
  [{ type: 'alliance-broken', other: 'blue', byUs: false }, 'Blue ended your alliance.'],
  [{ ...moved, halt: 'under-way', left: 3 }, `${WREN} moved from 0303 to 0412. It has 3 steps to go.`],
  [
    { ...moved, halt: 'new-star', dropped: 1 },
    `${WREN} moved from 0303 to 0412, and stopped at a new star. It gave up 1 step of its course.`,
  ],
  [{ type: 'loaded', ...at, cargo: '*Wren*' }, `${WREN} picked up ${WREN} at 0412.`],
  [{ type: 'unloaded', ...at, cargo: '*Wren*' }, `${WREN} dropped ${WREN} at 0412.`],
  [{ type: 'passed-ally', other: 'blue', hex: 412 }, 'Ships of your ally Blue, passed at 0412.'],
  [{ type: 'star-found', hex: 412, owned: true }, 'A star at 0412, which someone owns.'],
  [{ type: 'warpline-charted', from: 303, to: 412 }, 'A warpline between 0303 and 0412.'],
  [{ type: 'fell-back', ship: '*Wren*', from: 412, to: 413 }, `${WREN} fell back from the battle at 0412 to 0413.`],
  [{ type: 'destroyed', ...at }, `${WREN} was destroyed at 0412.`],
  [{ type: 'vanished', ship: '*Wren*' }, `${WREN} has vanished, and sent no report.`],
  [
    { type: 'world-taken', hex: 412, yield: 10, stock: 7, home: true, techBp: 5 },
    'You took the home world at 0412: yield 10, with 7 BP in stock. What you found there is worth 5 BP of research.',
  ],
  [{ type: 'world-lost', hex: 412, home: false }, 'You lost the world at 0412.'],
  [{ type: 'tech', level: 2 }, 'You reached tech level 2.'],
  [{ type: 'income', bp: 16, unsupplied: [] }, 'Income 16 BP · 20 BP in stock for turn 5'],
  [{ type: 'eliminated' }, 'Your empire has fallen.'],
];

test.each(TOLD)('%j is told', (news, line) => {
  expect(Object.values(reportOf({}, news)).flat()).toContainEqual(line);
});

test('that is every kind of news', () => {
  expect(new Set(TOLD.map(([{ type }]) => type))).toEqual(
    new Set(newsSchema.options.map(({ shape }) => shape.type.value)),
  );
});

test('the headline leads with losses, and a ship moves before it falls back', () => {
  const fell = { type: 'fell-back', ship: 'W1', from: 412, to: 413 };
  const report = reportOf(
    {},
    fell,
    { ...moved, halt: 'contact' },
    { type: 'destroyed', ...at },
    { type: 'vanished', ship: 'W2' },
  );
  expect(report.headline).toBe('Red, turn 4: 2 ships lost, 1 ship moved');
  expect(report.Movement.map((line) => line.includes('fell back'))).toEqual([false, true]);
});

test('worlds and ships say who is there now, and not who was seen earlier', () => {
  const report = reportOf(
    {
      rules: { staggeredTech: true },
      empires: { red: { tech: 2, research: 12 } },
      alliances: [['red', 'blue']],
      worlds: [{ hex: 707, yield: 1, stock: 0, owner: 'red' }],
      ships: [
        ship('red', 1, 506, 'PD5 B3 SR1', { now: 'PD3 B3 SR1', tech: 1 }),
        ship('red', 2, 506, 'PD1 B1', { warp: false, aboard: 1 }),
      ],
      plans: { red: { courses: [{ ship: 1, steps: [303, 304], stars: 'stop' }] } },
      charts: {
        red: {
          stars: [
            { hex: 303, seen: 4, owned: true, warplines: 3 },
            { hex: 506, seen: 4, owned: true, warplines: 1 },
          ],
          warplines: [[303, 506]],
          contacts: [
            { hex: 506, side: 'blue', warpships: 2, systemships: 1, seen: 4 },
            { hex: 303, side: 'blue', warpships: 1, systemships: 0, seen: 3 },
          ],
        },
      },
    },
    { type: 'income', bp: 10, unsupplied: [707] },
  );
  expect(report).toEqual({
    headline: 'Red, turn 4: a quiet turn',
    Empire: [
      '2 worlds · 2 ships',
      'Income 10 BP · 20 BP in stock for turn 5',
      'Tech 2 (beams +1, screens +1, missiles +0) · 12 of 30 BP paid toward level 3',
      'Allied with Blue',
    ],
    'Your worlds': [
      '**0303** home · yield 10 · stock 20 · warpline to 0506 and 2 uncharted · no ships',
      '**0707** · yield 1 · **out of supply** · stock 0 · no ships',
    ],
    'Other worlds where you have ships': [
      "**0506** · someone's · warpline to 0303 · here: W1, S2, Blue's 2 warpships and 1 systemship",
    ],
    'Your ships': [
      "**W1** at 0506 · PD3/5 B3 SR1 · tech 1 · bound for 0304 · with Blue's 2 warpships and 1 systemship",
      '**S2** at 0506 · PD1 B1 · aboard W1 · tech 0',
    ],
  });
});
