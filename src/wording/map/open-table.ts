import type { Game } from '../../rules/core/game.js';
import type { OpenTable } from '../../rules/map/open-state.js';
import type { TableShip } from '../../rules/map/sides.js';
import { spotOf } from '../../rules/map/spots.js';
import { dotted, nameOf, plain } from '../shared/text.js';
import { poseText } from './spots.js';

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
