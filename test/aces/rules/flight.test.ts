import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hexesAhead } from '../../../src/rules/aces/course.js';
import { ACES_FLIGHT } from '../../../src/rules/aces/flight.js';
import { withShips } from '../../../src/rules/core/game.js';
import { forced } from '../../support/dice.js';
import { fly, mapWith, placeOf, rangeBetween } from '../map-support.js';
import { STALL } from '../support.js';

const STALL_FACES = STALL.split(',').map(Number);
const rangeIn = ({ ships: [one, other] }) => rangeBetween(one.position.hex, other.position.hex);
const placesOf = (games) => [...new Set(games.map((game) => placeOf(game)))];

async function kestrel(stats, ...lines) {
  const table = await mapWith([['Kestrel', '1020', 'A', stats]]);
  await table.run(...lines);
  return table;
}

async function impulses(table, count) {
  await table.run(...Array(count).fill('/turn next step:impulse'));
}

describe('a course', () => {
  test('is flown a step at a time, and then straight on', async () => {
    const start = await (await kestrel('speed=16', '/move R 1 SL 1 L 3')).game();
    const { game, games, events } = fly(start, 32);
    expect(placesOf(games).slice(0, 9)).toEqual([
      '1020 A',
      '1120 B',
      '1219 B',
      '1218 B',
      '1318 B',
      '1317 A',
      '1316 A',
      '1315 A',
      '1314 A',
    ]);
    expect(placeOf(game)).toBe('1306 A');
    expect(game.ships[0].course).toBeUndefined();
    expect(events).toEqual([]);
    expect([games[0].engagedAt, games[1].engagedAt]).toEqual([undefined, 6]);
    expect(hexesAhead(start, start.ships[0])).toEqual(
      games.filter((_, index) => index % 2 === 1).map(({ ships }) => ships[0].position.hex),
    );
  });

  test('counts hexes across turns, and afresh once the ship is placed', async () => {
    const table = await kestrel('speed=16', '/move 14 R');
    await impulses(table, 33);
    expect((await table.say('/move 1 L')).plain).toContain('needs 4 hexes between turns, and that L comes after 3');
    await table.run('/move 2 L', '/map place ship:Kestrel at:1020 facing:A', '/move L');
    expect(placeOf(fly(await table.game(), 2).game)).toBe('0920 F');
  });

  test('puts off a turn that a higher speed has made too early', async () => {
    const table = await kestrel('speed=8', '/move R 1 R', '/speed speed:16');
    const { games } = fly(await table.game(), 10);
    expect(placesOf(games)).toEqual(['1020 A', '1120 B', '1219 B', '1319 B', '1418 B', '1519 C']);
  });

  test('follows a plot, at the turn mode of each leg', async () => {
    const table = await kestrel('speed=24', '/speed speed:22 plot:16 for 1-16 then 28 start:true', '/move 7 R 3 R');
    // The first turn is the eighth hex, on impulse 16. Speed 28 then makes the second wait for 6 hexes, not 4.
    const facings = placesOf(fly(await table.game(), 32).games).map((place) => place.at(-1));
    expect(facings.join('')).toBe(`${'A'.repeat(8)}${'B'.repeat(6)}${'C'.repeat(9)}`);
  });

  test('moves astern in reverse', async () => {
    const { games } = fly(await (await kestrel('speed=-4', '/move 1 SL R')).game(), 32);
    expect(placesOf(games)).toEqual(['1020 A', '1021 A', '0922 A', '0822 B', '0723 B']);
  });

  test('takes a ship at speed 9999 that many hexes', async () => {
    const { game } = fly(await (await kestrel('speed=9999')).game(), 32);
    expect(game.ships[0].position).toMatchObject({
      hex: { column: 10, row: 20 - 9999 },
      track: { corners: [{ column: 10, row: 20 }] },
    });
  });

  test('ends at the first hex past the edge', async () => {
    const table = await mapWith(
      [
        ['Kestrel', '1020', 'A', 'speed=96'],
        ['Raptor', '2020', 'A', 'speed=1'],
      ],
      { size: '42x30' },
    );
    await table.run('/move pursue Kestrel ship:Raptor');
    const { game, events } = fly(await table.game(), 9);
    expect(events.filter(({ type }) => type === 'crossed-edge')).toMatchObject([
      { step: 7, ship: { name: 'Kestrel' } },
    ]);
    expect(game.ships[0].position).toMatchObject({ hex: { column: 10, row: 0 }, left: true });
    expect(game.ships[1].course).toBeUndefined();
  });

  test('does not outlive its map', async () => {
    const table = await kestrel('speed=16', '/move 2 R');
    const cleared = await table.say('/map clear');
    if (cleared.refused || (await table.game()).map) await table.press(cleared, cleared.labels[0]);
    expect((await table.ship('Kestrel')).course).toBeUndefined();
  });

  test('is not flown on a XON map', async () => {
    const start = await (await kestrel('speed=16')).game();
    const game = { ...start, clock: { now: 3, step: 'impulse' }, map: { ...start.map, game: 'xon' } };
    expect(ACES_FLIGHT.advance(game, 6, forced()).game).toBe(game);
  });
});

