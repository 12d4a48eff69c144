import { expect, test } from 'vitest';
import { openHost, seatAt } from '../../support/table.js';

test('the panel leads to the planner, and goes on to the next sub after a move made there', async () => {
  const ann = seatAt(openHost(), { user: 'ann' });
  const panel = await ann.run('/play scenario:subs');
  await ann.press(await ann.press(panel, 'Plan another move'), 'Move');
  expect((await ann.ship('Orca')).moved).toBe(true);
  expect((await ann.run('/play')).labels[0]).toMatch(/^Narwhal: /);
});
