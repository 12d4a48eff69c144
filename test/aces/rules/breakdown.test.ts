import { describe, expect, test } from 'vitest';
import { tableWith } from '../../support/table.js';

const TWO_HULL_HITS = '3,4,3,4';
const kestrel = (stats = 'speed=0', ...lines) => tableWith(`/ship add Kestrel stats:${stats}`, ...lines);

/** Breaks down a ship at rest. */
async function brokenDown(stats) {
  const gm = await kestrel(stats, `/breakdown Kestrel rolled:6,1,${TWO_HULL_HITS}`);
  return gm.stats('Kestrel');
}

test('the worked example: a moving 15+15 ship rated 5-6 rolls 5, 1, 2, 3, 4, 3, 4', async () => {
  const gm = await kestrel('speed=20');
  const before = await gm.stats('Kestrel');
  const { plain } = await gm.run('/breakdown Kestrel rolled:5,1,2,3,4,3,4');
  expect(plain).toMatch(/^Breakdown\n/);
  expect(plain).toContain('It faces A');
  expect(plain).toContain('No tumble');
  expect(await gm.stats('Kestrel')).toEqual({
    ...before,
    speed: '0',
    warp: '12/15+12/15',
    'f-hull': '10/12',
    'crew-units': '28/42',
    parties: '9/12',
    breakdown: '4-6',
  });
});

test('a roll under the rating changes nothing', async () => {
  const gm = await kestrel('speed=20');
  const before = await gm.game();
  expect((await gm.run('/breakdown Kestrel rolled:4')).plain).toMatch(/^No breakdown\n/);
  expect(await gm.game()).toEqual(before);
});

describe('the first high energy turn gets −2', () => {
  test('once', async () => {
    const gm = await kestrel();
    expect((await gm.run('/breakdown Kestrel cause:het rolled:6')).plain).toMatch(/^No breakdown\n.*= 4/);
    expect((await gm.run('/breakdown Kestrel cause:het rolled:5')).plain).toMatch(/^Breakdown/);
  });

  test('and uses it up even when the ship breaks down', async () => {
    const gm = await kestrel('breakdown=4-6', `/breakdown Kestrel cause:het rolled:6,1,${TWO_HULL_HITS}`);
    expect(await gm.stats('Kestrel')).toMatchObject({ 'het-bonus': 'no', breakdown: '3-6' });
  });

  test.each(['tractor', 'overspeed', 'other'])('which %s neither gets nor spends', async (cause) => {
    const gm = await kestrel('speed=0', `/breakdown Kestrel cause:${cause} rolled:5,1,${TWO_HULL_HITS}`);
    expect(await gm.stats('Kestrel')).toMatchObject({ 'het-bonus': 'yes', breakdown: '4-6' });
  });
});

test.each([...'ABCDEF'].map((facing, index) => [index + 1, facing]))('a %i faces %s', async (face, facing) => {
  const gm = await kestrel();
  expect((await gm.run(`/breakdown Kestrel rolled:6,${face}`)).plain).toContain(`It faces ${facing} (d6: ${face})`);
});

describe('losses', () => {
  test.each([
    ['10', '7/10'],
    ['3', '2/3'],
    ['2', '2'],
    ['1', '1'],
    ['9/40', '6/40'],
  ])('a third of %s crew units leaves %s', async (before, after) => {
    expect((await brokenDown(`crew-units=${before}`))['crew-units']).toBe(after);
  });

  test.each([
    ['3', '3'],
    ['4', '3/4'],
    ['11', '9/11'],
  ])('a quarter of %s boarding parties leaves %s', async (before, after) => {
    expect((await brokenDown(`parties=${before}`)).parties).toBe(after);
  });

  test.each([
    ['4', '4'],
    ['15', '12/15'],
    ['8+8', '6/8+7/8'],
    ['9+9+9', '7/9+7/9+8/9'],
    ['5/15+15', '5/15+11/15'],
  ])('a fifth of warp %s leaves %s', async (before, after) => {
    expect((await brokenDown(`warp=${before}`)).warp).toBe(after);
  });

  test('the two internals are one volley, and the warp line says when it counts them', async () => {
    const gm = await kestrel();
    const { plain } = await gm.run('/breakdown Kestrel rolled:6,1,2,3,2,3');
    expect(plain).toContain('Warp 15+15 → 12/15+11/15, counting the internals below.');
    expect(plain).toContain('2 internals: 2+3 right warp, 2+3 aft hull.');
  });

  test('the internals can destroy the ship', async () => {
    const gm = await tableWith('/ship add Pod class:shuttle stats:c-hull=0 phaser=0');
    expect((await gm.run('/breakdown Pod rolled:6,1,3,4')).plain).toMatch(/^Breakdown: Pod is destroyed/);
  });

  test.each([
    ['6', '5-6'],
    ['2-6', '1-6'],
    ['1-6', '1-6'],
  ])('rating %s becomes %s', async (before, after) => {
    expect((await brokenDown(`breakdown=${before}`)).breakdown).toBe(after);
  });
});

