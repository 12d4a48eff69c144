import { action } from '../../src/dispatch/action.js';
import { integer, optional, text } from '../../src/dispatch/options.js';
import { pageOf } from '../../src/dispatch/page.js';
import type { Reply } from '../../src/dispatch/reply.js';
import { Refusal } from '../../src/rules/refusal.js';
import type { SavedFleet } from '../../src/table/server.js';
import { counted, dotted, lines, mention, nameOf, plain } from '../../src/wording/text.js';
import { fleetOption, requireFleet } from './lookup.js';

const PAGE = { length: 1700, lines: 25 };

function summaryOf(fleet: SavedFleet): string {
  return dotted(`**${nameOf(fleet)}**`, counted(fleet.ships.length, 'ship'), `saved by ${mention(fleet.savedBy)}`);
}

function listPage(
  title: string,
  items: readonly string[],
  wanted: number,
  fleet?: SavedFleet,
): Required<Pick<Reply, 'text' | 'buttons'>> {
  const listed = items.map((item) => `- ${item}`);
  const page = pageOf(listed, PAGE, wanted, (to) => ({
    action: 'fleet page',
    options: { page: to, fleet: fleet?.id },
  }));
  return { text: lines(dotted(title, page.place), ...page.lines), buttons: page.buttons };
}

function shipsPage(fleet: SavedFleet, page: number): Reply {
  const ships = fleet.ships.map((ship) => `${nameOf(ship)} (${plain(ship.class)})`);
  const { text, buttons } = listPage(summaryOf(fleet), ships, page, fleet);
  return {
    text,
    buttons: [...buttons, { label: 'Load it here', action: 'fleet load', options: { name: fleet.name }, once: true }],
  };
}

function fleetsPage(fleets: readonly SavedFleet[], page: number): Reply {
  if (fleets.length === 0)
    return { text: "**No saved fleets**\n`/fleet save` keeps a table's ships for every channel in this server." };
  const sorted = fleets.toSorted((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  return listPage(`**${counted(fleets.length, 'saved fleet')}**`, sorted.map(summaryOf), page);
}

export const list = action({
  name: 'fleet list',
  description: "List this server's saved fleets, or the ships in one",
  options: { name: optional(fleetOption('A fleet to list the ships of')) },
  examples: ['/fleet list', '/fleet list name:Home Guard'],
  async run({ name }, { serverReader }) {
    const { fleets } = await serverReader.server();
    return { reply: name === undefined ? fleetsPage(fleets, 1) : shipsPage(requireFleet(fleets, name), 1) };
  },
});

export const turnFleetPage = action({
  name: 'fleet page',
  description: 'Turn a page of the list',
  options: { page: integer('The page to show', 1, 999), fleet: optional(text("The fleet's id")) },
  audience: 'update',
  async run({ page, fleet: id }, { serverReader }) {
    const { fleets } = await serverReader.server();
    if (id === undefined) return { reply: fleetsPage(fleets, page) };
    const fleet = fleets.find((each) => each.id === id);
    if (!fleet) throw new Refusal('That fleet has been replaced or removed.', '/fleet list shows those there are now.');
    return { reply: shipsPage(fleet, page) };
  },
});
