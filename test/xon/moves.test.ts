import { describe, expect, test } from 'vitest';
import { withShips } from '../../src/rules/core/game.js';
import { groupBy } from '../../src/rules/core/group-by.js';
import { viewFor } from '../../src/rules/core/secrets.js';
import { advanceClock, settleChange } from '../../src/rules/core/turn.js';
import { fireWithin } from '../../src/rules/weapons/fire-moves.js';
import { applyXonMove } from '../../src/rules/xon/apply-move.js';
import { legalXonMoves, xonShips, xonWaitsFor } from '../../src/rules/xon/legal-moves.js';
import { performManeuver } from '../../src/rules/xon/maneuvers.js';
import { stillToMove } from '../../src/rules/xon/move-order.js';
import { boardingMove, powerMove, STAY } from '../../src/rules/xon/moves.js';
import { XON_TACTICS } from '../../src/rules/xon/tactics.js';
import { xonLook } from '../../src/wording/xon/looks.js';
import { XON_MOVE_LINES } from '../../src/wording/xon/move-events.js';
import { xonEnemyStatus, xonStatus } from '../../src/wording/xon/status.js';
import { forced, seeded } from '../support/dice.js';
import { battleAt, NO_SHIELDS } from './battle-support.js';

function panelOf(whole, seat = 0, user = whole.ships[seat].owner) {
  const game = viewFor(whole, user);
  const view = { game, ship: game.ships[seat], user };
  const moves = legalXonMoves(view);
  return {
    moves,
    looks: moves.map((move) => xonLook(view, move)),
    status: xonStatus(view),
    enemy: xonEnemyStatus(view, game.ships[1 - seat]),
    waitsFor: xonWaitsFor(view).map(({ name }) => name),
  };
}

function make(game, seat, move, dice = forced(), user = game.ships[seat].owner) {
  const played = applyXonMove(game, game.ships[seat], move, dice, user);
  return { ...played, game: settleChange(game, played.game, dice).game };
}

/** Makes the move whose label begins so. */
function pick(game, seat, label, dice, user) {
  const { moves, looks } = panelOf(game, seat, user);
  expect(looks.map((look) => look.label.slice(0, label.length))).toContain(label);
  return make(game, seat, moves[looks.findIndex((look) => look.label.startsWith(label))], dice, user).game;
}

const lookOf = (game, label) => panelOf(game).looks.find((look) => look.label.startsWith(label));
const typesOf = (...panel) => [...new Set(panelOf(...panel).moves.map(({ type }) => type))];
const nextPhase = (game, dice = forced()) => advanceClock(game, 'phase', dice).game;

describe('steering', () => {
  test('a path says where it ends and what it faces there', () => {
    const game = pick(battleAt(6), 0, 'Ahead 1: 0809');
    expect(game.ships[0].position).toMatchObject({ hex: { column: 8, row: 9 }, facing: 'A' });
    expect(lookOf(battleAt(6), 'Ahead 1:').description).toMatch(/^Range 5 to Corsair · can fire/);
    expect(lookOf(battleAt(6), 'Left 120°:').description).toBe('Range 6 to Corsair · can fire 1 emitter');
  });

  test('the second to move waits, and is offered no path until the first has moved', () => {
    const start = battleAt(6);
    expect([panelOf(start, 0).waitsFor, panelOf(start, 1).waitsFor]).toEqual([[], ['Meridian']]);
    expect(panelOf(start, 1).moves.filter(({ steps }) => steps?.length > 0)).toEqual([]);
    const { game } = make(start, 0, STAY);
    expect([panelOf(game, 0).waitsFor, panelOf(game, 1).waitsFor]).toEqual([['Corsair'], []]);
    expect(pick(game, 1, 'Ahead 1:').ships[1].position.hex).toEqual({ column: 8, row: 5 });
  });

  test('a path over the edge says that it leaves the battle', () => {
    const game = battleAt(6);
    const atEdge = withShips(game, { ...game.ships[0], position: { hex: { column: 3, row: 1 }, facing: 'A' } });
    expect(lookOf(atEdge, 'Ahead 1')).toMatchObject({
      label: 'Ahead 1: off the map',
      description: expect.stringContaining('leaves'),
    });
  });
});

test('a power order is private, and waits for the next turn once a ship has moved', () => {
  const { game, events } = make(battleAt(6), 0, powerMove({ shields: [0, 9, 0, 0, 0, 0] }));
  expect(events).toEqual([]);
  expect(panelOf(game).status).toContain('Shields 0+9+0+0+0+0');
  const later = pick(pick(battleAt(6), 0, 'Ahead 1:'), 0, 'Drop shield 2');
  expect(lookOf(later, 'Power').menu).toBe('Power, from next turn');
  expect(panelOf(later).status).toMatch(/Shields \d+\+[1-9]/);
});

test('after evading, a volley is one weapon and there is no second', () => {
  const start = battleAt(2);
  const { after } = performManeuver(start, start.ships[0], 'evade', undefined, false);
  const game = pick(withShips(start, after), 0, 'Fire now', seeded(1));
  expect(game.ships[0].firedAt.filter((at) => at !== null)).toHaveLength(1);
  expect(typesOf(game)).not.toContain('fire');
});

