import { describe, expect, test } from 'vitest';
import { refusalOf, tableWith } from '../../support/table.js';
import { xonMap } from '../map-support.js';

const pair = (kestrel = {}, raptor = {}, ...setUp) =>
  xonMap({ Kestrel: { at: '1010 A', ...kestrel }, Raptor: { at: '1007 D', class: 'frigate', ...raptor } }, ...setUp);
const BEAM = '/tractor use ship:Kestrel target:Raptor';
const BOARD = '/board attacker:Kestrel defender:Raptor';

describe('tractors', () => {
  test('roll at the range on the map, unless one is typed', async () => {
    const gm = await pair({}, { at: '1005 D' });
    expect((await gm.run(`${BEAM} rolled:9`)).plain).toMatch(/^Kestrel misses.*needing 8 or less at range 5/s);
    expect((await gm.run(`${BEAM} range:3 rolled:9`)).plain).toMatch(/^Kestrel tows.*typed range.*map has 5/s);
    expect((await refusalOf(await pair({}, { at: '1027 D' }), BEAM)).plain).toContain('16 hexes, not 17');
  });

  test('carry a held ship at its offset, which can itself only turn', async () => {
    const gm = await pair({}, { at: '1110 D' });
    await gm.run(`${BEAM} willing:true`);
    expect((await refusalOf(gm, '/move ship:Raptor path:1 R')).labels).toContain('Move R');
    expect((await gm.run('/move ship:Kestrel path:2 R 1')).plain).toContain('Raptor is now at 1207 · D');
  });

  test('end when a ship is towed over the edge', async () => {
    const gm = await pair({ at: '1003 A' }, { at: '1001 A' }, '/map start size:20x20');
    await gm.run(`${BEAM} willing:true`, '/move ship:Kestrel path:2');
    expect([await gm.where('Kestrel'), await gm.where('Raptor'), (await gm.game()).beams]).toEqual([
      '1001 A',
      'left',
      [],
    ]);
    expect((await refusalOf(gm, BEAM)).plain).toContain('Raptor has left the battle');
  });

  test.each([
    ['mode:repel hexes:3 rolled:1', 'frigate', ['1010 A', '1004 D']],
    ['mode:repel hexes:3 rolled:10', 'frigate', ['1010 A', '1007 D']],
    ['mode:push hexes:2 rolled:1', 'dreadnought', ['1012 A', '1007 D']],
  ])('%s on a %s leaves the ships at %j', async (options, type, ends) => {
    const gm = await pair({}, { class: type });
    await gm.run(`${BEAM} ${options}`);
    expect([await gm.where('Kestrel'), await gm.where('Raptor')]).toEqual(ends);
  });
});

describe('boarding', () => {
  test.each([
    [{}, { at: '1005 D' }, 'reach 4 hexes, not 5'],
    [{ shields: '0+2+0+0+0+0' }, {}, 'shield 2 of Kestrel is up'],
    [{}, { at: '1007 A', shields: '0+0+0+0+2+0' }, 'shield 5 of Raptor is up'],
    [{}, { at: '1210 E', shields: '0+0+2+0+0+0' }, 'shield 3 of Raptor is up'],
  ])('%j cannot board %j', async (kestrel, raptor, reason) => {
    expect((await refusalOf(await pair(kestrel, raptor), BOARD)).plain).toContain(reason);
  });

  test("needs only the facing sides down, and keeps the pak's timing", async () => {
    const open = { shields: '4+0+4+4+4+4', stats: 'shields-up=yes' };
    const gm = await pair(open, open);
    expect((await gm.run(BOARD)).plain).toContain('Fighting starts in 2 phases');
    expect((await gm.nextPhase()).plain).not.toContain('Round 1');
    expect((await gm.nextPhase()).plain).toContain('Round 1');
  });

  test('takes what is typed, and says so', async () => {
    const gm = await pair({}, { at: '1001 D', shields: 4 });
    const { plain } = await gm.press(await gm.say(`${BOARD} range:2 side-down:true rounds:1`), 'Do it anyway');
    expect(plain).toMatch(/Round 1.*typed range.*typed side-down.*fight at once/s);
  });

  test.each([
    ['1', 'beam out of', undefined],
    ['B B', 'are captured on', true],
  ])('after the path %s, beaten boarders %s the ship', async (path, fate, captured) => {
    const gm = await pair({ stats: 'security=40' });
    const beaten = await gm.press(await gm.say(`${BOARD} rounds:1 rolled:1,99`), 'Do it anyway');
    await gm.run(`/move ship:Kestrel path:${path}`);
    if (captured) expect((await refusalOf(gm, () => gm.press(beaten, 'Beam out'))).plain).toContain('No ship can beam');
    expect((await gm.nextPhase()).plain).toContain(`Boarders from Kestrel ${fate} Raptor`);
    expect((await gm.ship('Kestrel')).boardersCaptured).toBe(captured);
  });
});

