import type { Button } from '../../src/dispatch/reply.js';
import type { Game } from '../../src/rules/game.js';

/** None while the turn is being played in impulses, which cannot switch to phases. */
export function nextPhaseButtons({ clock }: Game): Button[] {
  const options = { now: `${clock.now}`, step: 'phase' };
  return clock.step === 'impulse'
    ? []
    : [{ label: 'Next phase', style: 'primary', action: 'turn step', options, thisGame: true }];
}