describe('a high energy turn', () => {
  test('waits for impulse 2, is rolled for and paid for, and comes before the move', async () => {
    const { games, events } = fly(await (await kestrel('speed=16', '/move het d')).game(), 2, forced(6));
    expect(games.map((game) => placeOf(game))).toEqual(['1020 A', '1021 D']);
    expect(events).toMatchObject([{ type: 'het', step: 2, roll: { total: 4, effects: undefined } }]);
    expect(games[1].ships[0]).toMatchObject({ stats: { 'het-bonus': false }, energy: { split: { hets: 5 } } });
  });

  test('waits 8 impulses after the last, even at rest', async () => {
    const { game, events } = fly(await (await kestrel('speed=0', '/move het d het b')).game(), 12, forced(1, 1));
    expect(events.map(({ step }) => step)).toEqual([2, 10]);
    expect(placeOf(game)).toBe('1020 B');
  });

  test('is not made once the ship has gone into transwarp mode', async () => {
    const { game, events } = fly(await (await kestrel('speed=28', '/move het d', '/speed speed:32')).game(), 8);
    expect([placeOf(game), events]).toEqual(['1012 A', []]);
  });

  test('that breaks down leaves the ship where it was, at the facing rolled, with no steps', async () => {
    const start = await (await kestrel('speed=16 het-bonus=no', '/move het d 4 R')).game();
    const { game } = fly(start, 20, forced(5, 3, ...STALL_FACES.slice(1)));
    expect([placeOf(game), game.ships[0].course]).toEqual(['1020 C', undefined]);
  });
});

test.each([
  [16, '1012 C'],
  [-16, '1028 C'],
])('a ship that tumbles at speed %i keeps its old direction for 16 impulses', async (speed, end) => {
  const table = await kestrel(`speed=${speed}`, '/move to 3020', '/breakdown ship:Kestrel rolled:6,3,1,1,3,4,3,4,3,4');
  expect(placeOf(await table.game())).toBe('1020 C');
  expect(placeOf(fly(await table.game(), 32).game)).toBe(end);
});

test('a ship that was tumbling before the map began ignores its course', async () => {
  const before = ['/breakdown ship:Kestrel rolled:6,3,1,1,3,4,3,4,3,4'];
  const table = await mapWith([['Kestrel', '1020', 'A', 'speed=16']], { before });
  await table.run('/move R');
  expect(placeOf(fly(await table.game(), 32).game)).toBe('1012 A');
});