describe('sensors and the helm', () => {
  test('sensors scan the nearest enemy at its range', async () => {
    const gm = await pair({ owner: 'ann' }, { at: '1019 A' });
    expect((await gm.as('ann').run('/xon sensors')).plain).toMatch(/^Long range.*scans Raptor at 9 hexes/s);
    expect((await gm.as('ann').run('/xon sensors range:8 target:Raptor')).plain).toMatch(/^Medium.*map has 9/s);
    expect((await refusalOf(await tableWith('/turn show'), '/xon sensors')).plain).toContain('needs range');
  });

  test('a jump needs a clear course and a point, and leaves the map', async () => {
    const gm = await pair();
    const jump = '/xon helm ship:Kestrel warp:2';
    expect((await refusalOf(gm, jump)).plain).toContain('A ship is in the path');
    await gm.run('/move ship:Kestrel path:R 3');
    expect((await refusalOf(gm, jump)).plain).toContain('no movement point');
    expect((await gm.run(`${jump} movement:1`)).plain).toContain('The typed movement is used');
    expect(await gm.where('Kestrel')).toBe('left');
    await gm.run('/xon helm ship:Kestrel action:rejoin');
    expect(await gm.where('Kestrel')).toBe('1309 B');
  });

  test('an ACES map gives its ranges', async () => {
    const gm = await tableWith('/ship add Kestrel', '/ship add Raptor class:frigate', '/map start');
    await gm.run('/map place ship:Kestrel at:1010 facing:A', '/map place ship:Raptor at:1005 facing:D');
    expect((await gm.run('/xon sensors ship:Kestrel target:Raptor')).plain).toContain('at 5 hexes');
    expect((await refusalOf(gm, BOARD)).plain).toContain('4 hexes, not 5');
    expect((await gm.run('/xon chase ship:Kestrel target:Raptor')).plain).toContain('cannot fire');
    expect((await gm.run(`${BEAM} mode:tow rolled:9`)).plain).toContain('at range 5');
  });
});

describe('anomalies', () => {
  const marked = (kestrel, kind, ...hexes) =>
    pair(
      kestrel,
      { at: '3030 A' },
      '/map start',
      ...hexes.map((at) => `/map marker name:M${at} at:${at} kind:${kind}`),
    );

  test('a vortex takes 2 points, then 1 and a d6 in the next phase', async () => {
    const gm = await marked({}, 'vortex', '1008');
    expect((await refusalOf(gm, '/xon anomaly ship:Kestrel action:vortex')).plain).toContain('vortex is at 1008');
    const { plain } = await gm.run('/move ship:Kestrel path:4');
    expect(plain).toMatch(/^Kestrel is at the centre of the vortex/);
    expect(plain).not.toContain('of its');
    await refusalOf(gm, '/move ship:Kestrel path:1');
    await gm.nextPhase('rolled:3');
    expect([await gm.where('Kestrel'), await gm.points('Kestrel')]).toEqual(['1109 C', 3]);
  });

  test.each([
    [12, 1, 2],
    [21, 0, 1],
  ])('with %i points a turn a wormhole takes %i more phases, and leaves %i', async (move, phases, left) => {
    const gm = await marked({ move }, 'wormhole', '1009', '2020');
    await gm.run('/move ship:Kestrel path:1');
    if (phases > 0) await gm.nextPhase();
    expect([await gm.where('Kestrel'), await gm.points('Kestrel')]).toEqual(['2020 A', left]);
  });

  test('the forward shield stands against a plasma hit', async () => {
    const gm = await marked({ shields: '0+10+0+0+0+0' }, 'vortex', '1009');
    await gm.run('/xon helm ship:Kestrel speed:0.5');
    expect((await gm.run('/move ship:Kestrel path:1 rolled:7')).plain).toContain('plasma hit of 14');
    expect((await gm.stats('Kestrel')).superstructure).toBe('8/22');
  });
});

describe('the chase', () => {
  const CALLS = ['warp:6', 'action:pursue ship:Kestrel', 'action:flee ship:Raptor', 'action:reveal'].map(
    (options) => `/xon chase ${options}`,
  );
  async function chase(kestrel, raptor) {
    const gm = await pair(kestrel, raptor, '/map start size:20x20', '/table rule xon.chase-sheets 2');
    await gm.run(...CALLS);
    return gm;
  }

  test('lines up ships that do not face up the map', async () => {
    const gm = await chase();
    expect([await gm.where('Kestrel'), await gm.where('Raptor')]).toEqual(['1099 A', '1089 A']);
  });

  test('is laid out by a map that starts later', async () => {
    const gm = await tableWith('/table game name:xon', '/ship add Kestrel', '/ship add Raptor', ...CALLS);
    expect((await gm.run('/map start size:20x20')).plain).toContain('The chase runs up the map');
    expect((await gm.game()).ships.map(({ position }) => position.facing)).toEqual(['A', 'A']);
  });

  test.each(['/map start', '/map place ship:Raptor at:1010 facing:A'])('counts no sheet for %s', async (line) => {
    const gm = await chase();
    await gm.run(line);
    expect((await gm.game()).chase.sheets).toBe(0);
  });

  test.each(['R R', 'L L', 'B', 'R SR'])('does not allow %s', async (path) => {
    const gm = await chase({}, { at: '1007 A' });
    expect((await refusalOf(gm, `/move ship:Kestrel path:${path}`)).plain).toContain('only F, A or B');
  });

  test('lets only attackers leave by a side', async () => {
    const gm = await chase({ at: '0110 F' }, { at: '2007 B' });
    expect((await refusalOf(gm, '/move ship:Raptor path:1')).plain).toContain('only attackers');
    expect((await gm.run('/move ship:Kestrel path:1')).plain).toMatch(/^The defenders win/);
    expect(await gm.where('Kestrel')).toBe('left');
  });

  test('counts a sheet for every 20 rows, past the top of the map', async () => {
    const gm = await chase({}, { at: '1007 A', move: 60 });
    expect((await gm.run('/move ship:Raptor path:19')).plain).not.toContain('sheet');
    expect((await gm.run('/move ship:Raptor path:1')).plain).toContain('crossed 1 of 2 map sheets');
    await gm.nextPhase();
    expect((await gm.run('/move ship:Raptor path:20')).plain).toMatch(/^The defenders win/);
  });

  test('takes a ship that drops out off the map', async () => {
    const gm = await chase({ stats: 'max-warp=5' });
    await gm.run('/turn next step:turn');
    expect(await gm.where('Kestrel')).toBe('left');
  });
});