describe('tumbling', () => {
  const TUMBLE = `/breakdown Kestrel rolled:6,1,1,2,${TWO_HULL_HITS},${TWO_HULL_HITS}`;

  test.each(['20', '-5'])('on a 1 keeps speed %s, and a d6 adds crew lost and internals', async (speed) => {
    const gm = await kestrel(`speed=${speed}`, TUMBLE);
    expect(await gm.stats('Kestrel')).toMatchObject({ speed, 'crew-units': '26/42', 'f-hull': '8/12' });
  });

  test('never takes the last two crew units', async () => {
    const gm = await kestrel('speed=20 crew-units=4', TUMBLE);
    expect((await gm.stats('Kestrel'))['crew-units']).toBe('2/4');
  });

  test('is not rolled for with aces.tumbling off', async () => {
    const gm = await kestrel('speed=20', '/table rule name:aces.tumbling value:no');
    await gm.run(`/breakdown Kestrel rolled:6,1,1,6,1,6`);
    expect(await gm.stats('Kestrel')).toMatchObject({ speed: '0', 'f-hull': '10/12' });
  });

  test('stops the ship after 16 impulses', async () => {
    const gm = await kestrel('speed=20', TUMBLE);
    const { plain } = await gm.run(...Array(15).fill('/turn next step:impulse'));
    expect(plain).toContain('tumbles at speed 20, unable to act, for 1 more impulse');
    expect((await gm.run('/turn next')).plain).toContain('stops tumbling');
    expect((await gm.stats('Kestrel')).speed).toBe('0');
  });
});

describe('a breakdown at transwarp scars the ship', () => {
  test.each([
    ['speed=30', 'no'],
    ['speed=31', 'yes'],
    ['warp=5 move-cost=1/2 speed=10', 'no'],
    ['warp=5 move-cost=1/2 speed=11', 'yes'],
  ])('%s: %s', async (stats, scarred) => {
    const gm = await kestrel(stats, `/breakdown Kestrel rolled:6,1,2,${TWO_HULL_HITS}`);
    expect((await gm.stats('Kestrel')).scarred).toBe(scarred);
  });

  test('but not one at a standard speed that lost boxes can no longer make', async () => {
    const gm = await kestrel('speed=30', '/ship damage Kestrel 1 rolled:2,3', '/breakdown Kestrel rolled:6,1,2');
    expect((await gm.stats('Kestrel')).scarred).toBe('no');
  });

  test('and a repair leaves the scar', async () => {
    const gm = await kestrel('speed=40', `/breakdown Kestrel rolled:6,1,2,${TWO_HULL_HITS}`, '/ship repair Kestrel');
    expect(await gm.stats('Kestrel')).toMatchObject({ scarred: 'yes', warp: '15+15', breakdown: '5-6' });
  });
});

describe('the lock-out', () => {
  const BREAK = `/breakdown Kestrel rolled:6,1,${TWO_HULL_HITS}`;
  const impulses = (count) => Array(count).fill('/turn next step:impulse');

  test('ends for fire after 8 impulses, and for movement after 16', async () => {
    const gm = await kestrel('speed=0', BREAK);
    expect((await gm.run(...impulses(7))).plain).toContain('cannot move for 9 more impulses, or fire or launch for 1.');
    expect((await gm.run(...impulses(1))).plain).toContain('may fire and launch again');
    expect((await gm.run(...impulses(7))).plain).toContain('cannot move for 1 more impulse.');
    expect((await gm.run(...impulses(1))).plain).toMatch(/may move again\.$/);
  });

  test('runs on into the next turn', async () => {
    const gm = await kestrel('speed=0', ...impulses(28), BREAK);
    expect((await gm.run('/turn next step:turn')).plain).toContain('for 12 more impulses, or fire or launch for 4.');
  });

  test('ends all at once when a whole turn passes', async () => {
    const gm = await kestrel('speed=0', BREAK);
    expect((await gm.run('/turn next')).plain).toContain('may move, fire and launch again');
  });

  test('runs out on a wreck, so that a later repair does not bring it back', async () => {
    const gm = await kestrel('speed=0', BREAK, '/ship set Kestrel destroyed=yes');
    expect((await gm.run('/turn next')).plain).not.toContain('Kestrel');
    expect((await gm.run('/ship repair Kestrel', '/turn show')).plain).toContain('Nothing is pending');
  });
});
