import { expect, test } from 'vitest';
import { refusalOf } from '../../support/table.js';
import { kestrelWith } from '../support.js';

// Every figure here is from the source's own examples.

const BY_STANDARD_SPEED = '/table rule aces.safe-speed standard';
const statusOf = async (table) => (await table.run('/transwarp status')).plain;

test.each([
  ['speed=28', 28, 'Standard movement: 28 points, for 28 energy.'],
  ['speed=28', 40, '1st gear: upkeep 15 + 12 to change from 28 = 27 points, for 27 energy.'],
  ['speed=40', 40, '1st gear: upkeep 15 points, for 15 energy.'],
  ['speed=16', 30, 'Standard movement: 30 points'],
  ['speed=30', 45, 'upkeep 15 + 15 to change from 30 = 30 points'],
  ['speed=16', 31, 'upkeep 15 + 15 to change from 16 = 30 points'],
  ['speed=31', 46, 'upkeep 15 + 15 to change from 31 = 30 points'],
  ['speed=41', 61, '2nd gear: upkeep 10 + 20 to change from 41 = 30 points'],
  ['speed=40', 55, '1st gear: upkeep 15 + 15 to change from 40 = 30 points'],
  ['speed=36', 24, '1st gear: upkeep 15 + 12 to change from 36 = 27 points'],
  ['speed=36', 21, '1st gear: upkeep 15 + 15 to change from 36 = 30 points'],
  ['speed=36', 30, '1st gear: upkeep 15 + 6 to change from 36 = 21 points'],
  ['speed=60 warp=12+12 move-cost=2/3', 91, '3rd gear: upkeep 5 + 31 to change from 60 = 36 points, for 24 energy.'],
])('with %s, speed %i costs "%s"', async (stats, speed, cost) => {
  expect((await (await kestrelWith(stats)).run(`/speed ${speed}`)).plain).toContain(cost);
});

test('from 40, speed 60 cannot use the upkeep of 2nd gear, and 55 is the top', async () => {
  const { plain } = await refusalOf(await kestrelWith('speed=40'), '/speed 60');
  expect(plain).toContain('takes 35 points (15 of upkeep, and 20 to change speed), and Kestrel generates 30.');
  expect(plain).toContain('The nearest it can make is 55.');
});

test.each([
  {
    stats: 'warp=10/15+10/15',
    speeds: [10, 20, 30, 40, 53, 70, 87, 104, 121],
    upkeep: [0, 0, 10, 10, 7, 3, 3, 3, 3],
    gears: ['Standard', 'Standard', '1st', '1st', '2nd', '3rd', '3rd', '3rd', '3rd'],
    safe: 120,
    hexes: 414,
  },
  {
    stats: 'warp=5/15 move-cost=0.5',
    speeds: [10, 15, 20, 27, 35, 43, 51, 59, 67],
    upkeep: [0, 5, 5, 3, 2, 2, 2, 2, 2],
    gears: ['Standard', '1st', '1st', '2nd', '3rd', '3rd', '3rd', '3rd', '3rd'],
    safe: 60,
    hexes: 260,
  },
])('a ship with $stats escapes by $speeds', async ({ stats, speeds, upkeep, gears, safe, hexes }) => {
  const table = await kestrelWith(stats, BY_STANDARD_SPEED);
  let covered = 0;
  for (const [turn, speed] of speeds.entries()) {
    const { plain } = await table.run(`/speed ${speed}`);
    expect(plain).toContain(upkeep[turn] ? `${gears[turn]} gear: upkeep ${upkeep[turn]} +` : 'Standard movement');
    expect(plain.includes(`Unsafe: above its safe speed of ${safe}.`)).toBe(turn === 8);
    if (turn === 8) break;
    const moves = (await table.press(await table.run('/turn next step:impulse'), 'Skip to next event')).plain;
    const first = Math.floor(speed / 32);
    covered += [...moves.matchAll(/(\d+) hex/g)].reduce((sum, [, count]) => sum + Number(count), first);
    await table.run('/turn next');
  }
  expect(covered).toBe(hexes);
});

