import { describe, expect, test } from 'vitest';
import { refusalOf, tableWith } from '../../support/table.js';
import { kestrelWith, STALL, speedOf } from '../support.js';

/** Ends the turn on exactly these dice: a spare one is refused, and a missing one would be rolled by the bot. */
async function endOn(table, dice) {
  const answer = await table.run(`/turn next step:turn${dice ? ` rolled:${dice}` : ''}`);
  expect(answer.footnote ?? '').not.toContain('commitment');
  return answer.plain;
}

test.each([
  ['speed=180', ''],
  ['speed=181', '4,4'],
  ['speed=447', '4,4'],
  ['speed=448', '4,4,4'],
  ['speed=270 x-tech=yes', ''],
  ['speed=271 x-tech=yes', '4,4'],
  ['speed=181 warp=10+10+10', '4,4,4'],
  ['speed=91 warp=0/15+15', '4'],
  ['speed=30 cloaked=yes', ''],
  ['speed=31 cloaked=yes', '4,4'],
  ['speed=180 cloaked=yes', '4,4'],
  ['speed=181 cloaked=yes', '4,4,4'],
  ['speed=30 scarred=yes', ''],
  ['speed=31 scarred=yes', '4'],
  ['speed=448 scarred=yes', '4,4,4,4'],
  ['speed=20 warp=2 move-cost=1/10', ''],
])('a ship with %s rolls "%s", and is unharmed', async (stats, dice) => {
  const table = await kestrelWith(stats);
  const { speed, ...before } = await table.stats('Kestrel');
  await endOn(table, dice);
  expect(await table.stats('Kestrel')).toEqual({ ...before, speed: speed === '448' ? '447' : speed });
});

test('a failed engine costs a box, a hit on the chart and an excess box, and then speed scales', async () => {
  const table = await kestrelWith('speed=200');
  await endOn(table, '5,6,3,4,4,4');
  expect(await table.stats('Kestrel')).toMatchObject({
    warp: '14/15+14/15',
    'f-hull': '11/12',
    'a-hull': '5/6',
    excess: '4/6',
    speed: '187',
  });
});

test('an engine that is shut down still rolls', async () => {
  const table = await kestrelWith('speed=200', '/transwarp engine action:shut-down engine:left');
  await endOn(table, '5,1,3,4');
  expect((await table.stats('Kestrel')).warp).toBe('14/15+15');
});

test('a ship survives losing its last excess box, and explodes with none to lose', async () => {
  const table = await kestrelWith('speed=200 excess=1');
  expect(await endOn(table, '6,1,3,4')).not.toContain('explodes');
  expect(await endOn(table, '6,6,3,4')).toContain('it breaks up and explodes');
  expect((await table.stats('Kestrel')).destroyed).toBe('yes');
});

test('speed is cut to the emergency speed from before the checks, and scaled last', async () => {
  const table = await kestrelWith('speed=500');
  await endOn(table, '5,1,3,4,1');
  // 447 × 29 / 30 is 432.1.
  expect(await speedOf(table)).toBe(432);
});

test('no ship breaks down twice, and it may take an order for the next turn', async () => {
  const table = await kestrelWith('speed=500 scarred=yes');
  await endOn(table, `1,1,5,${STALL}`);
  expect(await table.stats('Kestrel')).toMatchObject({ speed: '0', breakdown: '4-6', warp: '12/15+12/15' });
  expect((await table.run('/speed 10')).plain).toContain('cannot move for 16 more impulses');
});

test('a tumbling ship slides at its speed for 16 impulses, and then stops', async () => {
  const table = await kestrelWith('speed=64 scarred=yes');
  await endOn(table, '5,1,1,1,3,4,3,4,3,4');
  await refusalOf(table, '/speed 60');
  const { plain } = await table.press(await table.run('/turn next step:impulse'), 'Skip to next event');
  expect(plain).toMatch(/impulse 16\n.*2 to 15: Kestrel 28 hexes.*stops tumbling/s);
  expect((await table.run('/turn next')).plain).toContain('No ship moves.');
});

test.each([
  ['an emergency stop', 200, '/transwarp stop', '4,4'],
  ['a breakdown', 200, `/breakdown Kestrel rolled:5,${STALL}`, '1,1'],
  ['a breakdown', 170, `/breakdown Kestrel rolled:5,${STALL}`, ''],
])('after %s from speed %i in mid-turn, engines roll only if that was unsafe', async (_, speed, line, dice) => {
  const table = await kestrelWith(`speed=${speed}`, '/turn next step:impulse', line);
  expect((await endOn(table, dice)).includes('unsafe speed for part of the turn')).toBe(dice !== '');
  await endOn(table, '');
});

