import { describe, expect, test } from 'vitest';
import { legalAcesMoves } from '../../src/rules/aces/legal-moves.js';
import {
  ARM_NONE,
  applyAcesMove,
  evade,
  highEnergyTurn,
  linkTo,
  reinforce,
  setCourse,
  setSpeed,
} from '../../src/rules/aces/moves.js';
import { reinforcementLeft } from '../../src/rules/aces/power.js';
import { ACES_CHASE, ACES_DUEL } from '../../src/rules/aces/scenarios.js';
import { withShips } from '../../src/rules/core/game.js';
import { groupBy } from '../../src/rules/core/group-by.js';
import { addShips } from '../../src/rules/core/roster.js';
import { gameSchema } from '../../src/rules/core/schema.js';
import { viewFor } from '../../src/rules/core/secrets.js';
import { ID_PATTERN } from '../../src/rules/core/ship.js';
import { startScenario } from '../../src/rules/core/start-scenario.js';
import { advanceClock, settleChange } from '../../src/rules/core/turn.js';
import { shipsInPlay } from '../../src/rules/map/sides.js';
import { fireAt, fireWithin, HOLD_FIRE } from '../../src/rules/weapons/fire-moves.js';
import { acesLook } from '../../src/wording/aces/looks.js';
import { acesEnemyStatus, acesStatus } from '../../src/wording/aces/status.js';
import { forced, seeded } from '../support/dice.js';

function begin(scenario) {
  let ids = 100_000_000_000;
  return startScenario(scenario, ['ann', 'bob'], seeded(1), () => `${++ids}`).game;
}

/** Two cruisers at speed 12, bow to bow. */
function duelAt(range, changes = {}) {
  const game = begin(ACES_DUEL);
  const [one, other] = game.ships;
  return withShips(
    game,
    { ...one, position: { hex: { column: 15, row: 20 }, facing: 'A' }, ...changes },
    { ...other, position: { hex: { column: 15, row: 20 - range }, facing: 'D' } },
  );
}

/** A shuttle, with no warp engines, and a dreadnought, with three, among four other ships. */
function crowd() {
  let ids = 200_000_000_000;
  const classes = ['shuttle', 'dreadnought', 'freighter', 'frigate'];
  const game = classes.reduce(
    (sofar, name) =>
      addShips(sofar, { name: `A ${name}`, class: name, pairs: [], owner: name }, seeded(1), () => `${++ids}`).game,
    duelAt(3),
  );
  const ships = game.ships.map((ship, index) => ({
    ...ship,
    position: { hex: { column: 12 + index, row: 15 }, facing: 'A' },
  }));
  return { ...game, scenario: undefined, ships: [...ships.slice(2), ...ships.slice(0, 2)] };
}

function make(game, seat, move, dice = forced()) {
  const ship = game.ships[seat];
  const played = applyAcesMove(game, ship, move, dice, ship.owner);
  return { ...played, game: settleChange(game, played.game, dice).game };
}

function panelOf(whole, seat = 0) {
  const user = whole.ships[seat].owner;
  const game = viewFor(whole, user);
  const view = { game, ship: game.ships[seat], user };
  const moves = legalAcesMoves(game, view.ship);
  return {
    moves,
    looks: Object.fromEntries(moves.map((move) => [move.key, acesLook(view, move)])),
    status: acesStatus(view),
    enemy: acesEnemyStatus(view, game.ships[1 - seat]),
  };
}

test('the helm is not said to leave the map just because its target is heading off it', () => {
  const game = duelAt(10, { position: { hex: { column: 27, row: 13 }, facing: 'B' } });
  const leaving = { ...game.ships[1], position: { hex: { column: 23, row: 30 }, facing: 'D' } };
  const { looks } = panelOf(withShips(game, leaving));
  expect(looks.straight.description).toContain('leaves the battle');
  expect(looks[`pursue ${leaving.id}`].description).toMatch(/^Ends the turn/);
});

test('a chase shows when the quarry’s 16 warp boxes are too few, and no order beyond range 5', () => {
  const { enemy, moves } = panelOf(begin(ACES_CHASE));
  expect(enemy).toContain('warp 16/16, caught at 8');
  expect(Math.max(...moves.map(({ within = 0 }) => within))).toBe(5);
});

