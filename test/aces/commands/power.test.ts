import { expect, test } from 'vitest';
import { acesArming, acesDischarged, energySplitOf, payForHet, reinforced } from '../../../src/rules/aces/power.js';
import { balanceOf } from '../../../src/rules/aces/power-split.js';
import { withShips } from '../../../src/rules/core/game.js';
import { withStats } from '../../../src/rules/core/ship.js';
import { advanceClock } from '../../../src/rules/core/turn.js';
import { forced } from '../../support/dice.js';
import { refusalOf, tableWith } from '../../support/table.js';

const cruiserAt = (speed) => tableWith('/ship add Kestrel', `/speed speed:${speed} start:true`);
const after = (game, ship) => advanceClock(withShips(game, ship), 'turn', forced()).game;
const armed = (game) => acesArming(game, game.ships[0]).filter((energy) => energy !== undefined);

test('an empty cruiser at speed 20 arms seven beams, starts two torpedoes and has 1 spare', async () => {
  const start = await (await cruiserAt(20)).game();
  const second = after(start, acesDischarged(start, start.ships[0], [...Array(10).keys()]));
  const split = energySplitOf(second, second.ships[0]);
  expect(split).toMatchObject({ output: 36, movement: 20, upkeep: 4, weapons: 11 });
  expect([balanceOf(split), armed(second).length]).toEqual([1, 7]);
  expect(armed(after(second, second.ships[0]))).toEqual([1, 1, 1, 1, 1, 1, 1, 4, 4]);
});

test('nothing is stored for a ship that can pay, and a missed hold empties a weapon', async () => {
  const [slow, fast] = [await cruiserAt(20), await cruiserAt(30)];
  for (const table of [slow, fast]) await table.run('/turn next step:impulse');
  expect((await slow.ship('Kestrel')).energy).toBeUndefined();
  expect(armed(await fast.game())).toHaveLength(9);
});

test('a HET takes the spare energy, and what that lacks from the next turn', async () => {
  const start = await (await cruiserAt(27)).game();
  const next = after(start, payForHet(start, start.ships[0]));
  expect(energySplitOf(next, next.ships[0])).toMatchObject({ owed: 3, weapons: 2 });
});

test('reinforcement stops damage 1 for 1, and lost boxes do not change the turn', async () => {
  const table = await cruiserAt(20);
  await table.run('/power shields:0+8+0+0+0+0');
  const game = await table.game();
  const first = reinforced(game, game.ships[0], 2, 5);
  const crippled = withStats(first.ship, { warp: first.ship.stats.warp.map(({ full }) => ({ left: 1, full })) });
  expect([first.absorbed, reinforced(game, crippled, 2, 5).absorbed]).toEqual([5, 3]);
});

test('too much is refused with what fits, and the journal tells nothing', async () => {
  const table = await cruiserAt(20);
  const refused = await refusalOf(table, '/power shields:0,12,0,0,0,0');
  expect((await table.press(refused, 'Shields 0+9+0+0+0+0')).plain).toContain('9 on shield 2');
  expect((await table.journal()).map(({ line }) => line)).toContain('Gave Kestrel a private order.');
  await refusalOf(table.as('bob'), '/power ship:Kestrel');
});

test('after an impulse a change is for next turn', async () => {
  const table = await cruiserAt(20);
  const answer = await table.run('/turn next step:impulse', '/power arm:Beams');
  expect(answer).toMatchObject({ audience: 'private', plain: expect.stringContaining('for next turn') });
  expect(armed(await table.game())).toHaveLength(10);
  await table.run('/turn next step:turn');
  expect(armed(await table.game())).toHaveLength(7);
});

test('a card lists weapons by arc, with those that are knocked out', async () => {
  const table = await tableWith('/ship add Kestrel stats:phaser=6/7');
  const { described } = await table.run('/ship show ship:Kestrel');
  expect(described).toContain('Beam 3 FA (1 knocked out), 2 LS, 2 RS · torpedo 3 FA');
});
