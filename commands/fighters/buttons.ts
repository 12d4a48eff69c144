import type { Button } from '../../src/command/reply.js';
import { type Game, shipsOf } from '../../src/rules/core/game.js';
import { shotsLeft } from '../../src/rules/fighters/attack.js';
import { levelsWithinReach } from '../../src/rules/fighters/energy.js';
import {
  costOfManoeuvre,
  FIGHTER_MANOEUVRES,
  incrementsLeft,
  isFlying,
  isOnTable,
} from '../../src/rules/fighters/movement.js';
import type { Fighter } from '../../src/rules/fighters/state.js';
import { MANOEUVRE_NAMES } from '../../src/wording/fighters/attack.js';
import { showButton } from '../shared/buttons.js';

const CARDS_OFFERED = 15;

/** The cards of the fighters on the table: those with increments left, and of those the side that moves first. */
export function cardButtons(game: Game): Button[] {
  const rank = (fighter: Fighter): number =>
    (incrementsLeft(fighter, game.settings) > 0 ? 0 : 2) + (fighter.enlisted?.role === game.dogfight?.first ? 0 : 1);
  return shipsOf(game, 'fighter')
    .filter(isOnTable)
    .toSorted((a, b) => rank(a) - rank(b))
    .slice(0, CARDS_OFFERED)
    .map((fighter) => ({ ...showButton(fighter), label: fighter.name }));
}

export function fireButton({ id }: Fighter, label = 'Fire…'): Button {
  return { label, style: 'danger', action: 'fighter aim', options: { ship: id } };
}

/** Everything that a fighter can still do this turn, and in a dogfight the way on to the other fighters. */
export function turnButtons({ settings, dogfight }: Game, fighter: Fighter): Button[] {
  const tap = (label: string, action: string, options: Record<string, string>): Button => ({
    label,
    action,
    options: { ship: fighter.id, ...options },
    once: true,
  });
  const left = incrementsLeft(fighter, settings);
  const levels = isOnTable(fighter) && !fighter.triedEnergy ? levelsWithinReach(fighter, settings) : [];
  const manoeuvres = FIGHTER_MANOEUVRES.filter((manoeuvre) => left > 0 && costOfManoeuvre(manoeuvre, settings) <= left);
  return [
    ...(left > 0 ? [{ ...tap('Move 1', 'fighter move', { increments: '1' }), style: 'primary' } as const] : []),
    ...(left > 1 ? [tap(`Move ${left}`, 'fighter move', { increments: `${left}` })] : []),
    ...(shotsLeft(fighter, settings) > 0 ? [fireButton(fighter)] : []),
    ...levels.map((level) => tap(`Try ${level}`, 'fighter energy', { level })),
    ...manoeuvres.map((maneuver) => tap(MANOEUVRE_NAMES[maneuver], 'fighter move', { maneuver })),
    ...(isFlying(fighter) ? [{ label: 'Terrain…', action: 'fighter terrain', options: { ship: fighter.id } }] : []),
    ...(isFlying(fighter) && fighter.stats.blocks.left === 0
      ? [tap('Leave the table', 'fighter move', { leave: 'yes' })]
      : []),
    ...(dogfight && !dogfight.losers
      ? [{ label: 'Next fighter…', action: 'turn show', options: {}, thisGame: true }]
      : []),
  ];
}
