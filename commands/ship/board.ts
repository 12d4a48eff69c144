import type { Reply } from '../../src/dispatch/reply.js';
import type { BoardGroup, BoardRow } from '../../src/pictures/picture.js';
import { shotsLeft } from '../../src/rules/fighters/attack.js';
import type { Game } from '../../src/rules/game.js';
import { setting } from '../../src/rules/settings.js';
import { formatCount } from '../../src/rules/ships/count.js';
import { sidesOf } from '../../src/rules/ships/names.js';
import type { Ship, Starship } from '../../src/rules/ships/ship.js';
import { boxTotals } from '../../src/wording/ships.js';
import { depthName } from '../../src/wording/subs.js';
import { counted, dotted } from '../../src/wording/text.js';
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
    const { hull, thrust } = ship.stats;
    return { facts: [`thrust ${thrust}`, ...(ship.side ? [ship.side] : [])], tracks: [{ label: 'hull', ...hull }] };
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

function headingOf(game: Game, ship: Ship): string | undefined {
  if (ship.kind !== 'sub') return ship.side ?? (sidesOf(game).length > 0 ? 'No side' : undefined);
  const { depth, destroyed } = ship.stats;
  return destroyed ? 'Sunk' : dotted(`Depth ${depth}`, depthName(depth, setting(game.settings, 'subs.depths')));
}

/** Ships by side in the order they were added, and then subs from the surface down. */
export function boardOrder(game: Game): Ship[] {
  const bySide = [...sidesOf(game), undefined].flatMap((side) => game.ships.filter((ship) => ship.side === side));
  const depthOf = (ship: Ship): number =>
    ship.kind !== 'sub' ? -1 : ship.stats.destroyed ? Number.MAX_VALUE : ship.stats.depth;
  return bySide.sort((a, b) => depthOf(a) - depthOf(b));
}

function groupsOf(game: Game, ships: readonly Ship[]): BoardGroup[] {
  return [...new Set(ships.map((ship) => headingOf(game, ship)))].map((title) => ({
    title,
    rows: ships.filter((ship) => headingOf(game, ship) === title).map((ship) => rowOf(game, ship)),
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
    groups: groupsOf(game, ships),
  };
}
