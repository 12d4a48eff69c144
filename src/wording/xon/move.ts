import { type Game, shipById } from '../../rules/core/game.js';
import { sameHex } from '../../rules/core/hex.js';
import { sightingOf } from '../../rules/map/positions.js';
import type { Starship } from '../../rules/starships/starship.js';
import { stillToMove } from '../../rules/xon/move-order.js';
import { formatPath, type MoveStep } from '../../rules/xon/path.js';
import type { Move } from '../../rules/xon/steps.js';
import { positionText } from '../map/positions.js';
import { counted, lines, nameOf, outOf } from '../shared/text.js';
import { transitDetail, transitOutcome } from './anomalies.js';

const MOST_NAMED = 8;

function listed(names: string[], between: string): string {
  const more = names.length > MOST_NAMED ? `, and ${counted(names.length - MOST_NAMED, 'other ship')}` : '';
  return `${names.slice(0, MOST_NAMED).join(between)}${more}`;
}

/** It gives no points, which would tell how a ship's power is split. */
export function movingOrderPrompt(game: Game): string | false {
  const order = game.map?.game === 'xon' && game.map.battle !== 'over' ? stillToMove(game) : [];
  return order.length > 0 && `To \`/move\`: ${listed(order.map(nameOf), ', then ')}.`;
}

/** Where the ships are that a change has carried to another hex. */
export function carriedLine(before: Game, after: Game, except?: Starship): string | false {
  const carried = after.ships.flatMap((ship, index) => {
    const was = before.ships[index];
    if (ship.kind !== 'starship' || was?.kind !== 'starship' || ship.id === except?.id) return [];
    if (!ship.position || !was.position || sameHex(ship.position.hex, was.position.hex)) return [];
    return `${nameOf(ship)} ${ship.position.left ? 'crosses the edge and leaves the battle' : `is now at ${positionText(ship.position)}`}`;
  });
  return carried.length > 0 && `${listed(carried, '; ')}.`;
}

export function moveOutcome({ game, passage }: Move, before: Starship): string {
  if (passage) return transitOutcome(passage);
  const { position, stats } = shipById(game, before.id, 'starship');
  if (stats.destroyed) return `${nameOf(before)} breaks up in an emergency turn`;
  if (!position || position.left) return `${nameOf(before)} crosses the edge and leaves the battle`;
  const inPlace = before.position && sameHex(before.position.hex, position.hex);
  return `${nameOf(before)} ${inPlace ? 'turns' : 'moves'} to ${positionText(position)}`;
}

export function moveDetail(start: Game, before: Starship, path: readonly MoveStep[], move: Move): string {
  const { game, steps, passage } = move;
  const was = before.stats.superstructure;
  const now = (passage?.hit?.before ?? shipById(game, before.id, 'starship')).stats.superstructure;
  return lines(
    steps.length < path.length && `Its path ends after \`${formatPath(steps)}\`.`,
    now.left < was.left && `Stress: superstructure ${was.left} → ${outOf(now)}.`,
    passage && transitDetail(passage),
    carriedLine(start, game, before),
  );
}

export function typedRangeNote(game: Game, ship: Starship, other: Starship, typed: number | undefined): string | false {
  const range = sightingOf(game, ship, other)?.range;
  return (
    range !== undefined && typed !== undefined && typed !== range && `-# The typed range is used. The map has ${range}.`
  );
}

/** For the options that an XON map would have supplied. Its own figures stay unsaid, as they tell a ship's power. */
export function typedFiguresNote({ map }: Game, options: Record<string, unknown>): string | false {
  const typed = Object.keys(options).filter((name) => options[name] !== undefined);
  return (
    map?.game === 'xon' &&
    typed.length > 0 &&
    `-# The typed ${typed.join(' and ')} ${typed.length === 1 ? 'is' : 'are'} used, not the map's.`
  );
}
