import { action } from '../../src/dispatch/action.js';
import { withFirstGm } from '../../src/dispatch/enlist.js';
import { flag, optional, user } from '../../src/dispatch/options.js';
import { repairShip } from '../../src/rules/ships/edit.js';
import { parseSide } from '../../src/rules/ships/names.js';
import { loadShips } from '../../src/rules/ships/saved.js';
import { counted, lines, nameOf } from '../../src/wording/text.js';
import { sideOption } from '../ship/options.js';
import { historyButton } from '../undo.js';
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
    'A ship whose name is taken here gets a number. When a GM loads them, ships keep their owners; otherwise they are yours.',
  async run({ name, side, owner, repaired }, context) {
    const { serverReader, tableReader, newId } = context;
    const fleet = requireFleet((await serverReader.server()).fleets, name);
    const { player, gms, notices } = withFirstGm(context);
    const saved = (await serverReader.shipsOf(fleet)).map((ship) => {
      const wanted = side ?? ship.side;
      return {
        ...(repaired ? repairShip(ship) : ship),
        side: wanted && parseSide(context.game, wanted),
        owner: owner ?? (player.gm ? ship.owner : player.id),
      };
    });
    const { game, launched } = loadShips(context.game, saved, newId);
    const renamed = launched.flatMap((ship, index) => (ship.name === saved[index]?.name ? [] : nameOf(ship)));
    const outcome = `Loaded ${counted(launched.length, 'ship')} from ${nameOf(fleet)}`;
    return {
      reply: {
        text: lines(
          `**${outcome}**`,
          firstNames(launched.map(nameOf)),
          renamed.length > 0 && `Numbered, as their names were taken: ${firstNames(renamed)}.`,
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
