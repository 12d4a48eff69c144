import { type Game, shipsOf, withShips } from '../core/game.js';
import type { Placement } from '../core/hex.js';
import { addShips } from '../core/roster.js';
import type { Scenario } from '../core/scenario-state.js';
import { parsePairs } from '../core/stats.js';
import type { Dice } from '../dice/dice.js';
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
  entrantsBy: (dice: Dice) => [Entrant, Entrant],
  size?: MapSize,
  settings?: Game['settings'],
): Scenario['setUp'] {
  return (empty, sides, dice, newId) => {
    const entrants = entrantsBy(dice);
    let game: Game = { ...empty, ruleSet: 'aces', settings: { ...empty.settings, ...settings } };
    for (const [index, { name, class: shipClass, stats }] of entrants.entries())
      game = addShips(game, { name, class: shipClass, pairs: parsePairs(stats), ...sides[index] }, dice, newId).game;
    game = startMap(game, size);
    const ships = shipsOf(game, 'starship').map((ship, index) => ({
      ...ship,
      position: entrants[index]?.at,
      underway: true,
    }));
    return { game: withShips(game, ...ships), events: [] };
  };
}

function at(column: number, row: number, facing: Placement['facing']): Placement {
  return { hex: { column, row }, facing };
}

/** Each has the other's place, turned about the map's middle. The dice vary the opening from game to game. */
function duellists(dice: Dice): [Entrant, Entrant] {
  const [column, row] = [5 + 3 * dice.roll(6), 22 + dice.roll(6)];
  return [
    { name: 'Valiant', class: 'cruiser', stats: 'speed=12', at: at(column, row, 'A') },
    { name: 'Raptor', class: 'cruiser', stats: 'speed=12', at: at(31 - column, 31 - row, 'D') },
  ];
}

export const ACES_DUEL: Scenario = {
  name: 'duel',
  sides: ['Blue', 'Red'],
  turnLimit: 10,
  setUp: oneEach(duellists, { columns: 30, rows: 30 }),
};

/** The hunter gains speed faster, but only by leaving weapons unarmed, and its safe speed is the lower: 72 to 96. */
function hunterAndQuarry(): [Entrant, Entrant] {
  return [
    { name: 'Harrier', class: 'frigate', stats: 'speed=45 phaser=4 apr=3 excess=5', at: at(50, 57, 'A') },
    { name: 'Swift', class: 'destroyer', stats: 'speed=45 phaser=3 torp=0 breakdown=5', at: at(50, 50, 'A') },
  ];
}

/** Speeds are sealed, or whoever ordered last would always match or dodge the other's. */
export const ACES_CHASE: Scenario = {
  name: CHASE.name,
  sides: [CHASE.hunter, CHASE.quarry],
  turnLimit: 7,
  setUp: oneEach(hunterAndQuarry, undefined, { 'aces.sealed': true }),
};
