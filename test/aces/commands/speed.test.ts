import { describe, expect, test } from 'vitest';
import { refusalOf, tableWith } from '../../support/table.js';
import { kestrelWith, speedOf, speedsSuggested } from '../support.js';

describe('an illegal order is refused, and changes nothing', () => {
  test.each([
    ['speed=0', '/speed 11', 'From 0, Kestrel can accelerate to 10 at most.'],
    ['speed=41', '/speed 58', 'The nearest it can make are 56 and 61.'],
    ['speed=41', '/speed 25', 'The nearest it can make is 26.'],
    ['speed=5', '/speed -5', 'needs a turn at speed 0'],
    ['speed=-5', '/speed 5', 'needs a turn at speed 0'],
    ['speed=-20 warp=10+10', '/speed -21', 'can reverse at 20 at most'],
    ['speed=-4', '/speed -15', 'can accelerate to 14 at most'],
    ['speed=10 impulse=0/4', '/speed 10 impulse:true', 'no impulse boxes'],
    ['warp=0', '/speed 5', 'never goes transwarp'],
    ['warp=0/15+0/15', '/speed 5', 'no working warp boxes'],
    ['speed=36', '/speed 37 plot:40 for 1-20 then 28', 'makes 36 moves, and the speed buys 37'],
    ['speed=12', '/speed 20 plot:12 for 1-16 then 28', 'can be 24 at most'],
    ['speed=20', '/speed 20 plot:30 for 1-16 then 10', 'less than half'],
    ['speed=20', '/speed 20 plot:briskly', 'is not a leg of a plot'],
  ])('with %s, %s', async (stats, line, reason) => {
    expect((await refusalOf(await kestrelWith(stats), line)).plain).toContain(reason);
  });

  test('once the turn is under way, unless a GM insists', async () => {
    const table = await kestrelWith('speed=10', '/turn next step:impulse');
    expect((await refusalOf(table.as('red'), '/speed 12')).labels).toEqual([]);
    expect(await speedsSuggested(table)).toEqual([]);
    await table.press(await refusalOf(table, '/speed 12'), 'Do it anyway');
    expect(await speedOf(table)).toBe(12);
  });

  test("above twice the slowest leg of last turn's plot, even when that leaves no steady speed", async () => {
    const table = await kestrelWith('speed=20', '/speed 15 plot:20 for 1-16 then 10', '/turn next');
    expect((await refusalOf(table, '/speed 21')).plain).toContain('From 10, Kestrel can accelerate to 20 at most.');
    const fast = await kestrelWith('speed=100', '/speed 100 plot:128 for 1-20, 64 for 21-28, 32', '/turn next');
    expect((await refusalOf(fast, '/speed 100')).plain).toContain('No steady speed is within its reach');
  });
});

test('a refusal has a button for each nearest speed', async () => {
  const red = (await kestrelWith('speed=41', '/turn next')).as('red');
  const refusal = await refusalOf(red, '/speed 58');
  expect(refusal.labels).toEqual(['Speed 56', 'Speed 61']);
  await red.press(refusal, 'Speed 61');
  expect(await speedOf(red)).toBe(61);
});

test('a ship may start at any speed on its first turn only', async () => {
  const table = await kestrelWith('speed=0');
  const started = await table.press(await refusalOf(table, '/speed 100'), 'Start at 100');
  expect(started.plain).toContain('3rd gear: upkeep 5 points');
  await table.run('/turn next');
  expect((await refusalOf(table, '/speed 10 start:true')).plain).toContain('past its first turn');
});

test("a changed order starts from last turn's speed, and no order keeps the speed", async () => {
  const table = await kestrelWith('speed=28', '/speed 43');
  await refusalOf(table, '/speed 50');
  expect((await table.run('/speed 20')).plain).toBe(
    'Kestrel goes speed 20\nStandard movement: 20 points, for 20 energy.',
  );
  await table.run('/turn next', '/turn next');
  expect(await speedOf(table)).toBe(20);
});

