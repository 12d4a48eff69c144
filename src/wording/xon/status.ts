import type { ShipView } from '../../rules/core/tactics.js';
import { sightingOf } from '../../rules/map/positions.js';
import { NO_POINTS } from '../../rules/starships/power-orders.js';
import type { Starship } from '../../rules/starships/starship.js';
import { knownShield, shieldPoints } from '../../rules/xon/allocation.js';
import { boardingsDue, captorOf } from '../../rules/xon/boarding.js';
import { sensorsOut } from '../../rules/xon/damage.js';
import { beamsDue } from '../../rules/xon/escape.js';
import { XON_FIRE_RULES } from '../../rules/xon/fire.js';
import { orderFault, stillToMove } from '../../rules/xon/move-order.js';
import { pointsLeft } from '../../rules/xon/movement.js';
import { positionText } from '../map/positions.js';
import { counted, dotted, lines, nameOf, outOf } from '../shared/text.js';
import { weaponsStatus } from '../weapons/panel.js';
import { chargeText } from './batteries.js';
import { openBoardingLine } from './boarding.js';
import { openBeamLine } from './tractors.js';

type View = ShipView<Starship>;

function isToMove({ game }: View, { id }: Starship): boolean {
  return stillToMove(game).some((ship) => ship.id === id);
}

function movementText(view: View): string {
  const { game, ship } = view;
  const points = pointsLeft(game, ship);
  if (points === 0 || (orderFault(game, ship) && !isToMove(view, ship))) return 'no move left in this phase';
  return `${counted(points, 'point')} to move`;
}

function powerText(view: View): string {
  const { game, ship } = view;
  if (ship.aux) return dotted(`On batteries ${chargeText(ship)}`, movementText(view));
  return dotted(
    `Shields ${NO_POINTS.map((_, index) => shieldPoints(game, ship, index + 1)).join('+')}`,
    movementText(view),
    sensorsOut(game, ship) ? 'sensors out: no fire' : weaponsStatus(XON_FIRE_RULES, game, ship),
  );
}

/** Nobody sees the power of a ship that boarders hold. */
export function xonStatus(view: View): string {
  const { game, ship } = view;
  const { position, stats } = ship;
  const concerns = ({ ships }: { ships: { id: string }[] }): boolean => ships.some(({ id }) => id === ship.id);
  return lines(
    dotted(
      `**${nameOf(ship)}**`,
      position && positionText(position),
      `superstructure ${outOf(stats.superstructure)}`,
      `power ${outOf(stats.power)}`,
    ),
    !captorOf(game, ship) && powerText(view),
    ...boardingsDue(game).filter(concerns).slice(0, 2).map(openBoardingLine),
    ...beamsDue(game).filter(concerns).slice(0, 2).map(openBeamLine),
  );
}

export function xonEnemyStatus(view: View, enemy: Starship): string {
  const { game, ship } = view;
  const sighting = sightingOf(game, ship, enemy);
  const down = sighting?.shields.every((side) => knownShield(game, enemy, side) === 0);
  return dotted(
    nameOf(enemy),
    sighting && `range ${sighting.range}`,
    `superstructure ${outOf(enemy.stats.superstructure)}`,
    sighting && `shield ${sighting.shields.join(' or ')} faces you${down ? ' and is **down**' : ''}`,
    enemy.prize && 'captured',
    isToMove(view, enemy) && 'yet to move',
  );
}
