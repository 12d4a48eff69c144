import type { Context } from '../../src/command/action.js';
import { integer, optional, parsed, ship } from '../../src/command/options.js';
import type { Button } from '../../src/command/reply.js';
import type { Typed } from '../../src/command/request.js';
import { onlyShip, ownShips } from '../../src/command/ships.js';
import type { Game } from '../../src/rules/core/game.js';
import { Refusal } from '../../src/rules/core/refusal.js';
import type { Starship } from '../../src/rules/starships/starship.js';
import { parseSublight } from '../../src/rules/xon/measures.js';

const OWN = { use: 'act', kind: 'starship' } as const;

/** For a command with some actions that need no ship. `shipFor` supplies the default to those that do. */
export const anyOwnShip = optional(ship('Your starship; by default your only one', OWN));

export const movement = optional(
  integer("Movement points left in this phase; by default the map's, or all that its power gives", 0, 999),
);

/** A fraction of c, rounded so that 25% or a figure in mph lands on the table's row. */
export const sublight = optional(
  parsed('A sublight speed, such as 0.5 or 3/4; quarter impulse is 0.25', 40, (typed) => {
    const speed = Number(parseSublight(typed).c.toPrecision(9));
    if (speed >= 1) throw new Refusal('The speed of light is warp 1.', 'Give a sublight speed, below 1.');
    return speed;
  }),
);

export function ownStarships({ game, player }: Context, other?: Starship): Starship[] {
  return ownShips(game, player, OWN, [other]).filter((each) => each.kind === 'starship');
}

export function shipFor(named: Starship | undefined, context: Context, other?: Starship): Starship {
  return named ?? onlyShip(ownStarships(context, other), 'starship', 'ship', context.again);
}

/** None while the turn is being played in impulses, which cannot switch to phases. */
export function nextPhaseButtons({ clock }: Game): Button[] {
  const options = { now: `${clock.now}`, step: 'phase' };
  return clock.step === 'impulse'
    ? []
    : [{ label: 'Next phase', style: 'primary', action: 'turn step', options, thisGame: true }];
}

/** Makes the buttons that run `action` on one ship. */
export function shipButtons(action: string, { id }: Starship): (label: string, options: Typed) => Button {
  return (label, options) => ({ label, action, options: { ship: id, ...options } });
}
