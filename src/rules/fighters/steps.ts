import { turnAt } from '../core/clock.js';
import { type Game, type Played, type Settings, shipById, type TurnEvent, withShips } from '../core/game.js';
import { Refusal, tried } from '../core/refusal.js';
import { type Dice, sum } from '../dice/dice.js';
import {
  ahead,
  distanceBetween,
  isOnOpenTable,
  isWithin,
  lastPointOnTable,
  type Pose,
  pointAlong,
  turnedBy,
} from '../map/open-geometry.js';
import type { OpenTable, Spot } from '../map/open-state.js';
import { movedOnTable, spotOf } from '../map/spots.js';
import { basesTouched, collideOnMap, type TerrainPiece } from './collision.js';
import type { FighterManoeuvre } from './movement.js';
import { checkFlying, checkIncrements, costOfManoeuvre, incrementsLeft, withIncrementsSpent } from './movement.js';
import { isDogfightOnMap, orderFault, withReadyEnemiesDone } from './order.js';
import { type FighterStep, STEP_KINDS } from './path.js';
import { reactionFire } from './reaction.js';
import { fighterSetting } from './settings.js';
import type { Fighter } from './state.js';

export function manoeuvreOf({ kind }: FighterStep): FighterManoeuvre | undefined {
  if (kind === 'FLIP') return 'flip';
  return kind === 'SL' || kind === 'SR' ? 'side-sweep' : undefined;
}

export function costOfStep(step: FighterStep, settings: Settings): number {
  const manoeuvre = manoeuvreOf(step);
  return manoeuvre ? costOfManoeuvre(manoeuvre, settings) : Number(step.kind !== 'END');
}

export function poseAfter(from: Pose, { kind, heading }: FighterStep, settings: Settings): Pose {
  const [template, angle] = [
    fighterSetting(settings, 'fighters.template'),
    fighterSetting(settings, 'fighters.turn-angle'),
  ];
  if (kind === 'FLIP') return turnedBy(from, heading === undefined ? 180 : heading - from.heading);
  if (kind === 'SL' || kind === 'SR')
    return { ...pointAlong(from, from.heading + (kind === 'SL' ? -90 : 90), template), heading: from.heading };
  return ahead(turnedBy(from, kind === '1' ? 0 : kind === 'L' ? -angle : angle), template);
}

function placeOf(game: Game, fighter: Fighter): { table: OpenTable; spot: Spot } {
  const [table, spot] = [game.openTable, spotOf(game, fighter)];
  if (!table || !spot) throw new Refusal(`${fighter.name} is not on the map.`, 'Put it there with /map place.');
  return { table, spot };
}

/** A Flip leaves it where it was. */
function hasTravelled({ clock }: Game, spot: Spot): boolean {
  const corners = spot.track?.turn === turnAt(clock.now) ? spot.track.corners : [];
  return corners.some((corner) => !isWithin(distanceBetween(corner, spot), 0));
}

export interface Stepped {
  game: Game;
  fighter: Fighter;
  /** The terrain that it must roll for, in the order that it is reached. */
  risks: TerrainPiece[];
  /** It has crossed an edge. Its spot is on that edge, and it stays in play until `risks` are rolled. */
  leaves: boolean;
}

/** One step with no dice, and so with no collision or fire. It does not check that the step is legal. */
export function afterStep(before: Game, mover: Fighter, step: FighterStep): Stepped {
  const { table, spot } = placeOf(before, mover);
  if (step.kind === 'END') {
    const fighter = { ...mover, moveOver: true };
    return { game: withShips(before, fighter), fighter, risks: [], leaves: false };
  }
  const aim = poseAfter(spot, step, before.settings);
  const to = { ...lastPointOnTable(table, spot, aim), heading: aim.heading };
  const spent = withIncrementsSpent(mover, costOfStep(step, before.settings), manoeuvreOf(step));
  const fighter = { ...spent, spot: movedOnTable(before, spot, to) };
  const touched = isDogfightOnMap(before) && step.kind !== 'FLIP' ? basesTouched(table, spot, to) : [];
  const rolledFor = hasTravelled(before, spot) ? basesTouched(table, spot, spot) : [];
  return {
    game: withShips({ ...withReadyEnemiesDone(before, mover), openTable: { ...table, underWay: true } }, fighter),
    fighter,
    risks: touched.filter((piece) => !rolledFor.includes(piece)),
    leaves: !isOnOpenTable(table, aim),
  };
}

