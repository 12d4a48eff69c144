import { type Game, type Played, shipsOf } from '../core/game.js';
import type { Timekeeper } from '../core/game-rules.js';
import type { Ship } from '../core/ship.js';
import type { Starship } from '../starships/starship.js';
import { lineUp } from './line-up.js';
import { lineUpOnTable } from './open-line-up.js';
import type { OpenTable } from './open-state.js';
import { inPlayOnTable, shipsInPlay, sideKey, type TableShip, tableShips } from './sides.js';
import type { BattleMap } from './state.js';

export type MapEvent =
  | { type: 'joined-map'; ships: (Starship | TableShip)[] }
  /** `survivors` are all of one side, and there are none in a draw. */
  | { type: 'battle-over'; survivors: Ship[] };

declare module '../core/game.js' {
  interface TurnEvents {
    map: MapEvent;
  }
}

type Progress = Pick<BattleMap, 'underWay' | 'battle'>;

/** What the two kinds of map have in common. */
interface Standing {
  inPlay: Ship[];
  /** Every ship that has had a place. */
  placed: Ship[];
  engaged: boolean;
  /** A chase or a dogfight has a verdict of its own. */
  ownVerdict: boolean;
  /** Sudden death is open, and a traded hit gives its block back. */
  undecided?: boolean;
}

function sidesAmong(ships: readonly Ship[]): number {
  return new Set(ships.map(sideKey)).size;
}

function battleNow({ battle, underWay }: Progress, standing: Standing): Progress['battle'] {
  if (standing.ownVerdict) return undefined;
  if (sidesAmong(standing.inPlay) > 1) return 'fought';
  if (battle !== 'fought' || standing.undecided) return battle;
  // Sides that are merged or removed during the set-up have lost nothing.
  return underWay || sidesAmong(standing.placed) > 1 ? 'over' : undefined;
}

/** It gives the same map back if nothing has changed. */
function progressed<Kept extends Progress>(
  before: Kept,
  joined: (Starship | TableShip)[],
  standing: Standing,
): { map: Kept; events: MapEvent[] } {
  const events: MapEvent[] = joined.length > 0 ? [{ type: 'joined-map', ships: joined }] : [];
  const map = !before.underWay && standing.engaged ? { ...before, underWay: true } : before;
  const battle = battleNow(map, standing);
  if (battle === map.battle) return { map, events };
  if (battle === 'over') events.push({ type: 'battle-over', survivors: standing.inPlay });
  const { battle: _, ...rest } = map;
  return { map: { ...rest, ...(battle && { battle }) } as Kept, events };
}

function afterChangeOnHexes(start: Game, before: BattleMap): Played {
  const { game, placed: joined } = lineUp(start, before);
  const placed = shipsOf(game, 'starship').filter(({ position }) => position);
  const { map, events } = progressed(before, joined, {
    inPlay: shipsInPlay(game),
    placed,
    engaged: before.shots !== undefined || placed.some(({ position }) => position?.track),
    ownVerdict: Boolean(game.chase),
  });
  return { game: map === before ? game : { ...game, map }, events };
}

function afterChangeOnTable(start: Game, before: OpenTable): Played {
  const { game, placed: joined } = lineUpOnTable(start, before);
  const placed = tableShips(game).filter(({ spot }) => spot);
  const forFighters = before.game === 'fighters';
  const { map, events } = progressed(before, joined, {
    inPlay: inPlayOnTable(game),
    placed,
    engaged: before.shots !== undefined || placed.some(({ spot }) => spot?.track),
    ownVerdict: forFighters && game.dogfight !== null,
    undecided: forFighters && game.volleys.length > 0,
  });
  return { game: map === before ? game : { ...game, openTable: map }, events };
}

function afterChange(game: Game): Played {
  if (game.map) return afterChangeOnHexes(game, game.map);
  return game.openTable ? afterChangeOnTable(game, game.openTable) : { game, events: [] };
}

export const MAP_TIMEKEEPER: Timekeeper = { afterChange };

/** Settling the change that led to this game will end the battle. */
export function isBattleEnding(game: Game): boolean {
  return afterChange(game).events.some(({ type }) => type === 'battle-over');
}
