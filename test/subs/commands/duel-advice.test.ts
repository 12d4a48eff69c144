import { expect, test } from 'vitest';
import { refusalOf, tableWith } from '../../support/table.js';

/** Two players with a sub each, in the order that the dice gave them. */
async function duel() {
  const gm = await tableWith('/ship add Spare class:sub', '/ship remove Spare');
  const [ann, bob] = [gm.as('ann'), gm.as('bob')];
  await ann.run('/ship add Orca class:sub stats:thrust=4');
  await bob.run('/ship add Pike class:sub stats:thrust=4');
  const report = await gm.run('/map start');
  const seats = [
    { seat: ann, name: 'Orca' },
    { seat: bob, name: 'Pike' },
  ];
  const [first, second] = report.labels.includes('Move Orca') ? seats : seats.reverse();
  return { gm, first, second, report };
}

test('a player who is ready too soon is warned, and can still move', async () => {
  const { first, second, report } = await duel();
  const ready = await second.seat.press(report, 'Ready');
  expect(ready.plain).toContain(
    `${second.name} has not moved. Unless you move it in time, it runs straight on at thrust 4`,
  );
  await first.seat.run('/sub move thrust:4');
  await second.seat.press(await second.seat.press(ready, `Move ${second.name}`), 'Move');
  expect((await second.seat.ship(second.name)).moved).toBe(true);
});

test('a player who has moved is not warned', async () => {
  const { first, report } = await duel();
  await first.seat.run('/sub move thrust:4');
  expect((await first.seat.press(report, 'Ready')).plain).toMatch(/^You are ready\nWaiting/);
});

test('a second move points to Ready on the map, and to /turn next once the map is gone', async () => {
  const { gm, first } = await duel();
  await first.seat.run('/sub move thrust:4');
  expect((await refusalOf(first.seat, '/sub move thrust:4')).plain).toContain('once everyone has pressed Ready');
  await gm.run('/map clear');
  expect((await refusalOf(first.seat, '/sub move thrust:4')).plain).toContain('/turn next');
});

test('a failed test on the map says that the move is still to be made', async () => {
  const { gm, first } = await duel();
  const failed = await gm.run(`/pilot ship:${first.name} rolled:2,2`);
  expect(failed.plain).toContain('Its move this turn must be straight on');
  expect(failed.labels).toEqual([`Move ${first.name}`]);
});
