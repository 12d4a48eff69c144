import { action } from '../../src/dispatch/action.js';
import { flag, optional, ship, user } from '../../src/dispatch/options.js';
import { buildOutcome } from '../../src/dispatch/told.js';
import { withShips } from '../../src/rules/game.js';
import { Refusal } from '../../src/rules/refusal.js';
import { parseSide } from '../../src/rules/ships/names.js';
import { removeShip } from '../../src/rules/ships/roster.js';
import { identityChanges } from '../../src/wording/ships.js';
import { mention, nameOf } from '../../src/wording/text.js';
import { changedShip } from './changed.js';
import { sideOption } from './options.js';

export const assign = action({
  name: 'ship assign',
  description: 'Give a ship to a player, or put it on a side',
  options: {
    ship: ship('The ship to assign', { use: 'edit' }),
    owner: optional(user('Its new owner')),
    side: sideOption('Its new side, or none'),
    unclaim: optional(flag('Leave it with no owner, for anyone to play or claim')),
  },
  examples: ['/ship assign ship:Kestrel side:Blue'],
  run({ ship, owner, side, unclaim }, { game }) {
    if (!owner && !side && !unclaim)
      throw new Refusal('There is nothing to assign.', 'Give an owner, a side, or unclaim:true.');
    if (owner && unclaim)
      throw new Refusal('A ship cannot both get an owner and be unclaimed.', 'Leave out owner or unclaim.');
    const assigned = {
      ...ship,
      owner: unclaim ? undefined : (owner ?? ship.owner),
      side: side === undefined ? ship.side : parseSide(removeShip(game, ship), side),
    };
    return changedShip(game, assigned, 'Assigned', identityChanges(ship, assigned));
  },
});

export const claim = action({
  name: 'ship claim',
  description: 'Become the owner of an unclaimed ship',
  options: { ship: ship('The ship to claim', { use: 'look' }) },
  run({ ship }, { game, player }) {
    if (ship.owner) {
      throw new Refusal(
        `${ship.name} is already ${ship.owner === player.id ? 'yours' : 'claimed'}.`,
        'Its owner or a GM can hand it over with /ship assign.',
      );
    }
    return buildOutcome(withShips(game, { ...ship, owner: player.id }), `${mention(player.id)} claims ${nameOf(ship)}`);
  },
});