describe('speed', () => {
  test('only weapons that a speed leaves without energy are counted, and not those that are reloading', () => {
    const game = duelAt(3);
    let fired = make(game, 0, fireAt(game.ships[1]), seeded(1)).game;
    while (fired.clock.now < 96) fired = advanceClock(fired, 'impulse', seeded(1)).game;
    const { looks } = panelOf(fired);
    expect(looks['speed 0'].description).not.toContain('weapon');
    expect(looks['speed 24'].description).toMatch(/none for \d+ weapon/);
  });

  test('from 12 a ship may at most double its speed, and cannot reverse', () => {
    const { moves, looks } = panelOf(duelAt(10));
    const speeds = moves.flatMap(({ type, order }) => (type === 'speed' ? order.speed : []));
    expect([Math.min(...speeds), Math.max(...speeds)]).toEqual([0, 24]);
    expect(looks['speed 12'].current).toBe(true);
    expect(looks['speed 20'].description).toMatch(/^20 energy/);
  });

  test('on its first turn it may start at transwarp, up to six times its 30 boxes', () => {
    const game = duelAt(10, { underway: undefined });
    const { moves, looks } = panelOf(game);
    expect(moves[0].key).toBe('start 180');
    expect(looks['start 180'].label).toBe('Start at speed 180: transwarp, 3rd gear');
    expect(make(game, 0, moves[0]).game.ships[0]).toMatchObject({ transwarp: true, stats: { speed: 180 } });
  });

  test('an unsafe speed gives its odds: two engines that each fail on 5 or 6', () => {
    const fast = make(duelAt(10, { underway: undefined }), 0, setSpeed(180, { start: true })).game;
    const { looks } = panelOf(withShips(fast, { ...fast.ships[0], underway: true }));
    expect(looks['speed 200'].description).toMatch(/engine damage 55\.\d+%/);
    expect(looks['speed 180'].description).not.toContain('engine damage');
  });

  test('an open order is announced, and a sealed one is not', () => {
    expect(make(duelAt(10), 0, setSpeed(20)).events).toMatchObject([{ type: 'speed-set' }]);
    const { game, events } = make(begin(ACES_CHASE), 0, setSpeed(25));
    expect([events, game.ships[0].stats.speed]).toEqual([[], 45]);
    expect(panelOf(game).status).toContain('speed 25 (sealed)');
  });

  test('once the turn is under way only an emergency stop changes it', () => {
    const { game } = advanceClock(duelAt(10), 'impulse', forced());
    const keys = panelOf(game).moves.flatMap(({ type, key }) => (type === 'speed' || type === 'stop' ? key : []));
    expect(keys).toEqual(['stop']);
    expect(() => make(game, 0, setSpeed(20))).toThrow('under way');
  });
});

describe('steering', () => {
  test('a turn that comes too early is put off: turn mode D needs 3 hexes at speed 12', () => {
    let game = duelAt(15);
    game = make(game, 0, setCourse({ steps: ['R'] })).game;
    for (let impulse = 0; impulse < 3; impulse++) game = advanceClock(game, 'impulse', forced()).game;
    game = make(game, 0, setCourse({ steps: ['L'] })).game;
    expect(game.ships[0].course.steps).toEqual([2, 'L']);
    expect(panelOf(game).looks.L.current).toBe(true);
  });

  test('a high energy turn gives its odds, with the bonus and without, and keeps the helm', () => {
    const game = duelAt(10);
    const [ship, enemy] = game.ships;
    expect(panelOf(game).looks['HET D'].description).toMatch(/^No risk/);
    const used = duelAt(10, { stats: { ...ship.stats, 'het-bonus': false } });
    expect(panelOf(used).looks['HET D'].description).toMatch(/^33\.\d+% risk/);
    const evading = make(game, 0, evade(enemy)).game;
    expect(make(evading, 0, highEnergyTurn(evading.ships[0], 'D')).game.ships[0].course).toEqual({
      steps: ['HET D'],
      helm: { order: 'evade', target: enemy.id },
    });
  });

  test('a course over the edge is warned of', () => {
    const { looks, status } = panelOf(duelAt(10, { position: { hex: { column: 5, row: 3 }, facing: 'A' } }));
    // Its third hex at speed 12 comes on impulse 8.
    expect(looks.straight.description).toContain('leaves the battle on impulse 8');
    expect(status).toContain('leaves the battle on impulse 8');
  });
});

