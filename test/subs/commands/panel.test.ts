import { expect, test } from 'vitest';
import { openHost, seatAt } from '../../support/table.js';

async function duel() {
  const ann = seatAt(openHost(), { user: 'ann' });
  return { ann, panel: await ann.run('/play scenario:subs') };
}

test('a move made in the planner brings the panel back, with the next sub', async () => {
  const { ann, panel } = await duel();
  const after = await ann.press(await ann.press(panel, 'Plan another move'), 'Move');
  expect((await ann.ship('Orca')).moved).toBe(true);
  expect(after.plain).toContain('Orca moves at thrust 10');
  expect(after.labels[0]).toMatch(/^Narwhal: /);
  expect(after.labels).toContain('Plan another move');
});

test('a plan is the only secret that a sub has, and leaves nothing in the game for a computer to see', async () => {
  const { ann, panel } = await duel();
  const before = await ann.game();
  await ann.press(await ann.press(panel, 'Plan another move'), 'Drag 45° to port first');
  expect(await ann.game()).toEqual(before);
});

test("a typed move offers no button for the computer's subs", async () => {
  const { ann } = await duel();
  await ann.run('/sub move thrust:4 ship:Orca');
  expect((await ann.run('/sub move thrust:4 ship:Narwhal')).labels.join()).not.toMatch(/Move M/);
});
