import { action, RefusalWith } from '../../src/command/action.js';
import { choice, type Option, optional, parsed, rolled } from '../../src/command/options.js';
import type { Field } from '../../src/command/reply.js';
import { type Game, shipsOf } from '../../src/rules/core/game.js';
import { parseLabel } from '../../src/rules/core/names.js';
import { Refusal } from '../../src/rules/core/refusal.js';
import { sum } from '../../src/rules/dice/dice.js';
import {
  checkNoDogfight,
  countsInForce,
  fighterSides,
  forcesOf,
  pointsOf,
  setUp,
  sidesFor,
} from '../../src/rules/fighters/dogfight.js';
import type { DogfightRole, Fighter } from '../../src/rules/fighters/state.js';
import { requireAllowed } from '../../src/table/permissions.js';
import { fighterCondition } from '../../src/wording/fighters/card.js';
import {
  forceText,
  roleText,
  terrainText,
  turnStartText,
  victoryOutcome,
  victoryPendingLine,
} from '../../src/wording/fighters/dogfight.js';
import { capitalised, counted, dotted, HOUSE_RULE, lines, nameOf, plain } from '../../src/wording/shared/text.js';
import { sideOption } from '../shared/options.js';
import { cardButtons } from './buttons.js';

const INITIATIVE = { bonus: 1, none: 0, penalty: -1 };

function initiativeOption(role: DogfightRole): Option<keyof typeof INITIATIVE | undefined> {
  return optional(
    choice(`The ${role} pays for a bonus on initiative, or saves points with a penalty`, ['bonus', 'none', 'penalty']),
  );
}

export const setup = action({
  name: 'fighter setup',
  description: 'Start a dogfight: forces, terrain, first arrivals and initiative',
  options: {
    intruder: sideOption('The side that intrudes; by default the one called intruder'),
    interceptor: sideOption('The side that intercepts; by default the one called interceptor'),
    'intruder-initiative': initiativeOption('intruder'),
    'interceptor-initiative': initiativeOption('interceptor'),
    drift: optional(
      parsed('The way that the interceptor has the terrain drift, such as north', 100, (typed) =>
        parseLabel(typed, 'drift'),
      ),
    ),
    rolled,
  },
  examples: ['/fighter setup', '/fighter setup intruder-initiative:bonus drift:north'],
  notes:
    'Dice order: large objects, small objects and clusters; a d6 for each interceptor; then initiative, the intruder first.',
  run(input, { game: before, player, dice, anyway, again }) {
    requireAllowed(before, player, 'advance', 'set up a dogfight');
    const sides = sidesFor(before, input);
    if (!sides) {
      const choices = fighterSides(before).length === 2 ? fighterSides(before) : [];
      const fix =
        choices.length > 0
          ? 'Say which side intrudes.'
          : 'Add fighters with side:intruder and side:interceptor, or name two sides with those options.';
      throw new RefusalWith(
        new Refusal('A dogfight needs an intruder and an interceptor.', fix),
        choices.map((side) => again(`${side} intrudes`, { intruder: side })),
      );
    }
    if (!anyway) checkNoDogfight(before);
    const sideOf = (role: DogfightRole): { side: string; initiative: number } => ({
      side: sides[role],
      initiative: INITIATIVE[input[`${role}-initiative`] ?? 'none'],
    });
    const { game, dogfight, start, unfit } = setUp(
      before,
      { intruder: sideOf('intruder'), interceptor: sideOf('interceptor') },
      input.drift,
      dice,
    );
    const forces = forcesOf(game, dogfight);
    const outcome = `Dogfight: ${forces.map(({ role, side }) => roleText(role, side)).join(' against ')}`;
    return {
      reply: {
        text: lines(
          `**${outcome}**`,
          ...forces.map((force) => `- ${forceText(force)}, ${counted(force.fighters.length, 'fighter')}`),
          unfit.length > 0 && `- Out of it, having no power: ${unfit.map(nameOf).join(', ')}.`,
          `1. The interceptor places ${terrainText(dogfight)}${dogfight.drift ? `, drifting ${plain(dogfight.drift)}` : ', and chooses the way that they drift'}.`,
          '2. The intruder picks an edge and sets up along it.',
          '3. The interceptor picks another edge to enter by.',
          turnStartText(start),
        ),
        buttons: cardButtons(game),
      },
      change: { game, line: `${outcome}, with ${terrainText(dogfight)}.` },
    };
  },
});

function fighterLine(game: Game, fighter: Fighter, points: number): string {
  const line = dotted(nameOf(fighter), counted(points, 'point'), fighterCondition(game, fighter));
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
          text: `**Points**${HOUSE_RULE}\n\`/fighter setup\` starts a dogfight.`,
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
          victoryPendingLine(game),
          `Terrain: ${terrainText(dogfight)}.`,
        ),
        fields: [...fields, ...designFields(game)],
      },
    };
  },
});
