import { type Game, type Played, shipsOf } from '../core/game.js';
import type { Timekeeper } from '../core/game-rules.js';
import type { Starship } from '../starships/starship.js';
import { lineUp } from './line-up.js';
import { shipsInPlay, sideKey } from './sides.js';
import type { BattleMap } from './state.js';

export type MapEvent =
  | { type: 'joined-map'; ships: Starship[] }
  /** `survivors` are all of one side, and there are none in a draw. */
  | { type: 'battle-over'; survivors: Starship[] };

declare module '../core/game.js' {
  interface TurnEvents {
    map: MapEvent;
  }
}

function battleNow(game: Game, { battle, underWay }: BattleMap): BattleMap['battle'] {
  // A chase has a verdict of its own.
  if (game.chase) return undefined;
  const inPlay = shipsInPlay(game);
  if (new Set(inPlay.map(sideKey)).size > 1) return 'fought';
  if (battle !== 'fought') return battle;
  // Sides that are merged or removed during the set-up have lost nothing.
  const placed = shipsOf(game, 'starship').filter(({ position }) => position);
  return underWay || new Set(placed.map(sideKey)).size > 1 ? 'over' : undefined;
}

function afterChange(start: Game): Played {
  if (!start.map) return { game: start, events: [] };
  const { game, placed } = lineUp(start, start.map);
  const events: MapEvent[] = placed.length > 0 ? [{ type: 'joined-map', ships: placed }] : [];
  const begins =
    !start.map.underWay && (start.map.shots || shipsOf(game, 'starship').some(({ position }) => position?.track));
  const map = begins ? { ...start.map, underWay: true } : start.map;
  const battle = battleNow(game, map);
  if (battle === map.battle) return { game: begins ? { ...game, map } : game, events };
  if (battle === 'over') events.push({ type: 'battle-over', survivors: shipsInPlay(game) });
  const { battle: _, ...rest } = map;
  return { game: { ...game, map: { ...rest, ...(battle && { battle }) } }, events };
}

export const MAP_TIMEKEEPER: Timekeeper = { afterChange };
