import { type Game, shipsOf, withShips } from '../core/game.js';
import { addShips } from '../core/roster.js';
import type { Scenario } from '../core/scenario-state.js';
import { parsePairs } from '../core/stats.js';
import type { Pose } from '../map/open-geometry.js';
import { startOpenTable } from '../map/set-up.js';
import { basesTouched } from './collision.js';
import { setUp } from './dogfight.js';
import type { Fighter } from './state.js';
import { withTerrainCounted } from './terrain.js';

const TABLE = { width: 30, height: 38 };

/**
 * One with no `start` rolls to arrive at its edge. The two leaders start in range and the rest out of reach, so the first
 * move has a shot, and nobody loses before they have moved. The points are such that any two losses beat either side.
 */
const FLIGHTS: readonly { name: string; stats: string; start?: Pose }[][] = [
  [
    { name: 'Hammer', stats: 'blocks=6 armour=yes', start: { x: 15, y: 25, heading: 0 } },
    { name: 'Anvil', stats: 'blocks=6', start: { x: 7, y: 36, heading: 0 } },
    { name: 'Mallet', stats: 'blocks=6', start: { x: 23, y: 36, heading: 0 } },
  ],
  [
    { name: 'Kestrel', stats: 'blocks=6 changer=yes', start: { x: 15, y: 13, heading: 180 } },
    { name: 'Merlin', stats: 'blocks=6 changer=yes', start: { x: 23, y: 2, heading: 180 } },
    { name: 'Swift', stats: 'blocks=6 extra-engines=yes' },
  ],
];

const DESIGNS = FLIGHTS.flat();

function startOf({ name }: Fighter): Pose | undefined {
  return DESIGNS.find((design) => design.name === name)?.start;
}

/** Puts the fighters that begin in play on their spots, and takes away any terrain that was rolled there. */
function withFightersInPlay(game: Game): Game {
  const { openTable: table } = game;
  if (!table) return game;
  const placed = shipsOf(game, 'fighter').flatMap((fighter) => {
    const spot = startOf(fighter);
    return spot ? { ...fighter, spot, place: undefined } : [];
  });
  const under = placed.flatMap(({ spot }) => basesTouched(table, spot, spot)).map(({ name }) => name);
  const markers = table.markers.filter(({ name }) => !under.includes(name));
  return withTerrainCounted(withShips({ ...game, openTable: { ...table, markers, underWay: true } }, ...placed));
}

export const DOGFIGHT: Scenario = {
  name: 'dogfight',
  sides: ['Blue', 'Red'],
  turnLimit: 10,
  setUp(blank, sides, dice, newId) {
    let game: Game = { ...blank, ruleSet: 'fighters', settings: { ...blank.settings, 'fighters.terrain-die': 2 } };
    for (const [index, seat] of sides.entries())
      for (const { name, stats } of FLIGHTS[index] ?? [])
        game = addShips(game, { name, class: 'fighter', pairs: parsePairs(stats), ...seat }, dice, newId).game;
    const roles = {
      intruder: { side: sides[0].side, initiative: 0, edge: 'south' },
      interceptor: { side: sides[1].side, initiative: 0, edge: 'north' },
    } as const;
    const { game: laid, start } = setUp(startOpenTable(game, 'fighters', TABLE), roles, undefined, dice);
    const arrivals = start.arrivals.filter(({ fighter }) => !startOf(fighter));
    return { game: withFightersInPlay(laid), events: [{ ...start, arrivals }] };
  },
};
