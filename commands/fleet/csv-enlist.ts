import { setImmediate } from 'node:timers/promises';
import type { Context } from '../../src/dispatch/action.js';
import { addShipsAs, type ShipsAdded } from '../../src/dispatch/enlist.js';
import { at, type Column } from '../../src/files/fleet-columns.js';
import { cellsOf, type FleetCell, type FleetSheet, kindOf, pairOf, withCounter } from '../../src/files/fleet-rows.js';
import type { Row } from '../../src/files/sheet.js';
import { withShips } from '../../src/rules/game.js';
import { Refusal } from '../../src/rules/refusal.js';
import { parseShipName, parseSide } from '../../src/rules/ships/names.js';
import { setNote } from '../../src/rules/ships/records.js';
import { SHIP_LIMIT } from '../../src/rules/ships/roster.js';
import { counted } from '../../src/wording/text.js';
import { classNamed } from './lookup.js';

const MOST_ROWS_LISTED = 10;

async function addRow(
  sofar: ShipsAdded,
  row: Row,
  cells: readonly FleetCell[],
  { dice, newId, serverReader }: Context,
): Promise<ShipsAdded> {
  const each = <Value>(role: Column['role'], read: (cell: FleetCell) => Value): Value[] =>
    cells.filter(({ column }) => column.role === role).map((cell) => at(row, cell.column, () => read(cell)));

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
  const next = at(row, undefined, () => addShipsAs(sofar, { name, class: shipClass, side, pairs }, dice, newId));

  const added = next.added.map(({ ship: bare, rolls }) => {
    const [noted = bare] = each('note', ({ text }) => setNote(bare, text));
    const ship = cells
      .filter(({ column }) => column.role === 'counter')
      .reduce((before, cell) => at(row, cell.column, () => withCounter(before, cell)), noted);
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
export async function addFleet(fleet: FleetSheet, context: Context): Promise<ShipsAdded> {
  const { game, gms, player } = context;
  if (game.ships.length + fleet.rows.length > SHIP_LIMIT) {
    throw new Refusal(
      `A table holds ${SHIP_LIMIT} ships. This one has ${game.ships.length}, and the file has ${counted(fleet.rows.length, 'row')}.`,
      'Make room with /ship remove, or split the fleet between channels or threads.',
    );
  }
  let enlisted: ShipsAdded = { game, gms, player, added: [], notices: [] };
  const faults = new Map<number, Refusal>();
  for (const row of fleet.rows) {
    try {
      const cells = cellsOf(fleet, row);
      if (cells.length > 0) enlisted = await addRow(enlisted, row, cells, context);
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
