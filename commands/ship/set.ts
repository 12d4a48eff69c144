import { action } from '../../src/dispatch/action.js';
import { ship, text } from '../../src/dispatch/options.js';
import { buildOutcome } from '../../src/dispatch/told.js';
import { withShips } from '../../src/rules/game.js';
import { editShip } from '../../src/rules/ships/edit.js';
import { removeShip, renameShip } from '../../src/rules/ships/roster.js';
import { changesOf } from '../../src/wording/ships.js';
import { nameOf } from '../../src/wording/text.js';
import { historyButton } from '../undo.js';
import { changedShip } from './changed.js';
import { statsOption } from './options.js';

export const set = action({
  name: 'ship set',
  description: "Change a ship's stats",
  options: {
    ship: ship('The ship to change', { use: 'edit' }),
    stats: statsOption('Such as speed=24, security=45/50 or phaser-=1'),
  },
  examples: ['/ship set ship:Kestrel stats:speed=24 shields-up=yes', '/ship set ship:Kestrel stats:phaser-=1'],
  notes: '`key=n` gives a count a new full figure. To record damage, use `key-=n` or `key=left/full`.',
  run({ ship, stats }, { game }) {
    const edited = editShip(ship, stats, game.settings);
    return changedShip(game, edited, 'Updated', changesOf(ship, edited));
  },
});

export const rename = action({
  name: 'ship rename',
  description: 'Give a ship a new name',
  options: { ship: ship('The ship to rename', { use: 'edit' }), name: text('Its new name') },
  examples: ['/ship rename ship:Kestrel name:Peregrine'],
  run({ ship, name }, { game }) {
    const renamed = renameShip(game, ship, name);
    if (renamed.name === ship.name) return changedShip(game, ship, 'Renamed', []);
    return buildOutcome(withShips(game, renamed), `${nameOf(ship)} is now ${nameOf(renamed)}`);
  },
});

export const remove = action({
  name: 'ship remove',
  description: 'Take a ship off this table',
  options: { ship: ship('The ship to remove', { use: 'edit' }) },
  examples: ['/ship remove ship:Raptor'],
  run: ({ ship }, { game, tableReader }) => ({
    reply: { text: `**Removed ${nameOf(ship)}**`, buttons: [historyButton('undo', tableReader.nextRevision)] },
    change: { game: removeShip(game, ship), line: `Removed ${nameOf(ship)}.` },
  }),
});
