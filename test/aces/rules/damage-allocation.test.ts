import { describe, expect, test } from 'vitest';
import { DAMAGE_CHART, scoreInternals } from '../../../src/rules/aces/damage.js';
import { forced } from '../../support/dice.js';
import { tableWith } from '../../support/table.js';
import { expectRefusal } from '../../support/unchanged.js';

const CHART = `
2 | bridge* | flag-bridge* | sensor* | dam-con* | a-hull* | L warp | trans | tractor | shuttle | lab | f-hull | R warp
3 | drone* | phaser* | impulse | L warp | R warp | a-hull | shuttle | dam-con* | C warp | lab | battery | phaser
4 | phaser* | trans* | R warp | impulse | f-hull | a-hull | L warp | apr | lab | trans | probe | C warp
5 | R warp* | a-hull | cargo | battery | shuttle | torp* | L warp | impulse | R warp | tractor | probe | any weapon
6 | f-hull | impulse | lab | L warp | sensor* | tractor | shuttle | R warp | phaser | trans | battery | any weapon
7 | cargo | f-hull | battery | C warp | shuttle | apr | lab | phaser | any warp | probe | a-hull | any weapon
8 | a-hull | apr | shuttle | R warp | scanner* | tractor | lab | L warp | phaser | trans | battery | any weapon
9 | L warp* | f-hull | cargo | battery | lab | drone* | R warp | impulse | L warp | tractor | probe | any weapon
10 | phaser* | tractor* | L warp | impulse | a-hull | f-hull | R warp | apr | lab | trans | probe | C warp
11 | torp* | phaser* | impulse | R warp | L warp | f-hull | tractor | dam-con* | C warp | lab | battery | phaser
12 | aux-con* | emer-bridge* | scanner* | probe* | f-hull* | R warp | trans | shuttle | tractor | lab | a-hull | L warp
`
  .trim()
  .split('\n')
  .map((row) => row.split(' | '))
  .map(([total, ...cells]) => ({ total: Number(total), cells }));

const ENGINES = ['L warp', 'C warp', 'R warp'];
const NEVER_EMPTY = ['sensor', 'scanner', 'dam-con'];
const cruiser = await (await tableWith('/ship add Kestrel')).ship('Kestrel');
const SYSTEMS = [...new Set(CHART.flatMap(({ cells }) => cells.map((cell) => cell.replace('*', ''))))]
  .filter((name) => !name.includes(' '))
  .concat('c-hull', 'excess');

/** A ship with only the given boxes. */
function shipWith(boxes, engines = ENGINES) {
  const count = (name) => ({ left: boxes[name] ?? 0, full: 99 });
  const systems = Object.fromEntries(SYSTEMS.map((name) => [name, count(name)]));
  return { ...cruiser, stats: { ...cruiser.stats, ...systems, warp: engines.map(count) } };
}

const facesFor = (total) => [Math.floor(total / 2), Math.ceil(total / 2)];
const locationOf = (name) => name.toLowerCase().replace(' ', '-');

function volley(ship, ...totals) {
  const { ship: after, internals } = scoreInternals(ship, totals.length, forced(...totals.flatMap(facesFor)));
  return { stats: after.stats, hits: internals.map(({ location }) => location) };
}

describe('a hit goes right along its row to the first system with a box', () => {
  test('the chart has 11 rows of 12 cells', () => {
    expect(CHART.map(({ cells }) => cells.length)).toEqual(Array(11).fill(12));
  });

  const standIn = { 'any warp': 'R warp', 'any weapon': 'drone' };
  const systemOf = (cell) => standIn[cell] ?? cell.replace('*', '');

  test.each(CHART)('row $total, cell by cell', ({ total, cells }) => {
    // Each starred cell is given a box, and each other cell two, so that a star shows as a single hit.
    const boxes = { excess: 1 };
    const expected = [];
    const exhausted = new Set();
    for (const cell of cells) {
      const system = systemOf(cell);
      if (exhausted.has(system)) continue;
      const hits = cell.endsWith('*') ? 1 : 2;
      boxes[system] = (boxes[system] ?? (NEVER_EMPTY.includes(system) ? 1 : 0)) + hits;
      expected.push(...Array(hits).fill(locationOf(system)));
      if (hits === 2) exhausted.add(system);
    }
    const { hits } = volley(shipWith(boxes), ...Array(expected.length + 2).fill(total));
    expect(hits).toEqual([...expected, 'excess', 'fatal']);
  });

  test('every cell, even one that an earlier cell of its row always pre-empts', () => {
    const rows = CHART.map(({ total, cells }) => [total, cells.map(locationOf)]);
    expect(DAMAGE_CHART).toEqual(Object.fromEntries(rows));
  });

  const starred = CHART.flatMap(({ total, cells }) =>
    cells.filter((cell) => cell.endsWith('*')).map((cell) => ({ total, system: systemOf(cell), cells })),
  );

  test.each(starred)('$system scores once a volley on $total, with boxes to spare', ({ total, system, cells }) => {
    const next = cells.slice(cells.indexOf(`${system}*`)).find((cell) => !cell.endsWith('*'));
    const { hits } = volley(shipWith({ [system]: 9, [next]: 9 }), total, total, total);
    expect(hits).toEqual([system, next, next].map(locationOf));
  });
});

