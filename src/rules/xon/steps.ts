import { type Game, shipById, withShips } from '../core/game.js';
import { type Facing, hexAhead, turned } from '../core/hex.js';
import { Objection, Refusal, tried } from '../core/refusal.js';
import type { Dice } from '../dice/dice.js';
import { engaged } from '../map/positions.js';
import type { Position } from '../map/state.js';
import type { Starship } from '../starships/starship.js';
import { isChasing, roleOf } from './chase-state.js';
import { agilityOf, emergencyTurn } from './maneuvers.js';
import { CHASE_FACINGS } from './map-chase.js';
import { anomalyAt, startTransit } from './map-transit.js';
import { orderFault, placeOf, withSkippedPassed } from './move-order.js';
import { movesOf, pointsLeft, pointsThisPhase, spendPoints } from './movement.js';
import { xonPosition } from './on-map.js';
import { MOST_STEPS, MOVE_STEPS, type MoveStep } from './path.js';
import type { Transit } from './state.js';
import { isPastEdge, movedWithTow } from './towing.js';
import type { TransitPhase } from './transit.js';

/** In hexsides clockwise from the bow: the `turn` that a step makes, or the way to each hex that it `enters`. */
const SHAPES: Record<MoveStep, { turn: number; enters: number[] }> = {
  1: { turn: 0, enters: [0] },
  B: { turn: 0, enters: [3] },
  L: { turn: -1, enters: [] },
  R: { turn: 1, enters: [] },
  SL: { turn: 0, enters: [0, -1] },
  SR: { turn: 0, enters: [0, 1] },
  EHC: { turn: 3, enters: [] },
};

/** Hexsides turned in one hex make one heading change, which costs a class I or TNG ship less. */
export function stepCost(game: Game, ship: Starship, step: MoveStep): number {
  const agility = agilityOf(ship);
  if (!agility || (step !== 'L' && step !== 'R')) return SHAPES[step].enters.length || 1;
  const { hexsides, astern } = movesOf(game, ship);
  if (astern) return hexsides === 0 && agility.reversesFreely ? 0 : 1;
  const total = agility.turns[hexsides];
  return total === undefined ? 1 : total - (agility.turns[hexsides - 1] ?? 0);
}

/** Its reason holds no figure, since a GM's overruling repeats that in public. */
export class TooFewPoints extends Objection {}

function requirePosition(game: Game, ship: Starship): Position {
  const position = xonPosition(game, ship);
  if (!position || ship.stats.destroyed)
    throw new Refusal(`${ship.name} is out of the battle.`, '/map show lists the ships that are in it.');
  if (ship.transit)
    throw new Refusal(`${ship.name} is inside a ${ship.transit.through}.`, 'It carries on in the next phase.');
  return position;
}

function checkHeadway(game: Game, ship: Starship, from: Position, step: MoveStep): void {
  const { turn, enters } = SHAPES[step];
  const isUp = (facing: Facing): boolean => CHASE_FACINGS.includes(facing);
  // A ship that was placed facing down the map may turn until it faces up.
  const ways = turn === 0 ? enters : isUp(from.facing) ? [turn] : [];
  if (!ways.every((way) => isUp(turned(from.facing, way))))
    throw new Objection(
      `${ship.name} cannot make the step ${step} while facing ${from.facing}: in a chase, ships head only F, A or B.`,
      'To quit, use /xon chase action:leave.',
    );
  const end = enters.reduce((hex, way) => hexAhead(hex, turned(from.facing, way)), from.hex);
  if (roleOf(game, ship) === 'defender' && enters.length > 0 && isPastEdge(game, end))
    throw new Objection(
      `${ship.name} would cross the side of the map, and only attackers leave a chase that way.`,
      'To quit, use /xon chase action:leave.',
    );
}

function checkStep(game: Game, ship: Starship, from: Position, step: MoveStep): void {
  const { name } = ship;
  const moves = movesOf(game, ship);
  if (ship.flight?.passes !== undefined)
    throw new Objection(`${name} is strafing, and so skips movement.`, '/xon helm action:strafe makes a pass.');
  const beam = game.beams.find(({ held }) => held === ship.id);
  if (beam && SHAPES[step].enters.length > 0)
    throw new Objection(
      `${name} can only turn while ${shipById(game, beam.holder, 'starship').name} holds it.`,
      'Break free with /tractor escape.',
    );
  if (isChasing(game, ship)) checkHeadway(game, ship, from, step);
  if (step === 'EHC' && moves.astern)
    throw new Objection(`${name} cannot make an emergency turn while going astern.`, 'Move a hex ahead first.');
  if (moves.passed) throw new Objection(`${name} has passed in this phase.`, 'It moves again in the next.');
  if (stepCost(game, ship, step) > pointsLeft(game, ship) || pointsThisPhase(game, ship) === 0)
    throw new TooFewPoints(`${name} has too few movement points for that.`, "/power sets a turn's movement.");
}

