import { type Button, callWith, MOST_CHOICES, type Select } from '../../src/command/reply.js';
import type { TurnEvent } from '../../src/rules/core/game.js';
import type { Ship } from '../../src/rules/core/ship.js';

const MOST_CLAIMS = 4;

export interface PanelNews {
  /** What has just happened. */
  events?: readonly TurnEvent[];
  /** What happened before that, since the panel was last drawn, already worded. */
  earlier?: readonly string[];
  /** A line of markdown for the top. */
  note?: string | undefined;
  /** The id of the ship to show. By default it is the one that the advice is for. */
  ship?: string | undefined;
}

/** With more ships than a select holds, it starts at the one shown, so that all can be reached. */
export function shipSelect(ships: readonly Ship[], shown: Ship | undefined): Select[] {
  const afloat = ships.filter((ship) => ship === shown || !ship.stats.destroyed);
  if (!shown || afloat.length < 2) return [];
  const first = afloat.length > MOST_CHOICES ? afloat.indexOf(shown) : 0;
  const choices = [...afloat.slice(first), ...afloat.slice(0, first)].slice(0, MOST_CHOICES).map((ship) => ({
    label: `Orders for ${ship.name}`,
    value: ship.id,
    selected: ship === shown,
  }));
  return [{ placeholder: 'Switch ship', choices, option: 'ship', ...callWith('play ship', {}) }];
}

export function claimButtons(ships: readonly Ship[]): Button[] {
  return ships
    .filter(({ owner, stats }) => !owner && !stats.destroyed)
    .slice(0, MOST_CLAIMS)
    .map(({ id, name }) => ({ label: `Claim ${name}`, ...callWith('ship claim', { ship: id }) }));
}