test('reverse costs its absolute speed, and a turn at 0 changes direction', async () => {
  const table = await kestrelWith('speed=20 move-cost=2/3', '/speed 0', '/turn next');
  expect((await table.run('/speed -10')).plain).toContain(
    '10 in reverse\nStandard movement: 10 points, for 6⅔ energy.',
  );
});

test('X technology has a safe speed of 9 a box, and a 4th gear above 6 a box', async () => {
  const { plain } = await (await kestrelWith('x-tech=yes')).run('/transwarp status');
  expect(plain).toContain('3rd gear: 91 to 180, upkeep 5\n4th gear: 181 and up, upkeep 3\nSafe speed 270');
});

test('doubling doubles the points but no limit, and costs each engine a box', async () => {
  const table = await kestrelWith('speed=100');
  await refusalOf(table, '/speed 156 doubled:true');
  expect((await table.run('/speed 155 doubled:true')).plain).toContain('upkeep 5 + 55');
  await table.run('/turn next');
  // 155 × 28 / 30 is 144.67.
  expect(await table.stats('Kestrel')).toMatchObject({ warp: '14/15+14/15', speed: '145' });
  await table.run('/speed 145 doubled:true', '/transwarp stop', '/turn next', '/turn next');
  expect((await table.stats('Kestrel')).warp).toBe('13/15+13/15');
});

test('the reply says when the other reading of safe speed would differ', async () => {
  const table = await kestrelWith('warp=15 move-cost=1/2 speed=90');
  expect((await table.run('/speed 90')).plain).not.toContain('other reading');
  for (const line of ['/transwarp status', '/transwarp plan 80', '/turn show'])
    expect((await table.run(line)).plain).not.toContain('other reading');
  expect((await table.run('/transwarp plan 100')).plain).toContain('other reading');
  expect((await table.run('/speed 91')).plain).toMatch(/Unsafe.*its safe speed is 180, and this is safe/s);
});

describe('autocomplete', () => {
  test('offers only reachable speeds, with the ends of each run', async () => {
    const speeds = (await speedsSuggested(await kestrelWith('speed=41'))).map(({ value }) => Number(value));
    expect(speeds).toHaveLength(25);
    expect(speeds).toEqual(expect.arrayContaining([26, 41, 56, 61]));
    expect(speeds.filter((speed) => speed < 26 || (speed > 56 && speed !== 61))).toEqual([]);
  });

  test('labels each with the bare number, and follows doubling', async () => {
    const table = await kestrelWith('speed=170');
    const first = async (options) => (await speedsSuggested(table, options))[0].label;
    expect(await first({ speed: '180' })).toBe('180');
    for (const { label, value } of await speedsSuggested(table)) expect(label).toBe(`${Number(value)}`);
    expect(await first({ doubled: 'true' })).toBe('225');
  });
});

describe('with no ship named', () => {
  const FLEET = [
    '/ship add Kestrel owner:red',
    '/ship add Wasp class:fighter owner:red',
    '/ship add Raptor owner:blue',
  ];

  test("it is the player's only starship, ahead of any unclaimed", async () => {
    const table = await tableWith(...FLEET, '/ship add Drifter');
    expect((await table.as('red').run('/speed 5')).plain).toContain('Kestrel goes speed 5');
    expect((await refusalOf(table.as('red'), '/speed 5 Raptor')).plain).toContain('belongs to another player');
  });

  test('a player with several is asked which', async () => {
    const red = (await tableWith(...FLEET, '/ship add Merlin owner:red')).as('red');
    const question = await refusalOf(red, '/speed 5');
    expect(question.labels).toEqual(['Kestrel', 'Merlin']);
    expect((await red.press(question, 'Merlin')).plain).toContain('Merlin goes speed 5');
  });

  test('a player with none is told so', async () => {
    const red = (await tableWith(FLEET[2])).as('red');
    expect((await refusalOf(red, '/speed 5')).plain).toContain('You have no starship');
  });
});
