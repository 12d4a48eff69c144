import { setImmediate } from 'node:timers/promises';
import { action, buildOutcome, type Context, RefusalWith } from '../../../src/command/action.js';
import { file, flag, optional, text } from '../../../src/command/options.js';
import type { Button } from '../../../src/command/reply.js';
import { uploadId } from '../../../src/command/request.js';
import { addShipsAs, type ShipsAdded } from '../../../src/command/ships.js';
import type { Row } from '../../../src/files/csv.js';
import {
  cellsOf,
  type FleetCell,
  type FleetSheet,
  formatFleet,
  kindOf,
  pairOf,
  parseFleet,
  shieldsPair,
  statOf,
  withCounter,
} from '../../../src/files/fleet.js';
import { atCell, type Column, unknownHeaders } from '../../../src/files/fleet-columns.js';
import type { Count } from '../../../src/rules/core/count.js';
import { setNote } from '../../../src/rules/core/counters.js';
import { withShips } from '../../../src/rules/core/game.js';
import { parseShipName, parseSide } from '../../../src/rules/core/names.js';
import { quote, Refusal } from '../../../src/rules/core/refusal.js';
import { type Added, removeShip, SHIP_LIMIT, usualClass } from '../../../src/rules/core/roster.js';
import { ID_DIGITS } from '../../../src/rules/core/ship.js';
import { findKeyword, foldName } from '../../../src/rules/core/spelling.js';
import type { Chart } from '../../../src/rules/weapons/chart.js';
import { chartsUsedBy } from '../../../src/rules/weapons/table-charts.js';
import { counted, lines, nameOf } from '../../../src/wording/shared/text.js';
import { historyButton } from '../buttons.js';
import { type Imported, importNotes, listed, shipList } from './import-notes.js';
import { classFinder } from './lookup.js';

const MOST_ROWS_LISTED = 10;
/** The ships that may be headings have ids that differ only in these last digits, so that one button can hold them all. */
const HEADING_DIGITS = 3;

interface FleetAdded extends ShipsAdded {
  added: Imported[];
}

/** What the rows of one import share. */
interface Import {
  fleet: FleetSheet;
  context: Context;
  serverCharts: readonly Chart[];
  findClass: ReturnType<typeof classFinder>;
  headingPrefix: string;
  /** The row that each name was first in, folded. */
  rowsByName: Map<string, number>;
}

function blanksOf({ columns }: FleetSheet, row: Row, { ship, rolls }: Added): string[] {
  const kept = (stat: string): boolean =>
    stat in ship.stats && stat !== 'destroyed' && !rolls.some((roll) => roll.stat === stat);
  return [...columns.values()]
    .filter((column) => !row.cells[column.index] && kept(statOf(column)))
    .map(({ header }) => header);
}

