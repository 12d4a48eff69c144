import { type Button, callWith } from '../../src/command/reply.js';
import { Refusal } from '../../src/rules/core/refusal.js';
import type { Ship } from '../../src/rules/core/ship.js';

/** The options of `/fire`. */
export interface FireRequest<S extends Ship = Ship> {
  ship: S;
  target: S;
  weapons?: string;
  within?: number;
  range?: number;
  shield?: number;
  rolled?: number[];
  preview?: boolean;
}

/** The same request with some options changed. It names its action, since `/attack` makes these requests too. */
export function requestButton(request: FireRequest, label: string, changes: Partial<FireRequest>): Button {
  const { ship, target, weapons, within, range, shield, rolled, preview } = { ...request, ...changes };
  const options = { weapons, within, range, shield, rolled: rolled?.join(), preview: preview ? 'yes' : undefined };
  return { label, ...callWith('fire', { target: target.id, ship: ship.id, ...options }), once: true };
}

export function requireLikeTarget(ship: Ship, target: Ship): void {
  if (ship.kind === target.kind) return;
  throw new Refusal(
    `${target.name} is a ${target.kind}, and the target of ${ship.name} must be a ${ship.kind}.`,
    `Name a ${ship.kind}: /ship list shows each ship's class.`,
  );
}

/** Refuses any of these options that was given. `what` is the subject of "… takes no range". */
export function refuseOptions(what: string, options: Record<string, unknown>, fix = 'Leave it out.'): void {
  const given = Object.keys(options).find((name) => options[name] !== undefined);
  if (given) throw new Refusal(`${what} takes no ${given}.`, fix);
}
