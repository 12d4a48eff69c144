import { action } from '../../src/dispatch/action.js';
import { file } from '../../src/dispatch/options.js';
import { formatFleet } from '../../src/files/fleet-columns.js';
import { type FleetSheet, parseFleet } from '../../src/files/fleet-rows.js';
import { columnLetter } from '../../src/files/sheet.js';
import { encodingOf } from '../../src/files/text.js';
import { quote, Refusal } from '../../src/rules/refusal.js';
import type { Added } from '../../src/rules/ships/roster.js';
import { requireGm } from '../../src/table/permissions.js';
import { counted, lines, nameOf, plain } from '../../src/wording/text.js';
import { addFleet } from './csv-enlist.js';

const MOST_LISTED = 10;

/** The last is always shown, since a remark under a table would be taken for a ship. */
function listed(items: readonly string[]): string {
  return (items.length > MOST_LISTED ? [...items.slice(0, MOST_LISTED - 1), `… ${items.at(-1)}`] : items).join(', ');
}

function leftOut({ titles, columns }: FleetSheet): string | undefined {
  const parts = [
    ...titles.map(({ number }) => `row ${number} (above the header)`),
    ...[...columns.values()]
      .filter(({ role }) => role === 'skipped')
      .map(({ index, header }) => `column ${columnLetter(index)} ${plain(quote(header))}`),
  ];
  return parts.length > 0 ? `-# Left out: ${listed(parts)}` : undefined;
}

function ratingsNote(added: readonly Added[]): string | undefined {
  const { length } = added.filter(({ rolls }) => rolls.length > 0);
  return length > 0 ? `-# Ratings not given were rolled, for ${counted(length, 'ship')}.` : undefined;
}

export const importFleet = action({
  name: 'fleet import',
  description: 'Add the ships in a spreadsheet to this table',
  options: { file: file('A CSV with a name column', 2) },
  examples: ['/fleet import file:fleet.csv'],
  notes:
    'Only `name` is needed. Other columns may be `class`, `side`, `note`, any stat, or a counter such as `counter:drones`, and one whose header starts with `#` is left out. A blank cell takes the figure of the class. If any row is wrong, no ship is added.',
  async run({ file }, context) {
    requireGm(context.player, 'import ships');
    const fleet = await parseFleet(file);
    const { game, gms, added, notices } = await addFleet(fleet, context);
    const outcome = `Imported ${counted(added.length, 'ship')}`;
    const names = listed(added.map(({ ship }) => nameOf(ship)));
    const guessed = encodingOf(file) === 'windows-1252';
    return {
      reply: {
        text: lines(
          `**${outcome}**`,
          names,
          ratingsNote(added),
          leftOut(fleet),
          guessed && '-# Read as Windows-1252. If any letters are wrong, `/undo` and save the file as CSV UTF-8.',
          ...notices,
        ),
        buttons: [{ label: 'List ships', action: 'ship list', options: {} }],
      },
      change: { game, gms, line: lines(`${outcome}: ${names}.`, ...notices) },
    };
  },
});

export const exportFleet = action({
  name: 'fleet export',
  description: "Get this table's ships as a spreadsheet",
  options: {},
  examples: ['/fleet export'],
  notes: 'It has stats, damage, sides, notes and counters. `/table export` also keeps owners and the state of play.',
  run(_, { game: { ships } }) {
    if (ships.length === 0) throw new Refusal('This table has no ships.', 'Add one with /ship add, then export it.');
    return {
      reply: {
        text: lines(
          `**Exported ${counted(ships.length, 'ship')}**`,
          '`/fleet import` adds them to a table.',
          "-# The apostrophe in cells such as '5-6 stops a spreadsheet from making dates of them. Leave it in.",
        ),
        files: [{ name: 'fleet.csv', data: formatFleet(ships) }],
      },
    };
  },
});
