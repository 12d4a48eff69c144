import { action, buildOutcome, type Context, type Outcome, RefusalWith } from '../../src/command/action.js';
import { choice, flag, integer, optional, ownShip, rolled, ship } from '../../src/command/options.js';
import { withShips } from '../../src/rules/core/game.js';
import { Objection, Refusal } from '../../src/rules/core/refusal.js';
import { foesOf, shotsLeft } from '../../src/rules/fighters/attack.js';
import { basesTouched, type Collision, collide, collideOnMap } from '../../src/rules/fighters/collision.js';
import { changeEnergy, checkEnergyChange } from '../../src/rules/fighters/energy.js';
import {
  checkOnTable,
  FIGHTER_MANOEUVRES,
  type FighterManoeuvre,
  flyFighter,
} from '../../src/rules/fighters/movement.js';
import { isDogfightOnMap } from '../../src/rules/fighters/order.js';
import type { FighterStep } from '../../src/rules/fighters/path.js';
import { type Fighter, LEVELS } from '../../src/rules/fighters/state.js';
import { TERRAINS } from '../../src/rules/map/open-state.js';
import { spotOf } from '../../src/rules/map/spots.js';
import { blocksLine, MANOEUVRE_NAMES } from '../../src/wording/fighters/attack.js';
import { TERRAIN_NAMES, victoryPendingLine } from '../../src/wording/fighters/dogfight.js';
import { energyOutcome, manoeuvreLine, turnLeft } from '../../src/wording/fighters/move.js';
import { percent } from '../../src/wording/shared/dice.js';
import { capitalised, counted, HOUSE_RULE, lines, nameOf, sentences } from '../../src/wording/shared/text.js';
import { fireButton, pathButton, turnButtons } from './buttons.js';
import { flyPath } from './fly.js';

const REACTIONS_OFFERED = 5;

const ownFighter = ownShip('The fighter; by default your only one', { use: 'act', kind: 'fighter' });

export const energy = action({
  name: 'fighter energy',
  description: "Make a fighter's one attempt this turn to change its energy level",
  options: { level: choice('The level to try for', LEVELS), ship: ownFighter, rolled },
  examples: ['/fighter energy level:amber ship:Viper'],
  run({ level, ship }, { game: before, dice, anyway }) {
    checkEnergyChange(before, ship, level, anyway);
    const change = changeEnergy(ship, level, before.settings, dice);
    const { needs, chance, face, after } = change;
    const game = withShips(before, after);
    const outcome = energyOutcome(change);
    const roll = `It rolled ${face} for ${level}, needing ${needs}+${ship.stats.changer ? ` with its changer${HOUSE_RULE}` : ''}: a ${percent(chance)} chance.`;
    return buildOutcome(game, outcome, [roll, turnLeft(game, after)], turnButtons(game, after));
  },
});

/** On the map the increments are straight ahead, and come before the manoeuvre. */
function moveOnMap(
  ship: Fighter,
  increments: number,
  manoeuvre: FighterManoeuvre | undefined,
  context: Context,
): Outcome {
  const path = Array<FighterStep>(increments).fill({ kind: '1' });
  if (manoeuvre !== 'side-sweep') return flyPath(ship, manoeuvre ? [...path, { kind: 'FLIP' }] : path, context);
  const refusal = new Refusal('On the map, a Side Sweep goes left or right.', 'Use /move path:SL or /move path:SR.');
  const sides = spotOf(context.game, ship) ? (['SL', 'SR'] as const) : [];
  throw new RefusalWith(
    refusal,
    sides.map((kind) => pathButton(context.game, ship, [...path, { kind }])),
  );
}

