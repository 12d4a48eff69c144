import { expect, test } from 'vitest';
import { playOut } from '../../../bench/scenarios/play-out.js';
import { simple } from '../../../bench/scenarios/simple-fighters.js';
import { DiceStream } from '../../../src/fairness/dice-stream.js';
import { makeMoves, viewsOf } from '../../../src/rules/core/captains.js';
import { startScenario } from '../../../src/rules/core/start-scenario.js';
import { DOGFIGHT } from '../../../src/rules/fighters/scenarios.js';
import { FIGHTER_TACTICS } from '../../../src/rules/fighters/tactics.js';
import { FIGHTER_PANEL } from '../../../src/wording/fighters/panel.js';

const dice = () => new DiceStream('0'.repeat(64), 'captain');

function started() {
  let ids = 100_000_000_000;
  return startScenario(DOGFIGHT, ['ann', 'bob'], dice(), () => `${++ids}`).game;
}

/** On a bare table, Hammer is at 15,26 heading 0 and has the move. Kestrel is 9 inches ahead, flying away. */
function hammerView(own = {}, enemy = {}) {
  const game = started();
  const [hammer, kestrel] = ['Hammer', 'Kestrel'].map((name) => game.ships.find((ship) => ship.name === name));
  const ships = [
    { ...hammer, stats: { ...hammer.stats, ...own } },
    {
      ...kestrel,
      spot: { x: 15, y: 17, heading: 0 },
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
