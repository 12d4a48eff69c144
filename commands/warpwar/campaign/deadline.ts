import {
  requireCampaign,
  requireGmOrReferee,
  requirePlayer,
  requireUnderWay,
  requireUnfinished,
} from '../../../src/campaign/access.js';
import { DAY, HOUR, MINUTE, moveTimers } from '../../../src/campaign/deadlines.js';
import { RESUME, trialDms } from '../../../src/campaign/notices.js';
import { withClock, withPlayer } from '../../../src/campaign/record.js';
import { enforceDeadline, playIfReady } from '../../../src/campaign/turn.js';
import { action, RefusalWith } from '../../../src/command/action.js';
import { flag, type Option, optional, parsed, suggestFrom } from '../../../src/command/options.js';
import { readDecimal } from '../../../src/rules/core/numbers.js';
import { quote, Refusal } from '../../../src/rules/core/refusal.js';
import { wantsPings } from '../../../src/table/people.js';
import { lines } from '../../../src/wording/shared/text.js';
import { deadlineLine, periodText, postingWarning } from '../../../src/wording/warpwar/campaign.js';

const SHORTEST = 2 * MINUTE;
const LONGEST = 30 * DAY;
const UNITS: [RegExp, number][] = [
  [/^(m|mins?|minutes?)$/, MINUTE],
  [/^(h|hrs?|hours?|)$/, HOUR],
  [/^(d|days?)$/, DAY],
  [/^(w|weeks?)$/, 7 * DAY],
];
const USUAL = ['10m', '1h', '12h', '24h', '2d', '7d', 'none'];

function parsePeriod(typed: string): number | 'none' {
  const text = typed.toLowerCase();
  if (['none', 'off', 'no', '0'].includes(text)) return 'none';
  const [, figure = '', word = ''] = text.match(/^([\d.,]+)\s*([a-z]*)$/) ?? [];
  const unit = UNITS.find(([pattern]) => pattern.test(word))?.[1] ?? Number.NaN;
  const period = Math.round((readDecimal(figure) * unit) / MINUTE) * MINUTE;
  if (period >= SHORTEST && period <= LONGEST) return period;
  throw new Refusal(
    `A deadline cannot be ${quote(typed)}.`,
    'Give from 2 minutes to 30 days, as in 90m, 24h or 3d, or the word none.',
  );
}

/** In milliseconds. A bare number is hours. */
export function period(description: string): Option<number | 'none'> {
  return parsed(description, 20, parsePeriod, (typed) => suggestFrom(typed, USUAL));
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
    const moved = moveTimers(was, (since) => Math.min(now, since + now - pausedAt));
    const record = withClock(moved, { pausedAt: undefined, idle: 0 });
    const played = await playIfReady(record, context);
    const open = played.notices.length === 0 && !record.campaign.midTurn;
    return {
      ...played,
      reply: {
        text: lines(
          '**The campaign has resumed**',
          open && `Turn ${record.campaign.turn} is open. ${deadlineLine(record)}`,
          postingWarning(record, context.cannotPost),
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
      moveTimers(was, () => from),
      { allowed, warned: false },
    );
    const lead = allowed ? `**Each turn has ${periodText(allowed)}**` : '**Turns have no deadline**';
    const open = record.campaign && !record.campaign.midTurn;
    return {
      reply: {
        text: lines(
          lead,
          open && `Turn ${record.campaign?.turn} is open. ${deadlineLine(record)}`,
          postingWarning(record, context.cannotPost),
        ),
      },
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
    const { id: user } = context.player;
    const record = withPlayer(was, requirePlayer(was, context), { quiet: !on });
    const pinged = wantsPings(context.tableReader.people, user)
      ? '**You will be pinged** when the campaign waits on you.'
      : '**You will not be pinged yet**: your pings are off for this whole table. `/table pings` turns them on.';
    return {
      reply: { text: on ? pinged : '**You will not be pinged**' },
      notices: record.campaign?.verdict ? [] : trialDms(record, user, user),
      campaign: { record },
    };
  },
});

/** The scheduler's call. It does only what is due, so it does not matter who makes it or how often. */
export const wake = action({
  name: 'campaign wake',
  description: 'Warn of a deadline, or keep it',
  options: {},
  audience: 'private',
  run: async (_, context) => ({
    ...(await enforceDeadline(await requireUnderWay(context), context)),
    reply: { text: '**The clock has been checked**' },
  }),
});
