import { requireCampaign } from '../../../src/campaign/access.js';
import { MAP, MY_BATTLES, MY_ORDERS, myReport, readyButton } from '../../../src/campaign/notices.js';
import { awaited, findPlayer } from '../../../src/campaign/players.js';
import type { CampaignPlayer, StartedCampaign } from '../../../src/campaign/record.js';
import { action } from '../../../src/command/action.js';
import type { Reply } from '../../../src/command/reply.js';
import { lines } from '../../../src/wording/shared/text.js';
import {
  battleDeadlineLine,
  commitmentNote,
  deadlineLine,
  playerName,
  postingWarning,
  refereeLine,
  setUpLine,
  verdictLine,
} from '../../../src/wording/warpwar/campaign.js';
import { lobbyReply } from './lobby.js';

function finishedStatus(record: StartedCampaign, lead: string): Reply {
  return {
    text: lines(
      `**${lead}**`,
      ...record.players.map((each) => `- ${playerName(each)}`),
      `Its dice secret was \`${record.secret}\`.`,
    ),
    buttons: [myReport(record.campaign.turn - 1), MAP],
  };
}

/** Who else is fighting is a secret. */
function battleStatus(record: StartedCampaign, own: CampaignPlayer | undefined): Reply {
  return {
    text: lines(
      `**Turn ${record.campaign.turn} waits on battle orders**`,
      own && (own.asked ? 'A battle waits on you.' : 'None waits on you.'),
      own && battleDeadlineLine(record, own),
      record.clock.pausedAt !== undefined && deadlineLine(record),
      ...record.players.map((each) => `- ${playerName(each)}`),
    ),
    buttons: own ? [MY_BATTLES] : [],
  };
}

function openTurnStatus(record: StartedCampaign, own: CampaignPlayer | undefined): Reply {
  const { turn } = record.campaign;
  const late = awaited(record);
  const states = record.players.map((each) => `- ${playerName(each)}: ${late.includes(each) ? 'awaited' : 'ready'}`);
  return {
    text: lines(`**Turn ${turn} is open for orders**`, deadlineLine(record), ...states),
    buttons: own ? [myReport(turn - 1), MY_ORDERS, readyButton(turn, !own.ready)] : [],
  };
}

export const status = action({
  name: 'campaign status',
  description: 'Show the turn, who is awaited and the deadline',
  options: {},
  examples: ['/campaign status'],
  audience: 'private',
  async run(_, context) {
    const { campaign, ...lobby } = await requireCampaign(context);
    if (!campaign) return { reply: lobbyReply('The campaign has not started', lobby, context) };
    const record = { ...lobby, campaign };
    const own = findPlayer(record, context.player.id);
    const { text, buttons } = campaign.verdict
      ? finishedStatus(record, verdictLine(record, campaign.verdict))
      : (campaign.midTurn ? battleStatus : openTurnStatus)(record, own);
    const setUp = setUpLine(record);
    const warning = postingWarning(record, context.cannotPost);
    return {
      reply: { text: lines(text, refereeLine(record), setUp, warning), buttons, footnote: commitmentNote(record) },
    };
  },
});
