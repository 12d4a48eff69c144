import { expect, test } from 'vitest';
import { playOut } from '../../../bench/scenarios/play-out.js';
import { simple } from '../../../bench/scenarios/simple-fighters.js';
import { DiceStream } from '../../../src/fairness/dice-stream.js';
import { makeMoves, viewsOf } from '../../../src/rules/core/captains.js';
import { addShips } from '../../../src/rules/core/roster.js';
import { startScenario } from '../../../src/rules/core/start-scenario.js';
import { parsePairs } from '../../../src/rules/core/stats.js';
import { checkVictory } from '../../../src/rules/fighters/dogfight.js';
import { DOGFIGHT } from '../../../src/rules/fighters/scenarios.js';
import { FIGHTER_TACTICS } from '../../../src/rules/fighters/tactics.js';
import { flewLine } from '../../../src/wording/fighters/move.js';
import { FIGHTER_PANEL } from '../../../src/wording/fighters/panel.js';

const dice = () => new DiceStream('0'.repeat(64), 'captain');

function started() {
  let ids = 100_000_000_000;
  return startScenario(DOGFIGHT, ['ann', 'bob'], dice(), () => `${++ids}`).game;
}

/** On a bare table, Hammer is at 15,25 heading 0 and has the move. Kestrel is 9 inches ahead, flying away. */
function hammerView(own = {}, enemy = {}) {
  const game = started();
  const [hammer, kestrel] = ['Hammer', 'Kestrel'].map((name) => game.ships.find((ship) => ship.name === name));
  const ships = [
    { ...hammer, stats: { ...hammer.stats, ...own } },
    {
      ...kestrel,
      spot: { x: 15, y: 16, heading: 0 },
      stats: { ...kestrel.stats, ...enemy },
      moveOver: true,
    },
  ];
  const [openTable, dogfight] = [
    { ...game.openTable, markers: [] },
    { ...game.dogfight, first: 'intruder' },
  ];
  return viewsOf(FIGHTER_TACTICS, { ...game, ships, openTable, dogfight }, 'ann')[0];
}

test('it goes to red for four shots at a tail, and fires one first for sustained targeting', () => {
  const view = hammerView({ energy: 'amber' });
  const advice = FIGHTER_TACTICS.advise(view);
  expect(advice.moves[0]).toMatchObject({ type: 'energy', level: 'red' });
  expect(advice.moves.filter(({ type }) => type === 'fire').map(({ shots }) => shots)).toEqual([1, 3]);
  expect(FIGHTER_PANEL.explain(view, advice)).toEqual({
    label: 'Try red, fly, fire 4 shots at Kestrel',
    why: expect.stringMatching(/7 increments and 4 shots a turn, 17%.*from the rear costs it two blocks\. Its path: /),
  });
});

test('a fighter on emergency power is given no advice, and one with no enemy no shot', () => {
  expect(FIGHTER_TACTICS.advise(hammerView({ blocks: { left: 0, full: 5 } }))).toBeUndefined();
  const { moves } = FIGHTER_TACTICS.advise(hammerView({}, { destroyed: true }));
  expect(moves.map(({ type }) => type)).toEqual(['fly']);
});

test('only the leaders start within 24 inches of an enemy, which is a move at amber and long range', () => {
  const placed = started().ships.filter(({ spot }) => spot);
  const exposed = placed.filter(({ side, spot }) =>
    placed.some((foe) => foe.side !== side && Math.hypot(foe.spot.x - spot.x, foe.spot.y - spot.y) <= 24),
  );
  expect(exposed.map(({ name }) => name)).toEqual(['Hammer', 'Kestrel']);
});

test('any two losses beat a side, and no single one does', () => {
  const game = started();
  const losers = (...lost) => {
    const ships = game.ships.map((ship) =>
      lost.includes(ship) ? { ...ship, stats: { ...ship.stats, destroyed: true } } : ship,
    );
    return checkVictory({ ...game, ships }).game.dogfight.losers;
  };
  for (const ship of game.ships) {
    expect(losers(ship)).toBeUndefined();
    expect(losers(...game.ships.filter((other) => other.side === ship.side && other !== ship))).toEqual([
      ship.enlisted.role,
    ]);
  }
});