describe('starred cells', () => {
  test('score again in the next volley', async () => {
    const gm = await tableWith('/ship add Kestrel', '/ship damage Kestrel 2 rolled:2,2,2,2');
    expect(await gm.stats('Kestrel')).toMatchObject({ phaser: '6/7', trans: '3/4' });
    await gm.run('/ship damage Kestrel 1 rolled:2,2');
    expect(await gm.stats('Kestrel')).toMatchObject({ phaser: '5/7', trans: '3/4' });
  });

  test('are counted by cell, not by system', () => {
    expect(volley(shipWith({ phaser: 9 }), 3, 4, 10, 11).hits).toEqual(Array(4).fill('phaser'));
  });
});

describe('centre hull', () => {
  test.each([
    [6, 'f-hull'],
    [8, 'a-hull'],
  ])('takes a %i once %s is gone', (total, side) => {
    const { hits } = volley(shipWith({ [side]: 1, 'c-hull': 1, excess: 1 }), total, total, total);
    expect(hits).toEqual([side, 'c-hull', 'excess']);
  });

  test('stands in for a starred hull cell only once', () => {
    expect(volley(shipWith({ 'c-hull': 5, 'L warp': 5 }), 2, 2).hits).toEqual(['c-hull', 'l-warp']);
  });
});

test.each(NEVER_EMPTY.map((system) => [system, system === 'scanner' ? 12 : 2]))(
  'the last %s box is never lost',
  (system, total) => {
    expect(volley(shipWith({ [system]: 2, excess: 1 }), total).stats[system].left).toBe(1);
    expect(volley(shipWith({ [system]: 1, excess: 1 }), total).hits).toEqual(['excess']);
  },
);

describe('an "any" cell hits the system with most boxes', () => {
  test('any warp: left before right on a tie', () => {
    const { hits } = volley(shipWith({ 'L warp': 2, 'R warp': 3 }), 7, 7, 7, 7, 7);
    expect(hits).toEqual(['r-warp', 'l-warp', 'r-warp', 'l-warp', 'r-warp']);
  });

  test('any weapon: torpedo before drone on a tie', () => {
    expect(volley(shipWith({ torp: 1, drone: 2 }), 7, 7, 7).hits).toEqual(['drone', 'torp', 'drone']);
  });

  test('any weapon: phaser first on a tie', () => {
    const { hits } = volley(shipWith({ phaser: 1, torp: 2, drone: 1 }), 5, 5, 5, 5);
    expect(hits).toEqual(['torp', 'phaser', 'torp', 'drone']);
  });
});

describe('engines', () => {
  const lefts = ({ stats }) => stats.warp.map(({ left }) => left);
  const full = { 'L warp': 5, 'C warp': 5, 'R warp': 5, excess: 5 };

  test('a single engine is the centre one', () => {
    const result = volley(shipWith(full, ['C warp']), 9, 5, 7);
    expect(result.hits).toEqual(['excess', 'excess', 'c-warp']);
    expect(lefts(result)).toEqual([4]);
  });

  test('two are left and right', () => {
    expect(lefts(volley(shipWith(full, ['L warp', 'R warp']), 9, 9, 5))).toEqual([4, 3]);
  });

  test('three are left, centre and right', () => {
    expect(lefts(volley(shipWith(full), 9, 7, 7, 5, 8, 8))).toEqual([4, 3, 2]);
  });

  test('a ship with none passes over every warp cell', () => {
    expect(volley(shipWith(full, []), 9, 7, 5).hits).toEqual(Array(3).fill('excess'));
  });
});

