import type { AcesAdvice, AcesReason } from '../../rules/aces/captain.js';
import { isUnarmed } from '../../rules/aces/captain-options.js';
import type { Plan } from '../../rules/aces/captain-plan.js';
import type { Course } from '../../rules/aces/course-state.js';
import { INTERFERENCE_RANGE } from '../../rules/aces/fire.js';
import { costOf, driveOf } from '../../rules/aces/gears.js';
import { lastSpeed } from '../../rules/aces/motion.js';
import type { AcesMove } from '../../rules/aces/moves.js';
import { facingAfter, isHet } from '../../rules/aces/steps.js';
import type { ShipView } from '../../rules/core/tactics.js';
import type { Starship } from '../../rules/starships/starship.js';
import { nameOf, sentences } from '../shared/text.js';
import { shieldName } from './looks.js';
import { energyText } from './power.js';

type Orders = AcesReason & { type: 'orders' };

const GEARS = ['1st', '2nd', '3rd', '4th'];

function courseLabel({ steps, helm }: Course, { name }: Starship): string {
  const het = steps.find(isHet);
  if (het) return `high energy turn to ${facingAfter(het)}`;
  if (!helm) return 'hold course';
  return `${helm.order} ${name}`;
}

function ordersLabel(moves: readonly AcesMove[], target: Starship): string {
  const parts = moves.flatMap((move) => {
    if (move.type === 'speed') return `speed ${move.order.speed}`;
    if (move.type === 'course') return courseLabel(move.course, target);
    if (move.type === 'standing-order') return `fire within ${move.within}`;
    return move.type === 'reinforce' && moves.length < 3
      ? `reinforce shield${move.shields.length > 1 ? 's' : ''} ${move.shields.join(' and ')}`
      : [];
  });
  const label = parts.join(', ');
  return label.charAt(0).toUpperCase() + label.slice(1);
}

function energyReason({ energy: { weapons, spare } }: Plan): string {
  const uses = [
    weapons > 0 && `${energyText(weapons)} to arm weapons`,
    spare >= 1 && `${Math.floor(spare)} for shields`,
  ];
  const left = uses.filter(Boolean).join(' and ');
  return left ? `Speed costs energy: this leaves ${left}.` : 'This speed takes all the spare energy.';
}

function speedReason({ game, ship }: ShipView<Starship>, speed: number, { target, role, plan }: Orders): string {
  const from = lastSpeed(ship);
  const drive = driveOf(ship, game.settings);
  const { gear } = costOf(drive, from, speed);
  if (!gear && role === 'fight') return energyReason(plan);
  if (!gear && role === 'flee') return '';
  const enemy = nameOf(target);
  const aims = {
    fight: `closes on ${enemy}`,
    hunt: `is the best guess at staying close to ${enemy} without overshooting`,
    flee: speed > lastSpeed(target) ? `makes ${enemy} speed up or fall behind` : `may make ${enemy} overshoot`,
  };
  const risk = `Above the safe speed of ${drive.safe}, the engines run a ${Math.round(100 * plan.risk)}% risk of damage.`;
  return sentences(
    `${gear ? `Transwarp in ${GEARS[gear - 1]} gear` : 'Standard speed'} ${aims[role]}.`,
    plan.risk > 0 && speed > drive.safe && risk,
  );
}

function courseReason(
  { game, ship }: ShipView<Starship>,
  { steps, helm }: Course,
  { target, role, turnsBack }: Orders,
): string {
  const enemy = nameOf(target);
  if (turnsBack) return 'Your own course could leave the map, which loses the ship.';
  if (steps.some(isHet)) return `The first high energy turn is safe, and brings the bow round to ${enemy}.`;
  if (!helm) return 'A turn now would lose ground.';
  if (helm.order === 'pursue')
    return role === 'hunt' && ship.transwarp ? `At transwarp, weapons reach only ${INTERFERENCE_RANGE} hexes.` : '';
  if (role !== 'flee') return `Turning away spoils ${enemy}'s best shot.`;
  return `${isUnarmed(game, ship) ? 'With no weapons, keep away: every' : 'Every'} hex from ${enemy} weakens its fire.`;
}

function ordersReason(view: ShipView<Starship>, moves: readonly AcesMove[], reason: Orders): string {
  const dealt = Math.round(reason.plan.dealt);
  const reasons = moves.map((move) => {
    if (move.type === 'speed') return speedReason(view, move.order.speed, reason);
    if (move.type === 'course') return courseReason(view, move.course, reason);
    if (move.type === 'standing-order')
      return dealt > 0
        ? `Firing at range ${move.within} or less should do about ${dealt} damage.`
        : 'No good shot is likely this turn, so the weapons stay armed for one.';
    if (move.type !== 'reinforce') return '';
    return `Spare energy goes to ${move.shields.map(shieldName).join(' and ')}, the likeliest to be hit.`;
  });
  if (reasons.some(Boolean)) return sentences(...reasons);
  const enemy = nameOf(reason.target);
  return reason.role === 'flee'
    ? `That keeps farthest from ${enemy}.`
    : `That brings the most weapons to bear on ${enemy}.`;
}

export function explainAces(view: ShipView<Starship>, { moves, reason }: AcesAdvice): { label: string; why: string } {
  switch (reason.type) {
    case 'orders':
      return { label: ordersLabel(moves, reason.target), why: ordersReason(view, moves, reason) };
    case 'shot':
      return {
        label: `Fire at ${reason.target.name}`,
        why: `Range ${reason.range} is the best shot left this turn: about ${Math.round(reason.mean)} damage.`,
      };
    case 'catch':
      return {
        label: `Tractor ${reason.target.name}`,
        why: `${nameOf(reason.target)} is close and out of transwarp, so a tractor beam catches it.`,
      };
    case 'edge':
      return {
        label: 'Emergency stop',
        why: 'At this speed no course stays on the map, and leaving it loses the ship.',
      };
  }
}
