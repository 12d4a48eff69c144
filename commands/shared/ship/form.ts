import { createHash } from 'node:crypto';
import { action } from '../../../src/command/action.js';
import { optional, ship, text } from '../../../src/command/options.js';
import { withComputerOfSide } from '../../../src/rules/core/computer.js';
import { NAME_LENGTH, parseSide } from '../../../src/rules/core/names.js';
import { Refusal } from '../../../src/rules/core/refusal.js';
import { removeShip, renameShip } from '../../../src/rules/core/roster.js';
import type { Ship } from '../../../src/rules/core/ship.js';
import { findKeyword } from '../../../src/rules/core/spelling.js';
import { formatPairs } from '../../../src/rules/core/stats.js';
import { WEAPON_SYSTEMS } from '../../../src/rules/weapons/chart.js';
import { changesOf, identityChanges } from '../../../src/wording/shared/ships.js';
import { changedShip, editAtTable } from './edit.js';
import { STATS_LENGTH, statsOption } from './options.js';

/** What the form showed, so that saving it cannot wipe out damage taken while it was open. */
function fingerprint(shown: Ship): string {
  return createHash('sha256')
    .update(JSON.stringify([shown.name, shown.side, formatPairs(shown)]))
    .digest('hex')
    .slice(0, 12);
}

export const openForm = action({
  name: 'ship edit',
  description: "Open a ship's form",
  options: { ship: ship('The ship to edit', { use: 'edit' }) },
  audience: 'private',
  run: ({ ship }) => ({
    reply: {
      text: '**The form could not open in time.**\nPress Edit again.',
      form: {
        title: `Edit ${ship.name}`,
        action: 'ship save',
        options: { ship: ship.id, shown: fingerprint(ship) },
        inputs: [
          // A letter outside the basic plane can count as two.
          { name: 'name', label: 'Name', value: ship.name, required: true, long: false, maxLength: 2 * NAME_LENGTH },
          {
            name: 'side',
            label: 'Side',
            value: ship.side ?? '',
            required: false,
            long: false,
            maxLength: 2 * NAME_LENGTH,
          },
          {
            name: 'stats',
            label: 'Stats (a damaged count is left/full)',
            value: formatPairs(ship).slice(1).join('\n'),
            required: false,
            long: true,
            maxLength: STATS_LENGTH,
          },
        ],
      },
    },
  }),
});

export const submitForm = action({
  name: 'ship save',
  description: "Save a ship's form",
  options: {
    ship: ship('The ship to edit', { use: 'edit' }),
    shown: text('What the form showed'),
    name: optional(text('Its name')),
    side: optional(text('Its side')),
    stats: optional(statsOption('Its stats')),
  },
  async run({ ship, shown, name = ship.name, side, stats = [] }, context) {
    if (shown !== fingerprint(ship)) {
      throw new Refusal(
        `${ship.name} changed while the form was open, so the form was not saved.`,
        'Press Edit again to start from its present stats.',
      );
    }
    // Only the lines that were changed count as set, since setting a speed or a rating does more than store it.
    const untouched = new Set(formatPairs(ship));
    const changed = stats.filter(({ key, operator, text }) => !untouched.has(key + operator + text));
    // New weapons keep the damage that the form shows beside them.
    const rearmed = changed.some(({ key }) => findKeyword(key, ['weapons']));
    const pairs = stats.filter((pair) => changed.includes(pair) || (rearmed && findKeyword(pair.key, WEAPON_SYSTEMS)));
    const { game, edited: restated } = await editAtTable(context, renameShip(context.game, ship, name), pairs);
    const edited = withComputerOfSide({ ...restated, side: side && parseSide(removeShip(game, ship), side) });
    return changedShip(game, edited, 'Updated', [...identityChanges(ship, edited), ...changesOf(ship, edited)]);
  },
});
