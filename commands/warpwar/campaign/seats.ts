import {
  requireGmOrReferee,
  requirePlayer,
  requireSameCampaign,
  requireUnderWay,
  requireUnfinished,
} from '../../../src/campaign/access.js';
import { MY_ORDERS, myReport, trialDms } from '../../../src/campaign/notices.js';
import { reassignSeat, requireEligible } from '../../../src/campaign/players.js';
import { type CampaignPlayer, type CampaignRecord, withPlayer } from '../../../src/campaign/record.js';
import { playIfReady } from '../../../src/campaign/turn.js';
import { action, type Context, type Outcome } from '../../../src/command/action.js';
import { choice, optional, text, user } from '../../../src/command/options.js';
import { oneOf, Refusal } from '../../../src/rules/core/refusal.js';
import { SEATS } from '../../../src/rules/warpwar/seats.js';
import { lines, mention } from '../../../src/wording/shared/text.js';
import { postingWarning } from '../../../src/wording/warpwar/campaign.js';
import { sideName } from '../../../src/wording/warpwar/names.js';
import { lobbyReply } from './lobby.js';

function leaveLobby(was: CampaignRecord, seated: CampaignPlayer, context: Context): Outcome {
  const record = { ...was, players: was.players.filter((each) => each !== seated) };
  const reply = lobbyReply(`${mention(seated.user ?? '')} has left`, record, context);
  return { reply, campaign: { record }, audience: 'public' };
}

export const resign = action({
  name: 'campaign resign',
  description: 'Give up your seat to a computer player',
  options: {},
  examples: ['/campaign resign'],
  notes: 'It asks first, once the campaign has started. A GM can give the seat to someone with `/campaign replace`.',
  audience: 'private',
  async run(_, context) {
    const record = await requireUnfinished(context);
    const seated = requirePlayer(record, context);
    if (!record.campaign) return leaveLobby(record, seated, context);
    const options = { campaign: record.id };
    return {
      reply: {
        text: lines(
          `**Give up ${sideName(seated.seat)}?**`,
          'The computer will play it. Only a GM can give it back, and you cannot take another seat.',
        ),
        buttons: [{ label: 'Resign', style: 'danger', action: 'campaign leave', options }],
      },
    };
  },
});

export const confirmResign = action({
  name: 'campaign leave',
  description: 'Confirm the resignation',
  options: { campaign: text('Its id') },
  async run({ campaign }, context) {
    const was = requireSameCampaign(await requireUnderWay(context), campaign);
    const seated = requirePlayer(was, context);
    const text = lines(
      `**${mention(context.player.id)} has resigned**`,
      `The computer plays ${sideName(seated.seat)}.`,
    );
    return { ...(await playIfReady(reassignSeat(was, seated, undefined), context)), reply: { text } };
  },
});

export const replace = action({
  name: 'campaign replace',
  description: "Give a player's seat to someone else, or to the computer",
  options: {
    player: choice('The colour of the seat', SEATS),
    user: optional(user('Who takes it; by default the computer')),
  },
  examples: ['/campaign replace player:blue'],
  notes: 'For a GM. Nobody who has played one seat can take another. Before the start, it frees the seat.',
  async run({ player, user: newcomer }, context) {
    const { campaign, ...was } = await requireUnfinished(context);
    requireGmOrReferee(was, context, 'replace a player');
    const seated = was.players.find(({ seat }) => seat === player);
    if (!seated) {
      const seats = was.players.map(({ seat }) => seat);
      throw new Refusal(
        `Nobody plays ${sideName(player)}.`,
        seats.length > 0 ? `Give ${oneOf(seats)}.` : 'Wait for players to join.',
      );
    }
    if (seated.user === newcomer) {
      const who = newcomer ? 'That user' : 'The computer';
      throw new Refusal(`${who} plays ${sideName(player)} already.`, 'Give user to name who takes the seat.');
    }
    if (newcomer) requireEligible(was, seated, newcomer);
    const lead = `${newcomer ? mention(newcomer) : 'The computer'} now plays ${sideName(player)}`;
    if (!campaign) {
      if (!newcomer) return leaveLobby(was, seated, context);
      const record = withPlayer(was, seated, { user: newcomer, quiet: false });
      return {
        reply: lobbyReply(lead, record, context),
        notices: trialDms(record, newcomer, context.player.id),
        campaign: { record },
      };
    }
    const text = lines(
      `**${lead}**`,
      seated.user && `It was ${mention(seated.user)}'s seat.`,
      postingWarning(was, context.cannotPost),
    );
    const buttons = newcomer ? [myReport(campaign.turn - 1), MY_ORDERS] : [];
    const played = await playIfReady(reassignSeat({ ...was, campaign }, seated, newcomer), context);
    // A GM could otherwise unseat whoever objects to a rollback, and seat them again afterwards.
    const settled = !was.referee && seated.user !== undefined && !seated.rollback && !played.campaign.before;
    const notices = [...trialDms(played.campaign.record, newcomer, context.player.id), ...played.notices];
    return { notices, campaign: { ...played.campaign, forbidRollback: settled }, reply: { text, buttons } };
  },
});
