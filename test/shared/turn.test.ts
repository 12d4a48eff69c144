import { describe, expect, test } from 'vitest';
import { refusalOf, tableWith } from '../support/table.js';

const heading = ({ plain }) => plain.split('\n')[0];
const next = (step, times = 1) => Array(times).fill(`/turn next ${step}`);

test.each([
  ['Turn 1', []],
  ['Turn 2', next('')],
  ['Turn 1, phase 2', next('phase')],
  ['Turn 1, phase 3', [...next('phase'), ...next('')]],
  ['Turn 2', next('phase', 3)],
  ['Turn 3', [...next('phase', 3), ...next('')]],
  ['Turn 1, impulse 31', next('impulse', 31)],
  ['Turn 1, impulse 32', next('impulse', 32)],
  ['Turn 2', next('impulse', 33)],
  ['Turn 2, phase 2', [...next('impulse', 5), ...next('turn'), ...next('phase')]],
])('the clock reaches %s (%#)', async (clock, lines) => {
  expect(heading(await (await tableWith(...lines)).run('/turn show'))).toBe(clock);
});

test.each([
  ['phase', 'impulse'],
  ['impulse', 'phase'],
])('a turn begun by %s cannot go on by %s', async (first, second) => {
  const table = await tableWith(...next(first));
  expect((await refusalOf(table, `/turn next ${second}`)).plain).toContain('step:turn');
});

test('what is pending is shown, and its end is reported', async () => {
  const table = await tableWith('/ship add Kestrel', '/breakdown Kestrel rolled:6');
  expect((await table.run('/turn show')).plain).toMatch(/Kestrel cannot move for 16/);
  expect((await table.run('/turn next')).plain).toMatch(/Kestrel may move, fire and launch again.$/);
});

test('two presses of Next move the clock once', async () => {
  const table = await tableWith();
  const shown = await table.run('/turn show');
  expect(shown.labels).toEqual(['Next turn']);
  expect(heading(await table.press(shown, 'Next turn'))).toBe('Turn 2');
  expect((await refusalOf(table, () => table.press(shown, 'Next turn'))).plain).toContain('clock has moved');
});

describe('Ready', () => {
  async function redIsReady() {
    const table = await tableWith('/ship add Kestrel owner:red count:2', '/ship add Orca class:sub owner:blue');
    const shown = await table.run('/turn show');
    const ready = (user) => table.as(user).press(shown, 'Ready');
    expect((await ready('red')).plain).toBe('You are ready\nWaiting for @blue.');
    return { table, ready };
  }

  test('moves the clock when every owner has pressed it, and starts afresh', async () => {
    const { table, ready } = await redIsReady();
    const moved = await ready('blue');
    expect(heading(moved)).toBe('Turn 2');
    await refusalOf(table, () => ready('red'));
    expect((await table.as('blue').press(moved, 'Ready')).plain).toContain('Waiting for @red');
  });

  test('counts neither a second press nor someone with no ship', async () => {
    const { table, ready } = await redIsReady();
    expect((await refusalOf(table, () => ready('red'))).plain).toContain('ready already');
    expect((await refusalOf(table, () => ready('gm'))).plain).toContain('Only the owners');
  });

  test.each(['damage Orca 3', 'remove Orca', 'assign Orca owner:red'])(
    'is not left waiting on nobody by /ship %s',
    async (line) => {
      const { table } = await redIsReady();
      const shown = await table.run(`/ship ${line}`, '/turn show');
      expect(shown.plain).toContain('press Ready again');
      expect(heading(await table.as('red').press(shown, 'Ready'))).toBe('Turn 2');
    },
  );
});
