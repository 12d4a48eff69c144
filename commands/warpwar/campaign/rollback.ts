import { requirePlayer, requireUnderWay } from '../../../src/campaign/access.js';
import { pingable, turnNotice, withoutPing } from '../../../src/campaign/notices.js';
import { withComputers } from '../../../src/campaign/players.js';
import { type StartedCampaign, withPlayer } from '../../../src/campaign/record.js';
import { reopened } from '../../../src/campaign/turn.js';
import { action, type Context } from '../../../src/command/action.js';
import { text } from '../../../src/command/options.js';
import type { Button } from '../../../src/command/reply.js';
import { Refusal } from '../../../src/rules/core/refusal.js';
import type { Campaign } from '../../../src/rules/warpwar/state.js';
import { lines, mention } from '../../../src/wording/shared/text.js';
import { playerNames } from '../../../src/wording/warpwar/campaign.js';

/** Refuses anyone but the referee and the players: a GM has no more say than their seat gives them. */
async function requireRollback(
  context: Context,
): Promise<{ record: StartedCampaign; before: Campaign; stamp: string }> {
  const record = await requireUnderWay(context);
  if (record.referee !== context.player.id) requirePlayer(record, context);
  const before = await context.campaignStore.before();
  if (!before) {
    throw new Refusal(
      'There is no turn to roll back.',
      'Only the last turn can be, and not twice running. With no referee, replacing a player who has not agreed settles it.',
    );
  }
  return { record, before, stamp: `${record.id}.${before.turn}.${record.attempt}` };
}

function agreeButton(label: string, stamp: string): Button {
  return { label, style: 'danger', action: 'campaign agree', options: { turn: stamp } };
}

export const rollback = action({
  name: 'campaign rollback',
  description: 'Take back the last turn, to be ordered and played again',
  options: {},
  examples: ['/campaign rollback'],
  notes: 'It asks first. A referee who does not play can do it alone; otherwise every player must agree.',
  audience: 'private',
  async run(_, context) {
    const { record, before, stamp } = await requireRollback(context);
    const alone = record.referee === context.player.id || record.players.filter(({ user }) => user).length === 1;
    return {
      reply: {
        text: lines(
          `**Roll back turn ${before.turn}?**`,
          'Its orders open again as they were, and it gets new dice. Its reports go, and so does any order given since.',
          !alone && 'Every player must agree, since all have seen what it showed.',
        ),
        buttons: [agreeButton(alone ? 'Roll it back' : 'Ask the others', stamp)],
      },
    };
  },
});

export const agree = action({
  name: 'campaign agree',
  description: 'Agree to roll the turn back',
  options: { turn: text('The campaign, the turn and its attempt') },
  async run({ turn: asked }, context) {
    const { id: user } = context.player;
    const { record: was, before, stamp } = await requireRollback(context);
    if (asked !== stamp) throw new Refusal('That button is for an earlier turn.', 'Run /campaign rollback again.');
    const { turn } = before;
    const seated = was.referee === user ? undefined : requirePlayer(was, context);
    const voted = seated ? withPlayer(was, seated, { rollback: true }) : was;
    const undecided = seated ? voted.players.filter((each) => each.user && !each.rollback) : [];
    if (undecided.length === 0) {
      const campaign = withComputers(before, was.players);
      const record = reopened({ ...was, attempt: was.attempt + 1 }, campaign, context.now, user);
      return {
        reply: {
          text: `**${seated ? 'Every player has agreed' : `${mention(user)} has ruled`}** to roll back turn ${turn}.`,
        },
        notices: [
          withoutPing(turnNotice(`Turn ${turn} is open again`, record, 'Its orders stand as they were given.'), user),
        ],
        campaign: { record, rolledBack: turn },
      };
    }
    const waiting = `It needs ${playerNames(undecided)} to agree.`;
    if (seated?.rollback) throw new Refusal('You have agreed already.', 'It is rolled back once every player has.');
    const reply = { text: lines(`**${mention(user)} would roll back turn ${turn}**`, waiting) };
    const first = !was.players.some((each) => each.rollback);
    const ask = { text: lines(`**Roll back turn ${turn}?**`, waiting), buttons: [agreeButton('Agree', stamp)] };
    return { reply, notices: first ? [{ ...ask, pings: pingable(undecided) }] : [], campaign: { record: voted } };
  },
});
