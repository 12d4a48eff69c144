import { action, type Context, type Outcome } from '../../../src/command/action.js';
import { integer, optional, ship } from '../../../src/command/options.js';
import type { Button } from '../../../src/command/reply.js';
import { parseLabel, parseSide } from '../../../src/rules/core/names.js';
import { quote, Refusal } from '../../../src/rules/core/refusal.js';
import { toSavedShip } from '../../../src/rules/core/roster.js';
import type { Ship } from '../../../src/rules/core/ship.js';
import { chartsUsedBy } from '../../../src/rules/weapons/table-charts.js';
import type { Entry } from '../../../src/table/journal.js';
import type { SavedFleet, Server } from '../../../src/table/server.js';
import { counted, lines, nameOf } from '../../../src/wording/shared/text.js';
import { sideOption } from '../options.js';
import { findFleet, fleetOption, requireFleet } from './lookup.js';

export const FLEET_LIMITS = { fleets: 100, ships: 2000 };
/** For a member who may not manage the server's fleets, so that one cannot use them all up. */
const MEMBER_LIMITS = { fleets: 25, ships: 500 };

function requireRoom(fleets: readonly SavedFleet[], limits: typeof FLEET_LIMITS, who: string): void {
  if (fleets.length <= limits.fleets && fleets.flatMap((each) => each.ships).length <= limits.ships) return;
  throw new Refusal(
    `${who} can save ${limits.fleets} fleets, with ${limits.ships.toLocaleString('en')} ships in all.`,
    'Make room with /fleet remove.',
  );
}

const NOT_UNDONE = '-# To take this back, use the button: `/undo` does not cover saved fleets.';

type FleetCopy = NonNullable<Entry['displaced']>;

/** The fleet as it was goes in the journal, since `/undo` covers one table and a fleet is every table's. */
async function copyForLog(
  server: Server,
  fleet: SavedFleet,
  what: string,
  { serverReader, player }: Context,
): Promise<FleetCopy> {
  if (fleet.savedBy !== player.id && !serverReader.mayManageFleets(server)) {
    throw new Refusal(
      `Someone else saved the fleet ${fleet.name}, so you cannot ${what} it.`,
      'Ask them, or a member with Manage Channels.',
    );
  }
  const { ships, charts } = await serverReader.contentsOf(fleet);
  return { name: fleet.name, savedBy: fleet.savedBy, ships, charts };
}

async function saveFleet(
  { name, savedBy, ships, charts }: FleetCopy,
  verb: string,
  context: Context,
): Promise<Outcome> {
  const server = await context.serverReader.server();
  const replaced = findFleet(server.fleets, name);
  const displaced = replaced && (await copyForLog(server, replaced, 'replace', context));
  const fleet = {
    id: context.newId(),
    name,
    savedBy,
    ships: ships.map((each) => ({ name: each.name, class: each.class })),
  };
  const fleets = [...server.fleets.filter((each) => each !== replaced), fleet];
  requireRoom(fleets, FLEET_LIMITS, 'A server');
  if (!context.serverReader.mayManageFleets(server)) {
    const own = fleets.filter((each) => each.savedBy === context.player.id);
    requireRoom(own, MEMBER_LIMITS, 'A member without Manage Channels');
  }
  const outcome = `${verb} the fleet ${nameOf(fleet)}, of ${counted(ships.length, 'ship')}`;
  return {
    reply: {
      text: lines(
        `**${outcome}**`,
        displaced && `It replaces one of ${counted(displaced.ships.length, 'ship')}.`,
        'Any channel in this server can `/fleet load` it, or use its ships as a `class`.',
        displaced && NOT_UNDONE,
      ),
      buttons: displaced ? [putBackButton('Put the old one back', context)] : [],
    },
    change: {
      line: `${outcome}.`,
      displaced,
      server: {
        server: { ...server, fleets },
        saved: { id: fleet.id, ships, charts },
        dropped: replaced?.id,
      },
    },
  };
}

function putBackButton(label: string, { tableReader }: Context): Button {
  return { label, action: 'fleet restore', options: { entry: `${tableReader.nextRevision}` }, once: true };
}

export const save = action({
  name: 'fleet save',
  description: "Save this table's ships for the whole server",
  options: {
    name: fleetOption('What to call the fleet; it replaces one of the same name'),
    side: sideOption('Save only this side'),
    ship: optional(ship('Save only this ship', { use: 'look' })),
  },
  examples: ['/fleet save name:Patrol', '/fleet save name:Flagship ship:Kestrel'],
  notes: 'Ships are saved as they are, with their damage, sides, owners, counters, notes and weapon charts.',
  run({ name, side, ship }, context) {
    const { game, player } = context;
    if (side && ship)
      throw new Refusal('A fleet is saved from a side or from one ship, not both.', 'Leave one of them out.');
    const wanted = side && parseSide(game, side);
    const ships: Ship[] = ship ? [ship] : game.ships.filter((each) => !side || each.side === wanted);
    if (ships.length === 0)
      throw new Refusal(
        `There are no ships to save${side ? ` on the side ${quote(side)}` : ''}.`,
        '/ship list shows what is on this table.',
      );
    return saveFleet(
      {
        name: parseLabel(name, "fleet's name"),
        savedBy: player.id,
        ships: ships.map(toSavedShip),
        charts: chartsUsedBy(game, ships),
      },
      'Saved',
      context,
    );
  },
});

export const remove = action({
  name: 'fleet remove',
  description: 'Delete a saved fleet',
  options: { name: fleetOption('The fleet') },
  examples: ['/fleet remove name:Home Guard'],
  async run({ name }, context) {
    const server = await context.serverReader.server();
    const fleet = requireFleet(server.fleets, name);
    const displaced = await copyForLog(server, fleet, 'remove', context);
    const outcome = `Removed the fleet ${nameOf(fleet)}`;
    return {
      reply: {
        text: lines(`**${outcome}**`, 'Ships already loaded from it stay on their tables.', NOT_UNDONE),
        buttons: [putBackButton('Put it back', context)],
      },
      change: {
        line: `${outcome}.`,
        displaced,
        server: { server: { ...server, fleets: server.fleets.filter((each) => each !== fleet) }, dropped: fleet.id },
      },
    };
  },
});

export const putBack = action({
  name: 'fleet restore',
  description: 'Put back a fleet that was replaced or removed',
  options: { entry: integer('Its place in the journal', 1, Number.MAX_SAFE_INTEGER) },
  async run({ entry: revision }, context) {
    const { tableReader, player, serverReader } = context;
    const entry = await tableReader.entry(revision);
    if (!entry?.displaced)
      throw new Refusal("That fleet is no longer in this table's log.", '/fleet save makes a new one.');
    if (
      ![entry.user, entry.displaced.savedBy].includes(player.id) &&
      !serverReader.mayManageFleets(await serverReader.server())
    ) {
      throw new Refusal(
        'That fleet is not yours to put back.',
        'Ask whoever saved it, or a member with Manage Channels.',
      );
    }
    return saveFleet(entry.displaced, 'Put back', context);
  },
});
