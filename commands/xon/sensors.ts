import { action } from '../../src/command/action.js';
import { optional, parsed, ship } from '../../src/command/options.js';
import type { Button } from '../../src/command/reply.js';
import { parseRange } from '../../src/rules/xon/measures.js';
import { checkSensors, sweep } from '../../src/rules/xon/sensors.js';
import { sweepText } from '../../src/wording/xon/sensors.js';
import { ownStarships } from './options.js';

const LOOK = { use: 'record', kind: 'starship' } as const;

export const sensors = action({
  name: 'xon sensors',
  description: 'See what sensors can tell at a range',
  options: {
    range: parsed('In hexes, or with km, au, ly or pc, such as 12 or 500 km', 40, parseRange),
    ship: optional(ship('The starship that scans; by default your only one, or else any tos ship', LOOK)),
    target: optional(ship('The starship that it looks for', LOOK)),
  },
  examples: [
    '/xon sensors range:12',
    '/xon sensors range:500 km ship:Kestrel target:Raptor',
    '/xon sensors range:4 ly',
  ],
  notes: 'A hex is 10,000 km. The pak gives no roll, so the GM decides what a doubtful sweep finds.',
  run({ range, ship: named, target }, context) {
    const own = ownStarships(context, target);
    const ship = named ?? (own.length === 1 ? own[0] : undefined);
    if (ship && !context.anyway) checkSensors(ship);
    const result = sweep(range, ship?.stats.era ?? 'tos');
    const buttons = (['short', 'medium', 'long'] as const)
      .filter((band) => band !== result.band)
      .map((band): Button => {
        const km = band === 'long' ? result.limits.reliable : result.limits[band];
        return {
          label: `At ${band} range`,
          action: 'xon sensors',
          options: { range: `${km} km`, ship: ship?.id, target: target?.id },
        };
      });
    return { reply: { text: sweepText(result, ship, target), buttons } };
  },
});
