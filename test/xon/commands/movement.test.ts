import { describe, expect, test } from 'vitest';
import { refusalOf, tableWith } from '../../support/table.js';

const PHASE = '/turn next step:phase';
const shipWith = (stats, shipClass = 'cruiser') => tableWith(`/ship add Kestrel class:${shipClass} stats:${stats}`);

describe('the helm', () => {
  test.each([
    ['tos', 1, 2, '3/1 +1'],
    ['tos', 1, 4, '3/1 +3'],
    ['tos', 6, 7, '3/1 +1'],
    ['tos', 7, 8, 'no acceleration bonus'],
    ['tng', 7, 8, '3/1 +1'],
    ['tng', 8, 9, 'no acceleration bonus'],
  ])('a %s ship from warp %i to %i: %s', async (era, from, to, bonus) => {
    const gm = await shipWith(`move-ratio=3/1 max-warp=9 era=${era}`);
    expect((await gm.run(`/xon helm warp:${from}`, `/xon helm warp:${to}`)).plain).toContain(bonus);
  });

  test('half impulse costs 1 power and adds 4 points, and the bonus ends at .75 c', async () => {
    const gm = await shipWith('power=45 move-ratio=3/1');
    expect((await gm.run('/xon helm speed:1/2')).plain).toContain('44 power, and up to 19 movement points');
    expect((await gm.run('/xon helm speed:75%')).plain).toContain('3/1 +1');
    expect((await gm.run('/xon helm speed:.8')).plain).toContain('no acceleration bonus');
  });

  test('a jump needs 40% of superstructure, a clear course and a point', async () => {
    const gm = await shipWith('superstructure=7/20');
    await refusalOf(gm, '/xon helm action:jump');
    await gm.run('/ship set Kestrel superstructure=8/20');
    for (const bar of ['blocked:true', 'movement:0', 'warp:9']) await refusalOf(gm, `/xon helm action:jump ${bar}`);
    expect((await gm.run('/xon helm action:jump', '/ship show Kestrel')).described).toContain('warped out');
  });

  test('a strafer makes two passes a turn, and cannot be towed', async () => {
    const gm = await tableWith('/ship add Kestrel', '/xon helm action:strafe', PHASE, '/xon helm action:strafe');
    await refusalOf(gm, '/xon helm action:strafe');
    expect((await gm.run('/turn next step:turn', '/xon helm action:strafe')).plain).toContain('pass 1 of 2');
    await gm.run('/ship add Tug');
    expect((await refusalOf(gm, '/tractor use Kestrel ship:Tug mode:tow')).plain).toContain('at warp');
  });

  test.each([
    ['shuttle', 'move-ratio=1/4', 'for 1 point', 'for free', 2, 'fire 2 weapons'],
    ['shuttle', 'move-ratio=2/3', 'cannot turn', 'for 1 point', 1, 'fire 1 weapon '],
    ['cruiser', 'era=tng', 'cannot turn', 'for free', 1, 'fire 1 weapon '],
  ])('the manoeuvres of a %s with %s', async (shipClass, stats, three, reverse, emergencies, shots) => {
    const gm = await shipWith(stats, shipClass);
    const expected = {
      'hexsides:1': 'for free',
      'hexsides:2': 'for 1 point',
      'hexsides:3': three,
      'action:reverse': reverse,
      'action:reverse-turn hexsides:2': 'for 2 points',
      'action:tactical': 'of 2 hexsides',
      'action:tactical hexsides:3': 'cannot turn',
      'action:evade': shots,
    };
    for (const [options, text] of Object.entries(expected))
      expect((await gm.say(`/xon helm ${options}`)).plain).toContain(text);
    expect((await gm.run(...Array(emergencies).fill('/xon helm action:emergency'))).plain).toContain(
      '3 hexsides for 1 point',
    );
    await refusalOf(gm, '/xon helm action:emergency');
    await gm.run(PHASE, '/xon helm action:emergency');
  });

  test.each([
    ['shuttle', 'max-warp=0', 'speed:0.2', 9],
    ['shuttle', 'max-warp=0', 'speed:0.3', 7],
    ['shuttle', 'max-warp=2', 'speed:0.9', 9],
    ['cruiser', 'era=tng', 'warp:4.9', 9],
    ['cruiser', 'era=tng', 'warp:5', 8],
  ])('stress on a %s with %s at %s', async (shipClass, stats, speed, left) => {
    const gm = await shipWith(`superstructure=9 ${stats}`, shipClass);
    await gm.run(`/xon helm ${speed}`, '/xon helm action:emergency');
    expect((await gm.ship('Kestrel')).stats.superstructure.left).toBe(left);
  });
});

