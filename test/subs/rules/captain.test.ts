import { expect, test } from 'vitest';
import { playOut } from '../../../bench/scenarios/play-out.js';
import { simple } from '../../../bench/scenarios/simple-subs.js';
import { DiceStream } from '../../../src/fairness/dice-stream.js';
import { makeMoves, viewsOf } from '../../../src/rules/core/captains.js';
import { SUB_DUEL } from '../../../src/rules/subs/scenarios.js';
import { SUB_TACTICS } from '../../../src/rules/subs/tactics.js';
import { SUB_PANEL } from '../../../src/wording/subs/panel.js';
import { duelOf } from '../support.js';

const dice = () => new DiceStream('0'.repeat(64), 'captain');

/** Orca is at 24,24 heading 0 at thrust 10, and the other side's Mako has moved and is at rest. */
async function orcaAgainst(spot, stats = {}) {
  const game = await duelOf({ Orca: 'ann', Mako: 'bob' });
  const [orca, mako] = game.ships;
  const ships = [
    { ...orca, spot: { x: 24, y: 24, heading: 0 }, stats: { ...orca.stats, thrust: 10, ...stats } },
    { ...mako, spot, moved: true },
  ];
  return viewsOf(SUB_TACTICS, { ...game, ships }, 'ann')[0];
}

test('it moves up on an enemy ahead and fires, with no test', async () => {
  const { moves } = SUB_TACTICS.advise(await orcaAgainst({ x: 24, y: 6, heading: 0 }));
  expect(moves.map(({ type }) => type)).toEqual(['move', 'fire']);
  expect(moves[0].order.manoeuvre).toBeUndefined();
});

test('it makes a drag turn for a shot that two turns of 30° cannot give, unless its pilot is hopeless', async () => {
  const abeam = { x: 34, y: 22, heading: 90 };
  const view = await orcaAgainst(abeam, { pilot: 3, thrust: 16 });
  const advice = SUB_TACTICS.advise(view);
  expect(SUB_PANEL.explain(view, advice).label).toMatch(/^Drag turn at thrust \d+, fire on Mako$/);
  expect(
    SUB_TACTICS.advise(await orcaAgainst(abeam, { pilot: -6, thrust: 16 })).moves[0].order.manoeuvre,
  ).toBeUndefined();
});

test('an unarmed sub is given a move and no shot', async () => {
  const view = await orcaAgainst({ x: 24, y: 6, heading: 0 }, { weapons: [] });
  expect(SUB_TACTICS.advise(view).moves.map(({ type }) => type)).toEqual(['move']);
});

test('there is no advice without an enemy, and no move for a wreck', async () => {
  const view = await orcaAgainst({ x: 24, y: 6, heading: 0 });
  expect(SUB_TACTICS.advise({ ...view, game: { ...view.game, ships: [view.ship] } })).toBeUndefined();
  const wreck = await orcaAgainst({ x: 24, y: 20, heading: 0 }, { destroyed: true });
  expect([SUB_TACTICS.advise(wreck), SUB_TACTICS.legalMoves(wreck)]).toEqual([undefined, []]);
});

test('a sub must move only if it has an enemy, is afloat and has not moved', async () => {
  const view = await orcaAgainst({ x: 24, y: 6, heading: 0 });
  const alone = { ...view, game: { ...view.game, ships: [view.ship] } };
  const wreck = await orcaAgainst({ x: 24, y: 6, heading: 0 }, { destroyed: true });
  const moved = { ...view, ship: { ...view.ship, moved: true } };
  expect([view, alone, wreck, moved].map(SUB_TACTICS.mustMove)).toEqual([true, false, false, false]);
});

/** Orca heads north at full boost where the edge loses, with its enemy dead ahead on that edge. */
async function orcaShortOfEdge(inches) {
  const { game, ship } = await orcaAgainst({ x: 24, y: 0, heading: 180 }, { thrust: 20 });
  const ships = [{ ...ship, spot: { x: 24, y: inches, heading: 0 } }, game.ships[1]];
  return viewsOf(SUB_TACTICS, { ...game, ships, settings: { 'subs.edge-loses': true } }, 'ann')[0];
}

test.each([5, 8, 12, 18])(
  '%i inches from the edge, no move is offered that loses the sub unannounced',
  async (inches) => {
    const view = await orcaShortOfEdge(inches);
    const moves = SUB_TACTICS.legalMoves(view);
    expect(moves.length).toBeGreaterThan(1);
    for (const move of moves) {
      const { game } = SUB_TACTICS.apply(view.game, view.ship, move, { roll: () => 6 });
      expect(game.ships[0].stats.destroyed).toBe(false);
      const risky = move.order.manoeuvre !== undefined && move.order.thrust > inches;
      expect(SUB_PANEL.look(view, move).description.includes('lost over the edge')).toBe(risky);
    }
  },
);

test('it stakes no sub on a test at the edge, in a duel that is fought there', () => {
  const moves = playOut(SUB_PANEL, SUB_DUEL, 90).events.flatMap(({ move }) => move ?? []);
  expect(moves.some(({ end }) => end.spot.y < 3)).toBe(true);
  expect(moves.filter(({ end }) => end.edge)).toEqual([]);
});

test('a sub that cannot be saved is told so', async () => {
  const view = await orcaShortOfEdge(1);
  expect(SUB_PANEL.explain(view, SUB_TACTICS.advise(view)).label).toContain('lost over the edge');
  for (const move of SUB_TACTICS.legalMoves(view)) expect(SUB_PANEL.look(view, move).label).toMatch(/^⚠/);
});

test.each([1, 2])('duel %i ends, and every move on offer can be made and fits the panel', (seed) => {
  const checked = (view) => {
    const moves = SUB_TACTICS.legalMoves(view);
    expect(new Set(moves.map(({ key }) => key)).size).toBe(moves.length);
    expect(moves.length).toBeLessThanOrEqual(50);
    for (const move of moves) {
      const { label, description = '' } = SUB_PANEL.look(view, move);
      expect(move.key).toMatch(/^[^,]{1,30}$/);
      expect(Math.max(label.length, description.length)).toBeLessThanOrEqual(100);
      expect(makeMoves(SUB_TACTICS, view.game, view, [move], dice()).events).not.toEqual([]);
    }
    return SUB_TACTICS.advise(view);
  };
  const { game, taps, firstShot } = playOut(SUB_PANEL, SUB_DUEL, seed, seed % 2, checked);
  expect(game.scenario.verdict).toBeDefined();
  expect(taps).toBeLessThanOrEqual(120);
  expect(firstShot).toBeLessThanOrEqual(6);
});

test('it beats a captain that steers straight at it, and does fire', () => {
  const games = [1, 2, 3, 4].map((seed) => playOut(SUB_PANEL, SUB_DUEL, seed, seed % 2, simple));
  expect(games.filter(({ winner }) => winner === 1).length).toBeGreaterThanOrEqual(3);
  const volleys = games.flatMap(({ events }) => events.filter(({ type }) => type === 'sub-fired'));
  expect(volleys.some(({ volley }) => volley.aim.ship.owner === 'player')).toBe(true);
});
