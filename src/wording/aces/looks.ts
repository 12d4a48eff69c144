import type { MoveLook } from '../../command/panel-ui.js';
import { breakdownCheck } from '../../rules/aces/breakdown.js';
import { forecastOf } from '../../rules/aces/course.js';
import type { Course, CourseStep } from '../../rules/aces/course-state.js';
import { type EngineAction, enginesOf, orderedSpeed, topStandardSpeed, workEngine } from '../../rules/aces/engines.js';
import { ACES_FIRE_RULES } from '../../rules/aces/fire.js';
import { HARMLESS_SPEED } from '../../rules/aces/links.js';
import { presentSpeed, totalSpeed, turnModeAt } from '../../rules/aces/motion.js';
import { type AcesMove, ordersAfter, shieldsReinforced, withCourse } from '../../rules/aces/moves.js';
import { asOrdered, costedSpeedOf, withSpeedOrder } from '../../rules/aces/orders.js';
import { energyIsSet, energySplitOf, energySplitWith } from '../../rules/aces/power.js';
import { balanceOf, chargeOf } from '../../rules/aces/power-split.js';
import { MINIMUM_SHIELD, type SpeedOrder } from '../../rules/aces/state.js';
import { facingAfter, isHet } from '../../rules/aces/steps.js';
import { isLastImpulse } from '../../rules/core/clock.js';
import { type Game, shipById, withShips } from '../../rules/core/game.js';
import { FACINGS, type Facing, hexName } from '../../rules/core/hex.js';
import type { ShipView } from '../../rules/core/tactics.js';
import { sum } from '../../rules/dice/dice.js';
import { positionOf } from '../../rules/map/positions.js';
import { mountsToArm } from '../../rules/starships/power-orders.js';
import type { Starship } from '../../rules/starships/starship.js';
import { mountsOf } from '../../rules/weapons/mounts.js';
import { percent } from '../shared/dice.js';
import { capitalised, counted, dotted } from '../shared/text.js';
import { fireLook } from '../weapons/panel.js';
import { ENGINE_VERBS } from './moves.js';
import { energyText } from './power.js';
import { directedSpeed, gearName, speedRisks } from './speed.js';

const MENUS = { speed: 'Speed', steering: 'Steering', systems: 'Power, alert range and engines' };

const SHIELD_PLACES = ['front', 'front right', 'rear right', 'rear', 'rear left', 'front left'];
const STEPS = { L: 'turn left', R: 'turn right', SL: 'sideslip left', SR: 'sideslip right' };
/** By hexsides clockwise. */
const HET_ANGLES = ['', '60° right', '120° right', 'right round', '120° left', '60° left'];

/** Such as `shield 1 (front)`. */
export function shieldName(shield: number): string {
  return `shield ${shield} (${SHIELD_PLACES[shield - 1]})`;
}

function speedLook(game: Game, ship: Starship, order: SpeedOrder): MoveLook {
  const after = withSpeedOrder(game, ship, { user: '', order, anyway: false });
  const stored = shipById(after, ship.id, 'starship');
  const [was, ordered] = [asOrdered(game, ship), asOrdered(after, stored)];
  const { cost, limits } = costedSpeedOf(ordered, game.settings);
  const split = energySplitOf(after, stored);
  const wanted = mountsToArm(mountsOf(game, ship), ship.energy?.orders?.arm);
  const unarmed = wanted.filter((mount) => chargeOf(split, mount).turns === 0).length;
  const risks = speedRisks(ordered, limits, order.speed);
  const spare = Math.max(0, balanceOf(split) + sum(split.reinforcement));
  const { mode } = turnModeAt(ship.stats['turn-mode'], totalSpeed(ordered));
  const speed = `${directedSpeed(order.speed)}${order.impulse ? ' + 1 impulse' : ''}`;
  return {
    menu: MENUS.speed,
    label: `${order.start ? 'Start at speed' : 'Speed'} ${speed}${cost.gear ? `: transwarp, ${gearName(cost.gear)}` : ''}`,
    description: dotted(
      `${energyText(split.movement)} energy, ${energyText(spare)} spare`,
      unarmed > 0 && `none for ${counted(unarmed, 'weapon')}`,
      risks || (cost.gear && `shields stop only ${MINIMUM_SHIELD}`),
      !risks && totalSpeed(ordered) > 0 && `${counted(mode, 'hex', 'hexes')} between turns`,
    ),
    current: orderedSpeed(was) === order.speed && Boolean(was.impulsePoint) === order.impulse,
  };
}

function stepText(step: CourseStep, facing: Facing | undefined): string {
  if (typeof step === 'number') return `${counted(step, 'hex', 'hexes')} ahead`;
  if (!isHet(step)) return STEPS[step];
  const to = facingAfter(step);
  const angle = facing && HET_ANGLES[(FACINGS.indexOf(to) - FACINGS.indexOf(facing) + 6) % 6];
  return `high energy turn ${angle ? `${angle}, ` : ''}to face ${to}`;
}

/** In plain words, such as `turn left, then pursue Raptor`. */
export function courseWords(game: Game, ship: Starship, { steps, helm }: Course): string {
  const words = steps.map((step, index) => stepText(step, index === 0 ? positionOf(game, ship)?.facing : undefined));
  if (helm?.order === 'to') words.push(`steer for hex ${hexName(helm.hex)}`);
  else if (helm) words.push(`${helm.order} ${game.ships.find(({ id }) => id === helm.target)?.name ?? 'nobody'}`);
  return words.join(', then ') || 'straight on';
}

