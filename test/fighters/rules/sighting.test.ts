import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reactionFire } from '../../../src/rules/fighters/reaction.js';
import { legalShots } from '../../../src/rules/fighters/shots.js';
import { fighterSighting } from '../../../src/rules/fighters/sighting.js';
import { settleVolley } from '../../../src/rules/fighters/volleys.js';
import { dogfightWith } from '../support.js';

const start = await (await dogfightWith()).game();

const at = (x, y, heading) => ({ spot: { x, y, heading } });
const named = (game, name) => game.ships.find((ship) => ship.name === name);

/** The dogfight on an open table, with these changes to the fighters named. */
function position(changes, rest = {}) {
  const ships = start.ships.map((ship) => ({
    ...ship,
    ...changes[ship.name],
    stats: { ...ship.stats, ...changes[ship.name]?.stats },
  }));
  return { ...start, ships, openTable: { game: 'fighters', width: 36, height: 36, markers: [] }, ...rest };
}

function sight(Ace, Cat, settings = {}) {
  const game = position({ Ace, Cat }, { settings });
  const { inches: _, ...rest } = fighterSighting(game, named(game, 'Ace'), named(game, 'Cat'));
  return rest;
}

/** Reaction fire at a mover, which must use exactly these faces. */
function react(game, mover, ...faces) {
  const played = reactionFire(game, named(game, mover).id, { roll: () => faces.shift() ?? expect.unreachable() });
  expect(faces).toEqual([]);
  return played;
}

test.each([
  [at(10, 16, 180), 'close', true, false],
  [at(10, 15.99, 180), 'normal', true, false],
  [at(10, 12, 0), 'normal', true, true],
  [at(10, 11.99, 45), 'long', true, true],
  [at(10, 8, 45.01), 'long', true, false],
  [at(10, 7.99, 315), undefined, true, true],
  [at(15, 15, 90), 'normal', true, true],
  [at(15.01, 15, 180), 'normal', false, false],
  [at(10, 23, 180), 'close', false, true],
  [at(10, 20, 0), 'close', true, false],
])('from 10,20 heading 0, a target at %j', (target, range, inArc, rear) => {
  expect(sight(at(10, 20, 0), target)).toEqual({ range, inArc, rear });
});

test('ranges and arcs are settings', () => {
  const settings = { 'fighters.close-range': 8, 'fighters.gun-arc': 44, 'fighters.rear-arc': 44 };
  expect(sight(at(10, 20, 0), at(15, 15, 90), settings)).toEqual({ range: 'close', inArc: false, rear: false });
});

test('a sighting agrees with whole-number geometry, edges included, however it is turned or mirrored', () => {
  const noses = [
    [0, -1],
    [1, -1],
    [1, 0],
    [1, 1],
    [0, 1],
    [-1, 1],
    [-1, 0],
    [-1, -1],
  ];
  const within45 = ([nx, ny], x, y) => nx * x + ny * y >= Math.abs(nx * y - ny * x);
  const step = fc.integer({ min: -13, max: 13 });
  const anywhere = fc.tuple(step, step);
  const onAnEdge = fc
    .tuple(fc.constantFrom(...noses), fc.constantFrom(2, 4, 8, 12))
    .map(([[x, y], n]) => [x * n, y * n]);
  const offset = fc.oneof(anywhere, onAnEdge).filter(([x, y]) => x !== 0 || y !== 0);
  fc.assert(
    fc.property(
      offset,
      fc.nat(7),
      fc.nat(7),
      fc.nat(3599),
      fc.constantFrom(1, -1),
      ([x, y], own, its, tenths, flip) => {
        const [cos, sin] = [Math.cos((tenths * Math.PI) / 1800), Math.sin((tenths * Math.PI) / 1800)];
        const moved = (px, py, eighths) =>
          at(
            18 + flip * px * cos - py * sin,
            18 + flip * px * sin + py * cos,
            (360 + flip * eighths * 45 + tenths / 10) % 360,
          );
        const squared = x * x + y * y;
        expect(sight(moved(0, 0, own), moved(x, y, its))).toEqual({
          range: ['close', 'normal', 'long'][[16, 64, 144].findIndex((limit) => squared <= limit)],
          inArc: within45(noses[own], x, y),
          rear: within45(noses[its], x, y),
        });
      },
    ),
    { seed: 16, numRuns: 3000 },
  );
});

