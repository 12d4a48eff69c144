import type { Ship } from '../../rules/core/ship.js';
import type { MapEvent } from '../../rules/map/battle.js';
import { type ByType, counted, mention, nameOf, plain } from '../shared/text.js';
import { positionText } from './positions.js';
import { poseText } from './spots.js';

const MOST_NAMED = 5;

function sideName(ship: Ship): string {
  if (ship.side !== undefined) return plain(ship.side);
  return ship.owner === undefined ? nameOf(ship) : mention(ship.owner);
}

function placeText(ship: Ship): string | undefined {
  return ship.kind === 'starship' ? ship.position && positionText(ship.position) : ship.spot && poseText(ship.spot);
}

export const MAP_EVENT_LINES: ByType<MapEvent> = {
  'joined-map'({ ships }) {
    if (ships.length > MOST_NAMED)
      return `${counted(ships.length, 'ship')} join the map: \`/map show\` has their places.`;
    const places = ships.map((ship) => `${nameOf(ship)} at ${placeText(ship)}`);
    return `On the map: ${places.join(', ')}.`;
  },
  'battle-over'({ survivors }) {
    const [first] = survivors;
    if (!first) return '**Draw**: no ship is left in play.';
    const left = survivors.length > MOST_NAMED ? counted(survivors.length, 'ship') : survivors.map(nameOf).join(', ');
    return `**${sideName(first)} wins**: no enemy is left in play against ${left}.`;
  },
};
