import { type Context, RefusalWith } from '../../src/command/action.js';
import type { Button } from '../../src/command/reply.js';
import { Refusal } from '../../src/rules/core/refusal.js';
import { peopleIn } from '../../src/rules/core/seats.js';
import { usesGmRights } from '../../src/table/permissions.js';
import type { TableReader } from '../../src/table/reader.js';
import { counted } from '../../src/wording/shared/text.js';
import { clockText } from '../../src/wording/shared/turn.js';
import { JOIN_GAME, RESIGN } from './buttons.js';
import { OPEN_PANEL } from './panel-buttons.js';
import type { Offer } from './scenarios.js';

/** Whether the table has a game that only some may replace, and only when they have been asked. */
export function isOccupied({ game }: Pick<Context, 'game'>): boolean {
  return game.ships.length > 0 && !game.scenario?.verdict;
}

export function hasGameChanged({ history: { undo, redo } }: TableReader, since: number): boolean {
  return [...undo, ...redo].some((revision) => revision >= since);
}

function requireEntitled({ game, player }: Context): void {
  const people = peopleIn(game);
  if ((game.scenario && people.every((user) => user === player.id)) || usesGmRights(player)) return;
  const elsewhere = 'start yours in another channel or a thread';
  if (!game.scenario)
    throw new Refusal('This table has a game, and only a GM can replace it.', `Ask a GM, or ${elsewhere}.`);
  const playing = people.includes(player.id);
  throw new RefusalWith(
    new Refusal(
      'Someone else is playing here, and only a GM can replace their game.',
      `${playing ? 'Finish it or resign' : 'Join it, wait for it to end'}, or ${elsewhere}.`,
    ),
    playing ? [OPEN_PANEL, RESIGN] : [JOIN_GAME],
  );
}

/** What a new campaign would delete, once it is known that the player may. */
async function campaignAtStake(context: Context): Promise<string | undefined> {
  const { campaignStore, player } = context;
  if (!context.game.scenario && isOccupied(context) && !usesGmRights(player))
    throw new Refusal(
      'This table has a game, so only a GM can start a campaign here.',
      'Ask a GM, or use another channel or a thread.',
    );
  const was = await campaignStore.record();
  if (!was) return undefined;
  const people = [was.referee, ...was.players.map(({ user }) => user)].filter(Boolean);
  const over = was.campaign?.verdict !== undefined;
  if (!over && people.some((user) => user !== player.id))
    throw new Refusal('This channel has a campaign already.', '/campaign status shows it, and /campaign end ends it.');
  if (people.length > 0 && !people.includes(player.id) && !usesGmRights(player))
    throw new Refusal(
      "Only its players or a GM can delete the last campaign's reports.",
      'Ask one of them, or use another channel or a thread.',
    );
  return `${over ? 'the last campaign' : 'the campaign under way'}, with its reports and maps`;
}

function gameAtStake(context: Context): string | undefined {
  if (!isOccupied(context)) return undefined;
  requireEntitled(context);
  const { ships, clock } = context.game;
  return `the game here: ${counted(ships.length, 'ship')} at ${clockText(clock).toLowerCase()}`;
}

/**
 * Refuses a player who may not start this here, and asks one who may before anything is lost. `askedAt` is the
 * revision at which they were asked, and `confirm` the button that answers.
 */
export async function requireRoomFor(
  offer: Offer,
  askedAt: number | undefined,
  confirm: Button,
  context: Context,
): Promise<void> {
  const atStake = offer.tactical ? gameAtStake(context) : await campaignAtStake(context);
  const { tableReader } = context;
  const stands = offer.tactical ? !hasGameChanged(tableReader, askedAt ?? 0) : askedAt === tableReader.nextRevision;
  if (!atStake || (askedAt !== undefined && stands)) return;
  throw new RefusalWith(
    new Refusal(`That would replace ${atStake}.`, 'Press Replace it, or use another channel or a thread.'),
    [confirm, { label: 'Keep playing', action: 'play', options: {} }],
  );
}
