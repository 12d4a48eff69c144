import { action, type Context } from '../../../src/command/action.js';
import { integer, optional, rolled, ship } from '../../../src/command/options.js';
import { damageShip, repairShip } from '../../../src/rules/core/edit.js';
import { withShips } from '../../../src/rules/core/game.js';
import { SHIELD_COUNT, type Ship } from '../../../src/rules/core/ship.js';
import { requireOutsideScenario } from '../../../src/table/permissions.js';
import { changesOf, wordingsFor } from '../../../src/wording/shared/ships.js';
import { counted, lines, nameOf, sentences } from '../../../src/wording/shared/text.js';
import { showButton } from '../buttons.js';
import { changedShip } from './edit.js';

const MOST_POINTS = 500;

function damageDetail({ games, game }: Context, before: Ship, damage: { after: Ship }): string {
  const changes = changesOf(before, damage.after).filter((change) => !/^(destroyed|shields) /.test(change));
  const now = changes.length > 0 ? `Now: ${changes.join(', ')}.` : '';
  return wordingsFor(games, game, before)[0]?.damageText?.(before, damage, now) ?? now;
}

export const damage = action({
  name: 'ship damage',
  description: 'Record damage on any ship: the damage chart, superstructure, blocks or hull',
  options: {
    ship: ship('The ship that is hit', { use: 'record' }),
    points: integer('Points of damage, as one volley', 1, MOST_POINTS),
    shield: optional(
      integer('The shield that it strikes first (ACES); without one it is all internal', 1, SHIELD_COUNT),
    ),
    rolled,
  },
  examples: [
    '/ship damage ship:Kestrel points:32 shield:1',
    '/ship damage ship:Kestrel points:2 rolled:3,4,6,6',
    '/ship damage ship:Wasp points:1',
  ],
  notes:
    'A starship rolls 2d6 on the damage chart for each point that gets through, or on an `xon` table loses superstructure.',
  run({ ship, points, shield }, context) {
    const { game, dice } = context;
    requireOutsideScenario(game, context.player, 'record damage by hand');
    const result = damageShip(game, ship, points, shield, dice);
    const outcome = `${nameOf(ship)} takes ${counted(points, 'point')}${result.after.stats.destroyed ? ' and is destroyed' : ''}`;
    const changes = changesOf(ship, result.after);
    return {
      reply: { text: lines(`**${outcome}**`, damageDetail(context, ship, result)), buttons: [showButton(ship)] },
      change: { game: withShips(game, result.after), line: sentences(`${outcome}:`, `${changes.join(', ')}.`) },
    };
  },
});

export const repair = action({
  name: 'ship repair',
  description: "Mend all of a ship's damage, even if it is destroyed",
  options: { ship: ship('The ship to repair', { use: 'edit' }) },
  examples: ['/ship repair ship:Kestrel'],
  notes:
    'It also restores the breakdown rating and the crew ratings. A transwarp scar and a used HET bonus stay; `/ship set` changes those.',
  run({ ship }, { game, games }) {
    const repaired = repairShip(ship);
    const notes = games.flatMap(({ ships }) => ships?.repairNotes?.(ship) ?? []);
    return changedShip(game, repaired, 'Repaired', [...changesOf(ship, repaired), ...notes]);
  },
});