test('/turn show previews each roll in order, with its odds', async () => {
  const table = await kestrelWith(
    'speed=500 scarred=yes',
    '/ship add Raptor class:dreadnought stats:speed=31 cloaked=yes',
  );
  expect((await table.run('/turn show')).plain.split('\n').slice(1)).toEqual([
    '- Kestrel, at 500 and above its safe speed of 180, will roll for 2 engines: 33.33% each, 55.56% that any fails.',
    '- Kestrel (above emergency speed) will roll for a breakdown, against 5-6: 33.33%.',
    '- Kestrel (scarred, at transwarp) will roll for a breakdown, against 5-6: 33.33%.',
    '- Raptor, at 31 and cloaked at transwarp, will roll for 3 engines: 66.67% each, 96.3% that any fails.',
  ]);
});

test('a turn with all its checks is one undo step', async () => {
  const table = await tableWith('/ship add Hawk count:6 stats:speed=500 breakdown=1');
  const before = await table.game();
  expect((await table.run('/turn next')).plain).toContain('12 checks: 6 ships with engine damage, 6 breakdowns');
  await table.run('/undo');
  expect(await table.game()).toEqual(before);
});

describe('impulses', () => {
  test('slower ships move first, and extra moves go round after everyone has made one', async () => {
    const table = await kestrelWith('speed=110', '/ship add Raptor stats:speed=64', '/ship add Tug stats:speed=32');
    expect((await table.press(await table.run('/turn show'), 'Call impulses')).plain.split('\n')).toEqual([
      'Turn 1, impulse 1',
      '1. Tug moves 1 hex (speed 32)',
      '2. Raptor moves 2 hexes (speed 2TW)',
      '3. Kestrel moves 3 hexes (speed 3TW+14)',
      'One hex each in that order, and then one at a time: Raptor, Kestrel; then Kestrel.',
    ]);
  });

  test('Skip stops for a lock-out, a reminder, a new leg and impulse 32', async () => {
    const table = await kestrelWith('speed=36', '/speed 36 plot:40 for 1-20 then 28', '/ship add Raptor stats:speed=9');
    await table.run(`/breakdown Raptor rolled:5,${STALL}`, '/turn remind in:12 text:Mine step:impulse');
    let call = await table.run('/turn next step:impulse');
    for (const stop of [
      /impulse 8\n.*Raptor may fire and launch again/s,
      /impulse 12\n.*Mine/s,
      /impulse 16\n.*Raptor may move again/s,
      /impulse 21\n.*Kestrel changes to speed 28/s,
      /^Turn 1, impulse 32\n.*last impulse/s,
    ]) {
      call = await table.press(call, 'Skip to next event');
      expect(call.plain).toMatch(stop);
    }
  });

  test('Next move passes over impulses on which nothing moves', async () => {
    const table = await kestrelWith('speed=4');
    expect((await table.press(await table.run('/turn next step:impulse'), 'Next move')).plain).toBe(
      'Turn 1, impulse 8\n1. Kestrel moves 1 hex (speed 4)',
    );
  });
});

describe('losing boxes slows a ship with no other penalty', () => {
  test.each([
    '/transwarp engine action:drop engine:left',
    '/transwarp engine action:shut-down engine:left',
    '/ship set Kestrel warp=0/15+15',
  ])('at 180, after %s, it goes to 90 with no roll', async (loss) => {
    const table = await kestrelWith('speed=180', loss);
    expect((await table.run('/speed 180')).plain).not.toMatch(/Unsafe|other reading/);
    expect((await table.run('/transwarp plan 90')).plain).not.toContain('⚠');
    expect((await table.run('/turn next')).plain).toBe(
      'Turn 2\nKestrel slows from 180 to 90: scaled for lost warp boxes.',
    );
  });

  test('nor is it cut to the emergency speed of the boxes left', async () => {
    // 400 is within the 447 of 30 boxes, and above the 272 of 15. The one die is for its remaining engine.
    const table = await kestrelWith('speed=400', '/transwarp engine action:drop engine:left', '/turn next rolled:1');
    expect(await speedOf(table)).toBe(200);
  });

  test('nor does it roll after a stop', async () => {
    const table = await kestrelWith('speed=180', '/turn next step:impulse', '/ship set Kestrel warp=0/15+15');
    expect((await table.run('/transwarp stop', '/turn next step:turn')).plain).not.toContain('rolls');
  });
});
