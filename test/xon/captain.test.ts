import { expect, test } from 'vitest';
import { playOut } from '../../bench/scenarios/play-out.js';
import { makeMoves, playOn, viewsOf } from '../../src/rules/core/captains.js';
import { computerFor } from '../../src/rules/core/computer.js';
import { withShips } from '../../src/rules/core/game.js';
import { addShips } from '../../src/rules/core/roster.js';
import { withStats } from '../../src/rules/core/ship.js';
import { parsePairs } from '../../src/rules/core/stats.js';
import { STARSHIP_CLASSES } from '../../src/rules/starships/starship.js';
import { fireWithin } from '../../src/rules/weapons/fire-moves.js';
import { withPowerOrders } from '../../src/rules/xon/allocation.js';
import { stillToMove } from '../../src/rules/xon/move-order.js';
import { boardMove, pathMove, powerMove, tractorMove } from '../../src/rules/xon/moves.js';
import { BATTLE } from '../../src/rules/xon/scenarios.js';
import { XON_TACTICS } from '../../src/rules/xon/tactics.js';
import { XON_PANEL } from '../../src/wording/xon/panel.js';
import { seeded } from '../support/dice.js';
import { battleAt, NO_SHIELDS } from './battle-support.js';

const viewOf = (game, user = 'ann') => viewsOf(XON_TACTICS, game, user)[0];
const adviceIn = (game) => XON_TACTICS.advise(viewOf(game));
const typesIn = (game) => adviceIn(game).moves.map(({ type }) => type);
const make = (game, user, ...moves) => makeMoves(XON_TACTICS, game, viewOf(game, user), moves, seeded(1)).game;

function playedOut(game, dice) {
  const task = playOn(XON_TACTICS, game, dice);
  let step = task.next();
  while (!step.done) step = task.next();
  return step.value;
}

test('it saves its volley at long range, and fires from close in', () => {
  const start = battleAt(9);
  const far = withShips(start, { ...start.ships[0], position: { hex: { column: 8, row: 16 }, facing: 'A' } });
  expect(typesIn(far)).toEqual(['path']);
  expect(typesIn(battleAt(4))).toEqual(['path', 'fire']);
});

test('it boards through a downed shield, unless the defenders are far stronger', () => {
  const game = battleAt(3, NO_SHIELDS, NO_SHIELDS);
  expect(XON_PANEL.explain(viewOf(game), adviceIn(game)).label).toBe('Board Corsair (50%)');
  expect(typesIn(battleAt(3, NO_SHIELDS, { ...NO_SHIELDS, security: { left: 80, full: 80 } }))).not.toContain('board');
});

test('it turns its own open side to the enemy in order to board a weak crew', () => {
  const game = make(
    battleAt(3, {}, { ...NO_SHIELDS, security: { left: 45, full: 45 } }),
    'ann',
    powerMove({ move: 9, shields: [0, 9, 9, 9, 9, 9] }),
  );
  expect(typesIn(game)).toEqual(['path', 'board']);
  expect(make(game, 'ann', ...adviceIn(game).moves).boardings).toHaveLength(1);
});

test('it recalls boarders only once they have no hope', () => {
  const start = battleAt(3, NO_SHIELDS, NO_SHIELDS);
  const game = make(start, 'ann', boardMove(start.ships[1]));
  expect(typesIn(game)).not.toContain('boarding');
  const beaten = withShips(game, withStats(game.ships[0], { security: { left: 43, full: 63 } }));
  expect(adviceIn(beaten).moves).toMatchObject([{ choice: 'beam-out' }]);
});

test('it lets go of a tow that leaves its weapons no power, and breaks out of one', () => {
  const start = make(battleAt(1), 'ann', powerMove({ move: 9, shields: [12, 12, 12, 0, 0, 0] }));
  const game = make(start, 'ann', tractorMove(start.ships[1], 'tow'));
  expect(adviceIn(game).moves).toMatchObject([{ step: 'release' }]);
  expect(XON_TACTICS.advise(viewOf(game, 'bob')).moves).toMatchObject([{ step: 'escape' }]);
});

test('it does not fly off the map, even from a corner and facing out', () => {
  const start = battleAt(6);
  const game = withShips(start, { ...start.ships[0], position: { hex: { column: 1, row: 1 }, facing: 'F' } });
  expect(make(game, 'ann', ...adviceIn(game).moves).ships[0].position.left).toBeUndefined();
});

test('a ship that moved first waits for the other only if it could then fire or board', () => {
  const waitsFor = (game) =>
    XON_TACTICS.waitsFor(viewOf(make(game, 'ann', powerMove({ move: 6 }), pathMove(['1'])))).map(({ name }) => name);
  const unarmed = { ...NO_SHIELDS, phaser: { left: 0, full: 3 }, torp: { left: 0, full: 2 } };
  expect(waitsFor(battleAt(6))).toEqual(['Corsair']);
  expect(waitsFor(battleAt(6, unarmed))).toEqual([]);
  expect(waitsFor(battleAt(6, unarmed, NO_SHIELDS))).toEqual(['Corsair']);
});

