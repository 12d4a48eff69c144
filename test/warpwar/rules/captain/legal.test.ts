import fc from 'fast-check';
import { expect, test } from 'vitest';
import { captainOrders } from '../../../../src/rules/warpwar/battle/captain/index.js';
import { engagedIn } from '../../../../src/rules/warpwar/battle/draft.js';
import { checkRoundOrders } from '../../../../src/rules/warpwar/battle/legal.js';
import { fightRound } from '../../../../src/rules/warpwar/battle/round.js';
import { roundOrderSchema } from '../../../../src/rules/warpwar/battle/state.js';
import { battleViewOf } from '../../../../src/rules/warpwar/battle/view.js';
import { DEFAULT_STANDING, DIPLOMACIES, STANCES, TARGETS } from '../../../../src/rules/warpwar/plans.js';
import { seeded } from '../../../support/dice.js';
import { battleOf, HEX } from '../../support/battle.js';
import { RULES, ship } from '../../support/state.js';

function randomFleet(owner, rules, dice) {
  const maybe = (part, most) => (dice.roll(2) === 1 ? `${part}${dice.roll(most)}` : '');
  const fittings = () =>
    [
      `PD${dice.roll(10) - 1}`,
      maybe('B', 6),
      rules.extraBeams ? `${maybe('B', 3)} ${maybe('B', 3)}` : '',
      `S${dice.roll(3)}`,
      maybe(`T${dice.roll(3)} M`, 9),
      rules.fighters === 'off' ? '' : maybe(`L${dice.roll(2)} F`, 5),
    ].join(' ');
  const ships = [];
  const add = (design, more) =>
    ships.push(ship(owner, ships.length + 1, HEX, design, { tech: dice.roll(5) - 1, ...more }));
  for (let left = dice.roll(3); left > 0; left--) {
    const warp = owner !== 'defence' && dice.roll(4) > 1;
    const racks = warp ? dice.roll(4) - 1 : 0;
    const aboard = add(`${fittings()} SR${racks}`, { warp });
    for (let cargo = dice.roll(racks + 1) - 1; cargo > 0; cargo--) add(fittings(), { warp: false, aboard });
  }
  return ships;
}

const options = fc.record({
  fighters: fc.constantFrom('off', 'tubes', 'systemship'),
  extraBeams: fc.boolean(),
  staggeredTech: fc.boolean(),
});

const standing = fc.record({
  stance: fc.constantFrom(...STANCES),
  diplomacy: fc.constantFrom('no', ...DIPLOMACIES),
  retreat: fc.constantFrom(0, 20, 40, 60, 100),
  targets: fc.constantFrom(...TARGETS),
});

const sides = fc.constantFrom(['red', 'blue'], ['defence', 'red'], ['red', 'blue', 'green'], ['red', 'blue', 'gold']);

test('captains give every ship and fighter one legal order, under any options and beside orders already given', () => {
  const seen = new Set();
  const standings = fc.array(standing, { minLength: 3, maxLength: 3 });
  const property = fc.property(options, standings, sides, fc.integer(), (chosen, standings, sides, seed) => {
    const rules = { ...RULES, ...chosen };
    const dice = seeded(seed);
    const standingOf = ({ number }) => ({ ...DEFAULT_STANDING, ...standings[number % 3] });
    const ships = sides.flatMap((side) => randomFleet(side, rules, dice));
    let battle = battleOf(ships, { atStar: dice.roll(4) > 1, alliances: [['red', 'green']] });
    while (!battle.ended) {
      const orders = engagedIn(battle).flatMap((side) => {
        const view = battleViewOf(battle, side);
        const hasty = () => ({ ...DEFAULT_STANDING, retreat: 20 * dice.roll(5) });
        const given = captainOrders(view, rules, hasty, dice).filter(() => dice.roll(5) === 1);
        const all = [...given, ...captainOrders(view, rules, standingOf, dice, given)];
        checkRoundOrders(view, rules, all);
        const fighting = [...view.own, ...view.ownFighters].filter(({ status }) => status === 'fighting');
        expect(all.map((each) => roundOrderSchema.parse(each).tag).sort()).toEqual(
          fighting.map(({ tag }) => tag).sort(),
        );
        return all;
      });
      battle = fightRound(battle, rules, orders, standingOf);
      for (const { change } of battle.rounds.at(-1).changes) seen.add(change);
    }
  });
  fc.assert(property, { seed: 33, numRuns: 200 });
  for (const change of ['destroyed', 'escaped', 'loaded', 'unloaded', 'launched', 'recovered']) {
    expect(seen).toContain(change);
  }
}, 30_000);
