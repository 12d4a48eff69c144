import type { Starship } from '../../rules/starships/starship.js';
import { type BatteryDrain, drawByUse, hoursToFill, needsOf, totalDraw, turnsLeft } from '../../rules/xon/batteries.js';
import {
  batteryCapacity,
  batteryCharge,
  fullMovement,
  impulsePower,
  numeral,
  weightClass,
} from '../../rules/xon/power.js';
import { counted, dotted, lines, nameOf, sentences } from '../shared/text.js';

export function chargeText(ship: Starship): string {
  return `${batteryCharge(ship)}/${batteryCapacity(ship)}`;
}

function enduranceOf(ship: Starship): string {
  const turns = turnsLeft(ship);
  return Number.isFinite(turns) ? `${counted(turns, 'turn')} left` : 'nothing drawn';
}

export function auxOutcome(ship: Starship): string {
  return `${nameOf(ship)} is on ${ship.aux ? `batteries: ${enduranceOf(ship)}` : 'main power'}`;
}

export function auxDetail(ship: Starship): string {
  const { aux } = ship;
  const needs = needsOf(ship);
  if (!aux)
    return lines(
      sentences(
        `Batteries ${chargeText(ship)}.`,
        hoursToFill(ship) > 0 && `They need ${counted(hoursToFill(ship), 'hour')} to fill.`,
      ),
      `Each turn on them, class ${numeral(weightClass(ship))} needs ${needs.lifeSupport} for life support, ${needs.backups} for back-ups and ${needs.transporter} for a transporter.`,
      `Life support and back-ups would last ${counted(turnsLeft(ship), 'turn')}.`,
    );
  const draws = drawByUse(ship);
  return lines(
    `Batteries ${chargeText(ship)}, drawing ${totalDraw(ship)} a turn.`,
    dotted(
      aux.lifeSupport ? `Life support ${draws.lifeSupport}` : '**No life support**',
      aux.backups ? `back-ups ${draws.backups}` : 'no back-ups',
      aux.transporters > 0 && `${counted(aux.transporters, 'transporter')} ${draws.transporters}`,
      aux.move && `movement ${draws.move}`,
      aux.other > 0 && `other ${draws.other}`,
    ),
    aux.move &&
      fullMovement(ship) > 0 &&
      `It moves on ${impulsePower(ship)} + 1 power: ${counted(fullMovement(ship), 'point')} a turn, at quarter impulse or less.`,
    'No shields, weapons or warp.',
  );
}

export function onBatteriesLine({ ship }: { ship: Starship }): string {
  return `${nameOf(ship)} is on batteries: ${chargeText(ship)}, ${enduranceOf(ship)}.`;
}

export function drainLine({ before, after }: BatteryDrain): string {
  return turnsLeft(before) === 0
    ? `**The batteries of ${nameOf(after)} are flat**, and cannot run its systems.`
    : `Batteries of ${nameOf(after)}: ${batteryCharge(before)} → ${chargeText(after)}, ${enduranceOf(after)}.`;
}
