import { describe, expect, test } from 'vitest';
import { refusalOf } from '../../support/table.js';
import { xonMap } from '../map-support.js';

const alone = (ship = {}, ...setUp) => xonMap({ Kestrel: { at: '1010 A', owner: 'ann', ...ship } }, ...setUp);

describe('a path', () => {
  test.each([
    ['2 R 1', '1108 B', 4],
    ['B', '1011 A', 1],
    ['L L', '1010 E', 2],
    ['SL', '0909 A', 2],
    ['SR SR', '1207 A', 4],
  ])('%s from 1010 A ends at %s for %i', async (path, end, cost) => {
    const gm = await alone();
    const answer = await gm.as('ann').run(`/move path:${path}`);
    expect(answer).toMatchObject({ audience: 'public', described: expect.stringContaining('Kestrel') });
    expect(answer.plain).toMatch(new RegExp(`^Kestrel (moves|turns) to ${end.replace(' ', ' · ')}$`));
    expect([await gm.where('Kestrel'), await gm.points('Kestrel')]).toEqual([end, 4 - cost]);
    expect((await gm.game()).engagedAt).toBe(0);
  });

  test('that costs too much is refused, with the nearest as a button', async () => {
    const gm = await alone();
    const ann = gm.as('ann');
    const refusal = await refusalOf(ann, '/move path:3 R 99999999999');
    expect(refusal.plain).toContain('It has 4 points left in this phase.');
    await ann.press(refusal, 'Move 3 R');
    expect(await gm.where('Kestrel')).toBe('1007 B');
  });

  test("tells no GM another player's points, and no channel when overruled", async () => {
    const gm = await alone();
    const refusal = await refusalOf(gm, '/move ship:Kestrel path:6');
    expect(refusal.plain).not.toMatch(/4 points/);
    expect((await gm.press(refusal, 'Do it anyway')).plain).not.toMatch(/\b4\b/);
    expect(await gm.where('Kestrel')).toBe('1004 A');
  });

  test('has the points of its phase, and none are carried over', async () => {
    const gm = await alone({ move: 5 });
    const points = [];
    for (let phase = 0; phase < 4; phase++) {
      points.push(await gm.points('Kestrel'));
      await gm.nextPhase();
    }
    expect(points).toEqual([2, 1, 2, 2]);
  });

  test('over the edge leaves the battle', async () => {
    const gm = await alone({ at: '1002 A' }, '/map start size:20x20');
    expect((await gm.run('/move ship:Kestrel path:3 R')).plain).toMatch(/^Kestrel crosses the edge.*\n.*after 2\./);
    expect(await gm.where('Kestrel')).toBe('left');
  });
});

describe("the pak's movement", () => {
  const NIMBLE = { class: 'shuttle' };
  const SMALL = { class: 'shuttle', stats: 'move-ratio=1/1' };
  const TNG = { stats: 'era=tng' };
  test.each([
    [TNG, 'R', 0],
    [TNG, 'R R', 1],
    [TNG, 'R R R', 2],
    [TNG, 'R 1 L', 1],
    [TNG, 'B R', 1],
    [TNG, 'B R R', 2],
    [TNG, 'EHC', 1],
    [SMALL, 'L L', 1],
    [SMALL, 'B L', 2],
    [NIMBLE, 'L L L', 1],
    [NIMBLE, 'B L', 1],
    [NIMBLE, 'EHC EHC', 2],
  ])('%j pays for %s with %i', async (ship, path, cost) => {
    const gm = await alone(ship);
    await gm.run(`/move ship:Kestrel path:${path}`);
    expect(await gm.points('Kestrel')).toBe(4 - cost);
  });

  test.each([
    [{}, 'EHC', /Only class I and TNG/],
    [TNG, 'EHC EHC', /its one emergency turn/],
    [TNG, 'B EHC', /going astern/],
    [{ ...TNG, move: 0 }, 'R', /too few movement points/],
  ])('%j cannot go %s', async (ship, path, reason) => {
    expect((await refusalOf((await alone(ship)).as('ann'), `/move path:${path}`)).plain).toMatch(reason);
  });

  test("the helm's turns are made on the map, with their stress", async () => {
    const gm = await alone({ class: 'shuttle', stats: 'superstructure=5' });
    await gm.press(await refusalOf(gm, '/xon helm ship:Kestrel hexsides:2'), 'Move R R');
    await gm.run('/xon helm ship:Kestrel speed:0.3');
    expect((await gm.run('/xon helm ship:Kestrel action:emergency')).plain).toContain('superstructure 5 → 3/5');
    expect(await gm.where('Kestrel')).toBe('1010 F');
  });

  test('half impulse adds 4 points a turn, and a 3/1 ship gets 1 for speeding up, once', async () => {
    const gm = await alone({ stats: 'move-ratio=3/1', move: 11 });
    await gm.run('/xon helm ship:Kestrel speed:0.5');
    expect(await gm.points('Kestrel')).toBe(6);
    await gm.nextPhase();
    await gm.run('/xon helm ship:Kestrel speed:0.25', '/xon helm ship:Kestrel speed:0.5');
    expect(await gm.points('Kestrel')).toBe(5);
  });
});

describe('the order of moving', () => {
  const duel = (raptor = { move: 6 }) =>
    xonMap({ Kestrel: { at: '1020 A', owner: 'ann' }, Raptor: { at: '2005 D', owner: 'bob', ...raptor } });

  test.each([
    [{ move: 6 }, 'Raptor, then Kestrel'],
    [{ move: 13, stats: 'captain-rating=40' }, 'Kestrel, then Raptor'],
    [{ stats: 'captain-rating=49' }, 'Raptor, then Kestrel'],
    [{ stats: 'captain-rating=51' }, 'Kestrel, then Raptor'],
  ])('with Raptor as %j is %s', async (raptor, order) => {
    expect((await (await duel(raptor)).nextPhase()).plain).toContain(`To /move: ${order}.`);
  });

  test.each([
    ['moves', (bob) => bob.run('/move path:1')],
    ['passes', (bob) => bob.run('/move path:0')],
    ['is ready', async (bob) => bob.press(await bob.run('/turn show'), 'Ready')],
  ])('waits until the other player %s, whose move then ends', async (_, act) => {
    const gm = await duel();
    const [ann, bob] = [gm.as('ann'), gm.as('bob')];
    expect((await refusalOf(ann, '/move path:1')).plain).toContain('Kestrel waits for Raptor');
    await act(bob);
    expect((await ann.run('/move path:1')).labels).toEqual(['Ready']);
    await refusalOf(bob, '/move path:1');
    await ann.run('/move path:1');
    expect(await gm.where('Kestrel')).toBe('1018 A');
  });

  test('calls the next player once', async () => {
    const bob = (await duel()).as('bob');
    expect((await bob.run('/move path:1')).pings).toEqual(['ann']);
    expect((await bob.run('/move path:1')).pings).toEqual([]);
  });

  test.each([[{ move: 1 }], [{ move: 6, owner: 'ann' }]])('does not wait for %j', async (raptor) => {
    const gm = await duel(raptor);
    await gm.as('ann').run('/move ship:Kestrel path:1');
    expect(await gm.where('Kestrel')).toBe('1019 A');
  });
});
