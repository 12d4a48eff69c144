import { describe, expect, test } from 'vitest';
import { gridFor, newCampaign } from '../../../src/rules/warpwar/galaxy.js';
import { SEATS } from '../../../src/rules/warpwar/seats.js';
import { campaignSchema } from '../../../src/rules/warpwar/state.js';
import { seeded } from '../../support/dice.js';
import { RULES } from '../support/state.js';

function galaxy(seed, { hexes = 400, count = 2, homes = 'spread', rules = {} } = {}) {
  const players = SEATS.slice(0, count).map((seat) => ({ seat, computer: false }));
  return newCampaign({ hexes, homes, players, rules: { ...RULES, ...rules } }, seeded(seed));
}

const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
const [columnOf, rowOf] = [(hex) => Math.floor(hex / 100), (hex) => hex % 100];

/** In half rows, as each step across also goes half a row up or down. */
function apart(a, b) {
  const depth = (hex) => 2 * rowOf(hex) + (columnOf(hex) % 2 === 0 ? 1 : 0);
  const across = Math.abs(columnOf(a) - columnOf(b));
  return across + Math.max(0, (Math.abs(depth(a) - depth(b)) - across) / 2);
}

/** A count of independent chances is within four standard deviations, as a fair one is 15,999 times in 16,000. */
function expectRate(hits, tries, chance) {
  expect(Math.abs(hits - tries * chance)).toBeLessThan(4 * Math.sqrt(tries * chance * (1 - chance)));
}

