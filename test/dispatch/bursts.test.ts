import { setImmediate as nextTick } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { distributionOf } from '../../src/rules/dice/odds/distribution.js';
import { tableWith } from '../support/table.js';

vi.mock('../../src/rules/dice/odds/distribution.js', { spy: true });

/** For each turn of the event loop while `burst` runs, how much `count` went up. */
async function perTurn(burst, count) {
  let running = true;
  const rises = [];
  let before = count();
  const answers = Promise.all(burst()).finally(() => {
    running = false;
  });
  while (running) {
    await nextTick();
    rises.push(count() - before);
    before = count();
  }
  await answers;
  return rises.filter(Boolean);
}

test('the odds of six tables are worked out on six turns of the event loop', async () => {
  const gm = await tableWith();
  const burst = () => [...'abcdef'].map((table) => gm.at(table).run('/odds expression:3d6'));
  expect(await perTurn(burst, () => distributionOf.mock.calls.length)).toEqual([1, 1, 1, 1, 1, 1]);
});

test('a burst at one table lets the event loop go round between its actions', async () => {
  const gm = await tableWith('/ship add Kestrel');
  let answered = 0;
  const burst = () => [...'abcdef'].map(() => gm.run('/turn show').then(() => answered++));
  expect(await perTurn(burst, () => answered)).toEqual([1, 1, 1, 1, 1, 1]);
});