test.each([1, 2, 3])("in battle %i, the other player's secret orders change nothing in its choice", (seed) => {
  const dice = seeded(seed);
  const said = (game) => {
    const advice = adviceIn(game);
    return advice && [advice.moves, XON_PANEL.explain(viewOf(game), advice)];
  };
  const order = (game) => stillToMove(game).map(({ id }) => id);
  for (let trial = 0; trial < 8; trial++) {
    const start = battleAt(dice.roll(9));
    const shields = Array.from({ length: 6 }, () => dice.roll(6) - 1);
    const orders = { move: 11 + dice.roll(4), shields, arm: dice.roll(2) === 1 ? [] : undefined };
    const repowered = withShips(start, withPowerOrders(start, start.ships[1], orders));
    const game = make(repowered, 'bob', fireWithin(start.ships[0], dice.roll(9)));
    // The order of moving is announced, so is no secret.
    expect(order(game)).toEqual(order(start));
    expect(said(start)).toBeDefined();
    expect(said(game)).toEqual(said(start));
  }
});

test('battles between captains end, some of them in a capture and some in a wreck', () => {
  const fates = new Set();
  for (let seed = 1; seed <= 20 && fates.size < 2; seed++) {
    for (const { prize, stats } of playOut(XON_PANEL, BATTLE, seed, seed % 2).game.ships)
      if (prize || stats.destroyed) fates.add(prize ? 'capture' : 'wreck');
  }
  expect([...fates].sort()).toEqual(['capture', 'wreck']);
}, 30_000);

test.each(STARSHIP_CLASSES.map(({ name }) => name))('two of the %s class close from afar', (shipClass) => {
  const dice = seeded(2);
  const start = battleAt(8);
  let game = { ...start, ships: [], scenario: { ...start.scenario, turnLimit: 4 } };
  for (const [index, side] of BATTLE.sides.entries()) {
    const order = { name: side, class: shipClass, pairs: [], side, owner: computerFor(side) };
    const { game: joined, added } = addShips(game, order, dice, () => `${200_000_000_000 + index}`);
    const position = { hex: { column: 8, row: index ? 1 : 16 }, facing: index ? 'D' : 'A' };
    game = withShips(joined, { ...added[0].ship, position });
  }
  const volleys = playedOut(game, dice).events.filter(({ type }) => type === 'xon-volley');
  expect(Math.min(...volleys.map(({ aim }) => aim.range))).toBeLessThanOrEqual(9);
});

test('it captains every class, and ships with no weapons or no power, until a battle is decided', () => {
  const dice = seeded(4);
  const start = battleAt(8);
  const orders = [
    ...STARSHIP_CLASSES.map(({ name }) => [name, '']),
    ['cruiser', 'phaser=0 torp=0'],
    ['cruiser', 'power=0/44'],
  ];
  let game = withShips(start, ...start.ships.map((ship) => ({ ...ship, owner: computerFor(ship.side) })));
  game = { ...game, scenario: { ...game.scenario, turnLimit: 1 } };
  for (const [index, [shipClass, stats]] of orders.entries()) {
    const side = BATTLE.sides[index % 2];
    const order = {
      name: `Ship ${index}`,
      class: shipClass,
      pairs: stats ? parsePairs(stats) : [],
      side,
      owner: computerFor(side),
    };
    const { game: joined, added } = addShips(game, order, dice, () => `${200_000_000_000 + index}`);
    const position = { hex: { column: 1 + index, row: index % 2 ? 4 : 12 }, facing: index % 2 ? 'D' : 'A' };
    game = withShips(joined, { ...added[0].ship, position });
  }
  const { game: end, events } = playedOut(game, dice);
  expect(end.scenario.verdict).toBeDefined();
  expect(end.ships.filter(({ position }) => position?.left)).toEqual([]);
  expect(events.filter(({ type }) => type === 'xon-volley').length).toBeGreaterThan(3);
}, 30_000);

test('a scenario does not wait for a ship that can neither move nor strike, but for the last phase', () => {
  const drifting = battleAt(9, { power: { left: 0, full: 54 }, 'impulse-power': { left: 0, full: 4 } });
  expect(XON_TACTICS.hasNoChoice(viewOf(drifting))).toBe(true);
  expect(XON_TACTICS.hasNoChoice(viewOf({ ...drifting, clock: { now: 64, step: 'phase' } }))).toBe(false);
  expect(XON_TACTICS.hasNoChoice(viewOf(battleAt(9)))).toBe(false);
});