describe('excess damage', () => {
  test.each(CHART)('follows column L of row $total', ({ total }) => {
    const { stats, hits } = volley(shipWith({ excess: 1 }), total);
    expect(hits).toEqual(['excess']);
    expect(stats).toMatchObject({ excess: { left: 0 }, destroyed: false });
  });

  test('destroys a ship that has no box for it, and no more dice are rolled', () => {
    const { ship, internals } = scoreInternals(shipWith({ excess: 1 }), 5, forced(3, 4, 3, 4));
    expect(internals.map(({ location }) => location)).toEqual(['excess', 'fatal']);
    expect(ship.stats.destroyed).toBe(true);
  });
});

describe('/ship damage', () => {
  test('takes the named shield first, and only the rest goes to the chart', async () => {
    const gm = await tableWith('/ship add Kestrel stats:shields=10+9+8+7+6+5');
    expect((await gm.run('/ship damage Kestrel 3 shield:2')).plain).toContain('Shield 2 takes 3, and has 6 left.');
    expect((await gm.run('/ship damage Kestrel 7 shield:2 rolled:4,4')).plain).toContain('1 internal: 4+4 aft hull.');
    expect(await gm.stats('Kestrel')).toMatchObject({ shields: '10+0/9+8+7+6+5', 'a-hull': '5/6' });
  });

  test('is all internal with no shield named', async () => {
    const gm = await tableWith('/ship add Kestrel stats:shields=10+9+8+7+6+5', '/ship damage Kestrel 1 rolled:3,3');
    expect(await gm.stats('Kestrel')).toMatchObject({ shields: '10+9+8+7+6+5', 'f-hull': '11/12' });
  });

  test('takes superstructure on an xon table, and the last point destroys', async () => {
    const gm = await tableWith('/table game xon', '/ship add Kestrel stats:superstructure=5', '/ship damage Kestrel 4');
    expect(await gm.stats('Kestrel')).toMatchObject({ superstructure: '1/5', 'f-hull': '12', destroyed: 'no' });
    await expectRefusal(gm, '/ship damage Kestrel 1 shield:1', 'superstructure');
    expect((await gm.run('/ship damage Kestrel 1')).plain).toContain('is destroyed');
  });

  test.each([
    ['fighter', 5, { blocks: '0/5', destroyed: 'no' }],
    ['fighter', 6, { blocks: '0/5', destroyed: 'yes' }],
    ['sub', 2, { hull: '1/3', destroyed: 'no' }],
    ['sub', 3, { hull: '0/3', destroyed: 'yes' }],
  ])('a %s takes %i points', async (shipClass, points, expected) => {
    const gm = await tableWith(`/ship add Wasp class:${shipClass}`, `/ship damage Wasp ${points}`);
    expect(await gm.stats('Wasp')).toMatchObject(expected);
  });

  test('gives no odds once the result is known', async () => {
    const gm = await tableWith('/ship add Kestrel');
    expect((await gm.run('/ship damage Kestrel 1')).plain).not.toContain('%');
  });

  test('in transwarp mode each shield stops 5 points a turn', async () => {
    const gm = await tableWith('/ship add K stats:speed=60 cargo=99');
    const hit = async (points, shield, internals) => {
      const rolled = internals > 0 ? ` rolled:${Array(internals).fill('3,4')}` : '';
      return (await gm.run(`/ship damage K ${points} shield:${shield}${rolled}`)).plain;
    };
    expect(await hit(20, 4, 15)).toMatch(/Shield 4 takes 5, and has 15 left.\n.*only 5 points a turn.\n15 internals/);
    expect(await hit(1, 4, 1)).toContain('Shield 4 takes 0');
    expect(await hit(3, 1, 0)).not.toContain('transwarp');
    expect(await hit(3, 1, 1)).toContain('Shield 1 takes 2');
    await gm.run('/turn next');
    expect(await hit(6, 4, 1)).toContain('Shield 4 takes 5, and has 10 left');
    await gm.run('/transwarp stop');
    expect(await hit(8, 4, 0)).toContain('Shield 4 takes 8');
  });
});
