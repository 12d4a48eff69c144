import type { Reply } from '../../src/dispatch/reply.js';
import type { CardSection } from '../../src/pictures/picture.js';
import { shotsLeft, shotsPerTurn } from '../../src/rules/fighters/attack.js';
import { pointsOf } from '../../src/rules/fighters/forces.js';
import { incrementsLeft, incrementsPerTurn } from '../../src/rules/fighters/movement.js';
import type { Game } from '../../src/rules/game.js';
import { setting } from '../../src/rules/settings.js';
import type { Fighter, Ship, Sub } from '../../src/rules/ships/ship.js';
import { speedLevel, turnDegrees } from '../../src/rules/subs/piloting.js';
import { traitsOf } from '../../src/wording/card.js';
import { depthName } from '../../src/wording/subs.js';
import { capitalised, dotted, sentences, signed } from '../../src/wording/text.js';
import { badgeOf, factsOf } from './picture-parts.js';
import { acesCard } from './starship-card.js';
import { xonCard } from './xon-card.js';

function fighterCard({ settings }: Game, fighter: Fighter): CardSection[] {
  const { stats } = fighter;
  const extras = traitsOf(fighter);
  return [
    {
      title: 'Energy',
      facts: factsOf({
        Level: stats.energy,
        'Shots left': `${shotsLeft(fighter, settings)} of ${shotsPerTurn(fighter, settings)}`,
        'Increments left': `${incrementsLeft(fighter, settings)} of ${incrementsPerTurn(fighter, settings)}`,
      }),
      tracks: [{ label: 'Blocks', ...stats.blocks }],
    },
    {
      title: 'Design',
      facts: factsOf({ Points: fighter.enlisted?.points ?? pointsOf(fighter, settings) }),
      text: capitalised(extras),
    },
  ];
}

function subCard({ settings }: Game, sub: Sub): CardSection[] {
  const { stats } = sub;
  const depths = setting(settings, 'subs.depths');
  return [
    {
      title: 'Movement',
      facts: factsOf({
        Thrust: dotted(`${stats.thrust} of ${stats['top-speed']}`, speedLevel(sub)),
        Depth: dotted(`${stats.depth} of ${depths}`, depthName(stats.depth, depths)),
        Turns: `${turnDegrees(sub)}°`,
      }),
      text: capitalised(traitsOf(sub)),
    },
    {
      title: 'Hull and pilot',
      facts: factsOf({ 'Pilot skill': signed(stats.pilot) }),
      tracks: [{ label: 'Hull', ...stats.hull }],
    },
  ];
}

function rulesCard(game: Game, ship: Ship): CardSection[] {
  if (ship.kind === 'fighter') return fighterCard(game, ship);
  if (ship.kind === 'sub') return subCard(game, ship);
  return [
    ...(game.ruleSet === 'xon' ? [] : acesCard(game, ship)),
    ...(game.ruleSet === 'aces' ? [] : xonCard(game, ship)),
  ];
}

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

/** A ship's status card. Its sections follow the fields of `cardSections`, which hold the same facts. */
export function cardOf(game: Game, ship: Ship): Reply['picture'] {
  const condition = badgeOf(game, ship);
  const rules = rulesCard(game, ship);
  const damaged = rules.flatMap(({ tracks = [] }) => tracks).some(({ left, full }) => left < full);
  return {
    name: 'card.png',
    description: sentences(
      `The status card of ${ship.name} (${ship.class}): ${condition?.text ?? (damaged ? 'damaged' : 'undamaged')}.`,
      'Its figures are in the message.',
    ),
    type: 'card',
    title: ship.name,
    subtitle: dotted(ship.class, ship.side && `side ${ship.side}`),
    condition,
    sections: [...rules, ...recordsCard(ship)],
  };
}
