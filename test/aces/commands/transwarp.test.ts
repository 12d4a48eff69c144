import { describe, expect, test } from 'vitest';
import { refusalOf } from '../../support/table.js';
import { kestrelWith, STALL, speedOf } from '../support.js';

const SHUT = '/transwarp engine action:shut-down engine:left';
const RESTART = '/transwarp engine action:restart engine:left';
const DROP = '/transwarp engine action:drop engine:left';
const DAMAGE = '/ship set Kestrel stats:warp=10/15+10/15';

describe('the speed carried into next turn', () => {
  test.each([
    ['scales for lost boxes', 'speed=100', [DAMAGE], 67],
    ['rounds a half up', 'speed=45', [SHUT], 23],
    ['scales for a dropped engine', 'speed=80', [DROP], 40],
    ['is not given back by a restart', 'speed=80', [SHUT, RESTART], 40],
    ['is not given back by a repair', 'speed=90', [DAMAGE, '/ship repair Kestrel'], 60],
    ['scales again after a repair', 'speed=90', [DAMAGE, '/ship repair Kestrel', DAMAGE], 40],
    ['is not raised by boxes lost in an earlier turn', 'speed=90 warp=10/15+10/15', ['/ship repair Kestrel'], 90],
    ['scales an order given before the damage', 'speed=80', ['/speed 90', DAMAGE], 60],
    ['scales an order given after it', 'speed=80', [DAMAGE, '/speed 90'], 60],
    ['scales an order that only the damage made transwarp', 'speed=32 move-cost=1/2', [SHUT, '/speed 32'], 16],
    ['ignores damage to an engine already shut down', 'speed=80', [SHUT, '/ship set Kestrel stats:warp=5/15+15'], 40],
    ['is only capped at standard speed', 'speed=30', [DAMAGE], 20],
    ['is capped in reverse too', 'speed=-30', [DAMAGE], -20],
    ['is left alone below the cap', 'speed=18', [DAMAGE], 18],
  ])('%s', async (_, stats, lines, speed) => {
    const table = await kestrelWith(stats, ...lines, '/turn next');
    expect(await speedOf(table)).toBe(speed);
    await table.run('/turn next');
    expect(await speedOf(table)).toBe(speed);
  });

  test('scales a speed that is transwarp for the damaged ship, though standard for the whole one', async () => {
    const table = await kestrelWith('warp=12+12 move-cost=2/3 speed=36', SHUT, '/speed 30', '/turn next');
    expect(await speedOf(table)).toBe(15);
  });
});

describe('engines', () => {
  test('an order after damage is paid for by the boxes left', async () => {
    const table = await kestrelWith('speed=80', DAMAGE);
    expect((await refusalOf(table, '/speed 98')).plain).toContain('The nearest it can make is 97.');
  });

  test("a restart does not change this turn's gear", async () => {
    const table = await kestrelWith('speed=50', SHUT, '/turn next', RESTART);
    expect((await table.run('/transwarp status')).plain).toContain('speed 25\n1st gear: upkeep 8 points');
  });

  test('a ship that loses every box at transwarp can still be given speed 0', async () => {
    const table = await kestrelWith('speed=80', '/ship set Kestrel stats:warp=0/15+0/15');
    expect((await table.run('/speed 0 impulse:true')).plain).toContain('it moves 1.');
  });

  test('a dropped engine cannot be restarted or repaired', async () => {
    const table = await kestrelWith('speed=0', DROP, '/ship damage Kestrel 1 rolled:3,4', '/ship repair Kestrel');
    expect((await refusalOf(table, RESTART)).plain).toContain('is dropped');
    expect((await table.run('/transwarp engine')).labels).toEqual(['Shut down right', 'Drop right']);
  });

  test("another player may look at a ship's engines, but not work them", async () => {
    const blue = (await kestrelWith('speed=0', '/ship assign Kestrel owner:red')).as('blue');
    const engines = await blue.run('/transwarp engine');
    await refusalOf(blue, () => blue.press(engines, 'Drop left'));
  });

  test('the card shows the gear, the impulse point and idle engines', async () => {
    const table = await kestrelWith('warp=9+9+9 speed=60', '/speed 60 impulse:true', SHUT);
    const { described } = await table.run('/transwarp engine action:drop engine:right', '/ship show Kestrel');
    expect(described).toMatch(/Transwarp 60 \+ 1,.*2nd gear/);
    expect(described).toContain('left engine shut down · right engine dropped');
  });
});

