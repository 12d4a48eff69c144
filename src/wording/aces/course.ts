import { breakdownCheck, lockoutOf } from '../../rules/aces/breakdown.js';
import type { Forecast } from '../../rules/aces/course.js';
import type { CourseFault } from '../../rules/aces/course-check.js';
import type { Course } from '../../rules/aces/course-state.js';
import { totalSpeed } from '../../rules/aces/motion.js';
import { takesOrders } from '../../rules/aces/orders.js';
import { IMPULSES_BETWEEN_HETS, isHet, type StepFault } from '../../rules/aces/steps.js';
import { isLastImpulse } from '../../rules/core/clock.js';
import type { Game } from '../../rules/core/game.js';
import { hexName } from '../../rules/core/hex.js';
import type { Starship } from '../../rules/starships/starship.js';
import { positionText } from '../map/positions.js';
import { percent } from '../shared/dice.js';
import { counted, lines, nameOf } from '../shared/text.js';
import { lockoutLine } from './breakdown.js';

/** As it is typed. `target` stands for the ship that the helm names. */
export function courseText({ steps, helm }: Course, target: string | undefined): string {
  const order = helm ? [helm.order, helm.order === 'to' ? hexName(helm.hex) : target] : [];
  return [...steps, ...order].join(' ') || 'straight';
}

/** Plain text, for a refusal. */
export function faultReason({ name }: Starship, { fault, step, flight, speed, turnMode }: CourseFault): string {
  const reasons: Record<StepFault, string> = {
    'turn-mode': `At speed ${speed}, ${name} needs ${counted(turnMode, 'hex', 'hexes')} between turns, and that ${step} comes after ${flight.sinceTurn}.`,
    sideslip: `${name} needs another move after a sideslip or a high energy turn before that ${step}.`,
    'same-facing': `${name} would already face ${flight.facing} at that ${step}.`,
    transwarp: `${name} is in transwarp mode, where it cannot make a high energy turn.`,
    'recent-het': `That ${step} comes within ${IMPULSES_BETWEEN_HETS} impulses of the last high energy turn.`,
    'impulse-1': `That ${step} would come on impulse 1, when no ship can make a high energy turn.`,
  };
  return reasons[fault];
}

function whereaboutsLine(game: Game, ship: Starship, forecast: Forecast, target: Starship | undefined): string {
  if (forecast.leavesOn)
    return `**It will cross the map's edge on impulse ${forecast.leavesOn}**, and leave the battle.`;
  if (totalSpeed(ship) === 0 && !ship.lockout) {
    const when = takesOrders(game, ship) ? '' : ' in a new turn';
    return `It will not move until you give it a speed with \`/speed\`${when}.`;
  }
  if (isLastImpulse(game.clock.now)) return "This turn's moves are done, so it begins next turn.";
  const assumed = target ? `, if ${nameOf(target)} holds its present heading and speed` : '';
  return `It ends the turn at ${positionText(forecast.end)}${assumed}.${forecast.unfinished ? ' The rest follows next turn.' : ''}`;
}

function hetLine(ship: Starship, { hetsOn }: Forecast): string {
  const when = hetsOn.length > 0 ? `On impulse ${hetsOn[0]} its` : 'Its';
  const { chance } = breakdownCheck(ship, 'het', 0);
  return `${when} high energy turn has ${chance > 0 ? `a ${percent(chance)}` : 'no'} chance of a breakdown.`;
}

/** For its own player alone. `ship` has its new course, and the speed that it is ordered to. */
export function courseReply(game: Game, ship: Starship, forecast: Forecast, target: Starship | undefined): string {
  const { course } = ship;
  const lockout = lockoutOf(game, ship);
  return lines(
    `**${nameOf(ship)}${course ? `'s course: ${courseText(course, target && nameOf(target))}` : ' goes straight on'}**`,
    lockout && lockoutLine(lockout),
    whereaboutsLine(game, ship, forecast, target),
    course?.steps.some(isHet) && hetLine(ship, forecast),
    course?.helm?.order === 'to' && 'Once there, it circles back through that hex until you give another course.',
  );
}
