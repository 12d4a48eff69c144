import type { Reply } from '../../src/dispatch/reply.js';
import type { BoardGroup, BoardRow } from '../../src/pictures/picture.js';
import { shotsLeft } from '../../src/rules/fighters/attack.js';
import type { Game } from '../../src/rules/game.js';
import { formatCount } from '../../src/rules/ships/count.js';
import { sidesOf } from '../../src/rules/ships/names.js';
import type { Ship, Starship } from '../../src/rules/ships/ship.js';
import { boxTotals } from '../../src/wording/ships.js';
import { counted } from '../../src/wording/text.js';
import { badgeOf } from './picture-parts.js';

type Vitals = Pick<BoardRow, 'facts' | 'tracks'>;

function starshipVitals({ ruleSet }: Game, ship: Starship): Vitals {
  const { speed, security, superstructure } = ship.stats;
  if (ruleSet === 'xon') {
    const tracks = [
      { label: 'superstructure', ...superstructure },
      { label: 'security', ...security, rating: true },
    ];
    return { facts: [], tracks };
  }
  return {
    facts: [`speed ${speed}`, ...(ruleSet === 'aces' ? [] : [`security ${formatCount(security)}`])],
    tracks: Object.entries(boxTotals(ship)).map(([label, total]) => ({ label, ...total })),
  };
}

function vitals(game: Game, ship: Ship): Vitals {
  if (ship.stats.destroyed) return { facts: [], tracks: [] };
  if (ship.kind === 'starship') return starshipVitals(game, ship);
  if (ship.kind === 'sub') {
    const { hull, thrust, depth } = ship.stats;
    return { facts: [`thrust ${thrust}`, `depth ${depth}`], tracks: [{ label: 'hull', ...hull }] };
  }
  return {
    facts: [ship.stats.energy, `${counted(shotsLeft(ship, game.settings), 'shot')} left`],
    tracks: [{ label: 'blocks', ...ship.stats.blocks }],
  };
}

function rowOf(game: Game, ship: Ship): BoardRow {
  const { facts, tracks } = vitals(game, ship);
  return { title: ship.name, condition: badgeOf(game, ship), facts: [...facts, ship.class], tracks };
}

function bySide(game: Game, ships: readonly Ship[]): BoardGroup[] {
  const sideless = sidesOf(game).length > 0 ? 'No side' : undefined;
  return [...new Set(ships.map(({ side }) => side))].map((side) => ({
    title: side ?? sideless,
    rows: ships.filter((ship) => ship.side === side).map((ship) => rowOf(game, ship)),
  }));
}

/** The fleet board for one page of ships. Each row's facts are in its `shipLine`. */
export function boardOf(game: Game, ships: readonly Ship[], title: string, subtitle: string): Reply['picture'] {
  return {
    name: 'board.png',
    description: `A fleet board of ${counted(ships.length, 'ship')}. ${subtitle}. Their figures are in the message.`,
    type: 'board',
    title,
    subtitle,
    groups: bySide(game, ships),
  };
}