test('the reaction orders of an enemy change nothing in its choice', () => {
  let compared = 0;
  const watched = (view) => {
    const [never, long] = ['never', 'long'].map((react) => {
      const ships = view.game.ships.map((ship) => (ship.side === view.ship.side ? ship : { ...ship, react }));
      return FIGHTER_TACTICS.advise({ ...view, game: { ...view.game, ships } });
    });
    expect(long?.moves).toEqual(never?.moves);
    if (never) compared++;
    return never;
  };
  for (const seed of [1, 2]) playOut(FIGHTER_PANEL, DOGFIGHT, seed, seed % 2, watched);
  expect(compared).toBeGreaterThan(10);
});

test('a move on the panel is told in words', () => {
  const view = hammerView();
  const move = FIGHTER_TACTICS.legalMoves(view).find(({ key }) => key === 'fly:AA');
  const [flew] = makeMoves(FIGHTER_TACTICS, view.game, view, [move], dice()).events;
  expect(flewLine(flew)).toContain('Hammer flies to 15,19 · 0° (ahead 2)');
});

test('it copes with odd fighters that a GM adds, in the corners of the table', () => {
  const odd = [
    ['blocks=1', 'Blue', { x: 0, y: 0, heading: 315 }],
    ['blocks=7 energy=red extra-guns=yes extra-engines=yes armour=yes', 'Red', { x: 30, y: 38, heading: 100 }],
    ['blocks=2 energy=red', 'Red', undefined],
  ];
  const scenario = {
    ...DOGFIGHT,
    setUp(blank, sides, rolls, newId) {
      let { game, events } = DOGFIGHT.setUp(blank, sides, rolls, newId);
      for (const [index, [stats, side, spot]] of odd.entries()) {
        const [name, seat] = [`Extra ${index}`, sides.find((each) => each.side === side)];
        game = addShips(game, { name, class: 'fighter', pairs: parsePairs(stats), ...seat }, rolls, newId).game;
        game = { ...game, ships: game.ships.map((ship) => (ship.name === name ? { ...ship, spot } : ship)) };
      }
      return { game, events };
    },
  };
  for (const seed of [1, 2]) {
    const { game, events } = playOut(FIGHTER_PANEL, scenario, seed, seed % 2);
    expect(game.scenario.verdict).toBeDefined();
    expect(events.filter(({ type, after }) => type === 'fighter-flew' && after.place === 'gone')).toEqual([]);
  }
});

test.each([1, 2])('dogfight %i ends, and every move on offer can be made and fits the panel', (seed) => {
  const checked = (view) => {
    const moves = FIGHTER_TACTICS.legalMoves(view);
    const looks = moves.map((move) => FIGHTER_PANEL.look(view, move));
    expect(looks.filter(({ menu }) => !menu).length).toBeLessThanOrEqual(5);
    for (const { label, description = '' } of looks)
      expect(Math.max(label.length, description.length)).toBeLessThanOrEqual(100);
    for (const move of moves) {
      expect(move.key).toMatch(/^[^,]{1,30}$/);
      expect(makeMoves(FIGHTER_TACTICS, view.game, view, [move], dice()).game).not.toBe(view.game);
    }
    return FIGHTER_TACTICS.advise(view);
  };
  const { game, taps, firstShot } = playOut(FIGHTER_PANEL, DOGFIGHT, seed, seed % 2, checked);
  expect(game.scenario.verdict).toBeDefined();
  expect(taps).toBeLessThanOrEqual(120);
  expect(firstShot).toBeLessThanOrEqual(6);
});

test('it beats a captain that flies straight at it, and does fire', () => {
  const games = [1, 2, 3, 4].map((seed) => playOut(FIGHTER_PANEL, DOGFIGHT, seed, seed % 2, simple));
  expect(games.filter(({ winner }) => winner === 1).length).toBeGreaterThanOrEqual(3);
  const shots = games.flatMap(({ events }) => events.filter(({ type }) => type === 'fighter-fired'));
  expect(shots.some(({ attack }) => attack.attacker.owner === 'player')).toBe(true);
});

test('hits that are kept are not told a second time, and sudden death is', () => {
  const view = hammerView();
  const sixThenOnes = { faces: [6], roll: () => sixThenOnes.faces.pop() ?? 1 };
  const fire = FIGHTER_TACTICS.legalMoves(view).find(({ type }) => type === 'fire');
  const { game } = makeMoves(FIGHTER_TACTICS, view.game, view, [fire], sixThenOnes);
  const [after] = viewsOf(FIGHTER_TACTICS, game, 'ann');
  const told = (move) =>
    makeMoves(FIGHTER_TACTICS, game, after, [move], sixThenOnes).events.some(({ type }) => type === 'landed');
  expect(FIGHTER_TACTICS.legalMoves(after).map(told)).toEqual([false, true]);
});