/** Where a path ends if no die interferes, with all the terrain that it rolls for on the way. */
export function afterPath(game: Game, fighter: Fighter, path: readonly FighterStep[]): Stepped {
  return path.reduce<Stepped>(
    (sofar, step) => {
      if (sofar.leaves) return sofar;
      const next = afterStep(sofar.game, sofar.fighter, step);
      return { ...next, risks: [...sofar.risks, ...next.risks] };
    },
    { game, fighter, risks: [], leaves: false },
  );
}

/** A fighter may end its move before its side's turn comes, which gives the move up. */
export function checkPath(game: Game, fighter: Fighter, path: readonly FighterStep[]): void {
  checkFlying(fighter);
  placeOf(game, fighter);
  const cost = sum(path.map((step) => costOfStep(step, game.settings)));
  if (cost === 0 && fighter.moveOver)
    throw new Refusal(`The move of ${fighter.name} is over already.`, 'It moves again in the next turn.');
  const fault = orderFault(game, fighter);
  if (fault && (cost > 0 || fighter.stats.blocks.left === 0)) throw fault;
  checkIncrements(fighter, cost, game.settings);
}

export function isLegalPath(game: Game, fighter: Fighter, path: readonly FighterStep[]): boolean {
  return !(tried(() => checkPath(game, fighter, path)) instanceof Refusal);
}

/** Empty unless it may move now. Wherever a Flip is listed, one to any heading is legal too. */
export function legalSteps(game: Game, fighter: Fighter): FighterStep[] {
  if (!isLegalPath(game, fighter, [{ kind: '1' }])) return [];
  return STEP_KINDS.map((kind) => ({ kind })).filter((step) => isLegalPath(game, fighter, [step]));
}

/** Dice order: each collision, then reaction fire. */
export function takeStep(before: Game, mover: Fighter, step: FighterStep, dice: Dice): Played {
  const { risks, leaves, ...stepped } = afterStep(before, mover, step);
  let { game, fighter } = stepped;
  const events: TurnEvent[] = [];
  for (const piece of risks) {
    const hit = collideOnMap(game, fighter, piece, dice);
    [game, fighter] = [hit.game, hit.collision.after];
    events.push({ type: 'collision', collision: hit.collision, piece: piece.name, debris: hit.debris });
    if (fighter.stats.destroyed) return { game, events };
  }
  if (leaves) return { game: withShips(game, { ...fighter, place: 'gone' }), events };
  const fire = step.kind === 'END' ? { game, events: [] } : reactionFire(game, mover.id, dice);
  return { game: fire.game, events: [...events, ...fire.events] };
}

export interface Flight extends Played {
  after: Fighter;
  flown: FighterStep[];
  /** The steps that it lost, by leaving the table or through damage. */
  dropped: FighterStep[];
}

export interface Flew extends Omit<Flight, keyof Played> {
  type: 'fighter-flew';
}

/**
 * Checks the whole path before any die, and then flies it for as long as the fighter can. One that loses blocks goes on
 * with the increments that it still has, and one that loses its last block stops.
 */
export function followPath(
  start: Game,
  mover: Fighter,
  path: readonly FighterStep[],
  dice: Dice,
  anyway = false,
): Flight {
  if (!anyway) checkPath(start, mover, path);
  let [game, after, taken] = [start, mover, 0];
  const events: TurnEvent[] = [];
  for (const step of path) {
    const lostPower = after.stats.blocks.left === 0 && mover.stats.blocks.left > 0;
    const tooFew = !anyway && costOfStep(step, game.settings) > incrementsLeft(after, game.settings);
    if (taken > 0 && (after.stats.destroyed || after.place === 'gone' || lostPower || tooFew)) break;
    const played = takeStep(game, after, step, dice);
    [game, after, taken] = [played.game, shipById(played.game, mover.id, 'fighter'), taken + 1];
    events.push(...played.events);
  }
  return { game, events, after, flown: path.slice(0, taken), dropped: path.slice(taken) };
}
