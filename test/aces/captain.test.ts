import { describe, expect, test } from 'vitest';
import { playOut } from '../../bench/scenarios/play-out.js';
import { simple } from '../../bench/scenarios/simple-aces.js';
import { adviseAces } from '../../src/rules/aces/captain.js';
import { ARM_NONE, evade, reinforce, setCourse, setSpeed } from '../../src/rules/aces/moves.js';
import { ACES_CHASE, ACES_DUEL } from '../../src/rules/aces/scenarios.js';
import { ACES_TACTICS } from '../../src/rules/aces/tactics.js';
import { isDone, makeMoves, nextStep, playOn, viewsOf } from '../../src/rules/core/captains.js';
import { withShips } from '../../src/rules/core/game.js';
import { addShips } from '../../src/rules/core/roster.js';
import { isOver } from '../../src/rules/core/scenario.js';
import { NEW_GAME } from '../../src/rules/core/schema.js';
import { startScenario } from '../../src/rules/core/start-scenario.js';
import { parsePairs } from '../../src/rules/core/stats.js';
import { advanceClock, settleChange } from '../../src/rules/core/turn.js';
import { startMap } from '../../src/rules/map/set-up.js';
import { shipsInPlay } from '../../src/rules/map/sides.js';
import { fireWithin } from '../../src/rules/weapons/fire-moves.js';
import { ACES_PANEL } from '../../src/wording/aces/panel.js';
import { seeded } from '../support/dice.js';

function begin(scenario) {
  let ids = 100_000_000_000;
  return startScenario(scenario, ['ann', 'bob'], seeded(1), () => `${++ids}`).game;
}

const viewOf = (game, user) => viewsOf(ACES_TACTICS, game, user)[0];
const after = (game, user, moves) => makeMoves(ACES_TACTICS, game, viewOf(game, user), moves, seeded(1)).game;
const at = (column, row, facing = 'A') => ({ hex: { column, row }, facing });

/** Each ship is `[side, class, stats]`, and the sides start 12 hexes apart. */
function table(ships, size) {
  let ids = 100_000_000_000;
  let game = { ...NEW_GAME, ruleSet: 'aces' };
  for (const [index, [side, name, stats = '']] of ships.entries()) {
    const ship = { name: `Ship ${index}`, class: name, pairs: stats ? parsePairs(stats) : [], side, owner: side };
    game = addShips(game, ship, seeded(1), () => `${++ids}`).game;
  }
  game = startMap(game, size);
  const placed = game.ships.map((ship, index) => ({
    ...ship,
    position: ship.side === 'ann' ? at(10 + index, 21) : at(10 + index, 9, 'D'),
  }));
  return settleChange(game, withShips(game, ...placed), seeded(1)).game;
}

/** Both sides follow every piece of advice, none of which may be refused, impulse by impulse. */
function followed(start, impulses) {
  const dice = seeded(3);
  let game = start;
  for (let impulse = 0; impulse < impulses && !isOver(game); impulse++) {
    for (const user of impulse % 11 === 0 ? ['ann', 'bob'] : []) {
      for (let taps = 0; taps < 4 * start.ships.length; taps++) {
        const step = nextStep(ACES_TACTICS, viewsOf(ACES_TACTICS, game, user));
        if (!step || isOver(game)) break;
        expect(ACES_PANEL.explain(step.view, step.advice).why).toMatch(/^(?!.*(undefined|NaN))[A-Z].*\.$/);
        game = makeMoves(ACES_TACTICS, game, step.view, step.advice.moves, dice).game;
      }
      expect(isOver(game) || isDone(ACES_TACTICS, game, user)).toBe(true);
    }
    if (!isOver(game)) game = advanceClock(game, 'impulse', dice).game;
  }
  return game;
}

describe.each([ACES_DUEL, ACES_CHASE])('the $name', (scenario) => {
  test.each([1, 2])('ends by primary taps alone, with seed %i', (seed) => {
    const { taps, firstShot } = playOut(ACES_PANEL, scenario, seed, seed % 2);
    expect(taps).toBeLessThanOrEqual(40);
    expect(firstShot).toBeLessThanOrEqual(6);
  });

  test('is lost by a captain that flies straight in, on either side', () => {
    expect([0, 1].map((seat) => playOut(ACES_PANEL, scenario, 3, seat, simple).winner)).toEqual([1, 1]);
  });

  test('has the same advice whatever the enemy has secretly ordered', () => {
    const game = begin(scenario);
    const [, enemy] = game.ships;
    const sealed = (speed) => (scenario === ACES_CHASE ? [setSpeed(speed)] : []);
    const [one, other] = [
      [evade(enemy), reinforce(4), ARM_NONE, ...sealed(35)],
      [setCourse({ steps: ['L'] }), reinforce(1), fireWithin(enemy, 8), ...sealed(60)],
    ].map((moves) => after(game, 'ann', moves));
    expect(one.ships[0].course).not.toEqual(other.ships[0].course);
    const advice = adviseAces(viewOf(one, 'bob'));
    expect(advice.moves[0].type).toBe('speed');
    expect(adviseAces(viewOf(other, 'bob'))).toEqual(advice);
  });
});

