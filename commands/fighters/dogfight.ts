import { action, RefusalWith } from '../../src/command/action.js';
import { choice, type Option, optional, parsed, rolled } from '../../src/command/options.js';
import type { Field } from '../../src/command/reply.js';
import { isPlayedBy } from '../../src/rules/core/crew.js';
import { type Game, shipsOf } from '../../src/rules/core/game.js';
import { parseLabel } from '../../src/rules/core/names.js';
import { quote, Refusal } from '../../src/rules/core/refusal.js';
import { sum } from '../../src/rules/dice/dice.js';
import {
  checkNoDogfight,
  countsInForce,
  fighterSides,
  forcesOf,
  pointsOf,
  type Sides,
  setUp,
  sidesFor,
} from '../../src/rules/fighters/dogfight.js';
import { type Dogfight, type DogfightRole, type Fighter, ROLES } from '../../src/rules/fighters/state.js';
import { COMPASS, compassPointOf } from '../../src/rules/fighters/terrain.js';
import { EDGES, type Edge, TERRAINS } from '../../src/rules/map/open-state.js';
import { type Player, requireAllowed } from '../../src/table/permissions.js';
import { fighterCondition } from '../../src/wording/fighters/card.js';
import {
  deploymentText,
  forceText,
  movingPrompt,
  roleText,
  terrainText,
  turnStartText,
  victoryOutcome,
  victoryPendingLine,
} from '../../src/wording/fighters/dogfight.js';
import { mapPicture } from '../../src/wording/map/picture.js';
import { capitalised, counted, dotted, HOUSE_RULE, lines, nameOf, plain } from '../../src/wording/shared/text.js';
import { sideOption } from '../shared/options.js';
import { cardButtons } from './buttons.js';
import { deploymentSelects, requireSide } from './deployment.js';

const INITIATIVE = { bonus: 1, none: 0, penalty: -1 };

function initiativeOption(role: DogfightRole): Option<keyof typeof INITIATIVE | undefined> {
  return optional(
    choice(`The ${role} pays for a bonus on initiative, or saves points with a penalty`, ['bonus', 'none', 'penalty']),
  );
}

function edgeOption(role: DogfightRole): Option<Edge | undefined> {
  return optional(choice(`On a map, the edge that the ${role} enters by; by default the bot picks`, EDGES));
}

/** As any owner may start a map, any owner of a fighter may begin the first dogfight on it. */
function requireMaySetUp(game: Game, player: Player): void {
  const fresh = game.openTable?.game === 'fighters' && !game.openTable.underWay && !game.dogfight;
  if (fresh && shipsOf(game, 'fighter').some((each) => isPlayedBy(each, player.id))) return;
  requireAllowed(game, player, 'advance', 'set up a dogfight');
}

function stepsByHand(dogfight: Dogfight): string {
  const { drift, intruder, interceptor } = dogfight;
  return lines(
    `1. The interceptor places ${terrainText(dogfight)}${drift ? `, drifting ${plain(drift)}` : ', and chooses the way that they drift'}.`,
    `2. The intruder ${intruder.edge ? `sets up along the ${intruder.edge} edge` : 'picks an edge and sets up along it'}.`,
    `3. The interceptor ${interceptor.edge ? `enters by the ${interceptor.edge} edge` : 'picks another edge to enter by'}.`,
  );
}

function leftOutLine(rolled: Dogfight, { dogfight }: Game): string | false {
  const count = sum(TERRAINS.map((kind) => rolled.terrain[kind] - (dogfight?.terrain[kind] ?? 0)));
  return count > 0 && `The table has no room for ${counted(count, 'more piece')} of terrain.`;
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
    'intruder-edge': edgeOption('intruder'),
    'interceptor-edge': edgeOption('interceptor'),
  },
  examples: ['/fighter setup', '/fighter setup intruder-initiative:bonus drift:north'],
  notes:
    'Dice order: large objects, small objects and clusters; a d6 for each interceptor; then initiative, the intruder first. On a map, the places of the terrain follow, then any drift and edge left to the bot.',
  run(input, { game: before, player, dice, anyway, again }) {
    requireMaySetUp(before, player);
    const onMap = before.openTable?.game === 'fighters';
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
    if (onMap && input.drift !== undefined && !compassPointOf(input.drift))
      throw new RefusalWith(
        new Refusal(`Which way is ${quote(input.drift)}?`, 'Pick a compass point. North is up on the map.'),
        COMPASS.map((drift) => again(capitalised(drift), { drift })),
      );
    for (const role of ROLES.filter((each) => input[`${each}-edge`]))
      requireSide(
        player,
        shipsOf(before, 'fighter').filter(({ side }) => side === sides[role]),
        role,
        'its own edge',
      );
    const sideOf = (role: DogfightRole): Sides[DogfightRole] => ({
      edge: input[`${role}-edge`],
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
          leftOutLine(dogfight, game),
          deploymentText(game) || stepsByHand(dogfight),
          turnStartText(start),
          movingPrompt(game),
        ),
        ...(onMap && { picture: mapPicture(game), selects: deploymentSelects(game) }),
        buttons: cardButtons(game),
      },
      change: { game, line: `${outcome}, with ${terrainText(game.dogfight ?? dogfight)}.` },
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
          `**${dogfight.losers ? victoryOutcome(forces, dogfight.losers, game.openTable?.game === 'fighters') : `Intruder ${forces[0]?.now}, interceptor ${forces[1]?.now}`}**`,
          ...forces.map((force) => `- ${forceText(force)}`),
          victoryPendingLine(game),
          `Terrain: ${terrainText(dogfight)}.`,
        ),
        fields: [...fields, ...designFields(game)],
      },
    };
  },
});
