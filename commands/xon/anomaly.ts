import { action, buildOutcome, type Outcome } from '../../src/command/action.js';
import { choice, integer, optional, rolled } from '../../src/command/options.js';
import type { Button } from '../../src/command/reply.js';
import type { Game } from '../../src/rules/core/game.js';
import { engaged } from '../../src/rules/map/positions.js';
import { checkAtAnomaly, startTransit } from '../../src/rules/xon/map-transit.js';
import { ceaseFire, openFire, reopenWormhole, selfDestruct, wormholeOf } from '../../src/rules/xon/wormhole.js';
import { requireGm, requireOutsideScenario } from '../../src/table/permissions.js';
import { nameOf } from '../../src/wording/shared/text.js';
import { transitDetail, transitOutcome, wormholeEventLine, wormholeLine } from '../../src/wording/xon/anomalies.js';
import { typedFiguresNote } from '../../src/wording/xon/move.js';
import { refuseUnused } from '../shared/options.js';
import { anyOwnShip, movement, nextPhaseButtons, shipFor, sublight } from './options.js';

const ENTRY = ['ship', 'movement', 'speed', 'shielding'] as const;
const USES = {
  vortex: [...ENTRY, 'heading'],
  wormhole: ENTRY,
  fire: ['ship'],
  cease: ['ship'],
  'self-destruct': ['ship'],
  reopen: [],
} as const;
type Step = keyof typeof USES;

export function wormholeButtons(game: Game): Button[] {
  const button = (label: string, step: Step): Button => ({
    label,
    action: 'xon anomaly',
    options: { action: step },
    thisGame: true,
  });
  const { closedFor, ships } = wormholeOf(game);
  if (closedFor !== undefined) return closedFor === 0 ? [button('Reopen the wormhole', 'reopen')] : [];
  return [button('Fire at the wormhole', 'fire'), ...(ships.length > 0 ? [button('Cease fire', 'cease')] : [])];
}

function wormholeChanged(game: Game, outcome: string, ...details: string[]): Outcome {
  return buildOutcome(game, outcome, [...details, wormholeLine(wormholeOf(game))], wormholeButtons(game));
}

export const anomaly = action({
  name: 'xon anomaly',
  description: 'Fly through a vortex or a wormhole, or collapse the wormhole',
  options: {
    action: choice('Enter one, or act on the wormhole', Object.keys(USES) as Step[]),
    ship: anyOwnShip,
    movement,
    speed: sublight,
    heading: optional(integer('Its heading into a vortex, in degrees', 0, 360)),
    shielding: optional(
      integer("Shield points that stand against a plasma hit; by default 0, or on a map its leading side's", 0, 999),
    ),
    rolled,
  },
  examples: [
    '/xon anomaly action:vortex ship:Kestrel heading:60',
    '/xon anomaly action:wormhole ship:Kestrel movement:4 speed:1/2 shielding:16',
    '/xon anomaly action:fire ship:Raptor',
  ],
  notes:
    "Above quarter impulse a ship rolls a d10 for a plasma hit. `/turn next` carries a transit on, and rolls a vortex's d6. Four ships that `fire` for two turns collapse the wormhole, as does a `self-destruct` inside it.",
  run({ action: step, rolled: _, ...options }, context) {
    const { game, player, anyway } = context;
    refuseUnused(`action:${step}`, options, USES[step]);
    requireOutsideScenario(game, player, 'bring in an anomaly');
    if (step === 'reopen') {
      requireGm(player, 'reopen the wormhole');
      return buildOutcome(reopenWormhole(game, anyway), 'The wormhole reopens', ['The GM places its two ends anew.']);
    }
    const ship = shipFor(options.ship, context);
    if (step === 'fire')
      return wormholeChanged(openFire(game, ship), `${nameOf(ship)} fires at the wormhole, at full power`);
    if (step === 'cease') return wormholeChanged(ceaseFire(game, ship), `${nameOf(ship)} ceases fire`);
    if (step === 'self-destruct') {
      const { game: after, events } = selfDestruct(game, ship);
      return buildOutcome(after, `${nameOf(ship)} self-destructs inside the wormhole`, [
        ...events.map(wormholeEventLine),
        'A GM may reopen it elsewhere a turn from now.',
      ]);
    }
    const { movement, speed, heading, shielding } = options;
    if (!anyway) checkAtAnomaly(game, ship, step);
    const approach = { through: step, movement, speed, heading: heading && heading % 360, shielding };
    const { game: after, passage } = startTransit(game, ship, approach, context.dice);
    return buildOutcome(
      passage.mapped ? engaged(after) : after,
      transitOutcome(passage),
      [transitDetail(passage), typedFiguresNote(game, { movement, heading, shielding })],
      passage.ship.transit ? nextPhaseButtons(after) : [],
    );
  },
});
