import { type Game, shipById } from '../core/game.js';
import { hexAhead, type Placement, turned } from '../core/hex.js';
import type { Starship } from '../starships/starship.js';
import { agilityOf } from './maneuvers.js';
import { anomalyAt } from './map-transit.js';
import { pointsLeft } from './movement.js';
import type { MoveStep } from './path.js';
import { tryPath } from './steps.js';
import { isPastEdge } from './towing.js';

/** In hexsides clockwise. */
const TURNS = [0, -1, 1, -2, 2, 3];
const LONGEST_RUN = 12;

export interface Route {
  steps: MoveStep[];
  end: Placement;
}

function turnSteps(hexsides: number): MoveStep[] {
  return Array<MoveStep>(Math.abs(hexsides)).fill(hexsides < 0 ? 'L' : 'R');
}

/** A turn, a straight run and another turn, in every way that its points seem to pay for. Staying put is the first. */
function routesFrom(game: Game, ship: Starship, from: Placement): Route[] {
  const points = pointsLeft(game, ship);
  const cheap = agilityOf(ship)?.turns ?? [];
  const costOf = (turn: number): number => {
    const reduced = Math.min(Math.abs(turn), cheap.length);
    return (cheap[reduced - 1] ?? 0) + Math.abs(turn) - reduced;
  };
  const routes: Route[] = [];
  for (const first of TURNS) {
    const facing = turned(from.facing, first);
    for (let run = 0; run <= Math.min(LONGEST_RUN, points - costOf(first)); run++) {
      const hex = hexAhead(from.hex, facing, run);
      if (run > 0 && (isPastEdge(game, hex) || anomalyAt(game, hex))) break;
      for (const last of run === 0 ? [0] : TURNS) {
        if (costOf(first) + run + costOf(last) > points) continue;
        const steps = [...turnSteps(first), ...Array<MoveStep>(run).fill('1'), ...turnSteps(last)];
        routes.push({ steps, end: { hex, facing: turned(facing, last) } });
      }
    }
  }
  return routes;
}

/** The legal route to the place that is worth most, and the shortest of equals. */
export function bestRoute(game: Game, ship: Starship, from: Placement, worthOf: (at: Placement) => number): Route {
  const isLegal = ({ steps }: Route): boolean => {
    const tried = tryPath(game, ship, steps);
    return tried.steps.length === steps.length && !shipById(tried.game, ship.id, 'starship').position?.left;
  };
  const ranked = routesFrom(game, ship, from)
    .map((route) => ({ ...route, worth: worthOf(route.end) }))
    .sort((one, other) => other.worth - one.worth || one.steps.length - other.steps.length);
  return ranked.find(isLegal) ?? { steps: [], end: from };
}