test.each([
  ['warp=10+10 speed=104', 121],
  ['warp=5 move-cost=1/2 speed=59', 67],
])('with X technology and %s, speed %i is safe, in 4th gear', async (stats, speed) => {
  const { plain } = await (await kestrelWith(`${stats} x-tech=yes`, BY_STANDARD_SPEED)).run(`/speed ${speed}`);
  expect(plain).toContain('4th gear');
  expect(plain).not.toContain('Unsafe');
});

test.each([
  ['warp=15+15', 30, 60, 90, 180],
  ['warp=12 move-cost=1/2', 24, 48, 72, 144],
  ['warp=4/12 move-cost=1/2', 8, 16, 24, 48],
])('%s has gears that end at %i, %i, %i and %i', async (stats, standard, first, second, safe) => {
  expect(await statusOf(await kestrelWith(stats, BY_STANDARD_SPEED))).toMatch(
    new RegExp(`up to ${standard}\n1st gear: ${standard + 1} to ${first},.*to ${second},.*Safe speed ${safe} `, 's'),
  );
});

test.each([
  ['warp=15+15', 180],
  ['warp=15 move-cost=1/2', 90],
  ['warp=10+10', 120],
])('by boxes, %s has a safe speed of %i', async (stats, safe) => {
  expect(await statusOf(await kestrelWith(stats))).toMatch(new RegExp(`up to (30|20)\n.*Safe speed ${safe} `, 's'));
});

test('speed 61 with 12 boxes cut to 4 becomes 20, still in 2nd gear, with upkeep rounded to 3 points', async () => {
  const table = await kestrelWith('warp=12 move-cost=1/2 speed=61', '/ship set Kestrel stats:warp=4/12');
  await table.run(BY_STANDARD_SPEED, '/turn next');
  expect(await statusOf(table)).toContain('Kestrel is at speed 20\n2nd gear: upkeep 3 points, for 1½ energy.');
});

test('speed 110 is 3TW+14, and speed 125 is warp 5', async () => {
  expect(await statusOf(await kestrelWith('speed=110'))).toContain('speed 110 (3TW+14)');
  expect(await statusOf(await kestrelWith('speed=125'))).toContain('warp factor 5.00');
});

test('36, 30, 30 is under interference for two turns, and clear on impulse 1 of the third', async () => {
  const table = await kestrelWith('speed=36');
  expect(await statusOf(table)).toContain('Interference');
  await table.run('/turn next', '/speed 30');
  expect(await statusOf(table)).toContain('it lifts on impulse 1 of turn 3');
  await table.run('/turn next');
  expect((await table.run('/speed 30')).plain).toContain('Standard movement: 30 points');
  expect(await statusOf(table)).not.toContain('Interference');
});

test('a ship last at speed 36 on impulse 20 is clear on impulse 5 of its next standard turn', async () => {
  const table = await kestrelWith('speed=36', '/speed 36 plot:40 for 1-20 then 28', '/turn next');
  await table.run('/speed 30 plot:36 for 1-20 then 20', '/turn next', '/speed 20');
  await table.run(...Array(4).fill('/turn next step:impulse'));
  expect(await statusOf(table)).toContain('It lifts on impulse 5 of turn 3.');
  expect((await table.run('/turn next')).plain).toMatch(/impulse 5\n.*Kestrel is clear of transwarp interference/s);
  expect(await statusOf(table)).not.toContain('Interference');
});

test('36 moves may be plotted as 24 and then 48, and a standard turn may not pass 31', async () => {
  const table = await kestrelWith('speed=30');
  expect((await table.run('/speed 36 plot:imp 01-16: speed 24, imp 17-32: speed 48')).plain).toContain(
    'holds all turn',
  );
  expect((await refusalOf(table, '/speed 30 plot:28 for 1-16 then 32')).plain).toContain('faster than 31');
  expect((await table.run('/speed 30 impulse:true')).plain).toMatch(/Standard movement.*it moves 31\.$/s);
});
