import { ticksIntoTurn } from '../core/clock.js';
import { type Game, type Played, shipById, shipsOf, type TurnEvent } from '../core/game.js';
import type { Dice } from '../dice/dice.js';
import { distanceBetween, isWithin, normalHeading } from '../map/open-geometry.js';
import { EDGES, type Edge } from '../map/open-state.js';
import { spotOf } from '../map/spots.js';
import { incrementsLeft } from './movement.js';
import { edgeFledTo } from './order.js';
import type { FighterStep } from './path.js';
import type { Fighter } from './state.js';
import { afterStep, costOfStep, takeStep } from './steps.js';

export interface FlewHome {
  type: 'flew-home';
  edge: Edge;
  after: Fighter;
}

/** The step that points it most nearly at its edge. Of two as good, it takes the one towards the table's centre. */
function stepHome(game: Game, fighter: Fighter, edge: Edge): FighterStep | undefined {
  const { openTable, settings } = game;
  const [spot, left] = [spotOf(game, fighter), incrementsLeft(fighter, settings)];
  if (!openTable || !spot || left === 0 || fighter.moveOver) return undefined;
  const heading = EDGES.indexOf(edge) * 90;
  const offCourse = (degrees: number): number => Math.abs(normalHeading(degrees - heading + 180) - 180);
  const flip: FighterStep = { kind: 'FLIP', heading };
  if (offCourse(spot.heading) > 90 && costOfStep(flip, settings) <= left) return flip;
  const centre = { x: openTable.width / 2, y: openTable.height / 2 };
  const choices = (['1', 'L', 'R'] as const).map((kind) => {
    const to = afterStep(game, fighter, { kind }).fighter.spot ?? spot;
    return { kind, off: offCourse(to.heading), out: distanceBetween(to, centre) };
  });
  const { kind } = choices.reduce((best, each) =>
    (isWithin(Math.abs(each.off - best.off), 0) ? !isWithin(best.out, each.out) : each.off < best.off) ? each : best,
  );
  return { kind };
}

function flyHome(start: Game, mover: Fighter, edge: Edge, dice: Dice): Played {
  let [game, after] = [start, mover];
  const events: TurnEvent[] = [];
  for (let step = stepHome(game, after, edge); step; step = stepHome(game, after, edge)) {
    const played = takeStep(game, after, step, dice);
    [game, after] = [played.game, shipById(played.game, mover.id, 'fighter')];
    events.push(...played.events);
  }
  return { game, events: game === start ? [] : [{ type: 'flew-home', edge, after }, ...events] };
}

/** As a turn ends, each fighter on emergency power spends the increments that it has left, in the table's order. */
export function flyAllHome(start: Game, to: number, dice: Dice): Played {
  let game = start;
  const events: TurnEvent[] = [];
  for (const { id } of ticksIntoTurn(to) === 0 ? shipsOf(start, 'fighter') : []) {
    const fighter = shipById(game, id, 'fighter');
    const edge = edgeFledTo(game, fighter);
    if (!edge) continue;
    const played = flyHome(game, fighter, edge, dice);
    game = played.game;
    events.push(...played.events);
  }
  return { game, events };
}
