import { action, type Command, type Context, command, type Outcome, RefusalWith } from '../../src/command/action.js';
import {
  integer,
  optional,
  preview,
  rolled,
  type Suggest,
  ship,
  suggestFrom,
  text,
} from '../../src/command/options.js';
import type { Button } from '../../src/command/reply.js';
import type { Typed } from '../../src/command/request.js';
import { Refusal } from '../../src/rules/core/refusal.js';
import { SHIELD_COUNT } from '../../src/rules/core/ship.js';
import { RANGES } from '../../src/rules/fighters/sighting.js';
import type { Fighter } from '../../src/rules/fighters/state.js';
import { CHART_LIMITS } from '../../src/rules/weapons/chart.js';
import { mountsOf } from '../../src/rules/weapons/mounts.js';
import { selectionOf } from '../../src/rules/weapons/selection.js';
import { capitalised } from '../../src/wording/shared/text.js';
import { attackWith } from '../fighters/attack.js';
import { cancel } from './fire-orders.js';
import { type FireRequest, refuseOptions, requireLikeTarget } from './fire-request.js';
import { fireWeapons } from './fire-volley.js';

/** Completes the last weapon named. It goes by the ship's mounts, which are no secret. */
const suggestWeapons: Suggest = (typed, { game, ownShip }) => {
  const firer = ownShip();
  if (!firer || firer.kind === 'fighter') return [];
  const [, earlier = '', last = ''] = typed.match(/^(.*[,;+]\s*)?(.*)$/s) ?? [];
  const mounted = selectionOf(mountsOf(game, firer));
  const fewer = mounted.flatMap(({ weapon, count = 1 }) =>
    Array.from({ length: count - 1 }, (_, index) => `${index + 1} ${weapon}`),
  );
  const terms = [...mounted.map(({ weapon }) => weapon), ...fewer];
  const values = earlier ? terms : ['all', ...terms];
  return suggestFrom(last, values).map(({ value }) => ({ label: earlier + value, value: earlier + value }));
};

/** Runs `/attack`, whose buttons it gives. */
function fireFighter(request: FireRequest<Fighter>, context: Context): Outcome {
  const { ship: attacker, target, weapons, within, range, shield, preview } = request;
  refuseOptions("A fighter's attack", { weapons, within, shield });
  const typed = {
    attacker: attacker.id,
    target: target.id,
    rolled: request.rolled?.join(),
    preview: preview ? 'yes' : undefined,
  };
  const again = (label: string, changes: Typed): Button => ({
    label,
    action: 'attack',
    options: { ...typed, ...changes },
    once: true,
  });
  if (range === undefined) return attackWith({ attacker, target, preview }, { ...context, again });
  throw new RefusalWith(
    new Refusal("A fighter's range is close, normal or long.", 'Choose one, or give it to /attack.'),
    RANGES.map((each) => again(capitalised(each), { range: each })),
  );
}

const fire = action({
  name: 'fire',
  description: 'Fire on a ship: range, arcs, dice and damage in one go',
  options: {
    target: ship('The ship fired on', { use: 'record' }),
    ship: { ...ship('The ship that fires; by default your only one', { use: 'act', orOwn: true }), required: false },
    weapons: optional(text('Such as beams, or 2 beam, torpedo; by default all that can fire', 100, suggestWeapons)),
    within: optional(integer('A private standing order to fire at this range or less', 0, CHART_LIMITS.range)),
    range: optional(integer('The range, where there is no map', 0, CHART_LIMITS.range)),
    shield: optional(integer("The target's shield that is struck, where there is no map", 1, SHIELD_COUNT)),
    rolled,
    preview,
  },
  secretOptions: true,
  examples: [
    '/fire target:Raptor ship:Kestrel range:5 shield:1',
    '/fire target:Raptor ship:Kestrel weapons:2 beam, torpedo range:3 shield:2 rolled:1,4,6',
  ],
  notes:
    'On a map, `target` is all it needs. Dice order: one for each weapon, any damage dice, then the damage chart. `weapons:none` cancels a standing order.',
  overrides: ['range', 'shield'],
  run(request, context) {
    requireLikeTarget(request.ship, request.target);
    return request.ship.kind === 'fighter'
      ? fireFighter(request as FireRequest<Fighter>, context)
      : fireWeapons(request, context);
  },
});

export const fireCommands: Command[] = [command(fire, [cancel])];