test('a ship that has left the map rolls for nothing at the end of the turn', async () => {
  const table = await mapWith([['Kestrel', '1020', 'A', 'speed=200 scarred=yes']], { size: '42x30' });
  expect(fly(await table.game(), 33).events.map(({ type }) => type)).toEqual(['crossed-edge']);
});

describe('a tractor link', () => {
  async function linked(speed, heldStats, options) {
    const table = await mapWith(
      [
        ['Kestrel', '1020', 'A', `speed=${speed}`],
        ['Raptor', '1122', 'D', heldStats],
      ],
      options,
    );
    await table.run('/tractor use target:Raptor ship:Kestrel');
    return table;
  }

  test('tows a ship at rest, which keeps its offset and facing', async () => {
    const table = await linked(8, 'speed=0');
    await table.run('/move R ship:Kestrel');
    const { game } = fly(await table.game(), 12);
    expect([placeOf(game), placeOf(game, 'Raptor'), game.links.length]).toEqual(['1319 B', '1420 D', 1]);
  });

  test('tows down a chain', async () => {
    const table = await mapWith([
      ['Kestrel', '1020', 'A', 'speed=8'],
      ['Raptor', '1022', 'A'],
      ['Hobby', '1024', 'A'],
    ]);
    await table.run('/tractor use target:Hobby ship:Raptor', '/tractor use target:Raptor ship:Kestrel');
    expect(placeOf(fly(await table.game(), 32).game, 'Hobby')).toBe('1016 A');
  });

  test('breaks beyond range 3', async () => {
    const { game, events } = fly(await (await linked(0, 'speed=8')).game(), 12);
    expect(events).toMatchObject([{ type: 'link-broken', step: 8, range: 4, release: { rolls: [] } }]);
    expect(game.links).toEqual([]);
  });

  test('that breaks above a combined speed of 64 makes both ships roll', async () => {
    const table = await linked(28, 'speed=28');
    await table.run('/speed speed:40 ship:Kestrel', '/speed speed:40 ship:Raptor');
    const { game, events } = fly(await table.game(), 1, forced(1, 5, 2, ...STALL_FACES.slice(1)));
    expect(events).toMatchObject([{ type: 'link-broken', range: 4, release: { rolls: [{ face: 1 }, { face: 5 }] } }]);
    expect([placeOf(game, 'Raptor'), game.ships[1].lockout.since]).toEqual(['1123 B', 3]);
  });

  test('ends when its holder leaves the map', async () => {
    const { game, events } = fly(await (await linked(20, 'speed=0', { size: '42x30' })).game(), 32);
    expect(events.map(({ type }) => type).slice(0, 2)).toEqual(['crossed-edge', 'link-broken']);
    expect([placeOf(game, 'Raptor'), game.links]).toEqual(['1102 D', []]);
  });
});

