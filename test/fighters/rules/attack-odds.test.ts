import { expect, test } from 'vitest';
import { rollAttack } from '../../../src/rules/fighters/attack.js';
import { shown } from '../../dice/support/odds.js';
import { tableWith } from '../../support/table.js';

class NeedsDie extends Error {}

/** Plays every sequence of faces that `roll` can draw, and gives the chance that it returns true. */
function chanceOver(roll, faces = []) {
  let drawn = 0;
  const dice = {
    roll() {
      if (drawn === faces.length) throw new NeedsDie();
      return faces[drawn++];
    },
  };
  try {
    return Number(roll(dice));
  } catch (error) {
    if (!(error instanceof NeedsDie)) throw error;
    return [1, 2, 3, 4, 5, 6].reduce((total, face) => total + chanceOver(roll, [...faces, face]) / 6, 0);
  }
}

test.each([
  ['blocks=1', false, 0],
  ['blocks=5', false, 1],
  ['blocks=3', true, 0],
  ['blocks=1', false, 1],
  ['blocks=1 armour=yes', false, 0],
  ['blocks=1 armour=yes', true, 1],
  ['blocks=0/5 armour=yes', false, 2],
])('3 dice at %s, rear %s, trading %i: the odds shown match every roll played out', async (stats, rear, sudden) => {
  const gm = await tableWith('/ship add Viper class:fighter', `/ship add Wasp class:fighter stats:${stats}`);
  const game = await gm.game();
  const [attacker, target] = game.ships;
  const chanceOf = (traded, test) =>
    chanceOver((dice) => {
      const attack = { attacker, target, range: 'long', shots: 1, rear, modifier: 0, sudden: traded };
      return test(rollAttack(game, attack, dice, { id: '', savesInHand: () => false }).result);
    });
  const killed = ({ landing }) => landing?.after.stats.destroyed === true;
  const [hit, kill] = [chanceOf(sudden, ({ hits }) => hits > 0), chanceOf(sudden, killed)];

  const line = `/attack Viper Wasp range:long rear:${rear} sudden:${sudden}`;
  const preview = await gm.run(`${line} preview:true`);
  expect(preview.plain).toContain(`The chance of a kill is ${shown(kill)}`);
  expect(preview.plain).toContain(`or ${shown(chanceOf(3, killed))} trading every hit`);
  expect((await gm.run(line)).plain).toContain(`The chance of a hit was ${shown(hit)}, and of a kill ${shown(kill)}`);
});