function stressed(game: Game, ship: Starship, anyway: boolean): Starship {
  const agility = agilityOf(ship);
  if (agility) return emergencyTurn(game, ship, agility, anyway);
  throw new Refusal(
    `Only class I and TNG ships make emergency turns, and ${ship.name} is neither.`,
    'Turn with L or R.',
  );
}

interface Stepped {
  game: Game;
  /** The anomaly whose hex it has entered. That hex is not paid for yet, as it is the transit's first point. */
  entered?: Transit['through'];
}

/** All of a step that needs no dice, whoever's turn it is. */
function stepped(start: Game, id: string, step: MoveStep, anyway: boolean): Stepped {
  const before = shipById(start, id, 'starship');
  const from = requirePosition(start, before);
  const ship = step === 'EHC' ? stressed(start, before, anyway) : before;
  if (!anyway) checkStep(start, before, from, step);
  const { turn, enters } = SHAPES[step];
  const place = placeOf(start, ship);
  if (turn !== 0) {
    const hexsides = movesOf(start, ship).hexsides + Math.abs(turn);
    const paid = spendPoints(start, ship, stepCost(start, ship, step), { place, hexsides });
    return { game: withShips(start, { ...paid, position: { ...from, facing: turned(from.facing, turn) } }) };
  }
  let [game, hex] = [start, from.hex];
  for (const way of enters) {
    hex = hexAhead(hex, turned(from.facing, way));
    const entered = anomalyAt(game, hex);
    const changes = { place, hexsides: 0, astern: step === 'B' };
    const paid = spendPoints(game, shipById(game, id, 'starship'), entered ? 0 : 1, changes);
    game = movedWithTow(game, paid, { hex, facing: from.facing });
    if (entered) return { game, entered };
  }
  return { game };
}

/** A path ends early where its ship enters an anomaly, leaves the map or breaks up. */
function endsPath({ game, entered }: Stepped, id: string): boolean {
  const ship = shipById(game, id, 'starship');
  return entered !== undefined || ship.stats.destroyed || !xonPosition(game, ship);
}

/** The steps that the ship may take now. */
export function legalSteps(game: Game, ship: Starship): MoveStep[] {
  if (orderFault(game, ship)) return [];
  return MOVE_STEPS.filter((step) => !(tried(() => stepped(game, ship.id, step, false)) instanceof Refusal));
}

/** Takes the steps that the ship can take when it comes to them, whoever's turn it is. It stops short of any dice. */
export function tryPath(start: Game, { id }: Starship, path: readonly MoveStep[]): Move {
  let game = start;
  const kept: MoveStep[] = [];
  let refused: MoveStep | undefined;
  for (const step of path) {
    if (step === refused) continue;
    const next = tried(() => stepped(game, id, step, false));
    refused = next instanceof Refusal ? step : undefined;
    if (next instanceof Refusal) continue;
    game = next.game;
    if (kept.push(step) === MOST_STEPS || endsPath(next, id)) break;
  }
  return { game, steps: kept };
}

/** The path without the steps that the ship cannot take when it comes to them. */
export function nearestLegalPath(game: Game, ship: Starship, path: readonly MoveStep[]): MoveStep[] {
  return tryPath(game, ship, path).steps;
}

export interface Move {
  game: Game;
  /** The steps that were taken. */
  steps: MoveStep[];
  passage?: TransitPhase;
}

/** Takes the steps in order, or refuses them all. The only die is for a plasma hit, after the last. */
export function followPath(start: Game, ship: Starship, path: readonly MoveStep[], dice: Dice, anyway = false): Move {
  requirePosition(start, ship);
  const fault = !anyway && orderFault(start, ship);
  if (fault) throw fault;
  let last: Stepped = { game: engaged(withSkippedPassed(start, ship)) };
  const steps: MoveStep[] = [];
  for (const step of path) {
    if (steps.push(step) > MOST_STEPS)
      throw new Refusal(`A path has ${MOST_STEPS} steps at most.`, 'Give it in parts.');
    last = stepped(last.game, ship.id, step, anyway);
    if (endsPath(last, ship.id)) break;
  }
  const { game, entered } = last;
  if (!entered) return { game, steps };
  const inside = shipById(game, ship.id, 'starship');
  const movement = Math.max(1, pointsLeft(game, inside));
  return { ...startTransit(game, inside, { through: entered, movement }, dice), steps };
}

/** Refuses exactly the steps that `legalSteps` leaves out. */
export function takeStep(game: Game, ship: Starship, step: MoveStep, dice: Dice): Move {
  return followPath(game, ship, [step], dice);
}

/** Gives up the rest of the phase's points, which a ship may do out of order. */
export function pass(game: Game, ship: Starship): Game {
  return withShips(game, spendPoints(game, ship, 0, { passed: true }));
}
