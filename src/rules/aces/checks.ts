import { type Game, shipById, shipsOf } from '../core/game.js';
import { d6AtLeast } from '../dice/chance.js';
import type { Starship } from '../starships/starship.js';
import { atTranswarp } from './engines.js';
import { type Drive, driveOf, otherReading } from './gears.js';
import { exemptionOf, linkedPair, linkGroups } from './links.js';
import { type EngineRisk, engineRisk, type Strain, strainAt } from './overspeed.js';
import type { Link } from './state.js';

/** A breakdown roll at the end of the turn. Only a group of linked ships has more than one ship to a roll. */
export interface BreakdownDue {
  type: 'breakdown-due';
  why: 'emergency' | 'link' | 'group' | 'scar';
  ships: Starship[];
  /** The low number of the rating: for a group, its worst. */
  rating: number;
  chance: number;
}

export interface EnginesDue {
  type: 'engines-due';
  ship: Starship;
  drive: Drive;
  risk: EngineRisk;
}

/** The table's reading of safe speed decides this ship's rolls: the other would give `otherwise`. */
export interface ReadingMatters {
  type: 'reading-matters';
  ship: Starship;
  drive: Drive;
  other: Drive;
  otherwise: Strain;
}

export type Check = EnginesDue | BreakdownDue | ReadingMatters;

function breakdownDue(why: BreakdownDue['why'], ships: Starship[]): BreakdownDue {
  const rating = Math.min(...ships.map(({ stats }) => stats.breakdown));
  return { type: 'breakdown-due', why, ships, rating, chance: d6AtLeast(rating) };
}

function speedChecks({ settings }: Game, ship: Starship): Check[] {
  if (!atTranswarp(ship) && !ship.strained) return [];
  const [drive, other] = [driveOf(ship, settings), driveOf(ship, otherReading(settings))];
  const [strain, otherwise = 'safe'] = [drive, other].map((each) =>
    strainAt(each, ship.stats.cloaked, ship.stats.speed),
  );
  const risk = engineRisk(ship);
  return [
    ...(strain === otherwise ? [] : [{ type: 'reading-matters', ship, drive, other, otherwise } as const]),
    ...((strain !== 'safe' || ship.strained) && risk.engines.length > 0
      ? [{ type: 'engines-due', ship, drive, risk } as const]
      : []),
    ...(strain === 'emergency' ? [breakdownDue('emergency', [ship])] : []),
  ];
}

/** A group's one roll falls to the first of its ships in the table's order. */
function linkChecks(game: Game, group: readonly Link[], ship: Starship): Check[] {
  const [only, ...others] = group;
  if (only && others.length === 0)
    return exemptionOf(linkedPair(game, only), ship) ? [] : [breakdownDue('link', [ship])];
  const ids = new Set(group.flatMap(({ holder, held }) => [holder, held]));
  const ships = game.ships.flatMap(({ id }) => (ids.has(id) ? shipById(game, id, 'starship') : []));
  return ships[0]?.id === ship.id && ships.some(atTranswarp) ? [breakdownDue('group', ships)] : [];
}

/** Every roll that the end of this turn will bring, in order, judged by the ships as they are now. */
export function checksDue(game: Game): Check[] {
  const groups = linkGroups(game);
  return shipsOf(game, 'starship')
    .filter(({ stats }) => !stats.destroyed)
    .flatMap((ship) => {
      const group = groups.find((links) => links.some(({ holder, held }) => holder === ship.id || held === ship.id));
      const scarShows = ship.stats.scarred && atTranswarp(ship) && !ship.lockout?.tumbling;
      return [
        ...speedChecks(game, ship),
        ...(group ? linkChecks(game, group, ship) : []),
        ...(scarShows ? [breakdownDue('scar', [ship])] : []),
      ];
    });
}