export const moveFighter = action({
  name: 'fighter move',
  description: "Spend a fighter's increments",
  options: {
    ship: ownFighter,
    increments: optional(integer('Increments to move; by default 1, or none beside a manoeuvre', 1, 12)),
    maneuver: optional(
      choice('A manoeuvre, which costs increments, and attack dice for the rest of the turn', FIGHTER_MANOEUVRES),
    ),
    leave: optional(flag('On emergency power, it has reached its entry edge and leaves the table')),
    rolled,
  },
  examples: ['/fighter move ship:Viper', '/fighter move ship:Viper maneuver:side-sweep'],
  notes: 'Any fighter with a shot left may fire after any increment, so move one at a time when a foe could.',
  run({ ship, maneuver, leave = false, increments = maneuver || leave ? 0 : 1 }, context) {
    const { game: before, anyway } = context;
    if (before.openTable?.game === 'fighters') {
      if (!leave) return moveOnMap(ship, increments, maneuver, context);
      if (!anyway)
        throw new Objection(
          'On the map, a fighter leaves by crossing an edge.',
          'Fly it there with /move. In a dogfight, one on emergency power heads for its edge by itself.',
        );
    }
    const after = flyFighter(ship, { increments, manoeuvre: maneuver, leave }, before.settings, anyway);
    const game = withShips(before, after);
    const steps = [
      increments > 0 && `moves ${counted(increments, 'increment')}`,
      maneuver && `makes a ${MANOEUVRE_NAMES[maneuver]}`,
      leave && 'leaves the table',
    ];
    const outcome = `${nameOf(ship)} ${steps.filter(Boolean).join(' and ')}`;
    const armed = leave ? [] : foesOf(game, after).filter((foe) => shotsLeft(foe, game.settings) > 0);
    const details = [
      !leave && turnLeft(game, after),
      maneuver && manoeuvreLine(game),
      armed.length > 0 && `Foes with a shot saved: ${armed.map(nameOf).join(', ')}.`,
    ];
    const reactions = armed
      .slice(0, REACTIONS_OFFERED)
      .map((foe) => ({ ...fireButton(foe, `${foe.name} fires…`), options: { ship: foe.id, target: ship.id } }));
    return buildOutcome(game, outcome, details, [...turnButtons(game, after), ...reactions]);
  },
});

function terrainLine({ breakUp, becomes }: Collision, onMap: boolean): string | false {
  if (becomes === 'nothing') return `The small object is destroyed${onMap ? '' : ': take it off'}.`;
  if (!breakUp) return false;
  const broken = onMap ? 'it is now a cluster' : 'swap it for a cluster';
  return `The large object rolls ${breakUp.face}, breaking up on ${breakUp.on}+ (${percent(breakUp.chance)}): ${becomes ? broken : 'it holds together'}.`;
}

export const collideWithTerrain = action({
  name: 'fighter collide',
  description: 'Roll for a fighter that has touched terrain',
  options: { terrain: choice('A large object, a small object or a cluster', TERRAINS), ship: ownFighter, rolled },
  examples: ['/fighter collide terrain:large ship:Viper'],
  notes: 'Dice order: the risk, the blocks lost, and whether a large object breaks up.',
  run({ terrain, ship }, { game: before, dice, anyway }) {
    if (!anyway) checkOnTable(ship);
    if (!anyway && isDogfightOnMap(before))
      throw new Objection('On the map, collisions are rolled as a fighter moves.', 'Fly it with /move.');
    const [table, spot] = [before.openTable, spotOf(before, ship)];
    const piece = table && spot && basesTouched(table, spot, spot).find(({ kind }) => kind === terrain);
    const { game, collision } = piece ? collideOnMap(before, ship, piece, dice) : collide(before, ship, terrain, dice);
    const { face, on, chance, killChance, damage, after } = collision;
    const outcome = `${nameOf(ship)} ${damage ? 'hits' : 'clears'} the ${TERRAIN_NAMES[terrain]}`;
    return {
      reply: {
        text: lines(
          `**${outcome}**`,
          `It rolled ${face}, colliding on ${on}+${HOUSE_RULE}. The risk was ${percent(chance)}${killChance > 0 ? `, and of being destroyed ${percent(killChance)}` : ''}.`,
          damage && `A d${damage.sides} costs it ${counted(damage.face, 'block')}. ${blocksLine(ship, after)}`,
          terrainLine(collision, Boolean(piece)),
          victoryPendingLine(game),
        ),
        buttons: turnButtons(game, after),
      },
      change: { game, line: sentences(`${outcome}.`, damage && blocksLine(ship, after)) },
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
