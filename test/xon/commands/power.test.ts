import { expect, test } from 'vitest';
import { STARSHIP_CLASSES } from '../../../src/rules/starships/starship.js';
import { movementPoints, powerSplitOf, shieldPoints, xonArming } from '../../../src/rules/xon/allocation.js';
import { sensorsOut, takeHit } from '../../../src/rules/xon/damage.js';
import { forced } from '../../support/dice.js';
import { refusalOf, tableWith } from '../../support/table.js';

const xonTable = (kind, ...lines) => tableWith('/table game name:xon', `/ship add Kestrel class:${kind}`, ...lines);
const at = (game, now) => ({ ...game, clock: { now, step: 'phase' } });

test.each(STARSHIP_CLASSES)('a stock $name moves, shields and shoots, and every button fits', async ({ name }) => {
  const table = await xonTable(name);
  const game = await table.game();
  const [ship] = game.ships;
  expect(Math.min(movementPoints(game, ship), shieldPoints(game, ship, 2))).toBeGreaterThan(0);
  expect(xonArming(game, ship)).not.toContain(undefined);
  const shown = await table.run('/power');
  for (const label of shown.labels) expect((await table.press(shown, label)).refused, label).toBe(false);
});

test('too much is refused with a split that fits, and damage trims standing orders', async () => {
  const table = await xonTable('cruiser');
  const refused = await refusalOf(table, '/power arm:all, emitter=3 move:6 shields:4');
  expect(refused.plain).toContain('takes 60 power, and Kestrel has 44');
  expect((await table.press(refused, 'Nearest that fits')).refused).toBe(false);
  await table.run('/ship set ship:Kestrel stats:power=22/44', '/power');
  const game = await table.game();
  const { move, shields, weapons } = powerSplitOf(game, game.ships[0]).cost;
  expect(Math.min(move, shields, weapons)).toBeGreaterThan(0);
  expect(move + shields + weapons).toBeLessThanOrEqual(22);
});

test('a hit takes the shield, which refills, and then what the d10 finds', async () => {
  const game = await (await xonTable('cruiser', '/power shields:4 move:3')).game();
  const hit = (ship, ...faces) => takeHit(game, ship, 2, 11, forced(...faces)).after;
  const [ship] = game.ships;
  const engine = hit(ship, 4);
  expect([engine.stats.power.left, movementPoints(game, engine)]).toEqual([37, 3]);
  expect([0, 32].map((now) => shieldPoints(at(game, now), engine, 2))).toEqual([0, 4]);
  expect([hit(ship, 2).stats.phaser.left, hit(ship, 3).stats.torp.left]).toEqual([6, 2]);
  expect(hit(ship, 7).stats.superstructure.left).toBe(15);
  expect([0, 32, 64].map((now) => sensorsOut(at(game, now), hit(ship, 10)))).toEqual([false, true, false]);
  const generator = hit(ship, 1);
  expect([2, 6].map((side) => shieldPoints(at(game, 32), generator, side))).toEqual([0, 4]);
  expect(hit(generator, 1).stats.superstructure.left).toBe(17);
});
