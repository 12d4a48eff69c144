import type { Button } from '../../src/command/reply.js';
import type { Game } from '../../src/rules/core/game.js';
import { shotsLeft } from '../../src/rules/fighters/attack.js';
import { legalShots, type Shot } from '../../src/rules/fighters/shots.js';
import type { Fighter } from '../../src/rules/fighters/state.js';
import { shotLabel } from '../../src/wording/fighters/attack.js';

const TARGETS_OFFERED = 3;

export function shotButton(shot: Shot): Button {
  const { attacker, target, shots } = shot.attack;
  return {
    label: shotLabel(shot),
    style: 'danger',
    action: 'attack',
    options: { attacker: attacker.id, target: target.id, shots: shots > 1 ? `${shots}` : undefined },
    once: true,
  };
}

/** On the open table: one shot at each of a fighter's best targets, and all that it has left at the best of them. */
export function shotButtons(game: Game, fighter: Fighter): Button[] {
  const [shots, left] = [legalShots(game, fighter), shotsLeft(fighter, game.settings)];
  const single = shots.filter(({ attack }) => attack.shots === 1).slice(0, TARGETS_OFFERED);
  const all = shots.filter(({ attack }) => left > 1 && attack.shots === left).slice(0, 1);
  return [...single, ...all].map(shotButton);
}
