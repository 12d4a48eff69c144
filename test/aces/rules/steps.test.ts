import fc from 'fast-check';
import { expect, test } from 'vitest';
import { courseFault } from '../../../src/rules/aces/course-check.js';
import { parseCourse } from '../../../src/rules/aces/course-text.js';
import { afterStep, flightOf, legalSteps } from '../../../src/rules/aces/steps.js';
import { withShips } from '../../../src/rules/core/game.js';
import { fly, mapWith, neighbour } from '../map-support.js';

const LETTERS = 'ABCDEF';
const MOVES = ['straight', 'L', 'R', 'SL', 'SR'];
const STEPS = [...MOVES, ...[...LETTERS].map((letter) => `HET ${letter}`)];
const START = { column: 10, row: 20 };
const isHet = (step) => step.startsWith('HET');

/** Where a list of steps leads. */
function referencePlace(steps, reverse) {
  let [hex, facing] = [START, 0];
  for (const step of steps) {
    if (isHet(step)) facing = LETTERS.indexOf(step[4]);
    else {
      facing = (facing + ({ L: 5, R: 1 }[step] ?? 0)) % 6;
      const offset = reverse ? ({ SL: 4, SR: 2 }[step] ?? 3) : ({ SL: 5, SR: 1 }[step] ?? 0);
      hex = neighbour(hex, (facing + offset) % 6);
    }
  }
  return { hex, facing: LETTERS[facing] };
}

/** The rules, read from the steps already made rather than from any count. Impulses count on from turn to turn. */
function referenceAllows(made, step, { turnMode, transwarp, impulse }) {
  const steps = made.map((each) => each.step);
  if (isHet(step)) {
    const recent = made.some((each) => isHet(each.step) && impulse - each.impulse < 8);
    return !transwarp && impulse % 32 !== 1 && !recent && referencePlace(steps).facing !== step[4];
  }
  if (step[0] === 'S') return !/^(S|HET)/.test(steps.at(-1) ?? '');
  const turn = steps.findLastIndex((each) => /^(L|R|HET)/.test(each));
  return step === 'straight' || turn === -1 || steps.slice(turn).filter((each) => !isHet(each)).length >= turnMode;
}

test('the legal steps are those that the rules allow, and each leads where the rules say', () => {
  const attempt = fc.record({
    step: fc.constantFrom(...STEPS, ...MOVES, 'straight'),
    turnMode: fc.integer({ min: 1, max: 6 }),
    transwarp: fc.constantFrom(false, false, false, true),
    wait: fc.nat(4),
  });
  const property = fc.property(
    fc.array(attempt, { minLength: 40, maxLength: 60 }),
    fc.boolean(),
    (attempts, reverse) => {
      const made = [];
      let [flight, impulse] = [flightOf({}, { hex: START, facing: 'A' }), 1];
      for (const { step, wait, ...rest } of attempts) {
        impulse += wait;
        const conditions = { ...rest, reverse, moment: 3 * impulse };
        const allowed = STEPS.filter((each) => referenceAllows(made, each, { ...rest, impulse }));
        expect(legalSteps(flight, conditions)).toEqual(allowed);
        if (!allowed.includes(step)) continue;
        made.push({ step, impulse });
        flight = afterStep(flight, step, conditions);
      }
      expect(flight).toMatchObject(
        referencePlace(
          made.map(({ step }) => step),
          reverse,
        ),
      );
    },
  );
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test.each([
  [4, 1],
  [-8, 2],
  [16, 4],
  [30, 6],
  [64, 8],
])(
  'at speed %i a course is accepted exactly when each step is legal, and the nearest is flown as given',
  async (speed, turnMode) => {
    const game = await (await mapWith([['Kestrel', '1020', 'A', `speed=${speed} breakdown=6`]])).game();
    const [ship] = game.ships;
    const [hexes, transwarp] = [Math.abs(speed), speed > 30];
    const spelt = (steps) => steps.flatMap((step) => (typeof step === 'number' ? Array(step).fill('straight') : step));

    /** Goes through the impulse chart. A high energy turn is made on the first impulse that allows it. */
    function referenceAccepts(steps) {
      const made = [];
      for (let impulse = 1; made.length < steps.length; impulse++) {
        const allows = (step) => referenceAllows(made, step, { turnMode, transwarp, impulse });
        const next = () => steps[made.length];
        if (isHet(next()) && allows(next())) made.push({ step: next(), impulse });
        const moves = Math.floor((hexes * impulse) / 32) - Math.floor((hexes * (impulse - 1)) / 32);
        for (let move = 0; move < moves && next(); move++) {
          if (isHet(next()) || !allows(next())) return false;
          made.push({ step: next(), impulse });
        }
      }
      return true;
    }

    const step = fc.oneof(
      fc.integer({ min: 1, max: turnMode }),
      fc.constantFrom('L', 'R', 'SL', 'SR', 'L', 'R', 'HET A', 'HET D'),
    );
    const property = fc.property(fc.array(step, { minLength: 1, maxLength: 6 }), (steps) => {
      const fault = courseFault(game, ship, ship.position, steps);
      expect(fault === undefined).toBe(referenceAccepts(spelt(steps)));
      const legal = fault?.nearest ?? steps;
      expect(referenceAccepts(spelt(legal))).toBe(true);
      const moves = spelt(legal).filter((each) => !isHet(each)).length;
      const turns = Math.floor(moves / hexes) + 1;
      const flown = fly(withShips(game, { ...ship, course: { steps: legal } }), 33 * turns, { roll: () => 1 }).game;
      const straightOn = Array(turns * hexes - moves).fill('straight');
      expect(flown.ships[0].position).toMatchObject(referencePlace([...spelt(legal), ...straightOn], speed < 0));
    });
    fc.assert(property, { seed: 2, numRuns: 80 });
  },
);

test.each([
  ['r1sl1l3', ['R', 1, 'SL', 1, 'L', 3]],
  ['R, 1, left', ['R', 1, 'L']],
  ['het d', ['HET D']],
  ['HETd2 R', ['HET D', 2, 'R']],
  ['2–R–1', [2, 'R', 1]],
  ['1 1 0 1', [3]],
  ['turn right, then 3 hexes straight and sideslip left.', ['R', 3, 'SL']],
  ['straight 2 starboard slip port', [2, 'R', 'SL']],
  ['R×2', ['R', 'R']],
  ['het to f', ['HET F']],
  ['Straight', []],
])('reads %s', (typed, steps) => {
  expect(parseCourse(typed)).toEqual({ steps, helm: undefined });
});

test.each([
  ['pursue Raptor', [], 'pursue', 'Raptor'],
  ['EVADE', [], 'evade', ''],
  ['2r then go to 104,-7', [2, 'R'], 'to', '104,-7'],
  ['het d, chase Red Raptor 2', ['HET D'], 'pursue', 'Red Raptor 2'],
])('reads the helm order in %s', (typed, steps, order, name) => {
  expect(parseCourse(typed)).toEqual({ steps, helm: { order, name } });
});

test.each([
  ['2 Q 1', '“Q” is not a step'],
  ['loop', '“loop” is not a step'],
  ['1.5', '“1.5” is not a step'],
  ['-3', '“-3” is not a step'],
  ['het', 'needs a facing'],
  ['het g', 'needs a facing'],
  [', 0', 'no steps'],
  ['999999999999999999999', 'too long'],
])('refuses %s', (typed, reason) => {
  expect(() => parseCourse(typed)).toThrow(reason);
});
