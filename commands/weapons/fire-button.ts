import type { Button } from '../../src/command/reply.js';
import type { Ship } from '../../src/rules/core/ship.js';

/** Fires all that can. It tells nothing of what is armed, so it may go on a public message. */
export function fireButton(ship: Ship, target: Ship): Button {
  return {
    label: `${ship.name}: fire on ${target.name}`,
    action: 'fire',
    options: { target: target.id, ship: ship.id },
    once: true,
  };
}
