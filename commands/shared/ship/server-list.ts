import type { Context } from '../../../src/command/action.js';
import { callWith, pageOf, type Reply } from '../../../src/command/reply.js';
import { groupBy } from '../../../src/rules/core/group-by.js';
import type { TableSummary } from '../../../src/table/tables-run.js';
import { channelMention, counted, dotted, lines, nameOf, plain } from '../../../src/wording/shared/text.js';

const PAGE = { length: 1750, lines: 25 };
const SHIPS_TO_A_LINE = 10;

function tableLines({ id, ships }: TableSummary): string[] {
  const sides = [...groupBy(ships, ({ side }) => side)].flatMap(([side, members]) => {
    const names = members.map((ship) => (ship.stats.destroyed ? `${nameOf(ship)} (destroyed)` : nameOf(ship)));
    return Array.from({ length: Math.ceil(names.length / SHIPS_TO_A_LINE) }, (_, line) => {
      const some = names.slice(line * SHIPS_TO_A_LINE, (line + 1) * SHIPS_TO_A_LINE);
      return `- ${side === undefined ? '' : `${plain(side)}: `}${some.join(', ')}`;
    });
  });
  const [first, ...others] = sides;
  // A heading stays on the page of its first ships.
  return [
    lines(dotted(channelMention(id), ships.length > 0 ? counted(ships.length, 'ship') : 'no ships'), first),
    ...others,
  ];
}

/** It is private, since the channel may not be meant to see the other tables. */
export async function serverPage({ tablesRun }: Context, wanted: number): Promise<Reply> {
  const tables = await tablesRun();
  const note = '-# Another table is listed once `/table gm` there names you or a role of yours.';
  if (tables.length === 0) return { text: lines('**You run no table in this server**', note) };
  const page = pageOf(tables.flatMap(tableLines), PAGE, wanted, (to) => callWith('ship tables', { page: to }));
  const ships = tables.reduce((count, table) => count + table.ships.length, 0);
  return {
    text: lines(
      dotted(`**You run ${counted(tables.length, 'table')}**`, counted(ships, 'ship'), page.place),
      ...page.lines,
      note,
    ),
    buttons: page.buttons,
  };
}
