import { action } from '../../src/dispatch/action.js';
import type { Field } from '../../src/dispatch/reply.js';
import { sum } from '../../src/rules/dice/dice.js';
import { countsInForce, forcesOf, pointsOf } from '../../src/rules/fighters/forces.js';
import { type Game, shipsOf } from '../../src/rules/game.js';
import { Refusal } from '../../src/rules/refusal.js';
import type { Fighter } from '../../src/rules/ships/ship.js';
import { forceText, heldLine, terrainText, victoryOutcome } from '../../src/wording/dogfight.js';
import { conditionOf } from '../../src/wording/ships.js';
import { capitalised, counted, dotted, lines, nameOf, plain } from '../../src/wording/text.js';

function fighterLine(game: Game, fighter: Fighter, points: number): string {
  const line = dotted(nameOf(fighter), counted(points, 'point'), conditionOf(game, fighter));
  return `- ${fighter.enlisted && !countsInForce(fighter) ? `~~${line}~~` : line}`;
}

/** Fighters that are in no dogfight, priced by side. */
function designFields(game: Game): Field[] {
  const spare = shipsOf(game, 'fighter').filter(({ enlisted }) => !enlisted);
  return [...new Set(spare.map(({ side }) => side))].map((side) => {
    const fighters = spare.filter((fighter) => fighter.side === side);
    const points = fighters.map((fighter) => pointsOf(fighter, game.settings));
    return {
      name: dotted(
        side ? plain(side) : 'No side',
        counted(sum(points), 'point'),
        game.dogfight !== null && 'not in this dogfight',
      ),
      value: lines(...fighters.map((fighter, index) => fighterLine(game, fighter, points[index] ?? 0))),
    };
  });
}

export const score = action({
  name: 'fighter score',
  description: "Show each fighter's points, and how near each side is to losing",
  options: {},
  examples: ['/fighter score'],
  run(_, { game }) {
    const { dogfight } = game;
    if (shipsOf(game, 'fighter').length === 0 && !dogfight)
      throw new Refusal('There are no fighters on this table.', 'Add one with /ship add name:Viper class:fighter.');
    if (!dogfight)
      return {
        reply: {
          text: '**Points**\nThese costs are a house rule. `/fighter setup` starts a dogfight.',
          fields: designFields(game),
        },
      };
    const forces = forcesOf(game, dogfight);
    const fields = forces.flatMap(({ role, fighters }) =>
      fighters.length > 0
        ? {
            name: capitalised(role),
            value: lines(...fighters.map((fighter) => fighterLine(game, fighter, fighter.enlisted?.points ?? 0))),
          }
        : [],
    );
    return {
      reply: {
        text: lines(
          `**${dogfight.losers ? victoryOutcome(forces, dogfight.losers) : `Intruder ${forces[0]?.now}, interceptor ${forces[1]?.now}`}**`,
          ...forces.map((force) => `- ${forceText(force)}`),
          heldLine(game),
          `Terrain: ${terrainText(dogfight)}.`,
        ),
        fields: [...fields, ...designFields(game)],
      },
    };
  },
});
