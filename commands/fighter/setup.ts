import { action, RefusalWith } from '../../src/dispatch/action.js';
import { choice, type Option, optional, parsed, rolled } from '../../src/dispatch/options.js';
import { forcesOf } from '../../src/rules/fighters/forces.js';
import { setUp } from '../../src/rules/fighters/set-up.js';
import { type DogfightRole, ROLES } from '../../src/rules/fighters/state.js';
import { type Game, shipsOf } from '../../src/rules/game.js';
import { Objection, Refusal } from '../../src/rules/refusal.js';
import { parseLabel, parseSide } from '../../src/rules/ships/names.js';
import { requireAllowed } from '../../src/table/permissions.js';
import { forceText, roleText, terrainText, turnStartText } from '../../src/wording/dogfight.js';
import { counted, lines, nameOf, plain } from '../../src/wording/text.js';
import { sideOption } from '../ship/options.js';
import { cardButtons } from './buttons.js';

const INITIATIVE = { bonus: 1, none: 0, penalty: -1 };

function initiativeOption(role: DogfightRole): Option<keyof typeof INITIATIVE | undefined> {
  return optional(
    choice(`The ${role} pays for a bonus on initiative, or saves points with a penalty`, ['bonus', 'none', 'penalty']),
  );
}

function fighterSides(game: Game): string[] {
  return [...new Set(shipsOf(game, 'fighter').flatMap(({ side }) => side ?? []))];
}

/** A side is the one named, or else the one called after its role, or else the other of just two. */
function sidesFor(
  game: Game,
  typed: Record<DogfightRole, string | undefined>,
): Record<DogfightRole, string> | undefined {
  const sides = fighterSides(game);
  const [intruder, interceptor] = ROLES.map((role) => {
    const side = parseSide(game, typed[role] ?? role);
    return typed[role] || sides.includes(side ?? '') ? side : undefined;
  });
  const otherThan = (side: string | undefined): string | undefined =>
    side && sides.length === 2 ? sides.find((each) => each !== side) : undefined;
  const found = { intruder: intruder ?? otherThan(interceptor), interceptor: interceptor ?? otherThan(intruder) };
  return found.intruder && found.interceptor ? { intruder: found.intruder, interceptor: found.interceptor } : undefined;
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
    if (before.dogfight && !before.dogfight.losers && !anyway)
      throw new Objection('A dogfight is under way.', '/fighter score shows how it stands.');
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