test('the legal shots are at foes in arc and range, with each number of shots left', () => {
  const game = position({
    Cat: { ...at(10, 20, 0), stats: { energy: 'amber' } },
    Ace: at(10, 9, 180),
    Bat: at(10, 17, 180),
  });
  const shots = legalShots(game, named(game, 'Cat'));
  expect(shots.map(({ attack, pool }) => [attack.target.name, pool.dice])).toEqual([
    ['Bat', 5],
    ['Ace', 3],
    ['Bat', 10],
    ['Ace', 6],
  ]);
  for (const { pool, odds } of shots) expect(odds.hit).toBeCloseTo(1 - (5 / 6) ** pool.dice);
  expect(legalShots(game, named(game, 'Ace')).map(({ attack }) => attack.target.name)).toEqual(['Cat']);
  expect(legalShots(game, { ...named(game, 'Cat'), fired: 2 })).toEqual([]);
});

const WAITING = { ...at(10, 20, 0), moveOver: true, stats: { energy: 'red' } };
const AHEAD = at(10, 14, 180);

test.each([
  ['has its own move to make', { moveOver: undefined }, AHEAD],
  ['has no shot left', { fired: 4 }, AHEAD],
  ['has only just arrived', { place: 'arriving' }, AHEAD],
  ['is on emergency power', { stats: { blocks: { left: 0, full: 5 } } }, AHEAD],
  ['is told never to', { react: 'never' }, at(10, 19, 180)],
  ['waits for close range', { react: 'close' }, AHEAD],
  ['has no order, at long range', {}, at(10, 10, 180)],
  ['faces away', {}, at(10, 23, 0)],
  ['is on the same side', { side: 'Red' }, AHEAD],
])('a fighter does not react if it %s', (_, changes, Ace) => {
  const game = position({ Cat: { ...WAITING, ...changes }, Ace });
  expect(react(game, 'Ace')).toEqual({ game, events: [] });
});

test('nobody reacts before a dogfight is set up', () => {
  expect(react(position({ Cat: WAITING, Ace: AHEAD }, { dogfight: null }), 'Ace').events).toEqual([]);
});

test('the default range is a setting', () => {
  const game = position({ Cat: WAITING, Ace: at(10, 10, 180) }, { settings: { 'fighters.react': 'long' } });
  expect(react(game, 'Ace', 1, 1, 1).events).toHaveLength(1);
});

test('a fighter reacts with one shot, once for each enemy, and sustains only its last target', () => {
  const tracking = { ...WAITING, fired: 1, lastTarget: named(start, 'Ace').id };
  const first = react(position({ Cat: tracking, Ace: AHEAD, Bat: at(11, 14, 0) }), 'Ace', 6, 1, 1, 1, 1).game;
  expect(react(first, 'Ace').events).toEqual([]);
  const { game } = react(first, 'Bat', 6, 1, 1, 1);
  expect(game.ships.map(({ stats }) => stats.blocks.left)).toEqual([4, 3, 5]);
  expect(named(game, 'Cat')).toMatchObject({ fired: 3, lastTarget: named(game, 'Bat').id });
  expect(game.volleys).toEqual([]);
  expect(game.openTable.shots.lines).toHaveLength(2);
});

test('armour rolls its saves at once', () => {
  const { game } = react(
    position({ Cat: WAITING, Ace: { ...AHEAD, stats: { armour: true } } }),
    'Ace',
    6,
    6,
    1,
    1,
    5,
    4,
  );
  expect([named(game, 'Ace').stats.blocks.left, game.volleys]).toEqual([4, []]);
});

test('once the mover is destroyed, the others keep their shots', () => {
  const Cat = { ...at(10, 14, 0), stats: { blocks: { left: 1, full: 5 } } };
  const { game } = react(position({ Ace: WAITING, Bat: WAITING, Cat }), 'Cat', 6, 1, 1, 1);
  expect([named(game, 'Cat').stats.destroyed, named(game, 'Bat').fired]).toEqual([true, undefined]);
});

test('a choice of sudden death on the mover stays open, and settling it keeps the damage of the reaction', () => {
  const [attacker, target] = ['Bat', 'Cat'].map((name) => named(start, name).id);
  const volleys = [{ id: '1', attacker, target, hits: 1, rear: false, blocks: 5, waiting: false }];
  const Cat = { ...AHEAD, stats: { blocks: { left: 4, full: 5 } } };
  const { game } = react(position({ Ace: WAITING, Cat }, { volleys }), 'Cat', 6, 6, 1, 1);
  const left = (traded) =>
    settleVolley(game, game.volleys[0], traded, { roll: () => 1 }).event.landing.after.stats.blocks.left;
  expect([left(0), left(1)]).toEqual([2, 3]);
});
