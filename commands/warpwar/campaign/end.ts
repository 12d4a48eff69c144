import { requireGmOrReferee, requireSameCampaign, requireUnfinished } from '../../../src/campaign/access.js';
import { endNotice } from '../../../src/campaign/notices.js';
import { reopened } from '../../../src/campaign/turn.js';
import { action } from '../../../src/command/action.js';
import { flag, optional, text } from '../../../src/command/options.js';
import { Refusal } from '../../../src/rules/core/refusal.js';
import type { Verdict } from '../../../src/rules/warpwar/state.js';
import { lines, mention } from '../../../src/wording/shared/text.js';

const CALLED: Verdict = { by: 'called', winners: [] };

export const end = action({
  name: 'campaign end',
  description: 'End the campaign now, and show everyone the whole galaxy',
  options: {},
  examples: ['/campaign end'],
  notes: 'For a GM. It asks first.',
  audience: 'private',
  async run(_, context) {
    const record = await requireUnfinished(context);
    requireGmOrReferee(record, context, 'end the campaign');
    return {
      reply: {
        text: lines(
          '**End the campaign for good?**',
          record.campaign
            ? 'Everyone gets the whole map, every report and the dice secret, so it cannot be taken up again. `/campaign pause` only stops the clock.'
            : 'It has not started, so only its seats are lost.',
        ),
        buttons: [
          {
            label: 'End it',
            style: 'danger',
            action: 'campaign close',
            options: { campaign: record.id, lobby: record.campaign ? undefined : 'yes' },
          },
        ],
      },
    };
  },
});

export const confirmEnd = action({
  name: 'campaign close',
  description: 'Confirm the end',
  options: { campaign: text('Its id'), lobby: optional(flag('It had not started when the GM was asked')) },
  async run({ campaign: id, lobby }, context) {
    const { campaign, ...was } = requireSameCampaign(await requireUnfinished(context), id);
    requireGmOrReferee(was, context, 'end the campaign');
    if (lobby && campaign)
      throw new Refusal('The campaign has started since you were asked.', 'Run /campaign end again to end it anyway.');
    const reply = { text: `**${mention(context.player.id)} has ended the campaign**` };
    if (!campaign) return { reply, campaign: { record: undefined } };
    const ended = { ...campaign, midTurn: undefined, verdict: CALLED };
    const record = reopened({ ...was, campaign }, ended, context.now, context.player.id);
    return { reply, notices: [await endNotice(record, CALLED, context.campaignStore)], campaign: { record } };
  },
});