async function addRow(sofar: FleetAdded, row: Row, cells: readonly FleetCell[], shared: Import): Promise<FleetAdded> {
  const { fleet, context, rowsByName } = shared;
  const each = <Value>(role: Column['role'], read: (cell: FleetCell) => Value): Value[] =>
    cells.filter(({ column }) => column.role === role).map((cell) => atCell(row, cell.column, () => read(cell)));

  const [name] = each('name', ({ text }) => parseShipName(text));
  if (!name) throw new Refusal(`Row ${row.number} has no name.`, 'Name the ship, or delete the row.');
  const twin = rowsByName.get(foldName(name));
  if (twin)
    throw new Refusal(
      `Rows ${twin} and ${row.number} both have a ship called ${quote(name)}.`,
      'Rename one, or delete it.',
    );
  rowsByName.set(foldName(name), row.number);

  const [typedClass] = each('class', ({ text }) => text);
  const [lookup] = await Promise.allSettled(typedClass === undefined ? [] : [shared.findClass(typedClass)]);
  const [named] = each('class', () => {
    if (lookup?.status === 'rejected') throw lookup.reason;
    return lookup?.value;
  });
  const [side] = each('side', ({ text }) => parseSide(sofar.game, text));
  const implied = named ? undefined : kindOf(cells);
  const shipClass = named ?? usualClass(sofar.game, implied?.kind);
  const { kind } = shipClass;
  const shields = new Map(each('shield', (cell) => [cell.column.key, pairOf(cell, kind).text] as const));
  const pairs = [
    ...each('stat', (cell) => pairOf(cell, kind)),
    ...(shields.size > 0 ? [shieldsPair(shields, shipClass.stats.shields as Count[])] : []),
  ];
  const offered = [...shared.serverCharts, ...(named?.charts ?? [])];
  const newId = fleet.headings.has(row)
    ? () => shared.headingPrefix + `${sofar.added.length}`.padStart(HEADING_DIGITS, '0')
    : context.newId;
  const next = atCell(row, undefined, () =>
    addShipsAs(sofar, { name, class: shipClass, side, pairs }, context.dice, newId, offered),
  );

  const made = kind === shipClass.name ? `a ${kind}` : `a ${kind} of class ${shipClass.name}`;
  const cause =
    implied && kind !== usualClass(sofar.game, undefined).kind
      ? `The ${quote(implied.column.header)} column`
      : typedClass && !findKeyword(typedClass, [shipClass.name]) && quote(typedClass);
  const added = next.added.map(({ ship: bare, rolls }): Imported => {
    const [noted = bare] = each('note', ({ text }) => setNote(bare, text));
    const ship = cells
      .filter(({ column }) => column.role === 'counter')
      .reduce((before, cell) => atCell(row, cell.column, () => withCounter(before, cell)), noted);
    return {
      ship,
      rolls,
      row,
      reading: cause ? `${cause} made ${made}` : undefined,
      blanks: blanksOf(fleet, row, { ship, rolls }),
    };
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
async function addFleet(fleet: FleetSheet, headingPrefix: string, context: Context): Promise<FleetAdded> {
  const { game, gms, player } = context;
  if (game.ships.length + fleet.rows.length > SHIP_LIMIT) {
    throw new Refusal(
      `A table holds ${SHIP_LIMIT} ships. This one has ${game.ships.length}, and the file has ${counted(fleet.rows.length, 'row')}.`,
      'Make room with /ship remove, or split the fleet between channels or threads.',
    );
  }
  let enlisted: FleetAdded = { game, gms, player, added: [], notices: [] };
  const serverCharts = await context.serverReader.charts();
  const shared: Import = {
    fleet,
    context,
    serverCharts,
    findClass: classFinder(context.serverReader),
    headingPrefix,
    rowsByName: new Map(),
  };
  const faults = new Map<number, Refusal>();
  for (const row of fleet.rows) {
    try {
      const cells = cellsOf(fleet, row);
      if (cells.length > 0) enlisted = await addRow(enlisted, row, cells, shared);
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

export const importFleet = action({
  name: 'fleet import',
  description: 'Add the ships in a spreadsheet to this table',
  options: {
    file: file('A CSV with a name column', 2),
    skip: optional(flag('Leave out any column whose header is not known')),
  },
  examples: ['/fleet import file:fleet.csv'],
  notes:
    'Only `name` is needed. Other columns may be `class`, `side`, `note`, any stat, or a counter such as `counter:drones`, and one whose header starts with `#` is left out. A blank cell takes the figure of the class. If any row is wrong, no ship is added.',
  gmOnly: 'import ships',
  async run({ file, skip }, context) {
    const fleet = await parseFleet(file);
    const unknown = [...fleet.columns.values()].filter(({ role }) => role === 'unknown');
    if (unknown.length > 0 && !skip) {
      const label = `Import without ${unknown.length > 1 ? 'them' : 'it'}`;
      throw new RefusalWith(unknownHeaders(fleet.header, unknown), [
        context.again(label, { file: uploadId(file), skip: 'true' }),
      ]);
    }
    const headingPrefix = context.newId().slice(0, -HEADING_DIGITS);
    const { game, gms, added, notices } = await addFleet(fleet, headingPrefix, context);
    const outcome = `Imported ${counted(added.length, 'ship')}`;
    const { size } = fleet.headings;
    const takeOut: Button = {
      label: size > 1 ? `Take those ${size} rows out` : 'Take that row out',
      action: 'fleet headings',
      options: { prefix: headingPrefix },
    };
    return {
      reply: {
        text: lines(`**${outcome}**`, shipList(added), importNotes(fleet, added), ...notices),
        buttons: [...(size > 0 ? [takeOut] : []), { label: 'List ships', action: 'ship list', options: {} }],
      },
      change: { game, gms, line: lines(`${outcome}: ${shipList(added)}.`, ...notices) },
    };
  },
});

export const removeHeadings = action({
  name: 'fleet headings',
  description: 'Remove the ships that an import made of rows with only a name',
  options: { prefix: text('What their ids start with') },
  gmOnly: 'take imported rows out',
  run({ prefix }, { game, tableReader }) {
    const ships = game.ships.filter(({ id }) => id.slice(0, ID_DIGITS - HEADING_DIGITS) === prefix);
    if (ships.length === 0)
      throw new Refusal('Those rows are no longer on this table.', '/ship list shows the ships that are.');
    const undo = historyButton('undo', tableReader.nextRevision);
    return buildOutcome(ships.reduce(removeShip, game), `Removed ${listed(ships.map(nameOf))}`, [], [undo]);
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