test('a duellist that only runs, and fires astern, is hunted down', () => {
  const runner = ({ game, ship }) => {
    const enemy = game.ships.find(({ id }) => id !== ship.id);
    const speeds = ACES_TACTICS.legalMoves({ game, ship }).filter(({ type }) => type === 'speed');
    const speed = speeds.find(({ order }) => order.speed <= 20 && !order.impulse);
    return speed && !ship.order ? { moves: [speed, evade(enemy), fireWithin(enemy, 8), reinforce(4)] } : undefined;
  };
  expect([1, 2, 3].map((seed) => playOut(ACES_PANEL, ACES_DUEL, seed, 0, runner).winner)).toEqual([1, 1, 1]);
});

describe('a player’s course that leaves the map', () => {
  const steered = (game) => after(game, 'ann', [setSpeed(24), setCourse({ steps: ['L'] })]);
  const duel = () => {
    const game = begin(ACES_DUEL);
    return withShips(game, { ...game.ships[0], position: at(14, 22) });
  };

  test('is given up in a scenario, and then the advice ends', () => {
    const game = steered(duel());
    const advice = adviseAces(viewOf(game, 'ann'));
    expect(ACES_PANEL.explain(viewOf(game, 'ann'), advice).why).toContain('could leave the map');
    const saved = after(game, 'ann', advice.moves);
    expect(ACES_PANEL.status(viewOf(saved, 'ann'))).not.toContain('leaves the battle');
    expect(isDone(ACES_TACTICS, saved, 'ann')).toBe(true);
  });

  test('is left alone in a game set up by hand', () => {
    const view = viewOf(steered({ ...duel(), scenario: undefined }), 'ann');
    expect(ACES_PANEL.status(view)).toContain('leaves the battle');
    expect(adviseAces(view).moves.map(({ type }) => type)).not.toContain('course');
  });
});

describe('the pause on impulse 32', () => {
  /** Two cruisers lie still, 12 hexes apart, and both players are ready. */
  function clockAfter(orders, scenario = true, range = 12) {
    let game = begin(ACES_DUEL);
    const [one, other] = game.ships;
    game = withShips(game, { ...one, position: at(15, 21) }, { ...other, position: at(15, 21 - range, 'D') });
    game = after(game, 'ann', [setSpeed(0), ...orders(other)]);
    game = after(game, 'bob', [setSpeed(0), fireWithin(one, 3)]);
    const start = { ...game, ready: ['ann', 'bob'], ...(!scenario && { scenario: undefined }) };
    const task = playOn(ACES_TACTICS, start, seeded(1));
    let step = task.next();
    while (!step.done) step = task.next();
    return [step.value.game.clock.now, step.value.game.ready];
  }
  const standing = (enemy) => [fireWithin(enemy, 3)];

  test('is passed when standing orders cover every shot', () => {
    expect(clockAfter(standing)).toEqual([96, []]);
  });

  test('is passed with an enemy in reach of a tractor, which can go on as the next turn opens', () => {
    expect(clockAfter(standing, true, 1)).toEqual([96, []]);
  });

  test('waits only for the player who fires by hand', () => {
    expect(clockAfter(() => [])).toEqual([95, ['bob']]);
  });

  test('is kept in a game set up by hand', () => {
    expect(clockAfter(standing, false)).toEqual([95, []]);
  });
});

describe('the chase’s verdict', () => {
  function verdictWith(change) {
    const game = begin(ACES_CHASE);
    const quarry = game.ships[1];
    return settleChange(game, withShips(game, { ...quarry, ...change(quarry) }), seeded(1)).game.scenario.verdict;
  }

  test('the quarry is away at range 60, and not at 59', () => {
    expect(verdictWith(() => ({ position: at(50, 57 - 59) }))).toBeUndefined();
    expect(verdictWith(() => ({ position: at(50, 57 - 60) }))).toEqual({ winner: 'Quarry', why: 'escaped' });
  });

  test('it is caught with half its warp boxes, and not with one more', () => {
    const withWarp = (left) => (quarry) => ({ stats: { ...quarry.stats, warp: [{ left, full: 16 }] } });
    expect(verdictWith(withWarp(9))).toBeUndefined();
    expect(verdictWith(withWarp(8))).toEqual({ winner: 'Hunter', why: 'caught' });
  });
});

describe('ships that a GM gives it', () => {
  const SIZE = { columns: 30, rows: 30 };

  test('with no enemy there is nothing to do', () => {
    expect(adviseAces(viewOf(table([['ann', 'cruiser']], SIZE), 'ann'))).toBeUndefined();
  });

  test('with no weapons and no edge it escapes by transwarp', () => {
    const ships = [
      ['ann', 'cruiser', 'phaser=0 torp=0 drone=0 speed=20'],
      ['bob', 'freighter'],
    ];
    expect(followed(table(ships), 66).ships[0].transwarp).toBeTruthy();
  });

  test('a mixed fleet fights, and stays on the map', () => {
    const classes = ['shuttle', 'dreadnought', 'freighter', 'frigate'];
    const game = followed(
      table(
        ['ann', 'bob'].flatMap((side) => classes.map((name) => [side, name])),
        SIZE,
      ),
      66,
    );
    expect(game.map.shots).toBeTruthy();
    const outside = game.ships.filter(({ position: { hex } }) => [hex.column, hex.row].some((n) => n < 1 || n > 30));
    expect(outside).toEqual([]);
    expect(shipsInPlay(game).length).toBeGreaterThan(2);
  });
});