test('a tow can be released by its holder, or fought by the ship that is held', () => {
  const game = pick(battleAt(1), 0, 'Tractor: tow Corsair', forced(1));
  expect(panelOf(game, 1).status).toContain('Meridian');
  expect(pick(game, 0, 'Release Corsair').beams).toEqual([]);
  expect(pick(game, 1, 'Break free of Meridian', seeded(1)).beams).not.toEqual(game.beams);
});

describe('boarding', () => {
  test('it is offered only with both facing shields down, as everyone can know', () => {
    expect(typesOf(battleAt(3, NO_SHIELDS, NO_SHIELDS))).toContain('board');
    expect(typesOf(battleAt(7, NO_SHIELDS, NO_SHIELDS))).not.toContain('board');
    expect(typesOf(battleAt(3, {}, NO_SHIELDS))).not.toContain('board');
    const dropped = make(battleAt(3, NO_SHIELDS), 1, powerMove({ shields: [0, 0, 0, 0, 0, 0] })).game;
    expect(typesOf(dropped)).not.toContain('board');
  });

  test('boarders who hold a ship steer it and fire, but neither see nor set its power', () => {
    const game = held();
    expect(typesOf(game, 1, 'ann')).toContain('path');
    expect(typesOf(game, 1, 'ann')).not.toContain('power');
    expect(panelOf(game, 1, 'ann').status).not.toContain('Shields');
    expect(() => make(game, 1, powerMove({}), forced(), 'ann')).toThrow('stay with its crew');
    expect(() => make(game, 1, STAY)).toThrow('answers to its captors');
    expect(typesOf(game, 1).filter((type) => type !== 'boarding')).toEqual([]);
  });

  test('a scenario waits for a captured crew only while it has a choice', () => {
    const hasNoChoice = (game) =>
      XON_TACTICS.hasNoChoice({ game: viewFor(game, 'bob'), ship: game.ships[1], user: 'bob' });
    let game = held();
    while (!typesOf(game, 1).includes('boarding')) game = nextPhase(game, seeded(1));
    expect(hasNoChoice(game)).toBe(false);
    expect(hasNoChoice(make(game, 1, boardingMove(game.boardings[0], 'round'), seeded(1)).game)).toBe(true);
  });
});

/** Corsair, held by boarders from Meridian. */
function held() {
  const start = battleAt(3, NO_SHIELDS, { ...NO_SHIELDS, security: { left: 40, full: 48 } });
  const beamed = pick(start, 0, 'Board Corsair');
  let game = nextPhase(beamed);
  const dice = {
    roll: (
      (rolls) => () =>
        rolls++ % 2 ? 99 : 1
    )(0),
  };
  while (game.boardings[0].stage !== 'held') game = nextPhase(game, dice);
  return game;
}

test("another player's secret orders change nothing on the panel", () => {
  const start = make(battleAt(3), 1, powerMove({ move: 15 })).game;
  const secrets = [powerMove({ move: 18, shields: [0, 0, 0, 9, 0, 0], arm: [] }), fireWithin(start.ships[0], 1)];
  const game = secrets.reduce((sofar, move) => make(sofar, 1, move).game, start);
  expect(game).not.toEqual(start);
  expect(stillToMove(game).map(({ id }) => id)).toEqual(stillToMove(start).map(({ id }) => id));
  expect(panelOf(game)).toEqual(panelOf(start));
});

test.each([
  ['a distance', () => battleAt(8)],
  ['close range', () => battleAt(1)],
  ['open shields', () => battleAt(2, NO_SHIELDS, NO_SHIELDS)],
  ['a tow', () => pick(battleAt(1), 0, 'Tractor: tow Corsair', forced(1))],
  ['a capture', held],
])('in random play from %s, every move fits the panel, is accepted and is worded', (_, start) => {
  const dice = seeded(7);
  let game = start();
  for (let round = 0; round < 8 && !game.scenario.verdict && xonShips(game).length === 2; round++) {
    const seat = round % 2;
    const captured = game.boardings.some(({ stage, defender }) => stage === 'held' && defender === game.ships[seat].id);
    const user = game.ships[captured && round % 4 === 1 ? 1 - seat : seat].owner;
    const { moves, looks } = panelOf(game, seat, user);
    expect(new Set(moves.map(({ key }) => key)).size).toBe(moves.length);
    expect(moves.filter(({ key }) => !/^[^,]{1,30}$/.test(key))).toEqual([]);
    const menus = groupBy(looks, ({ menu }) => menu);
    expect([...menus.keys()].filter(Boolean).length).toBeLessThanOrEqual(4);
    for (const [menu, inIt] of menus) {
      expect(inIt.length).toBeLessThanOrEqual(menu ? 25 : 5);
      expect(inIt.filter(({ label, description = '' }) => label.length > 80 || description.length > 100)).toEqual([]);
    }
    const outcomes = moves.map((move) => make(game, seat, move, dice, user));
    for (const event of outcomes.flatMap(({ events }) => events).filter(({ type }) => type in XON_MOVE_LINES))
      expect(XON_MOVE_LINES[event.type](event)).not.toMatch(/undefined|NaN/);
    const goingOn = outcomes.filter((outcome) => !outcome.game.scenario.verdict);
    if (goingOn.length > 0) game = goingOn[dice.roll(goingOn.length) - 1].game;
    if (round % 4 === 3) game = nextPhase(game, dice);
  }
});
