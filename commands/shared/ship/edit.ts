import { action, buildOutcome, type Context, type Outcome } from '../../../src/command/action.js';
import { flag, optional, ship, text, user } from '../../../src/command/options.js';
import { computerFor, isComputer, withComputerOfSide } from '../../../src/rules/core/computer.js';
import { isPlayedBy, joinCrew, withoutCrewMember, withPlayers } from '../../../src/rules/core/crew.js';
import { editShip } from '../../../src/rules/core/edit.js';
import { type Game, withShips } from '../../../src/rules/core/game.js';
import { parseSide } from '../../../src/rules/core/names.js';
import { Refusal } from '../../../src/rules/core/refusal.js';
import { removeShip, renameShip } from '../../../src/rules/core/roster.js';
import { sideOf } from '../../../src/rules/core/seats.js';
import { withoutSecretState } from '../../../src/rules/core/secrets.js';
import type { Ship } from '../../../src/rules/core/ship.js';
import { findKeyword } from '../../../src/rules/core/spelling.js';
import type { StatPair } from '../../../src/rules/core/stats.js';
import { eitherMap } from '../../../src/rules/map/set-up.js';
import { WEAPON_SYSTEMS } from '../../../src/rules/weapons/chart.js';
import { withCopies, withoutUnusedCopies } from '../../../src/rules/weapons/table-charts.js';
import { requireOutsideScenario, requireOwner, requireUncontested } from '../../../src/table/permissions.js';
import { changesOf, identityChanges } from '../../../src/wording/shared/ships.js';
import { lines, mention, nameOf } from '../../../src/wording/shared/text.js';
import { historyButton, showButton } from '../buttons.js';
import { sideOption } from '../options.js';
import { statsOption } from './options.js';

/** The outcome of an edit: `verb` says what was done to the ship, and `changes` lists it. */
export function changedShip(game: Game, ship: Ship, verb: string, changes: readonly string[]): Outcome {
  if (changes.length === 0)
    return { reply: { text: `**No change**\n${nameOf(ship)} is already like that.`, buttons: [showButton(ship)] } };
  return {
    reply: {
      text: lines(`**${verb} ${nameOf(ship)}**`, ...changes.map((change) => `- ${change}`)),
      buttons: [showButton(ship)],
    },
    change: { game: withShips(game, ship), line: `${verb} ${nameOf(ship)}: ${changes.join(', ')}.` },
  };
}

/** Edits a ship, at a table that copies any of the server's charts that the ship is now the first to use. */
export async function editAtTable(
  { game, serverReader }: Context,
  ship: Ship,
  pairs: readonly StatPair[],
): Promise<{ game: Game; edited: Ship }> {
  const arms = pairs.some(({ key }) => findKeyword(key, ['weapons', ...WEAPON_SYSTEMS]));
  const stocked = arms ? withCopies(game, await serverReader.charts()) : game;
  const edited = editShip(ship, pairs, game.settings, stocked.charts);
  return { game: withoutUnusedCopies(withShips(stocked, edited)), edited };
}

