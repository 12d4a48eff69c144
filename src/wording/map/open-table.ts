import type { Game } from '../../rules/core/game.js';
import type { FighterSighting } from '../../rules/fighters/sighting.js';
import type { OpenTable } from '../../rules/map/open-state.js';
import type { TableShip } from '../../rules/map/sides.js';
import { spotOf } from '../../rules/map/spots.js';
import { counted, dotted, HOUSE_RULE, lines, nameOf, plain } from '../shared/text.js';
import { inchesText, poseText } from './spots.js';

export function tableSizeText({ width, height }: OpenTable): string {
  return `${width} by ${height} inches`;
}

function stateOf(ship: TableShip): string {
  if (ship.stats.destroyed) return 'destroyed';
  if (ship.kind === 'sub') return ship.stats.depth === 0 ? 'in flight' : `depth ${ship.stats.depth}`;
  if (ship.place === 'awaited') return 'yet to arrive';
  if (ship.place === 'gone') return 'left the battle';
  return ship.stats.blocks.left === 0 ? 'on emergency power' : ship.stats.energy;
}

export function tableShipLine(game: Game, ship: TableShip): string {
  const spot = spotOf(game, ship);
  return dotted(nameOf(ship), spot && poseText(spot), stateOf(ship), ship.side && plain(ship.side));
}

function offNose(degrees: number | undefined): string {
  if (degrees === undefined) return 'at the same spot';
  const size = Math.round(Math.abs(degrees) * 10) / 10;
  if (size === 0 || size === 180) return size === 0 ? 'dead ahead' : 'dead astern';
  return `${size}° to ${degrees < 0 ? 'port' : 'starboard'}`;
}

/** `angle` is that of the target off the ship's nose. */
export function fighterRangeText(
  ship: TableShip,
  target: TableShip,
  angle: number | undefined,
  seen: FighterSighting,
): string {
  const band = seen.range ? `${seen.range} range` : 'out of range';
  return lines(
    `**Range ${inchesText(seen.inches)}** from ${nameOf(ship)} to ${nameOf(target)}: ${band}${HOUSE_RULE}`,
    `It is ${offNose(angle)}, ${seen.inArc ? 'in' : 'outside'} the arc of the guns.`,
    `${nameOf(ship)} is ${seen.rear ? 'in' : 'not in'} its rear arc.`,
  );
}

interface SubRange {
  range: number;
  across: number;
  /** The target's depth levels below the sub. */
  below: number;
  angle: number | undefined;
  bearing: number;
  weapons: number;
}

export function subRangeText(ship: TableShip, target: TableShip, seen: SubRange): string {
  const { range, across, below, angle, bearing, weapons } = seen;
  const depth =
    below === 0 ? 'at the same depth' : `${counted(Math.abs(below), 'level')} ${below > 0 ? 'below' : 'above'}`;
  const arcs = weapons === 0 ? 'No weapon is working.' : `Weapons that bear: ${bearing} of ${weapons}.`;
  return lines(
    `**Range ${range}** from ${nameOf(ship)} to ${nameOf(target)}${HOUSE_RULE}`,
    angle === undefined
      ? `It is at the same spot, ${depth}.`
      : `It is ${offNose(angle)}, ${inchesText(across)} away on the table and ${depth}.`,
    arcs,
  );
}
