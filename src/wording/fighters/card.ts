import type { CardSection } from '../../pictures/picture.js';
import type { Game } from '../../rules/core/game.js';
import { statsOf } from '../../rules/core/stats.js';
import { shotsLeft, shotsPerTurn } from '../../rules/fighters/attack.js';
import { pointsOf } from '../../rules/fighters/dogfight.js';
import { incrementsLeft, incrementsPerTurn } from '../../rules/fighters/movement.js';
import type { Fighter } from '../../rules/fighters/state.js';
import { factsOf, type ShipWording, statHelp } from '../shared/ships.js';
import { capitalised, counted, dotted, HOUSE_RULE, outOf } from '../shared/text.js';
import { blocksLine } from './attack.js';

function fighterCard({ settings }: Game, fighter: Fighter): CardSection[] {
  const { stats } = fighter;
  const extras = traitsOf(fighter);
  return [
    {
      title: 'Energy',
      facts: factsOf({
        Level: stats.energy,
        'Shots left': `${shotsLeft(fighter, settings)} of ${shotsPerTurn(fighter, settings)}`,
        'Increments left': `${fighter.moveOver ? 0 : incrementsLeft(fighter, settings)} of ${incrementsPerTurn(fighter, settings)}`,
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

const PLACES = { awaited: 'yet to arrive', arriving: 'arriving', gone: 'off the table' };

function traitsOf({ stats }: Fighter): string {
  return dotted(
    stats['extra-guns'] && 'extra guns',
    stats.armour && 'armour',
    stats['extra-engines'] && 'extra engines',
    stats.changer && 'superior changer',
  );
}

export function fighterCondition(_: Game, { place, stats }: Fighter): string | undefined {
  if (stats.destroyed) return 'destroyed';
  return place ? PLACES[place] : stats.blocks.left === 0 ? 'on emergency power' : undefined;
}

function readiness({ settings }: Game, fighter: Fighter): string[] {
  return [fighter.stats.energy, `${counted(shotsLeft(fighter, settings), 'shot')} left`];
}

export const FIGHTER_WORDING: ShipWording<Fighter> = {
  statHelp: [statHelp('Fighter', statsOf('fighter'))],
  condition: fighterCondition,
  vitals: (game, fighter) => dotted(`blocks ${outOf(fighter.stats.blocks)}`, ...readiness(game, fighter)) + HOUSE_RULE,

  card: fighterCard,
  boardRow: (game, fighter) => ({
    facts: readiness(game, fighter),
    tracks: [{ label: 'blocks', ...fighter.stats.blocks }],
  }),
  damageText: (before, { after }) => blocksLine(before, after),
};