export const set = action({
  name: 'ship set',
  description: "Change a ship's stats",
  options: {
    ship: ship('The ship to change', { use: 'edit' }),
    stats: statsOption('Such as speed=24, security=45/50 or phaser-=1'),
  },
  examples: ['/ship set ship:Kestrel stats:speed=24 shields-up=yes', '/ship set ship:Kestrel stats:phaser-=1'],
  notes: '`key=n` gives a count a new full figure. To record damage, use `key-=n` or `key=left/full`.',
  async run({ ship, stats }, context) {
    const { game, edited } = await editAtTable(context, ship, stats);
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
  run({ ship }, { game, player, tableReader }) {
    requireOwner(player, ship, 'remove it');
    return buildOutcome(
      removeShip(game, ship),
      `Removed ${nameOf(ship)}`,
      [],
      [historyButton('undo', tableReader.nextRevision)],
    );
  },
});

export const assign = action({
  name: 'ship assign',
  description: 'Give a ship to a player or the computer, add to its crew, or put it on a side',
  options: {
    ship: ship('The ship to assign', { use: 'edit', duringPlay: true }),
    owner: optional(user('Its new owner')),
    side: sideOption('Its new side, or none'),
    unclaim: optional(flag('Leave it with no owner, for anyone to play or claim')),
    computer: optional(flag('True has the computer play it on a map, and false takes it back')),
    crew: optional(user('Someone who may act with it as its owner does')),
    uncrew: optional(user('Someone to take off its crew')),
  },
  examples: ['/ship assign ship:Kestrel side:Blue', '/ship assign ship:Raptor side:Red computer:true'],
  notes: 'Its crew may do all that its owner may, but assign or remove it. Ready from any of them counts for it.',
  run({ ship, owner, side, unclaim: unclaimAsked, computer, crew, uncrew }, { game, player, bots }) {
    const onlyCrew = [owner, side, unclaimAsked, computer].every((each) => each === undefined);
    if (!onlyCrew) requireOutsideScenario(game, player, "change a ship's owner or side", ship);
    if (!onlyCrew || crew || uncrew !== player.id) requireOwner(player, ship, 'assign it');
    if (crew && (sideOf(game, crew) ?? ship.side) !== ship.side)
      requireOutsideScenario(game, player, 'add someone from the other side to a crew', ship);
    if (crew && bots.includes(crew)) throw new Refusal('A bot cannot be crew.', 'Name a person.');
    if (crew && (unclaimAsked || crew === uncrew))
      throw new Refusal('That would both add crew and take them off.', 'Leave out crew, or unclaim and uncrew.');
    if (uncrew && uncrew === ship.owner && !owner)
      throw new Refusal(
        `That is the owner of ${ship.name}, and not its crew.`,
        'Give it another owner, or unclaim:true.',
      );
    if (computer && (owner || unclaimAsked))
      throw new Refusal(
        'A ship that the computer plays has no other owner.',
        'Leave out computer, or owner and unclaim.',
      );
    const unclaim = unclaimAsked || (computer === false && !owner && isComputer(ship.owner));
    if (!owner && !side && !unclaim && !crew && !uncrew && computer === undefined)
      throw new Refusal('There is nothing to assign.', 'Give an owner, crew, a side, computer:true or unclaim:true.');
    if (owner && unclaim)
      throw new Refusal('A ship cannot both get an owner and be unclaimed.', 'Leave out owner or unclaim.');
    // An enemy could claim it, and read its orders.
    const owned = unclaim
      ? withPlayers(withoutSecretState(ship), undefined)
      : withPlayers(ship, computer ? computerFor(ship.side) : (owner ?? ship.owner));
    const kept = uncrew ? withoutCrewMember(owned, uncrew) : owned;
    const assigned = withComputerOfSide({
      ...(crew ? joinCrew(kept, crew) : kept),
      side: side === undefined ? ship.side : parseSide(removeShip(game, ship), side),
    });
    const outcome = changedShip(game, assigned, 'Assigned', identityChanges(ship, assigned));
    const text = lines(
      outcome.reply.text,
      crew && !kept.owner && 'It was unclaimed, so the first of its crew is its owner.',
      computer && !eitherMap(game) && 'The computer plays only on a map, which `/map start` lays out.',
    );
    return { ...outcome, reply: { ...outcome.reply, text } };
  },
});

export const claim = action({
  name: 'ship claim',
  description: 'Become the owner of an unclaimed ship',
  options: { ship: ship('The ship to claim', { use: 'look' }) },
  run({ ship }, { game, player }) {
    if (ship.owner) {
      throw new Refusal(
        `${ship.name} is already ${isPlayedBy(ship, player.id) ? 'yours' : 'claimed'}.`,
        'Its owner or a GM can hand it over with /ship assign.',
      );
    }
    requireUncontested(game, player, ship);
    return buildOutcome(withShips(game, { ...ship, owner: player.id }), `${mention(player.id)} claims ${nameOf(ship)}`);
  },
});
