import { type Game, shipsOf, withShips } from '../core/game.js';
import { Objection, Refusal } from '../core/refusal.js';
import type { Dice } from '../dice/dice.js';
import type { Pose, TableSize } from '../map/open-geometry.js';
import { EDGES, type Edge, type OpenTable, TERRAIN_BASE } from '../map/open-state.js';
import { type Dogfight, type DogfightRole, type Fighter, ROLES } from './state.js';
import { COMPASS, type CompassPoint, compassPointOf, withTerrainCounted, withTerrainPlaced } from './terrain.js';

/** A dogfight that is still on, with the open table that it is played on. */
export function tableDogfight({ dogfight, openTable }: Game): { dogfight: Dogfight; table: OpenTable } | undefined {
  return dogfight && !dogfight.losers && openTable?.game === 'fighters' ? { dogfight, table: openTable } : undefined;
}

export function fightersOf(game: Game, role: DogfightRole): Fighter[] {
  return shipsOf(game, 'fighter').filter(({ enlisted }) => enlisted?.role === role);
}

function oppositeOf(edge: Edge): Edge {
  return ({ north: 'south', east: 'west', south: 'north', west: 'east' } as const)[edge];
}

/** A place in a line abreast at the middle of an edge, facing in. The line closes up where the edge is short. */
function entryPose({ width, height }: TableSize, edge: Edge, index: number, count: number): Pose {
  const length = edge === 'north' || edge === 'south' ? width : height;
  const offset = (index - (count - 1) / 2) * Math.min(TERRAIN_BASE, length / (count + 1));
  return {
    north: { x: width / 2 - offset, y: 0, heading: 180 },
    east: { x: width, y: height / 2 - offset, heading: 270 },
    south: { x: width / 2 + offset, y: height, heading: 0 },
    west: { x: 0, y: height / 2 + offset, heading: 90 },
  }[edge];
}

/** An interceptor that is awaited gets the spot that it will arrive on. */
function withEdge(game: Game, role: DogfightRole, edge: Edge): Game {
  const { dogfight, openTable } = game;
  if (!dogfight || !openTable) return game;
  const lined = fightersOf(game, role).map(
    (fighter, index, { length }): Fighter => ({ ...fighter, spot: entryPose(openTable, edge, index, length) }),
  );
  return withShips({ ...game, dogfight: { ...dogfight, [role]: { ...dogfight[role], edge } } }, ...lined);
}

function rollFor<Item>(items: readonly Item[], dice: Dice): Item {
  return items[dice.roll(items.length) - 1] as Item;
}

/**
 * Puts a dogfight on a fresh open table, and does nothing unless there are both. Dice order: a square for each piece of
 * terrain; a d8 for the drift, if none was given; a d4 for the intruder's edge, if neither side has one. Both count
 * clockwise from north. A side with no edge takes the one opposite the other's.
 */
export function deploy(game: Game, dice: Dice): Game {
  const on = tableDogfight(game);
  if (!on) return game;
  const { dogfight, table } = on;
  const { underWay: _, shots: __, battle: ___, ...openTable } = withTerrainPlaced(table, dogfight.terrain, dice);
  const drift = dogfight.drift ?? rollFor(COMPASS, dice);
  const { edge: second } = dogfight.interceptor;
  const first = dogfight.intruder.edge ?? (second ? oppositeOf(second) : rollFor(EDGES, dice));
  const laid = withTerrainCounted({ ...game, openTable, dogfight: { ...dogfight, drift } });
  return withEdge(withEdge(laid, 'intruder', first), 'interceptor', second ?? oppositeOf(first));
}

/** The edges that a side may pick now. The intruder cannot pick again once the interceptor has answered its pick. */
export function edgesOpenTo(game: Game, role: DogfightRole): Edge[] {
  const on = tableDogfight(game);
  if (!on || on.table.underWay) return [];
  if (role === 'interceptor') return EDGES.filter((edge) => edge !== on.dogfight.intruder.edge);
  return ROLES.every((each) => on.dogfight[each].picked) ? [] : [...EDGES];
}

function requireTableDogfight(game: Game): Dogfight {
  const on = tableDogfight(game);
  if (on) return on.dogfight;
  throw new Refusal('No dogfight is being played on a map.', '/fighter setup and /map start begin one.');
}

export function checkEdgesDiffer(intruder: Edge | undefined, interceptor: Edge | undefined): void {
  if (intruder && intruder === interceptor)
    throw new Refusal(`The intruder has the ${intruder} edge.`, 'Pick another for the interceptor.');
}

/** An intruder that takes the interceptor's edge sends it to the opposite one, from where it may pick again. */
export function pickEdge(game: Game, role: DogfightRole, edge: Edge): Game {
  const before = requireTableDogfight(game);
  if (game.openTable?.underWay)
    throw new Refusal('The edges are fixed by the first move.', '/undo takes a move back, and a GM has /map place.');
  if (role === 'interceptor') checkEdgesDiffer(before.intruder.edge, edge);
  if (!edgesOpenTo(game, role).includes(edge))
    throw new Refusal('The intruder picks first, and the interceptor has answered.', '/map place moves a fighter.');
  const dogfight: Dogfight = {
    ...before,
    interceptor: { ...before.interceptor, picked: undefined },
    [role]: { ...before[role], picked: true },
  };
  const picked = withEdge({ ...game, dogfight }, role, edge);
  return role === 'intruder' && before.interceptor.edge === edge
    ? withEdge(picked, 'interceptor', oppositeOf(edge))
    : picked;
}

/** Before the first move, or at any time while the drift is not a compass point. */
export function driftsOpen(game: Game): readonly CompassPoint[] {
  const on = tableDogfight(game);
  return on && !(on.table.underWay && compassPointOf(on.dogfight.drift)) ? COMPASS : [];
}

export function pickDrift(game: Game, drift: CompassPoint, anyway = false): Game {
  const dogfight = requireTableDogfight(game);
  if (!anyway && driftsOpen(game).length === 0)
    throw new Objection('The drift is fixed by the first move.', '/undo takes a move back.');
  return { ...game, dogfight: { ...dogfight, drift } };
}
