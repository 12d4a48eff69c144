import { action } from '../../../src/command/action.js';
import type { GameUi } from '../../../src/command/game-ui.js';
import { ship } from '../../../src/command/options.js';
import type { Reply } from '../../../src/command/reply.js';
import type { CardSection } from '../../../src/pictures/picture.js';
import type { Game } from '../../../src/rules/core/game.js';
import type { Ship } from '../../../src/rules/core/ship.js';
import { formatPairs } from '../../../src/rules/core/stats.js';
import { dueFor } from '../../../src/rules/core/turn.js';
import {
  badgeOf,
  cardText,
  conditionOf,
  identityOf,
  vitalsOf,
  wordingsFor,
} from '../../../src/wording/shared/ships.js';
import { codeBlock, dotted, lines, nameOf, plain, sentences } from '../../../src/wording/shared/text.js';
import { dueLine } from '../../../src/wording/shared/turn.js';
import { editButtons } from '../buttons.js';

function recordsCard({ counters = [], note }: Ship): CardSection[] {
  const facts = counters.flatMap(({ name, left, full }) =>
    full === undefined ? { label: name, value: `${left}` } : [],
  );
  const tracks = counters.flatMap(({ name, left, full }) => (full === undefined ? [] : { label: name, left, full }));
  return [
    ...(counters.length > 0 ? [{ title: 'Counters', facts, tracks }] : []),
    ...(note ? [{ title: 'Note', text: note }] : []),
  ];
}

export function cardOf(games: readonly GameUi[], game: Game, ship: Ship): Reply['picture'] {
  const condition = badgeOf(games, game, ship);
  const rules = wordingsFor(games, game, ship).flatMap((wording) => wording.card(game, ship));
  const sections = [...rules, ...recordsCard(ship)];
  const damaged = rules.flatMap(({ tracks = [] }) => tracks).some(({ left, full }) => left < full);
  return {
    name: 'card.png',
    description: sentences(
      `The status card of ${ship.name} (${ship.class}): ${condition?.text ?? (damaged ? 'damaged' : 'undamaged')}.`,
      cardText(sections),
    ),
    type: 'card',
    title: ship.name,
    subtitle: dotted(ship.class, ship.side && `side ${ship.side}`),
    condition,
    sections,
  };
}

export const show = action({
  name: 'ship show',
  description: "Show a ship's card",
  options: { ship: ship('The ship to show', { use: 'look' }) },
  examples: ['/ship show ship:Kestrel'],
  run: ({ ship }, { game, games }) => ({
    reply: {
      text: lines(
        dotted(`**${nameOf(ship)}**`, conditionOf(games, game, ship)),
        identityOf(ship),
        !ship.stats.destroyed && vitalsOf(games, game, ship),
        // The picture can only spell out letters that its font lacks.
        ship.note && plain(ship.note),
        ...dueFor(game, ship).map((due) => `- ${dueLine(games, due)}`),
      ),

      picture: cardOf(games, game, ship),
      buttons: [...games.flatMap((each) => each.shipButtons?.(game, ship) ?? []), ...editButtons(ship)],
    },
  }),
});

export const stats = action({
  name: 'ship stats',
  description: "Print a ship's stats in the form that /ship add takes",
  options: { ship: ship('The ship to print', { use: 'look' }) },
  examples: ['/ship stats ship:Kestrel'],
  run: ({ ship }) => ({ reply: { text: lines(`**${nameOf(ship)}**`, codeBlock(formatPairs(ship).join(' '))) } }),
});
