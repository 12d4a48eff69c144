import type { AcesAdvice, AcesReason } from '../../rules/aces/captain.js';
import type { Course } from '../../rules/aces/course-state.js';
import { costOf, driveOf } from '../../rules/aces/gears.js';
import { lastSpeed } from '../../rules/aces/motion.js';
import type { AcesMove } from '../../rules/aces/moves.js';
import { facingAfter, isHet } from '../../rules/aces/steps.js';
import type { ShipView } from '../../rules/core/tactics.js';
import type { Starship } from '../../rules/starships/starship.js';
import { nameOf } from '../shared/text.js';

type Orders = AcesReason & { type: 'orders' };

const GEARS = ['1st', '2nd', '3rd', '4th'];

function courseLabel({ steps, helm }: Course, { name }: Starship): string {
  const het = steps.find(isHet);
  if (het) return `high energy turn to ${facingAfter(het)}`;
  if (!helm) return 'hold course';
  return helm.order === 'evade' ? `evade ${name}` : `close on ${name}`;
}

function ordersLabel(moves: readonly AcesMove[], target: Starship): string {
  const parts = moves.flatMap((move) => {
    if (move.type === 'speed') return `speed ${move.order.speed}`;
    if (move.type === 'course') return courseLabel(move.course, target);
    if (move.type === 'standing-order') return `fire within ${move.within}`;
    return move.type === 'reinforce' && moves.length < 3 ? `reinforce ${move.shields.join(' and ')}` : [];
  });
  const label = parts.join(', ');
  return label.charAt(0).toUpperCase() + label.slice(1);
}

function speedReason({ game, ship }: ShipView<Starship>, speed: number, { target, role, plan }: Orders): string {
  const from = lastSpeed(ship);
  const drive = driveOf(ship, game.settings);
  const { gear } = costOf(drive, from, speed);
  if (!gear && role === 'fight') return '';
  const enemy = nameOf(target);
  const aims = {
    fight: `closes on ${enemy}`,
    hunt: `is the best guess at keeping ${enemy} in range without overshooting`,
    flee: speed < from ? `may make ${enemy} overshoot` : `runs from ${enemy}`,
  };
  const pace = gear ? `Transwarp in ${GEARS[gear - 1]} gear` : 'Standard speed';
  const risk =
    plan.risk > 0 ? `, at a ${Math.round(100 * plan.risk)}% risk to the engines (safe speed is ${drive.safe})` : '';
  return `${pace} ${aims[role]}${risk}.`;
}

function courseReason({ steps, helm }: Course, { target, role }: Orders): string {
  const enemy = nameOf(target);
  if (steps.some(isHet)) return `The first high energy turn is safe, and brings the bow round to ${enemy}.`;
  if (!helm) return 'A turn now would lose ground.';
  if (helm.order === 'pursue') return role === 'hunt' ? `At transwarp, weapons reach only 5 hexes.` : '';
  return role === 'flee' ? `Every hex from ${enemy} weakens its fire.` : `Turning away spoils ${enemy}'s best shot.`;
}

function ordersReason(view: ShipView<Starship>, moves: readonly AcesMove[], reason: Orders): string {
  const dealt = Math.round(reason.plan.dealt);
  const sentences = moves.map((move) => {
    if (move.type === 'speed') return speedReason(view, move.order.speed, reason);
    if (move.type === 'course') return courseReason(move.course, reason);
    if (move.type === 'standing-order')
      return dealt > 0
        ? `Holding fire until range ${move.within} should do about ${dealt} damage.`
        : 'No good shot is likely this turn, so the weapons stay armed for one.';
    if (move.type !== 'reinforce') return '';
    return `Any spare energy goes to shield${move.shields.length > 1 ? 's' : ''} ${move.shields.join(' and ')}, the likeliest to be hit.`;
  });
  const why = sentences.filter(Boolean).join(' ');
  if (why) return why;
  return moves[0]?.type === 'speed'
    ? 'That speed best shares the energy between moving, weapons and shields.'
    : `That brings the most weapons to bear on ${nameOf(reason.target)}.`;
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
