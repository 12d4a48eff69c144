import { expect, test } from 'vitest';
import { DEFAULT_STANDING } from '../../../../src/rules/warpwar/plans.js';
import { orderOfMovement } from '../../../../src/rules/warpwar/turn/movement.js';
import { forced } from '../../../support/dice.js';
import { campaignWith, ship } from '../../support/state.js';
import { course, play, star } from '../../support/turn.js';

const SOUTH = [506, 507, 508, 509, 510];
const known = (hex) => ({ hex, seen: 0, owned: false });

/** Red's W1 sets out from 0505, down its column. */
function scouting({
  design = 'PD5',
  more = {},
  steps = SOUTH,
  stars = 'go-on',
  others = [],
  plans = {},
  ...rest
} = {}) {
  return campaignWith({
    ships: [ship('red', 1, 505, design, more), ...others],
    plans: { ...plans, red: { courses: [course(1, steps, stars)], ...plans.red } },
    ...rest,
  });
}

test('a ship has PD movement points, one a hex, and keeps the rest of its course for the next turn', () => {
  const first = play(scouting({ design: 'PD3' }));
  expect(first.news('red', 'moved')).toEqual([
    { ship: 'W1', from: 505, to: 508, halt: 'under-way', left: 2, dropped: 0 },
  ]);
  const second = play(first.campaign);
  expect(second.news('red', 'moved')).toEqual([
    { ship: 'W1', from: 508, to: 510, halt: 'arrived', left: 0, dropped: 0 },
  ]);
  expect([second.empire('red').plans.courses, second.campaign.turn]).toEqual([[], 3]);
});

test('a damaged drive moves by what is left of it', () => {
  expect(play(scouting({ more: { now: 'PD2' } })).ship('red', 1).hex).toBe(507);
});

test('a ship keeps to the pace of its course', () => {
  const plans = { red: { courses: [{ ...course(1, SOUTH), pace: 2 }] } };
  expect(play(scouting({ plans })).empire('red').plans.courses).toMatchObject([{ steps: [508, 509, 510], pace: 2 }]);
});

test('a ship with no drive left stays, and keeps its course', () => {
  const turn = play(scouting({ design: 'PD5 B1', more: { now: 'PD0 B1' } }));
  expect(turn.news('red', 'moved')).toEqual([
    { ship: 'W1', from: 505, to: 505, halt: 'no-drive', left: 5, dropped: 0 },
  ]);
});

test('"stop" ends the course at a star not seen before', () => {
  const turn = play(scouting({ stars: 'stop', worlds: [star(507)] }));
  expect(turn.news('red', 'moved')).toMatchObject([{ to: 507, halt: 'new-star', left: 0, dropped: 3 }]);
  expect(turn.empire('red').plans.courses).toEqual([]);
});

test('"stop" does not apply to a known star, and "go on" passes a new one', () => {
  const charts = { red: { stars: [known(507)] } };
  expect(play(scouting({ stars: 'stop', worlds: [star(507)], charts })).ship('red', 1).hex).toBe(510);
  expect(play(scouting({ worlds: [star(507, { owner: 'blue' })] })).ship('red', 1).hex).toBe(510);
});

test('ships on the same course all stop at a new star', () => {
  const plans = { red: { courses: [course(1, SOUTH, 'stop'), course(2, SOUTH, 'stop')] } };
  const turn = play(scouting({ others: [ship('red', 2, 505, 'PD5')], worlds: [star(507)], plans }));
  expect([turn.ship('red', 1).hex, turn.ship('red', 2).hex]).toEqual([507, 507]);
});

test('a whole warpline costs one point, in either direction', () => {
  const line = { worlds: [star(505), star(215)], warplines: [[215, 505]] };
  const charts = { red: { stars: [known(215), known(505)], warplines: [[215, 505]] } };
  const turn = play(scouting({ design: 'PD3', steps: [215, 505, 506, 507], ...line, charts }));
  expect(turn.ship('red', 1).hex).toBe(506);
});

test('a warpline that is not charted cannot be used, and is refused like one that does not exist', () => {
  const worlds = [star(505), star(215)];
  const turn = play(scouting({ steps: [215], worlds, warplines: [[215, 505]] }));
  expect(turn.ship('red', 1).hex).toBe(505);
  expect(turn.news('red', 'overtaken')).toEqual([{ reason: 'W1 gave up its course: 0215 is not one move from 0505.' }]);
  expect(turn.report('red')).toEqual(play(scouting({ steps: [215], worlds })).report('red'));
});

test('entering a hex with another player’s ship ends the move, so the order of players matters', () => {
  const campaign = scouting({
    others: [ship('blue', 1, 507, 'PD1')],
    plans: { blue: { courses: [course(1, [607])] } },
  });
  const redFirst = play(campaign, ['red', 'blue']);
  expect(redFirst.news('red', 'moved')).toMatchObject([{ to: 507, halt: 'contact', left: 3, dropped: 0 }]);
  expect([redFirst.ship('blue', 1).hex, redFirst.report('red').battles]).toEqual([607, []]);
  expect(play(campaign, ['blue', 'red']).ship('red', 1).hex).toBe(510);
});

const ALLIED = { alliances: [['red', 'blue']], others: [ship('blue', 1, 507, 'PD1')] };

test('allies pass each other', () => {
  const turn = play(scouting(ALLIED));
  expect([turn.ship('red', 1).hex, turn.news('red', 'passed-ally')]).toEqual([510, [{ other: 'blue', hex: 507 }]]);
});

test.each([
  ['the mover stops for allies', { red: { standing: { ...DEFAULT_STANDING, stopForAllies: true } } }],
  ['the other halts allies', { blue: { exceptions: [{ ship: 1, standing: { haltAllies: true } }] } }],
])('a ship stops at an ally, and keeps its course, when %s', (_, plans) => {
  const turn = play(scouting({ ...ALLIED, plans }));
  expect(turn.news('red', 'moved')).toMatchObject([{ to: 507, halt: 'ally', left: 3, dropped: 0 }]);
  expect(turn.report('red').battles).toEqual([]);
});

test('each order of three players comes from exactly one pair of dice', () => {
  const rolls = [1, 2, 3].flatMap((d3) => [1, 2].map((d2) => forced(d3, d2)));
  expect(new Set(rolls.map((dice) => orderOfMovement(['red', 'blue', 'green'], dice).join())).size).toBe(6);
});
