import { isLastImpulse, ticksIntoTurn } from '../core/clock.js';
import { type Game, withShips } from '../core/game.js';
import { Refusal, tried } from '../core/refusal.js';
import type { Advice, ShipView } from '../core/tactics.js';
import { sum } from '../dice/dice.js';
import { enemiesWithin } from '../map/nearby.js';
import { type PlacedShip, shipsInPlay } from '../map/sides.js';
import type { BattleMap } from '../map/state.js';
import type { Starship } from '../starships/starship.js';
import { aimOnMap, fireAt, fireWithin } from '../weapons/fire-moves.js';
import { gunsOf } from './captain-forecast.js';
import { type Role, roleOf } from './captain-options.js';
import { bestPlan, type Plan } from './captain-plan.js';
import { courseOf } from './course-state.js';
import { ACES_FIRE_RULES } from './fire.js';
import { ordersGiven } from './given-orders.js';
import { totalSpeed } from './motion.js';
import {
  type AcesMove,
  EMERGENCY_STOP,
  linked,
  linkTo,
  reinforce,
  setCourse,
  setSpeed,
  shieldsReinforced,
} from './moves.js';
import { acesArming } from './power.js';
import { isSealed } from './settings.js';

export type AcesReason =
  | { type: 'orders'; target: Starship; role: Role; plan: Plan; turnsBack: boolean }
  | { type: 'shot'; target: Starship; range: number; mean: number }
  | { type: 'catch'; target: Starship }
  | { type: 'edge' };

export type AcesAdvice = Advice<AcesMove, AcesReason>;

/** A volley is worth firing by hand once it does this share of what it would at its best range. */
const GOOD_SHOT = 0.85;

function catchAdvice(game: Game, ship: PlacedShip, target: PlacedShip): AcesAdvice | undefined {
  if (tried(() => linked(game, ship, target)) instanceof Refusal) return undefined;
  return { moves: [linkTo(target)], reason: { type: 'catch', target } };
}

/** A good shot, with no better one to come this turn. As a turn opens a shot would fix the ship's speed, so it waits. */
function shotAdvice(game: Game, ship: PlacedShip, target: PlacedShip, later: number): AcesAdvice | undefined {
  if (ticksIntoTurn(game.clock.now) === 0 || ordersGiven(game, ship).includes('fire')) return undefined;
  const aim = aimOnMap(ACES_FIRE_RULES, game, ship, target);
  if (!aim) return undefined;
  const guns = gunsOf(game, ship, target, acesArming(game, ship)).filter(({ weapon }) =>
    aim.weapons.some(({ index }) => index === weapon.index),
  );
  const mean = sum(guns.map(({ means }) => means[aim.range] ?? 0));
  if (mean === 0 || mean < later || mean < GOOD_SHOT * sum(guns.map(({ best }) => best))) return undefined;
  return { moves: [fireAt(target)], reason: { type: 'shot', target, range: aim.range, mean } };
}

function differs(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) !== JSON.stringify(other);
}

/** A new speed comes with every other order, so that one piece of advice opens a turn. Later, only changes are given. */
function movesFor(
  game: Game,
  ship: PlacedShip,
  target: PlacedShip,
  { speed, course, within, shields, energy }: Plan,
): AcesMove[] {
  const opening = speed !== undefined;
  // The rest can wait until the enemy's speed is known.
  if (opening && isSealed(game)) return [setSpeed(speed)];
  const order = ship.standingOrder;
  const moves = [
    opening && setSpeed(speed),
    course && (opening || differs(courseOf(course), ship.course)) && setCourse(course),
    within !== undefined &&
      (opening || order?.target !== target.id || order.within !== within) &&
      fireWithin(target, within),
    shields &&
      energy.spare >= 1 &&
      (opening || differs(shields.toSorted(), shieldsReinforced(ship))) &&
      reinforce(...shields.toSorted()),
  ];
  return moves.filter((move) => typeof move === 'object');
}

/** The plan once a course that leaves the map is given up. In a scenario, leaving loses. */
function planToStay(game: Game, map: BattleMap, ship: PlacedShip, target: PlacedShip, role: Role): Plan {
  const orders = ordersGiven(game, ship).filter((order) => order !== 'course');
  const freed = { ...ship, course: undefined, given: { at: game.clock.now, orders } };
  return bestPlan(withShips(game, freed), map, freed, target, role);
}

export function adviseAces({ game, ship: { id } }: ShipView<Starship>): AcesAdvice | undefined {
  const ships = shipsInPlay(game);
  const ship = ships.find((each) => each.id === id);
  const target = ship && enemiesWithin(ships, ship, Infinity)[0]?.target;
  if (!game.map || !ship || !target || ship.lockout?.tumbling) return undefined;
  if (game.sealed.some((order) => order.ship === id)) return undefined;
  const role = roleOf(game, ship);
  const caught = role === 'hunt' && catchAdvice(game, ship, target);
  if (caught) return caught;
  if (isLastImpulse(game.clock.now)) return shotAdvice(game, ship, target, 0);
  const first = bestPlan(game, game.map, ship, target, role);
  // Outside a scenario, a player who has steered off the map means to leave.
  const turnsBack = game.scenario !== undefined && first.leaves && !first.course;
  const plan = turnsBack ? planToStay(game, game.map, ship, target, role) : first;
  if (plan.leaves && plan.course && plan.speed === undefined && totalSpeed(ship) > 0)
    return { moves: [EMERGENCY_STOP], reason: { type: 'edge' } };
  const shot = shotAdvice(game, ship, target, plan.dealt);
  if (shot) return shot;
  const moves = movesFor(game, ship, target, plan);
  return moves.length > 0 ? { moves, reason: { type: 'orders', target, role, plan, turnsBack } } : undefined;
}