describe('over 1,000 galaxies', () => {
  const SIZES = [400, 450, 400, 600, 500, 900, 400, 750, 1200, 550];
  const galaxies = Array.from({ length: 1000 }, (_, seed) =>
    galaxy(seed * 7919, {
      hexes: seed % 50 === 0 ? 4000 - 2 * seed : SIZES[seed % 10],
      count: 2 + (seed % 7),
      homes: seed % 3 === 0 ? 'rim' : 'spread',
    }),
  );
  const others = galaxies.flatMap(({ worlds }) => worlds.filter(({ home }) => !home));
  const degreesIn = ({ warplines }) => {
    const degrees = new Map();
    for (const end of warplines.flat()) degrees.set(end, (degrees.get(end) ?? 0) + 1);
    return degrees;
  };

  test('no two stars are adjacent, and all are on the grid', () => {
    const faults = galaxies.flatMap(({ worlds, grid }) =>
      worlds.filter(
        ({ hex }, at) =>
          !(columnOf(hex) >= 1 && columnOf(hex) <= grid.columns && rowOf(hex) >= 1 && rowOf(hex) <= grid.rows) ||
          worlds.some((other, place) => place !== at && apart(hex, other.hex) < 2),
      ),
    );
    expect(faults).toEqual([]);
  });

  test('one in twelve of the hexes that are rolled holds a star', () => {
    const rolled = galaxies.map(({ grid, worlds }) => {
      const skipped = new Set();
      for (const { hex, home } of worlds) {
        for (const step of [-101, -100, -99, -1, 0, 1, 99, 100, 101]) {
          const next = hex + step;
          const inside =
            columnOf(next) >= 1 && columnOf(next) <= grid.columns && rowOf(next) >= 1 && rowOf(next) <= grid.rows;
          if (inside && apart(hex, next) <= 1 && (home || step > 0)) skipped.add(next);
        }
      }
      return grid.columns * grid.rows - skipped.size;
    });
    expectRate(others.length, total(rolled), 1 / 12);
  });

  test('no star has five warplines, though some have four', () => {
    expect(Math.max(...galaxies.map((each) => Math.max(0, ...degreesIn(each).values())))).toBe(4);
  });

  test('a warpline joins a star to one of its four nearest, once, for one such pair in four', () => {
    const tallies = galaxies.map((each) => {
      const stars = each.worlds.map(({ hex }) => hex);
      const pairs = new Set(
        stars.flatMap((star) =>
          stars
            .map((other) => [apart(star, other), other])
            .sort((a, b) => a[0] - b[0] || a[1] - b[1])
            .slice(1, 5)
            .map(([, other]) => `${Math.min(star, other)},${Math.max(star, other)}`),
        ),
      );
      return {
        pairs: pairs.size,
        lines: each.warplines.length,
        strays: each.warplines.filter((line) => !pairs.delete(`${line}`)),
      };
    });
    expect(tallies.flatMap(({ strays }) => strays)).toEqual([]);
    // Four standard deviations are 0.005. The cap of four turns away under 0.005 more, going by stars with seven pairs.
    const rate = total(tallies.map(({ lines }) => lines)) / total(tallies.map(({ pairs }) => pairs));
    expect(rate).toBeGreaterThan(0.25 - 0.005 - 0.005);
    expect(rate).toBeLessThan(0.25 + 0.005);
  });

  test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11])('a yield of %i comes as often as on 2d6 − 1', (bp) => {
    expectRate(others.filter((world) => world.yield === bp).length, others.length, (6 - Math.abs(bp - 6)) / 36);
  });

  test('one other world in six is defended', () => {
    expectRate(total(galaxies.map(({ ships }) => ships.length)), others.length, 1 / 6);
  });

  test('a defence is one armed systemship, which costs three times its yield and can power its beam and screen', () => {
    const faults = galaxies.flatMap(({ ships, worlds }) =>
      ships.filter(({ hex, owner, warp, built: { pd, beams, screen, tubes, missiles, racks } }) => {
        const world = worlds.find((each) => each.hex === hex);
        const priced = pd + total(beams) + screen + tubes + Math.ceil(missiles / 3) === 3 * world.yield;
        const armed = beams.length === 1 && beams[0] > 0 && pd >= beams[0] + screen && tubes > 0 === missiles > 0;
        const alone = ships.filter((other) => other.hex === hex).length === 1;
        return !(priced && armed && alone && owner === 'defence' && !warp && racks === 0 && !world.home);
      }),
    );
    expect(faults).toEqual([]);
  });

  test('a player starts with a home of 10 and 20 BP, and knows only that hex', () => {
    for (const each of galaxies.slice(0, 60)) {
      expect(campaignSchema.parse(each)).toEqual(each);
      for (const { seat, chart } of each.empires) {
        const [{ hex }, ...more] = each.worlds.filter(({ owner }) => owner === seat);
        expect([each.worlds.find((world) => world.hex === hex), more]).toEqual([
          { hex, yield: 10, stock: 20, owner: seat, home: seat },
          [],
        ]);
        const place = (columnOf(hex) - 1) * each.grid.rows + rowOf(hex) - 1;
        expect(chart).toEqual({
          explored: '1'.padStart(place + 1, '0').padEnd(each.grid.columns * each.grid.rows, '0'),
          stars: [
            {
              hex,
              seen: 0,
              owned: true,
              warplines: degreesIn(each).get(hex) ?? 0,
              defended: false,
              yield: 10,
              home: true,
            },
          ],
          warplines: [],
          contacts: [],
        });
      }
    }
    expect(others.filter(({ stock, owner }) => stock !== 0 || owner)).toEqual([]);
  });

  test("every home's nearest rival is about as far as any other's, and far for the room there is", () => {
    for (const { worlds, grid } of galaxies) {
      const homes = worlds.filter(({ home }) => home).map(({ hex }) => hex);
      const gaps = homes.map((hex) =>
        Math.min(...homes.filter((other) => other !== hex).map((other) => apart(hex, other))),
      );
      // The grid's grain allows a hex, and steps on a diagonal differ from a ruler by up to a quarter.
      expect(Math.max(...gaps), `${homes}`).toBeLessThanOrEqual(1.25 * Math.min(...gaps) + 1);
      expect(Math.min(...gaps), `${homes}`).toBeGreaterThanOrEqual(
        0.7 * Math.sqrt((grid.columns * grid.rows) / homes.length),
      );
    }
  });
});

const homesOf = ({ worlds }) => worlds.filter(({ home }) => home);