describe('an emergency stop', () => {
  test('works from any speed, holds for the turn, and leaves 4 impulses of interference', async () => {
    const table = await kestrelWith('speed=150', ...Array(3).fill('/turn next step:impulse'));
    expect((await table.run('/transwarp stop')).plain).toContain('lasts 4 more impulses');
    expect((await table.run('/transwarp status')).plain).toContain('It lifts on impulse 8 of turn 1.');
    expect((await refusalOf(table, '/speed 5')).plain).toContain('stopped for the rest of this turn');
    expect((await table.run('/turn next')).plain).toContain('No ship moves.');
    expect((await table.run('/turn next step:turn', '/speed 10')).plain).toContain('Standard movement');
  });

  test('leaves no interference at standard speed, and is refused at rest', async () => {
    const table = await kestrelWith('speed=20');
    expect((await table.run('/transwarp stop')).plain).not.toContain('interference');
    await refusalOf(table, '/transwarp stop');
  });
});

test('transwarp mode forbids a HET, and its breakdown leaves a scar that only an overhaul clears', async () => {
  const table = await kestrelWith('speed=40');
  await refusalOf(table, '/breakdown Kestrel cause:het');
  await table.run(`/breakdown Kestrel rolled:5,${STALL}`, '/ship repair Kestrel');
  expect((await table.run('/transwarp status')).plain).toContain('It lifts on impulse 17 of turn 1.');
  expect((await table.stats('Kestrel')).scarred).toBe('yes');
  await table.run('/transwarp overhaul');
  expect((await table.stats('Kestrel')).scarred).toBe('no');
  await refusalOf(table, '/transwarp overhaul');
});

describe('a plan', () => {
  const speedsIn = ({ plain }) => [...plain.matchAll(/^- Turn \d+: (\d+)/gm)].map(([, speed]) => Number(speed));

  test("beats the source's table, and comes with a chart and a button for its first order", async () => {
    const table = await kestrelWith('warp=10+10');
    const plan = await table.run('/transwarp plan 107');
    expect(speedsIn(plan)).toEqual([10, 20, 30, 43, 56, 73, 90, 107]);
    expect(plan.plain).toContain('150 energy and 429 hexes');
    expect(plan.files.map(({ name }) => name)).toEqual(['plan.png']);
    await table.press(plan, 'Order speed 10');
    expect(await speedOf(table)).toBe(10);
  });

  test('spends as few turns at risk as its energy allows, and gives their odds', async () => {
    const plan = await (await kestrelWith('speed=170')).run('/transwarp plan 200');
    expect(speedsIn(plan)).toEqual([180, 200]);
    expect(plan.plain.match(/⚠.*/g)).toEqual(['⚠ engine damage 55.56%']);
  });

  test.each([
    ['down', 'speed=100', [], 0],
    ['past a loss of boxes that has yet to scale its speed', 'speed=80', [SHUT], 50],
    ['from the next turn once this one is under way', 'speed=20', ['/turn next step:impulse'], 95],
  ])('can be flown %s', async (_, stats, lines, target) => {
    const table = await kestrelWith(stats, ...lines);
    const plan = await table.run(`/transwarp plan ${target}`);
    if (plan.labels.length === 0) await table.run('/turn next step:turn');
    for (const speed of speedsIn(plan)) await table.run(`/speed ${speed}`, '/turn next');
    expect(await speedOf(table)).toBe(target);
  });

  test('reaches one turn past the emergency speed, and no further', async () => {
    const table = await kestrelWith('speed=447');
    expect((await table.run('/transwarp plan 472')).plain).toContain('breakdown 33.33%');
    expect((await refusalOf(table, '/transwarp plan 473')).plain).toContain('above 447 is cut back');
  });
});
