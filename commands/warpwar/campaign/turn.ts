import { requireGmOrReferee, requireOrdersOpen, requirePlayer, requireUnderWay } from '../../../src/campaign/access.js';
import { HOUR, MINUTE } from '../../../src/campaign/deadlines.js';
import { battleDms, MY_ORDERS, myReport, readyButton, turnNotice } from '../../../src/campaign/notices.js';
import { awaited, findPlayer } from '../../../src/campaign/players.js';
import { withClock, withPlayer } from '../../../src/campaign/record.js';
import { playIfReady, playTurn } from '../../../src/campaign/turn.js';
import { action, RefusalWith } from '../../../src/command/action.js';
import { flag, integer, optional } from '../../../src/command/options.js';
import { Refusal } from '../../../src/rules/core/refusal.js';
import { handOver } from '../../../src/rules/warpwar/battle/fight.js';
import { lines, mention } from '../../../src/wording/shared/text.js';
import { deadlineLine, momentText, playerNames } from '../../../src/wording/warpwar/campaign.js';

const NUDGE_GAP = HOUR;

const onlyTurn = optional(integer('Do it only if this is still the turn', 1, 1_000_000));

function requireTurn(asked: number | undefined, turn: number): void {
  if (asked === undefined || asked === turn) return;
  throw new RefusalWith(
    new Refusal(`That was for turn ${asked}, and this is turn ${turn}.`, 'Read your report first.'),
    [myReport(turn - 1), MY_ORDERS],
  );
}

export const markReady = action({
  name: 'campaign ready',
  description: 'Say that your orders are complete: the turn resolves when everyone has',
  options: { ready: optional(flag('False takes it back')), turn: onlyTurn },
  examples: ['/campaign ready'],
  notes: 'You can still change your orders until the turn resolves.',
  audience: 'private',
  async run({ ready = true, turn: asked }, context) {
    const was = await requireUnderWay(context);
    const seated = requirePlayer(was, context);
    const { turn } = was.campaign;
    requireTurn(asked, turn);
    requireOrdersOpen(was);
    const record = withClock(withPlayer(was, seated, { ready }), { idle: 0 });
    if (!ready) {
      const text = lines(`**You are not ready for turn ${turn}**`, deadlineLine(record));
      return { reply: { text, buttons: [MY_ORDERS, readyButton(turn)] }, campaign: { record } };
    }
    const played = await playIfReady(record, context);
    const lead = `**You are ready for turn ${turn}**`;
    if (played.notices.length > 0) return { ...played, reply: { text: lines(lead, 'You were the last.') } };
    const late = awaited(record);
    const text = lines(lead, late.length > 0 && `It waits on ${playerNames(late)}.`, deadlineLine(record));
    return { ...played, reply: { text, buttons: [MY_ORDERS, readyButton(turn, false)] } };
  },
});

export const resolve = action({
  name: 'campaign resolve',
  description: 'Resolve the turn now, whoever is not ready',
  options: { turn: onlyTurn },
  examples: ['/campaign resolve'],
  notes: 'For a GM. While the turn waits on live battles, it hands all that are left to the captains.',
  async run({ turn: asked }, context) {
    const was = await requireUnderWay(context);
    requireGmOrReferee(was, context, 'resolve a turn early');
    const { turn, midTurn } = was.campaign;
    requireTurn(asked, turn);
    const everyone = was.players.map(({ seat }) => seat);
    const campaign = midTurn ? handOver(was.campaign, everyone) : was.campaign;
    const what = midTurn ? `handed the battles of turn ${turn} to the captains` : `resolved turn ${turn}`;
    return {
      ...(await playTurn(withClock({ ...was, campaign }, { idle: 0 }), context)),
      reply: { text: `**${mention(context.player.id)} ${what}**` },
    };
  },
});

export const nudge = action({
  name: 'campaign nudge',
  description: 'Ping the players whom the campaign waits on',
  options: {},
  examples: ['/campaign nudge'],
  notes: 'Once an hour at most. Those awaited in a battle are told in a DM.',
  audience: 'private',
  async run(_, context) {
    const { now } = context;
    const was = await requireUnderWay(context);
    if (!findPlayer(was, context.player.id)) requireGmOrReferee(was, context, 'nudge without a seat');
    const { nudgedAt, pausedAt } = was.clock;
    if (pausedAt !== undefined)
      throw new Refusal('The campaign is paused, so it waits on nobody.', 'A GM can run /campaign pause resume:true.');
    if (nudgedAt !== undefined && now < nudgedAt + NUDGE_GAP) {
      const minutes = Math.ceil((nudgedAt + NUDGE_GAP - now) / MINUTE);
      throw new Refusal('The players were nudged less than an hour ago.', `Try again in ${minutes} min.`);
    }
    const record = withClock(was, { nudgedAt: now });
    const fighting = record.players.filter(({ asked }) => asked);
    return {
      reply: { text: lines('**Nudged**', `The next nudge is allowed ${momentText(now + NUDGE_GAP)}.`) },
      notices: record.campaign.midTurn ? battleDms(record, fighting) : [turnNotice('A nudge', record)],
      campaign: { record },
    };
  },
});
