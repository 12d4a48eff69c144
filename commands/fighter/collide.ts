import { action } from '../../src/dispatch/action.js';
import { choice, rolled, ship } from '../../src/dispatch/options.js';
import { type Collision, collide } from '../../src/rules/fighters/collision.js';
import { checkOnTable } from '../../src/rules/fighters/movement.js';
import { TERRAINS } from '../../src/rules/fighters/state.js';
import { percent } from '../../src/wording/dice.js';
import { heldLine, TERRAIN_NAMES } from '../../src/wording/dogfight.js';
import { fighterState } from '../../src/wording/fighters.js';
import { capitalised, counted, lines, nameOf, sentences } from '../../src/wording/text.js';
import { turnButtons } from './buttons.js';
import { ownFighter } from './turn.js';

function terrainLine({ breakUp, becomes }: Collision): string | false {
  if (becomes === 'nothing') return 'The small object is destroyed: take it off.';
  if (!breakUp) return false;
  return `The large object rolls ${breakUp.face}, breaking up on ${breakUp.on}+ (${percent(breakUp.chance)}): ${becomes ? 'swap it for a cluster' : 'it holds together'}.`;
}

export const collideWithTerrain = action({
  name: 'fighter collide',
  description: 'Roll for a fighter that has touched terrain',
  options: { terrain: choice('A large object, a small object or a cluster', TERRAINS), ship: ownFighter, rolled },
  examples: ['/fighter collide terrain:large ship:Viper'],
  notes: 'Dice order: the risk, the blocks lost, and whether a large object breaks up.',
  run({ terrain, ship }, { game: before, dice, anyway }) {
    if (!anyway) checkOnTable(ship);
    const { game, collision } = collide(before, ship, terrain, dice);
    const { face, on, chance, killChance, damage, after } = collision;
    const outcome = `${nameOf(ship)} ${damage ? 'hits' : 'clears'} the ${TERRAIN_NAMES[terrain]}`;
    return {
      reply: {
        text: lines(
          `**${outcome}**`,
          `It rolled ${face}, colliding on ${on}+ (house rule). The risk was ${percent(chance)}${killChance > 0 ? `, and of being destroyed ${percent(killChance)}` : ''}.`,
          damage && `A d${damage.sides} costs it ${counted(damage.face, 'block')}. ${fighterState(ship, after)}`,
          terrainLine(collision),
          heldLine(game),
        ),
        buttons: turnButtons(game, after),
      },
      change: { game, line: sentences(`${outcome}.`, damage && fighterState(ship, after)) },
    };
  },
});

export const pickTerrain = action({
  name: 'fighter terrain',
  description: 'Choose the terrain that a fighter has touched',
  options: { ship: ship('The fighter', { use: 'look', kind: 'fighter' }) },
  audience: 'private',
  run: ({ ship }) => ({
    reply: {
      text: `**What has ${nameOf(ship)} touched?**`,
      buttons: TERRAINS.map((terrain) => ({
        label: capitalised(TERRAIN_NAMES[terrain]),
        action: 'fighter collide',
        options: { terrain, ship: ship.id },
        once: true,
      })),
    },
  }),
});
