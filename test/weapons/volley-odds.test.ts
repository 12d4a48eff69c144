import { expect, test } from 'vitest';
import { HOUSE_CHARTS } from '../../src/rules/weapons/house-charts.js';
import { fireTogether } from '../../src/rules/weapons/volley.js';
import { volleyOdds } from '../../src/rules/weapons/volley-odds.js';

const [BEAM, TORPEDO, EMITTER] = HOUSE_CHARTS;
const LANCE = {
  ...TORPEDO,
  name: 'lance',
  die: 4,
  brackets: [{ from: 0, to: 9, hit: 3, damage: { plus: -4, dice: { count: 2, sides: 3 } } }],
};

const weapon = (chart, energy = 1) => ({ chart, energy, arcs: ['360'], index: 0, working: true });
const upTo = (sides) => Array.from({ length: sides }, (_, index) => index + 1);

/** Each weapon at range 5 with its equally likely results, for a penalty on its die. */
const RESULTS = {
  beam: (penalty) => upTo(6).map((face) => [5, 5, 4, 4, 3, 2][face + penalty - 1] ?? 0),
  torpedo: (penalty) => upTo(6).map((face) => (face <= 4 - penalty ? 9 : 0)),
  emitter: (penalty, energy) => upTo(10).map((face) => (face <= 7 - penalty ? energy + 2 : 0)),
  lance: (penalty) =>
    upTo(4).flatMap((face) =>
      upTo(3).flatMap((a) => upTo(3).map((b) => (face <= 3 - penalty ? Math.max(0, a + b - 4) : 0))),
    ),
};

test.each([
  ['four beams and a torpedo', [BEAM, BEAM, BEAM, BEAM, TORPEDO].map((chart) => weapon(chart))],
  ['emitters at two energies', [weapon(EMITTER, 1), weapon(EMITTER, 5), weapon(EMITTER, 5)]],
  ['damage dice that can fall below 0', [weapon(LANCE), weapon(LANCE), weapon(BEAM)]],
])('the odds for %s are those of every way that the dice can fall', (_, weapons) => {
  for (const penalty of [0, 2]) {
    const totals = weapons.reduce(
      (sofar, { chart, energy }) =>
        sofar.flatMap((total) => RESULTS[chart.name](penalty, energy).map((more) => total + more)),
      [0],
    );
    const most = totals.reduce((a, b) => Math.max(a, b));
    for (let stops = 0; stops <= most; stops++) {
      const odds = volleyOdds(weapons, { effectiveRange: 5, penalty }, stops);
      const chance = totals.filter((total) => total > stops).length / totals.length;
      expect(odds.mean).toBeCloseTo(totals.reduce((a, b) => a + b) / totals.length, 10);
      expect(odds.chance).toBeCloseTo(chance, 12);
      expect([odds.most, odds.chance === 0, odds.against === 0]).toEqual([most, chance === 0, chance === 1]);
    }
  }
});

test('damage dice are drawn after every weapon’s die, and only for hits', () => {
  const [ship, target] = ['1', '2'].map((id) => ({ id, kind: 'sub', stats: {} }));
  const weapons = [weapon(LANCE), weapon(LANCE), weapon(BEAM)];
  const aim = { ship, target, weapons, shields: [], conditions: { effectiveRange: 5, penalty: 0 } };
  const faces = [4, 1, 6, 3, 3];
  const drawn = [];
  const dice = { roll: (sides) => faces[drawn.push(sides) - 1] };
  const game = { clock: { now: 0 }, ships: [ship, target] };
  const { volleys } = fireTogether({ damage: () => ({ after: target }) }, game, [aim], dice);
  expect(drawn).toEqual([4, 4, 6, 3, 3]);
  expect(volleys[0].shots.map(({ damage }) => damage)).toEqual([0, 2, 2]);
});