test('reinforcement takes all that is spare: 36 energy, less 12 for speed and 4 for upkeep', () => {
  const { game, events } = make(make(duelAt(10), 0, ARM_NONE).game, 0, reinforce(2));
  expect([1, 2].map((shield) => reinforcementLeft(game, game.ships[0], shield))).toEqual([0, 20]);
  expect(events).toEqual([]);
  expect(panelOf(game).status).toContain('28 24+20 22');
});

describe('fire', () => {
  test('a volley is public, and the same weapons cannot fire twice', () => {
    const start = duelAt(3);
    const shot = fireAt(start.ships[1]);
    expect(panelOf(start).looks[shot.key].description).toMatch(/^Range 3 · .* on average, .* shield 1$/);
    const { game, events } = make(start, 0, shot, seeded(1));
    expect(events).toMatchObject([{ type: 'aces-volley' }]);
    expect(panelOf(game).looks[shot.key]).toBeUndefined();
    expect(() => make(game, 0, shot)).toThrow('no ready weapon');
  });

  test('a standing order is private, and holding fire cancels it', () => {
    const start = duelAt(10);
    const order = fireWithin(start.ships[1], 7);
    const { game, events } = make(start, 0, order);
    expect([events, game.ships[0].standingOrder]).toEqual([[], { target: start.ships[1].id, within: 7 }]);
    expect(panelOf(game).looks[order.key].current).toBe(true);
    expect(make(game, 0, HOLD_FIRE).game.ships[0].standingOrder).toBeUndefined();
  });
});

test('a tractor link is offered within range 3, and either ship can end it', () => {
  const start = duelAt(3);
  const link = linkTo(start.ships[1]);
  expect(panelOf(duelAt(4)).looks[link.key]).toBeUndefined();
  expect(panelOf(start).looks[link.key].label).toBe('Tractor Raptor');
  const { game } = make(start, 0, link);
  expect(game.links[0].id).toMatch(ID_PATTERN);
  for (const [seat, wanted] of ['release', 'break-free'].entries()) {
    const move = panelOf(game, seat).moves.find(({ type }) => type === wanted);
    expect(make(game, seat, move).game.links).toEqual([]);
  }
});

test("another player's secret orders change nothing on the panel", () => {
  const start = begin(ACES_CHASE);
  const [hunter] = start.ships;
  const secrets = [setSpeed(45), evade(hunter), reinforce(4), ARM_NONE, fireWithin(hunter, 5)];
  const game = secrets.reduce((sofar, move) => make(sofar, 1, move).game, start);
  expect(game).not.toEqual(start);
  expect(panelOf(game)).toEqual(panelOf(start));
});

test.each([
  ['a duel', () => duelAt(3)],
  ['a first turn', () => duelAt(8, { underway: undefined })],
  ['a chase', () => begin(ACES_CHASE)],
  ['a crowd', crowd],
])('in random play from %s, every move fits the panel and is accepted', (_, start) => {
  const dice = seeded(7);
  let game = start();
  for (let round = 0; round < 10 && game.ships.slice(0, 2).every((ship) => shipsInPlay(game).includes(ship)); round++) {
    const seat = round % 2;
    const { moves, looks } = panelOf(game, seat);
    expect(Object.keys(looks)).toHaveLength(moves.length);
    expect(moves.filter(({ key }) => !/^[^,]{1,30}$/.test(key))).toEqual([]);
    const menus = groupBy(Object.values(looks), ({ menu }) => menu);
    expect([...menus.keys()].filter(Boolean).length).toBeLessThanOrEqual(4);
    for (const [menu, inIt] of menus) {
      expect(inIt.length).toBeLessThanOrEqual(menu ? 25 : 5);
      expect(inIt.filter(({ current }) => current).length).toBeLessThanOrEqual(1);
      expect(inIt.filter(({ label, description = '' }) => label.length > 80 || description.length > 100)).toEqual([]);
    }
    const outcomes = moves.map((move) => make(game, seat, move, dice).game);
    game = outcomes[dice.roll(outcomes.length) - 1];
    expect(gameSchema.safeParse(game).error).toBeUndefined();
    for (let impulse = 0; seat === 1 && impulse < 11 && !game.scenario?.verdict; impulse++)
      game = advanceClock(game, 'impulse', dice).game;
  }
});
