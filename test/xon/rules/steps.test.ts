import { expect, test } from 'vitest';
import { Refusal, tried } from '../../../src/rules/core/refusal.js';
import { gameSchema } from '../../../src/rules/core/schema.js';
import { advanceClock, settleChange } from '../../../src/rules/core/turn.js';
import { splitOverPhases } from '../../../src/rules/xon/movement.js';
import { formatPath, MOVE_STEPS, parsePath } from '../../../src/rules/xon/path.js';
import { followPath, legalSteps, nearestLegalPath, takeStep } from '../../../src/rules/xon/steps.js';
import { forced, seeded } from '../../support/dice.js';
import { xonMap } from '../map-support.js';

test.each([
  [0, [0, 0, 0]],
  [1, [0, 1, 0]],
  [2, [1, 0, 1]],
  [5, [2, 1, 2]],
  [6, [2, 2, 2]],
  [10, [3, 4, 3]],
])('%i points are split %j', (points, phases) => {
  expect(splitOverPhases(points)).toEqual(phases);
});

test.each([
  ['2r1', '2 R 1'],
  [' 2, right, 1 ', '2 R 1'],
  ['2-R-1', '2 R 1'],
  ['２ – l – 1', '2 L 1'],
  ['ahead 2 then turn left', '2 L'],
  ['1 1 sl SR', '2 SL SR'],
  ['sideslip left', 'SL'],
  ['R×2 1', 'R R 1'],
  ['1 2xL', '1 L L'],
  ['back 2', 'B B'],
  ['B 2', 'B 2'],
  ['emergency turn', 'EHC'],
  ['0', 'stay'],
  ['Pass', 'stay'],
])('%s is the path %s', (typed, path) => {
  expect(formatPath(parsePath(typed))).toBe(path);
});

test.each(['-2', '1 -2', '1.5', 'HET D', 'pursue Raptor', 'to 2215', ',', '2x', 'S'])('%s is no path', (typed) => {
  expect(() => parsePath(typed)).toThrow(/is not a path/);
});

test.each([1, 2, 3, 4])('a step is accepted exactly when it is legal (seed %i)', async (seed) => {
  const dice = seeded(seed);
  const pick = (items) => items[dice.roll(items.length) - 1];
  const gm = await xonMap(
    {
      Kestrel: { at: '1010 A', owner: 'ann' },
      Merlin: { at: '1012 A', owner: 'ann', class: 'frigate', move: 5 },
      Raptor: { at: '1210 F', owner: 'bob', stats: 'era=tng', move: 8 },
      Wren: { at: '0809 B', owner: 'bob', class: 'shuttle', stats: 'max-warp=8', move: 10 },
    },
    '/map start size:20x20',
    '/map marker name:Eddy at:1009 kind:vortex',
    '/map marker name:Near at:1110 kind:wormhole',
    '/map marker name:Far at:0505 kind:wormhole',
  );
  const chase = ['warp:6', 'action:pursue ship:Kestrel', 'action:flee ship:Raptor', 'action:reveal'];
  if (seed % 2 === 0) await gm.run(...chase.map((options) => `/xon chase ${options}`));
  else await gm.run('/tractor use ship:Kestrel target:Merlin willing:true');
  let game = await gm.game();
  const seen = { accepted: 0, refused: 0 };
  for (let round = 0; round < 150; round++) {
    const ship = pick(game.ships);
    const legal = legalSteps(game, ship);
    const accepted = MOVE_STEPS.filter((step) => !(tried(() => takeStep(game, ship, step, dice)) instanceof Refusal));
    expect(accepted).toEqual(legal);
    seen.accepted += legal.length;
    seen.refused += MOVE_STEPS.length - legal.length;
    for (const step of MOVE_STEPS.filter((each) => !legal.includes(each)))
      expect(() => takeStep(game, ship, step, forced())).toThrow(Refusal);
    if (legal.length > 0) {
      const nearest = nearestLegalPath(
        game,
        ship,
        Array.from({ length: 6 }, () => pick(MOVE_STEPS)),
      );
      expect(followPath(game, ship, nearest, dice).steps).toEqual(nearest);
      game = settleChange(game, takeStep(game, ship, pick(legal), dice).game, dice).game;
    } else if (dice.roll(6) === 1) game = advanceClock(game, 'phase', dice).game;
    gameSchema.parse(game);
  }
  expect(Math.min(seen.accepted, seen.refused)).toBeGreaterThan(100);
});
