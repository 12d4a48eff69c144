import { expect, test } from 'vitest';
import { withStats } from '../../src/rules/core/ship.js';
import { settleChange } from '../../src/rules/core/turn.js';
import { MAP_EVENT_LINES } from '../../src/wording/map/events.js';
import { seeded } from '../support/dice.js';
import { tableWith } from '../support/table.js';

const SIDES = ['/ship add name:Kestrel side:Blue', '/ship add name:Raptor side:Red count:2'];

function destroy(name) {
  return `/ship set ship:"${name}" stats:destroyed=yes`;
}

test('the last side in play wins, once, and again after an undo', async () => {
  const gm = await tableWith(...SIDES, '/map start');
  expect((await gm.run(destroy('Raptor 1'))).plain).not.toContain('wins');
  expect((await gm.run(destroy('Raptor 2'))).text).toContain('**Blue wins**');
  await gm.run('/undo');
  expect((await gm.game()).map.battle).toBe('fought');
  expect((await gm.run(destroy('Raptor 2'))).text).toContain('**Blue wins**');
  expect((await gm.run('/map place ship:Kestrel at:1010')).plain).not.toContain('wins');
  expect((await gm.game()).map.battle).toBe('over');
});

test('with no side left it is a draw', async () => {
  const game = await (await tableWith(...SIDES, '/map start')).game();
  const ships = game.ships.map((ship) => withStats(ship, { destroyed: true }));
  const { events } = settleChange(game, { ...game, ships }, seeded(1));
  expect(events.map((event) => MAP_EVENT_LINES[event.type](event))).toEqual(['**Draw**: no ship is left in play.']);
});

test('one side alone wins nothing, and nor does one that is left while setting up', async () => {
  const gm = await tableWith(...SIDES, '/map start', '/ship remove ship:Kestrel');
  expect((await gm.game()).map.battle).toBeUndefined();
  expect((await gm.run(destroy('Raptor 1'), destroy('Raptor 2'))).plain).not.toMatch(/wins|Draw/);
});

test('removing the last enemy once ships have moved ends the battle, and undo resumes it', async () => {
  const gm = await tableWith(...SIDES, '/map start', '/ship set ship:Kestrel stats:speed=4', '/turn next step:turn');
  const before = await gm.game();
  expect((await gm.run('/ship remove ship:Kestrel')).text).toContain('**Red wins**');
  await gm.run('/undo');
  expect(await gm.game()).toEqual(before);
});

test('a chase is left to its own verdict', async () => {
  const gm = await tableWith('/table game name:xon', ...SIDES, '/map start', '/xon chase warp:6');
  expect((await gm.run(destroy('Kestrel'))).plain).not.toContain('wins');
  expect((await gm.run('/xon chase action:end')).plain).not.toContain('wins');
});
