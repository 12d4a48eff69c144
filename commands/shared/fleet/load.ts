import { action } from '../../../src/command/action.js';
import { flag, integer, optional, text, user } from '../../../src/command/options.js';
import { pageOf, type Reply } from '../../../src/command/reply.js';
import { withFirstGm } from '../../../src/command/ships.js';
import { withComputerOfSide } from '../../../src/rules/core/computer.js';
import { withPlayers } from '../../../src/rules/core/crew.js';
import { repairShip } from '../../../src/rules/core/edit.js';
import { parseSide } from '../../../src/rules/core/names.js';
import { Refusal } from '../../../src/rules/core/refusal.js';
import { loadShips } from '../../../src/rules/core/roster.js';
import { refitWeapons } from '../../../src/rules/weapons/fitting.js';
import { findChart, weaponNames } from '../../../src/rules/weapons/mounts.js';
import { sameChart, withCopies, withoutUnusedCopies } from '../../../src/rules/weapons/table-charts.js';
import { requireOutsideScenario } from '../../../src/table/permissions.js';
import type { SavedFleet } from '../../../src/table/server.js';
import { counted, dotted, lines, mention, nameOf, plain } from '../../../src/wording/shared/text.js';
import { historyButton } from '../buttons.js';
import { sideOption } from '../options.js';
import { fleetOption, requireFleet } from './lookup.js';

const NAMES_LISTED = 20;

function firstNames(texts: readonly string[]): string {
  const more = texts.length - NAMES_LISTED;
  return texts.slice(0, NAMES_LISTED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

export const load = action({
  name: 'fleet load',
  description: "Add a saved fleet's ships to this table",
  options: {
    name: fleetOption('The fleet'),
    side: sideOption('Put them all on this side'),
    owner: optional(user('Give them all to this player')),
    repaired: optional(flag('Mend the damage that they were saved with')),
  },
  examples: ['/fleet load name:Home Guard', '/fleet load name:Home Guard side:Blue repaired:true'],
  notes:
    'A ship whose name is taken here gets a number. They are yours, unless you are a GM who did not become one by playing first: then they keep their owners.',
  async run({ name, side, owner, repaired }, context) {
    const { serverReader, tableReader, newId } = context;
    requireOutsideScenario(context.game, context.player, 'add ships');
    const fleet = requireFleet((await serverReader.server()).fleets, name);
    const { player, gms, notices } = withFirstGm(context);
    const { ships, charts = [] } = await serverReader.contentsOf(fleet);
    const stocked = withCopies(context.game, [...(await serverReader.charts()), ...charts]);
    const saved = ships.map((stored) => {
      const ship = refitWeapons(stored, charts, stocked.charts);
      const wanted = side ?? ship.side;
      const given = owner ?? (player.ownsNewShips ? player.id : ship.owner);
      return withComputerOfSide({
        ...withPlayers(repaired ? repairShip(ship) : ship, given, given === ship.owner ? ship.crew : []),
        side: wanted && parseSide(context.game, wanted),
      });
    });
    const { game: joined, loaded } = loadShips(stocked, saved, newId);
    const game = withoutUnusedCopies(joined);
    const differing = charts
      .filter(({ name }) => loaded.some((ship) => weaponNames(game.ruleSet, ship).includes(name)))
      .filter((chart) => !sameChart(chart, findChart(game, chart.name)));
    const renamed = loaded.flatMap((ship, index) => (ship.name === saved[index]?.name ? [] : nameOf(ship)));
    const outcome = `Loaded ${counted(loaded.length, 'ship')} from ${nameOf(fleet)}`;
    return {
      reply: {
        text: lines(
          `**${outcome}**`,
          firstNames(loaded.map(nameOf)),
          renamed.length > 0 && `Numbered, as their names were taken: ${firstNames(renamed)}.`,
          differing.length > 0 &&
            `They use the charts that were here, which differ from those that they were saved with: ${firstNames(differing.map(nameOf))}.`,
          ...notices,
        ),
        buttons: [
          { label: 'List ships', action: 'ship list', options: {} },
          historyButton('undo', tableReader.nextRevision),
        ],
      },
      change: { game, gms, line: lines(`${outcome}.`, ...notices) },
    };
  },
});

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
