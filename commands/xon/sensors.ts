import { action } from '../../src/command/action.js';
import { optional, parsed, ship } from '../../src/command/options.js';
import type { Button } from '../../src/command/reply.js';
import { Refusal } from '../../src/rules/core/refusal.js';
import { HEX_KM, parseRange } from '../../src/rules/xon/measures.js';
import { rangeToUse } from '../../src/rules/xon/on-map.js';
import { checkSensors, nearestEnemy, sweep } from '../../src/rules/xon/sensors.js';
import { lines } from '../../src/wording/shared/text.js';
import { typedRangeNote } from '../../src/wording/xon/move.js';
import { sweepText } from '../../src/wording/xon/sensors.js';
import { ownStarships, shipFor } from './options.js';

const LOOK = { use: 'record', kind: 'starship' } as const;

export const sensors = action({
  name: 'xon sensors',
  description: 'See what sensors can tell at a range',
  options: {
    range: {
      ...optional(
        parsed("In hexes, or with km, au, ly or pc, such as 12 or 500 km; by default the map's", 40, parseRange),
      ),
      takesUnnamed: true,
    },
    ship: optional(ship('The starship that scans; by default your only one, or else any tos ship', LOOK)),
    target: optional(ship('The starship that it looks for; on a map, by default the nearest enemy', LOOK)),
  },
  examples: [
    '/xon sensors range:12',
    '/xon sensors range:500 km ship:Kestrel target:Raptor',
    '/xon sensors range:4 ly',
  ],
  notes: 'A hex is 10,000 km. The pak gives no roll, so the GM decides what a doubtful sweep finds.',
  run({ range: typed, ship: named, target: sought }, context) {
    const { game } = context;
    const own = ownStarships(context, sought);
    const measured = typed === undefined && game.map !== undefined;
    const ship = measured ? shipFor(named, context, sought) : (named ?? (own.length === 1 ? own[0] : undefined));
    const target = sought ?? (measured && ship ? nearestEnemy(game, ship) : undefined);
    const hexes = ship && target && rangeToUse(game, ship, target, typed && typed / HEX_KM);
    const range = typed ?? (hexes === undefined ? undefined : hexes * HEX_KM);
    if (range === undefined)
      throw new Refusal('/xon sensors needs range.', 'Give one such as range:12, or on a map name a target.');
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
    const note = ship && target && typedRangeNote(game, ship, target, hexes);
    return { reply: { text: lines(sweepText(result, ship, target), note), buttons: measured ? [] : buttons } };
  },
});
