import { action, RefusalWith } from '../../src/dispatch/action.js';
import { flag, optional } from '../../src/dispatch/options.js';
import { Refusal } from '../../src/rules/refusal.js';
import { handOver } from '../../src/rules/warpwar/live.js';
import { battleDeadline, dueAt, turnDeadline } from '../../src/table/campaign/deadlines.js';
import { type CampaignRecord, type StartedCampaign, withClock, withPlayer } from '../../src/table/campaign/record.js';
import { lines } from '../../src/wording/text.js';
import { deadlineLine } from '../../src/wording/warpwar/campaign.js';
import { periodText } from '../../src/wording/warpwar/periods.js';
import { awaited } from './awaited.js';
import { RESUME } from './buttons.js';
import { requireCampaign, requireGmOrReferee, requirePlayer, requireUnderWay, requireUnfinished } from './lookup.js';
import { turnNotice } from './notices.js';
import { period } from './period.js';
import { playIfReady, playTurn } from './referee.js';

/** Moves the start of every period that is running. */
function restarted<Record extends CampaignRecord>(record: Record, move: (since: number) => number): Record {
  const players = record.players.map(({ asked, ...player }) => ({
    ...player,
    asked: asked && { ...asked, at: move(asked.at) },
  }));
  return withClock({ ...record, players }, { since: move(record.clock.since) });
}

export const pause = action({
  name: 'campaign pause',
  description: 'Stop the clock, so that no turn resolves by itself',
  options: { resume: optional(flag('Start it again, with the time that was left')) },
  examples: ['/campaign pause'],
  notes: 'For a GM. Players can still give orders.',
  async run({ resume }, context) {
    const { now } = context;
    const was = await requireUnderWay(context);
    requireGmOrReferee(was, context, 'pause or resume the campaign');
    const { pausedAt } = was.clock;
    if (!resume) {
      if (pausedAt !== undefined)
        throw new RefusalWith(new Refusal('The campaign is paused already.', 'Give resume:true to go on.'), [RESUME]);
      const text = lines('**The campaign is paused**', 'Orders can still be given. No turn resolves by itself.');
      return { reply: { text, buttons: [RESUME] }, campaign: { record: withClock(was, { pausedAt: now }) } };
    }
    if (pausedAt === undefined) throw new Refusal('The campaign is not paused.', '/campaign status shows its turn.');
    const moved = restarted(was, (since) => Math.min(now, since + now - pausedAt));
    const record = withClock(moved, { pausedAt: undefined, idle: 0 });
    const played = await playIfReady(record, context);
    const open = played.notices.length === 0 && !record.campaign.midTurn;
    return {
      ...played,
      reply: {
        text: lines(
          '**The campaign has resumed**',
          open && `Turn ${record.campaign.turn} is open. ${deadlineLine(record)}`,
        ),
      },
    };
  },
});

export const deadline = action({
  name: 'campaign deadline',
  description: 'Change the time allowed for each turn, counted from now',
  options: { every: period('Such as 90m, 24h or 3d, or none') },
  examples: ['/campaign deadline every:48h'],
  notes: 'For a GM. A player has as long for each round of a live battle.',
  async run({ every }, context) {
    const was = await requireUnfinished(context);
    requireGmOrReferee(was, context, 'change the deadline');
    const allowed = every === 'none' ? undefined : every;
    const from = was.clock.pausedAt ?? context.now;
    const record = withClock(
      restarted(was, () => from),
      { allowed, warned: false },
    );
    const lead = allowed ? `**Each turn has ${periodText(allowed)}**` : '**Turns have no deadline**';
    const open = record.campaign && !record.campaign.midTurn;
    return {
      reply: { text: lines(lead, open && `Turn ${record.campaign?.turn} is open. ${deadlineLine(record)}`) },
      campaign: { record },
    };
  },
});

export const pings = action({
  name: 'campaign pings',
  description: 'Choose whether this campaign pings you when it waits on you',
  options: { on: flag('False stops its pings and DMs') },
  examples: ['/campaign pings on:false'],
  audience: 'private',
  async run({ on }, context) {
    const was = await requireCampaign(context);
    return {
      reply: { text: on ? '**You will be pinged** when the campaign waits on you.' : '**You will not be pinged**' },
      campaign: { record: withPlayer(was, requirePlayer(was, context), { quiet: !on }) },
    };
  },
});

function outOfTime(record: StartedCampaign, now: number): StartedCampaign {
  const late = record.players.filter((player) => (battleDeadline(record, player) ?? Infinity) <= now);
  const seats = late.map(({ seat }) => seat);
  return { ...record, campaign: handOver(record.campaign, seats) };
}

/** The scheduler's call. It does only what is due, so it does not matter who makes it or how often. */
export const wake = action({
  name: 'campaign wake',
  description: 'Warn of a deadline, or keep it',
  options: {},
  audience: 'private',
  async run(_, context) {
    const { now } = context;
    const was = await requireUnderWay(context);
    const reply = { text: '**The clock has been checked**' };
    if ((dueAt(was) ?? Infinity) > now) return { reply };
    const due = turnDeadline(was);
    if (due === undefined) return { ...(await playTurn(outOfTime(was, now), context)), reply };
    if (due <= now) return { ...(await playTurn(withClock(was, { idle: was.clock.idle + 1 }), context)), reply };
    const record = withClock(was, { warned: true });
    const notices = awaited(record).length > 0 ? [turnNotice('The deadline is near', record)] : [];
    return { reply, notices, campaign: { record } };
  },
});