describe('the helm', () => {
  const at = (ship, column, row, facing) => ({ ...ship, position: { hex: { column, row }, facing } });
  const near = fc.integer({ min: 35, max: 65 });
  const facings = fc.constantFrom(...'ABCDEF');
  const pair = (own, other, options) =>
    mapWith(
      [
        ['Kestrel', '1020', 'A', own],
        ['Raptor', '1010', 'A', other],
      ],
      options,
    );

  test.each([-12, 8, 30])('at speed %i reaches any hex, even one inside its turning circle', async (speed) => {
    const game = await (await kestrel(`speed=${speed}`)).game();
    const property = fc.property(near, near, facings, (column, row, facing) => {
      const ship = {
        ...at(game.ships[0], 50, 50, facing),
        course: { steps: [], helm: { order: 'to', hex: { column, row } } },
      };
      const turns = Math.ceil(60 / Math.abs(speed));
      expect(placesOf(fly(withShips(game, ship), 33 * turns).games).map((place) => place.slice(0, 4))).toContain(
        `${column}${row}`,
      );
    });
    fc.assert(property, { seed: 3, numRuns: 25 });
  });

  test.each([
    ['at rest', 'speed=16', 'speed=0', 'straight', 0],
    ['going straight', 'speed=30', 'speed=12', 'straight', 1],
    ['evading', 'speed=30', 'speed=12', 'evade', 2],
    ['pursuing it', 'speed=20', 'speed=20', 'pursue', 3],
    ['at transwarp', 'speed=120', 'speed=60', 'straight', 3],
  ])('closes on a ship that is %s', async (_, own, other, theirs, range) => {
    const table = await pair(own, other);
    await table.run('/move pursue ship:Kestrel', `/move ${theirs} ship:Raptor`);
    const game = await table.game();
    const property = fc.property(near, near, facings, facings, (column, row, mine, its) => {
      const start = withShips(game, at(game.ships[0], 50, 50, mine), at(game.ships[1], column, row, its));
      expect(Math.min(...fly(start, 33 * 4).games.map(rangeIn))).toBeLessThanOrEqual(range);
    });
    fc.assert(property, { seed: 4, numRuns: 20 });
  });

  test('turns away from a ship, and then opens the range with every hex', async () => {
    const table = await pair('speed=16', 'speed=0');
    await table.run('/move evade Raptor ship:Kestrel');
    const { games } = fly(await table.game(), 65);
    expect(rangeIn(games[64]) - rangeIn(games[31])).toBe(16);
  });

  test.each([12, 30, 60])('evades at speed %i without leaving the map', async (speed) => {
    const table = await pair(`speed=${speed}`, 'speed=20', { size: '42x30' });
    await table.run('/move evade ship:Kestrel', '/move pursue ship:Raptor');
    const game = await table.game();
    const property = fc.property(
      fc.integer({ min: 8, max: 35 }),
      fc.integer({ min: 12, max: 19 }),
      facings,
      (column, row, facing) => {
        const { events } = fly(
          withShips(game, at(game.ships[0], column, row, facing), at(game.ships[1], 21, 15, 'A')),
          33 * 4,
        );
        expect(events.filter(({ type }) => type === 'crossed-edge')).toEqual([]);
      },
    );
    fc.assert(property, { seed: 5, numRuns: 15 });
  });

  test("neither steers by nor shows its target's course", async () => {
    const table = await pair('speed=30', 'speed=16');
    await table.run('/move pursue ship:Kestrel');
    const unplanned = await table.game();
    await table.run('/move 4 R 3 R ship:Raptor');
    const planned = await table.game();
    expect(hexesAhead(planned, planned.ships[0])).toEqual(hexesAhead(unplanned, unplanned.ships[0]));
    expect(placesOf(fly(planned, 10).games)).toEqual(placesOf(fly(unplanned, 10).games));
  });

  test('sees where its target is in each round of an impulse', async () => {
    const table = await mapWith([
      ['Kestrel', '1020', 'A', 'speed=160'],
      ['Raptor', '1019', 'B', 'speed=128'],
    ]);
    await table.run('/move pursue ship:Kestrel');
    // Raptor moves first, to 1119, which is 30° off the bow. After one hex ahead, Kestrel is on its line and turns to follow.
    const { game } = fly(await table.game(), 1);
    expect([placeOf(game), placeOf(game, 'Raptor')]).toEqual(['1417 B', '1417 B']);
    // From 0820 it crosses from the port bow to the starboard bow, and Kestrel turns before it has.
    await table.run('/map place ship:Raptor at:0820 facing:B');
    expect(placeOf(fly(await table.game(), 1).game)).toMatch(/F$/);
  });

  test.each(['/ship set ship:Raptor stats:destroyed=yes', '/ship remove ship:Raptor'])(
    'gives up after %s',
    async (line) => {
      const table = await pair('speed=16', 'speed=0');
      await table.run('/move 2 pursue ship:Kestrel', line);
      expect((await table.ship('Kestrel')).course).toEqual({ steps: [2] });
    },
  );
});
