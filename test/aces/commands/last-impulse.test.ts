import { expect, test } from 'vitest';
import { refusalOf } from '../../support/table.js';
import { kestrelWith, STALL, speedOf } from '../support.js';

const impulses = (count) => Array(count).fill('/turn next step:impulse');

test('the clock pauses after the moves of impulse 32, whose fire counts in this turn', async () => {
  const table = await kestrelWith('speed=60');
  const last = await table.run(...impulses(32));
  expect(last.plain).toMatch(/^Turn 1, impulse 32\n1. Kestrel moves 2 hexes.*last impulse/s);
  expect(last.labels).toEqual(['End turn']);
  await refusalOf(table, '/speed 50');
  await table.run('/ship set Kestrel warp=10/15+10/15');
  const next = await table.press(last, 'End turn');
  expect(next.plain).toMatch(/^Turn 2\nKestrel slows from 60 to 40.*\nGive new speeds with/);
  expect(await speedOf(table)).toBe(40);
  await refusalOf(table, () => table.press(last, 'End turn'));
  expect((await table.press(next, 'Next impulse')).plain).not.toContain('Give new speeds');
});

test.each(['/turn next', '/turn next step:turn'])(
  'an export of the pause opens, and %s ends the turn',
  async (line) => {
    const table = await kestrelWith('speed=20', ...impulses(32), `/breakdown Kestrel rolled:5,${STALL}`);
    await table.run('/turn remind in:1 text:Mine', '/turn remind in:1 text:Drones step:turn');
    const copy = table.at('copy');
    const imported = await copy.upload('table import', (await table.run('/table export')).files[0].data);
    expect(imported.plain).toContain('turn 1, impulse 32');
    expect((await copy.run(line)).plain).toMatch(/^Turn 2\nReminder from @gm: Drones\n/);
    expect((await copy.run(...impulses(1))).plain).toMatch(/^Turn 2, impulse 1\n.*Reminder from @gm: Mine/s);
  },
);

test('Ready ends the turn from the pause', async () => {
  const table = await kestrelWith('speed=20', '/ship assign Kestrel owner:red');
  const last = await table.run(...impulses(32));
  expect((await table.as('red').press(last, 'Ready')).plain).toMatch(/^Turn 2\n/);
});

test('a reminder for impulse 32 comes with its moves', async () => {
  const table = await kestrelWith('speed=20');
  expect((await table.run('/turn remind in:32 text:Mine step:impulse')).plain).toContain('turn 1, impulse 32');
  expect((await table.run(...impulses(32))).plain).toContain('Reminder from @gm: Mine');
});

test.each([
  [16, 16, 'Turn 1, impulse 32', 'may move again'],
  [24, 8, 'Turn 1, impulse 32', 'may fire and launch again'],
  // One step ends the turn, and is no impulse.
  [32, 9, 'Turn 2, impulse 8', 'may fire and launch again'],
  [32, 17, 'Turn 2, impulse 16', 'may move again'],
])('after a breakdown on impulse %i, %i steps reach %s, where it %s', async (impulse, steps, clock, may) => {
  const table = await kestrelWith('speed=20', ...impulses(impulse), `/breakdown Kestrel rolled:5,${STALL}`);
  expect((await table.run(...impulses(steps))).plain).toMatch(new RegExp(`^${clock}\n.*Kestrel ${may}`, 's'));
});