/** A step that has been put off is still the same order. */
function courseKey({ steps, helm }: Course = { steps: [] }): string {
  return JSON.stringify([steps.filter((step) => typeof step !== 'number'), helm && Object.values(helm)]);
}

function courseLook(game: Game, ship: Starship, course: Course): MoveLook {
  const after = withCourse(game, ship, course);
  const position = positionOf(game, ship);
  const forecast = game.map && position && forecastOf(withShips(game, after), game.map, after, position);
  const [wait] = after.course?.steps ?? [];
  const moves = totalSpeed(asOrdered(game, ship)) > 0 && !isLastImpulse(game.clock.now);
  const { chance } = breakdownCheck(ship, 'het', 0);
  return {
    menu: MENUS.steering,
    label: capitalised(courseWords(game, ship, course)),
    description:
      capitalised(
        dotted(
          course.steps.some(isHet) && `${chance > 0 ? percent(chance) : 'no'} risk of a breakdown`,
          typeof wait === 'number' && `after ${counted(wait, 'hex', 'hexes')}`,
          forecast?.leavesOn
            ? `⚠ leaves the battle on impulse ${forecast.leavesOn}`
            : moves && forecast && `ends the turn at ${hexName(forecast.end.hex)}, facing ${forecast.end.facing}`,
        ),
      ) || undefined,
    current: courseKey(course) === courseKey(ship.course),
  };
}

function powerLook(game: Game, ship: Starship, move: AcesMove & { type: 'arm' | 'reinforce' }): MoveLook {
  const split = energySplitWith(game, ship, ordersAfter(ship, move));
  const when = energyIsSet(game, ship) && 'from next turn';
  const points = sum(split.reinforcement);
  const spare = `${energyText(Math.max(0, balanceOf(split) + points))} spare`;
  if (move.type === 'arm') {
    const what = move.arm ? move.arm.map(({ weapon }) => `only ${weapon}`).join(', ') || 'no weapons' : 'all weapons';
    const description = dotted(`${energyText(split.weapons)} energy, ${spare}`, when);
    return { menu: MENUS.systems, label: `Arm ${what}`, description };
  }
  const [first] = move.shields;
  const what = first === undefined ? 'no shield' : move.shields.length === 1 ? shieldName(first) : 'every shield';
  const effect =
    points > 0
      ? `Spare energy stops ${points} more damage a turn${move.shields.length > 1 ? ', shared out' : ''}`
      : 'No energy is spare at this speed';
  return {
    menu: MENUS.systems,
    label: `Reinforce ${what}`,
    description: dotted(first === undefined ? 'Spare energy goes unused' : effect, when),
    current: first !== undefined && shieldsReinforced(ship).join() === move.shields.join(),
  };
}

function engineLook(ship: Starship, index: number, action: EngineAction): MoveLook {
  const engine = enginesOf(ship)[index];
  return {
    menu: MENUS.systems,
    label: `${ENGINE_VERBS[action].order} the ${engine?.place} engine`,
    description: dotted(
      engine && `Top standard speed ${topStandardSpeed(workEngine(ship, engine, action))}`,
      action !== 'restart' && ship.transwarp && 'cuts next turn’s speed',
      action === 'drop' && '⚠ it is gone for good',
    ),
  };
}

/** It goes by present speeds, which are all that a player knows of the other ship. */
function releaseRisk(game: Game, ship: Starship, other: Starship): string {
  const combined = Math.abs(presentSpeed(game, ship)) + Math.abs(presentSpeed(game, other));
  return combined > HARMLESS_SPEED ? ` (${percent(breakdownCheck(ship, 'tractor', 0).chance)} breakdown)` : '';
}

export function acesLook({ game, ship }: ShipView<Starship>, move: AcesMove): MoveLook {
  const other = (id: string): Starship => shipById(game, id, 'starship');
  switch (move.type) {
    case 'speed':
      return speedLook(game, ship, move.order);
    case 'stop':
      return { menu: MENUS.speed, label: 'Emergency stop', description: 'Speed 0 at once, for the rest of this turn' };
    case 'course':
      return courseLook(game, ship, move.course);
    case 'arm':
    case 'reinforce':
      return powerLook(game, ship, move);
    case 'alert':
      return {
        menu: MENUS.systems,
        label: `Alert at range ${move.range}`,
        description: 'With no standing order, the clock stops when you have a shot this near',
      };
    case 'engine':
      return engineLook(ship, move.engine, move.action);
    case 'link':
      return { label: `Tractor ${other(move.target).name}` };
    case 'release':
      return { label: `Release ${other(move.other).name}${releaseRisk(game, ship, other(move.other))}` };
    case 'break-free':
      return { label: `Break from ${other(move.other).name}${releaseRisk(game, ship, other(move.other))}` };
    case 'cooperate':
      return { label: `${move.willing ? 'Cooperate' : 'Stop cooperating'} with ${other(move.holder).name}` };
    default:
      return fireLook(ACES_FIRE_RULES, game, ship, move);
  }
}
