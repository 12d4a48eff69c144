import { describe, expect, test } from 'vitest';
import { fightRound, lossChances, winChances } from '../../../src/rules/xon/melee.js';
import { everyRoll } from '../../dice/support/odds.js';
import { forced } from '../../support/dice.js';

describe('a round of boarding combat', () => {
  test.each([
    ['a lone success wins', 55, 50, [55, 51], 'higher', 'defenders'],
    ['a lone success wins for the weaker side too', 55, 50, [56, 50], 'higher', 'boarders'],
    ['two successes go to the higher rating', 55, 50, [1, 1], 'higher', 'defenders'],
    ['two failures go to the higher rating', 50, 55, [100, 100], 'higher', 'boarders'],
    ['higher defenders roll first', 50, 55, [1, 100], 'higher', 'boarders'],
    ['defenders roll first on a tie', 50, 50, [1, 100], 'higher', 'boarders'],
    ['a stand-off between equals changes nothing', 50, 50, [1, 1], 'higher', undefined],
    ['with xon.standoff=nobody no stand-off does', 55, 50, [1, 1], 'nobody', undefined],
  ])('%s', (_, boarders, defenders, faces, rule, loser) => {
    const ratings = { boarders, defenders };
    const after = loser ? { ...ratings, [loser]: ratings[loser] - 5 } : ratings;
    expect(fightRound(ratings, rule, forced(...faces))).toMatchObject({ loser, after });
  });

  test.each([
    [60, 44, false],
    [60, 43, true],
    [30, 50, false],
  ])('boarders at %i beat defenders at %i: the fight is over is %s', (boarders, defenders, decisive) => {
    const faces = boarders > defenders ? [1, 100] : [100, 1];
    expect(fightRound({ boarders, defenders }, 'higher', forced(...faces))).toMatchObject({
      loser: 'defenders',
      decisive,
    });
  });
});

const CASES = ['higher', 'nobody'].flatMap((rule) =>
  [
    [55, 50],
    [50, 50],
    [45, 60],
    [38, 65],
    [104, 41],
    [0, 40],
  ].map(([boarders, defenders]) => ({ boarders, defenders, rule })),
);
const ROLLS = everyRoll(2, 100);

test.each(CASES)(
  '$boarders on $defenders ($rule): round odds are the share of all 10,000 rolls',
  ({ rule, ...ratings }) => {
    const losers = ROLLS.map((faces) => fightRound(ratings, rule, forced(...faces)).loser);
    const share = (side) => losers.filter((loser) => loser === side).length / 10_000;
    expect(lossChances(ratings, rule)).toEqual({ boarders: share('boarders'), defenders: share('defenders') });
  },
);

/** Pushes probability forward a round at a time, where the product solves backwards. */
function captureChance(boarders, defenders, rule) {
  let fights = new Map([[`${boarders} ${defenders}`, 1]]);
  let captured = 0;
  for (let round = 0; round < 400; round++) {
    const next = new Map();
    const add = (key, chance) => next.set(key, (next.get(key) ?? 0) + chance);
    for (const [key, chance] of fights) {
      const [b, d] = key.split(' ').map(Number);
      const [p, q] = [Math.min(1, b / 100), Math.min(1, d / 100)];
      const standoff = rule === 'higher' ? p * q + (1 - p) * (1 - q) : 0;
      const win = p * (1 - q) + (b > d ? standoff : 0);
      const lose = q * (1 - p) + (d > b ? standoff : 0);
      if (d - 5 <= 38) captured += chance * win;
      else add(`${b} ${d - 5}`, chance * win);
      if (b - 5 > 38) add(`${b - 5} ${d}`, chance * lose);
      add(key, chance * (1 - win - lose));
    }
    fights = next;
  }
  return captured;
}

test.each(CASES)('$boarders on $defenders ($rule): the chance of capture', ({ rule, ...ratings }) => {
  const expected = captureChance(ratings.boarders, ratings.defenders, rule);
  expect(winChances(ratings, rule).boarders).toBeCloseTo(expected, 10);
  expect(winChances(ratings, rule).defenders).toBeCloseTo(1 - expected, 10);
});
