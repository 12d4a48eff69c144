import { type Game, shipsOf, withShips } from '../core/game.js';
import type { Placement } from '../core/hex.js';
import { addShips } from '../core/roster.js';
import type { Scenario } from '../core/scenario-state.js';
import { parsePairs } from '../core/stats.js';
import { startMap } from '../map/set-up.js';
import type { MapSize } from '../map/state.js';
import { CHASE } from './referee.js';

interface Entrant {
  name: string;
  class: string;
  stats: string;
  at: Placement;
}

/** One ship a side, already under way, so that neither can start at a speed of its choice. */
function oneEach(
  entrants: readonly [Entrant, Entrant],
  size?: MapSize,
  settings?: Game['settings'],
): Scenario['setUp'] {
  return (empty, sides, dice, newId) => {
    let game: Game = { ...empty, ruleSet: 'aces', settings: { ...empty.settings, ...settings } };
    for (const [index, { name, class: shipClass, stats }] of entrants.entries())
      game = addShips(game, { name, class: shipClass, pairs: parsePairs(stats), ...sides[index] }, dice, newId).game;
    game = startMap(game, size);
    const placed = shipsOf(game, 'starship').map((ship, index) => ({
      ...ship,
      position: entrants[index]?.at,
      underway: true,
    }));
    return { game: withShips(game, ...placed), events: [] };
  };
}

function at(column: number, row: number, facing: Placement['facing']): Placement {
  return { hex: { column, row }, facing };
}

export const ACES_DUEL: Scenario = {
  name: 'duel',
  sides: ['Blue', 'Red'],
  turnLimit: 10,
  setUp: oneEach(
    [
      { name: 'Valiant', class: 'cruiser', stats: 'speed=12', at: at(11, 26, 'A') },
      { name: 'Raptor', class: 'cruiser', stats: 'speed=12', at: at(20, 5, 'D') },
    ],
    { columns: 30, rows: 30 },
  ),
};

/** Speeds are sealed, or whoever ordered last would always match or dodge the other's. */
export const ACES_CHASE: Scenario = {
  name: CHASE.name,
  sides: [CHASE.hunter, CHASE.quarry],
  turnLimit: 7,
  setUp: oneEach(
    [
      { name: 'Harrier', class: 'fast-cruiser', stats: 'speed=30', at: at(50, 58, 'A') },
      { name: 'Swift', class: 'destroyer', stats: 'speed=30', at: at(50, 50, 'A') },
    ],
    undefined,
    { 'aces.sealed': true },
  ),
};