test.each([2, 3, 4, 5, 6, 7, 8])('%i homes on the rim keep out of the middle three fifths', (count) => {
  for (const { hex } of homesOf(galaxy(1, { hexes: 2500, count, homes: 'rim' })))
    expect(Math.max(Math.abs(columnOf(hex) - 25.5), Math.abs(rowOf(hex) - 25.5))).toBeGreaterThanOrEqual(15);
});

describe.each(['spread', 'rim'])('over 400 %s galaxies for two', (homes) => {
  const pairs = Array.from({ length: 400 }, (_, seed) => {
    const found = homesOf(galaxy(seed * 7919, { homes }));
    return Object.fromEntries(found.map(({ home, hex }) => [home, hex]));
  });

  test.each(['red', 'blue'])("no hex is %s's home in over a tenth", (seat) => {
    const counts = pairs.map((pair) => pairs.filter((other) => other[seat] === pair[seat]).length);
    expect(Math.max(...counts)).toBeLessThanOrEqual(40);
  });

  test('the distance between the homes is within a quarter of its median', () => {
    const gaps = pairs.map(({ red, blue }) => apart(red, blue)).sort((a, b) => a - b);
    expect(gaps[0]).toBeGreaterThanOrEqual(0.75 * gaps[200]);
    expect(gaps[399]).toBeLessThanOrEqual(1.25 * gaps[200]);
  });

  test("the hex opposite one's own home is seldom the other's", () => {
    expect(pairs.filter(({ red, blue }) => red + blue === 2121).length).toBeLessThanOrEqual(40);
  });

  test('each home is the nearer to at least two fifths of the hexes, and neither seat has the better of it', () => {
    const hexes = Array.from({ length: 400 }, (_, at) => 101 + 100 * Math.floor(at / 20) + (at % 20));
    const rooms = pairs.map(({ red, blue }) => [
      hexes.filter((hex) => apart(hex, red) <= apart(hex, blue)).length,
      hexes.filter((hex) => apart(hex, blue) <= apart(hex, red)).length,
    ]);
    expect(Math.min(...rooms.flat())).toBeGreaterThanOrEqual(160);
    const uneven = rooms.filter(([red, blue]) => red !== blue);
    expectRate(uneven.filter(([red, blue]) => red > blue).length, uneven.length, 1 / 2);
  });
});

test.each([3, 4, 5, 6, 7, 8])('with %i players, 20 galaxies have 20 sets of homes', (count) => {
  const layouts = Array.from({ length: 20 }, (_, seed) => homesOf(galaxy(seed * 7919, { count })));
  expect(new Set(layouts.map((homes) => `${homes.map(({ hex }) => hex)}`)).size).toBe(20);
});

test('every size gets a near-square grid, within the limits and within half a column of what was asked', () => {
  const faults = Array.from({ length: 3601 }, (_, more) => 400 + more).filter((hexes) => {
    const { columns, rows } = gridFor(hexes);
    const size = columns * rows;
    return size < 400 || size > 4000 || Math.abs(columns - rows) > 1 || Math.abs(size - hexes) > columns / 2;
  });
  expect(faults).toEqual([]);
});

test('under the supply option a home yields 3, any other world 1, and a defence costs 3', () => {
  const { worlds, ships, empires } = galaxy(3, { hexes: 900, rules: { supply: true } });
  expect(new Set(worlds.map((world) => `${world.yield} ${world.stock}`))).toEqual(new Set(['3 20', '1 0']));
  expect(new Set(ships.map(({ built }) => built.pd + built.beams[0] + built.screen + built.tubes))).toEqual(
    new Set([3]),
  );
  expect(empires[0].chart.stars[0].yield).toBe(3);
});

test.each([
  [{ hexes: 399 }, 'cannot have 399 hexes'],
  [{ hexes: 4001 }, 'cannot have 4001 hexes'],
  [{ count: 1 }, 'takes 2 to 8 players'],
])('%o is refused', (changes, reason) => {
  expect(() => galaxy(1, changes)).toThrow(reason);
});