describe('anomalies', () => {
  test.each(['000', '060', '120', '180', '240', '300'].map((heading, index) => [index + 1, heading]))(
    'a d6 of %i leaves a vortex on %s',
    async (face, heading) => {
      const gm = await tableWith('/ship add Kestrel', '/xon anomaly vortex heading:0');
      expect((await gm.run(`${PHASE} rolled:${face}`)).plain).toContain(
        `on heading ${heading}. Each way out had a 16.67%`,
      );
      expect((await gm.ship('Kestrel')).transit).toBeUndefined();
    },
  );

  test('a wormhole takes 6 points, carried over when short, and hurts once', async () => {
    const gm = await shipWith('power=44');
    expect((await gm.run('/xon anomaly wormhole movement:6')).plain).toMatch(/^Kestrel comes out/);
    expect((await gm.run('/xon helm speed:0.3', '/xon anomaly wormhole movement:5 rolled:2')).plain).toMatch(
      /hit of 32.*carries 1/s,
    );
    expect((await gm.run(PHASE)).plain).toMatch(/comes out of the wormhole.\nIt spends 1/);
  });

  test('speeding up inside is punished on the way out, and a wreck has nothing under way', async () => {
    const gm = await tableWith('/ship add Kestrel', '/xon anomaly vortex', '/xon helm speed:0.5');
    expect((await gm.run('/turn next rolled:1,7')).plain).toContain('destroyed in the vortex');
    expect((await gm.run('/turn show')).plain).toContain('Nothing is pending');
  });

  test('four ships close the wormhole in two turns, three do not, and it reopens a turn later', async () => {
    const fire = (number) => `/xon anomaly fire ship:Gun ${number}`;
    const gm = await tableWith('/ship add Gun count:5', ...[1, 2, 3, 4].map(fire), '/turn next', '/ship remove Gun 4');
    expect((await gm.run('/turn next')).plain).toContain('The wormhole holds');
    expect((await gm.run(fire(5), '/turn next')).plain).toContain('turn 1 of 2');
    expect((await gm.run('/turn next')).plain).toContain('The wormhole collapses');
    for (const line of ['/xon anomaly wormhole ship:Gun 1', '/xon anomaly reopen']) await refusalOf(gm, line);
    await gm.press(await gm.run('/turn next'), 'Reopen the wormhole');
    const blast = await gm.run('/xon anomaly wormhole ship:Gun 1', '/xon anomaly self-destruct ship:Gun 2');
    expect(blast.plain).toContain('near end: Gun 1');
    expect((await gm.stats('Gun 2')).destroyed).toBe('yes');
  });
});

test('a saved fleet keeps nothing that was under way', async () => {
  const gm = await tableWith(
    '/ship add Kestrel',
    '/xon aux move:true',
    '/turn next',
    '/xon helm speed:0.2',
    '/xon anomaly vortex movement:1',
    '/fleet save Home',
  );
  const other = gm.at('other');
  await other.run('/fleet load Home');
  expect(Object.keys(await other.ship('Kestrel')).filter((key) => /aux|battery|flight|transit/.test(key))).toEqual([]);
});
