import { action } from '../../src/dispatch/action.js';
import { integer, optional, rolled, ship } from '../../src/dispatch/options.js';
import { withShips } from '../../src/rules/game.js';
import { type Damage, damageShip } from '../../src/rules/ships/damage.js';
import { repairShip } from '../../src/rules/ships/edit.js';
import type { Ship } from '../../src/rules/ships/ship.js';
import { SHIELD_COUNT } from '../../src/rules/ships/stat-types.js';
import { chartOddsLine, internalsText } from '../../src/wording/aces.js';
import { fighterState } from '../../src/wording/fighters.js';
import { changesOf } from '../../src/wording/ships.js';
import { counted, lines, nameOf, sentences } from '../../src/wording/text.js';
import { showButton } from './buttons.js';
import { changedShip } from './changed.js';

const MOST_POINTS = 500;

function damageDetail(before: Ship, damage: Damage): string {
  const { after } = damage;
  if (before.kind === 'fighter' && after.kind === 'fighter') return fighterState(before, after);
  const changes = changesOf(before, after).filter((change) => !/^(destroyed|shields) /.test(change));
  const now = changes.length > 0 && `Now: ${changes.join(', ')}.`;
  if (damage.track !== 'chart') return lines(now);
  const { shield, internals } = damage;
  return lines(
    shield &&
      `Shield ${shield.shield} takes ${shield.absorbed}, and ${shield.left === 0 ? 'is down' : `has ${shield.left} left`}.`,
    internals.length > 0 &&
      lines(`${counted(internals.length, 'internal')}: ${internalsText(internals)}.`, chartOddsLine(damage)),
    now,
  );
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
  run({ ship, points, shield }, { game, dice }) {
    const result = damageShip(game, ship, points, shield, dice);
    const outcome = `${nameOf(ship)} takes ${counted(points, 'point')}${result.after.stats.destroyed ? ' and is destroyed' : ''}`;
    const changes = changesOf(ship, result.after);
    return {
      reply: { text: lines(`**${outcome}**`, damageDetail(ship, result)), buttons: [showButton(ship)] },
      change: { game: withShips(game, result.after), line: sentences(`${outcome}:`, `${changes.join(', ')}.`) },
    };
  },
});

export const repair = action({
  name: 'ship repair',
  description: "Mend all of a ship's damage, even if it is destroyed",
  options: { ship: ship('The ship to repair', { use: 'repair' }) },
  examples: ['/ship repair ship:Kestrel'],
  notes:
    'It also restores the breakdown rating and the crew ratings. A transwarp scar and a used HET bonus stay; `/ship set` changes those.',
  run({ ship }, { game }) {
    const repaired = repairShip(ship);
    const newTeam = ship.kind === 'starship' && ship.boardersCaptured ? ['a new security team'] : [];
    return changedShip(game, repaired, 'Repaired', [...changesOf(ship, repaired), ...newTeam]);
  },
});
