import { setImmediate } from 'node:timers/promises';
import { action, type Context } from '../../../src/command/action.js';
import { file } from '../../../src/command/options.js';
import { addShipsAs, type ShipsAdded } from '../../../src/command/ships.js';
import { columnLetter, type Row } from '../../../src/files/csv.js';
import {
  atCell,
  type Column,
  cellsOf,
  type FleetCell,
  type FleetSheet,
  formatFleet,
  kindOf,
  pairOf,
  parseFleet,
  withCounter,
} from '../../../src/files/fleet.js';
import { setNote } from '../../../src/rules/core/counters.js';
import { withShips } from '../../../src/rules/core/game.js';
import { parseShipName, parseSide } from '../../../src/rules/core/names.js';
import { quote, Refusal } from '../../../src/rules/core/refusal.js';
import { type Added, SHIP_LIMIT } from '../../../src/rules/core/roster.js';
import type { Chart } from '../../../src/rules/weapons/chart.js';
import { chartsUsedBy } from '../../../src/rules/weapons/table-charts.js';
import { counted, lines, nameOf, plain } from '../../../src/wording/shared/text.js';
import { classNamed } from './lookup.js';

const MOST_ROWS_LISTED = 10;

async function addRow(
  sofar: ShipsAdded,
  row: Row,
  cells: readonly FleetCell[],
  { dice, newId, serverReader }: Context,
  serverCharts: readonly Chart[],
): Promise<ShipsAdded> {
  const each = <Value>(role: Column['role'], read: (cell: FleetCell) => Value): Value[] =>
    cells.filter(({ column }) => column.role === role).map((cell) => atCell(row, cell.column, () => read(cell)));

  const [name] = each('name', ({ text }) => parseShipName(text));
  if (!name) throw new Refusal(`Row ${row.number} has no name.`, 'Name the ship, or delete the row.');
  const [lookup] = await Promise.allSettled(each('class', ({ text }) => classNamed(serverReader, text)));
  const [shipClass] = each('class', () => {
    if (lookup?.status === 'rejected') throw lookup.reason;
    return lookup?.value;
  });
  const [side] = each('side', ({ text }) => parseSide(sofar.game, text));
  const kind = shipClass?.kind ?? kindOf(cells) ?? 'starship';
  const pairs = each('stat', (cell) => pairOf(cell, kind));
  const offered = [...serverCharts, ...(shipClass?.charts ?? [])];
  const next = atCell(row, undefined, () =>
    addShipsAs(sofar, { name, class: shipClass, side, pairs }, dice, newId, offered),
  );

  const added = next.added.map(({ ship: bare, rolls }) => {
    const [noted = bare] = each('note', ({ text }) => setNote(bare, text));
    const ship = cells
      .filter(({ column }) => column.role === 'counter')
      .reduce((before, cell) => atCell(row, cell.column, () => withCounter(before, cell)), noted);
    return { ship, rolls };
  });
  return {
    ...next,
    game: withShips(next.game, ...added.map(({ ship }) => ship)),
    added: [...sofar.added, ...added],
    notices: [...sofar.notices, ...next.notices],
  };
}

function refusalFor(first: Refusal, others: readonly number[]): Refusal {
  const listed = `${others.slice(0, MOST_ROWS_LISTED).join(', ')}${others.length > MOST_ROWS_LISTED ? '…' : '.'}`;
  const more = others.length > 0 ? ` There is also a fault in ${others.length > 1 ? 'rows' : 'row'} ${listed}` : '';
  return new Refusal(first.reason, `${first.fix} No ship was added.${more}`);
}

/** Adds every row's ship, or refuses with the first fault and the rows that have others. */
async function addFleet(fleet: FleetSheet, context: Context): Promise<ShipsAdded> {
  const { game, gms, player } = context;
  if (game.ships.length + fleet.rows.length > SHIP_LIMIT) {
    throw new Refusal(
      `A table holds ${SHIP_LIMIT} ships. This one has ${game.ships.length}, and the file has ${counted(fleet.rows.length, 'row')}.`,
      'Make room with /ship remove, or split the fleet between channels or threads.',
    );
  }
  let enlisted: ShipsAdded = { game, gms, player, added: [], notices: [] };
  const serverCharts = await context.serverReader.charts();
  const faults = new Map<number, Refusal>();
  for (const row of fleet.rows) {
    try {
      const cells = cellsOf(fleet, row);
      if (cells.length > 0) enlisted = await addRow(enlisted, row, cells, context, serverCharts);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      faults.set(row.number, error);
    }
    // Other tables get their turn between rows.
    await setImmediate();
  }
  const [first] = faults.values();
  if (first) throw refusalFor(first, [...faults.keys()].slice(1));
  if (enlisted.added.length === 0) throw new Refusal('No row of that file has a name.', 'Name each ship.');
  return enlisted;
}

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
  gmOnly: 'import ships',
  async run({ file }, context) {
    const fleet = await parseFleet(file);
    const { game, gms, added, notices } = await addFleet(fleet, context);
    const outcome = `Imported ${counted(added.length, 'ship')}`;
    const names = listed(added.map(({ ship }) => nameOf(ship)));
    return {
      reply: {
        text: lines(
          `**${outcome}**`,
          names,
          ratingsNote(added),
          leftOut(fleet),
          fleet.encoding === 'Windows-1252' &&
            '-# Read as Windows-1252. If any letters are wrong, `/undo` and save the file as CSV UTF-8.',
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
  run(_, { game }) {
    const { ships } = game;
    if (ships.length === 0) throw new Refusal('This table has no ships.', 'Add one with /ship add, then export it.');
    return {
      reply: {
        text: lines(
          `**Exported ${counted(ships.length, 'ship')}**`,
          '`/fleet import` adds them to a table.',
          chartsUsedBy(game, ships) && 'Their weapon charts are not in it: `/weapon export` has those.',
          "-# The apostrophe in cells such as '5-6 stops a spreadsheet from making dates of them. Leave it in.",
        ),
        files: [{ name: 'fleet.csv', data: formatFleet(ships) }],
      },
    };
  },
});
