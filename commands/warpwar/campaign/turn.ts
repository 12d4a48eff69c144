import { requireGmOrReferee, requireOrdersOpen, requirePlayer, requireUnderWay } from '../../../src/campaign/access.js';
import { HOUR, MINUTE } from '../../../src/campaign/deadlines.js';
import { battleDms, MY_ORDERS, myReport, readyButton, turnNotice, withoutPing } from '../../../src/campaign/notices.js';
import { awaited, findPlayer } from '../../../src/campaign/players.js';
import { type StartedCampaign, withClock, withPlayer } from '../../../src/campaign/record.js';
import { playIfReady, playTurn } from '../../../src/campaign/turn.js';
import { action, type Context, type Outcome, RefusalWith } from '../../../src/command/action.js';
import { flag, integer, optional, text } from '../../../src/command/options.js';
import { callWith, type Reply } from '../../../src/command/reply.js';
import { Refusal } from '../../../src/rules/core/refusal.js';
import { handOver } from '../../../src/rules/warpwar/battle/fight.js';
import { isFalling, threatsOf } from '../../../src/rules/warpwar/decisions.js';
import { projectOrders } from '../../../src/rules/warpwar/orders/apply.js';
import { wantsPings } from '../../../src/table/people.js';
import { lines, mention } from '../../../src/wording/shared/text.js';
import { deadlineLine, momentText, pingsOff, playerNames } from '../../../src/wording/warpwar/campaign.js';
import { threatLine } from '../../../src/wording/warpwar/decisions.js';
import { loadOrderContext, type OrderContext, stamp } from '../order/context.js';
import { defendButtons } from './decision-page.js';

const NUDGE_GAP = HOUR;

const onlyTurn = optional(integer('Do it only if this is still the turn', 1, 1_000_000));

function requireTurn(asked: number | undefined, turn: number): void {
  if (asked === undefined || asked === turn) return;
  throw new RefusalWith(
    new Refusal(`That was for turn ${asked}, and this is turn ${turn}.`, 'Read your report first.'),
    [myReport(turn - 1), MY_ORDERS],
  );
}

/** Asks again, if a home of the player's falls this turn with their orders as they stand. */
function homeWarning({ view, stamp }: OrderContext): Reply | undefined {
  const ahead = projectOrders(view);
  const falling = threatsOf(ahead).filter((threat) => threat.world.home && isFalling(ahead, threat));
  if (falling.length === 0) return undefined;
  return {
    text: lines('**You are not ready yet**', ...falling.map((threat) => threatLine(ahead, threat))),
    buttons: [
      ...defendButtons(ahead, stamp, falling),
      myReport(view.turn - 1),
      { label: 'Ready anyway', ...callWith('campaign ready-anyway', { stamp }) },
    ],
  };
}

async function setReady(was: StartedCampaign, ready: boolean, context: Context): Promise<Outcome> {
  const { turn } = was.campaign;
  requireOrdersOpen(was);
  const record = withClock(withPlayer(was, requirePlayer(was, context), { ready }), { idle: 0 });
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
}

export const markReady = action({
  name: 'campaign ready',
  description: 'Say that your orders are complete: the turn resolves when everyone has',
  options: { ready: optional(flag('False takes it back')), turn: onlyTurn },
  examples: ['/campaign ready'],
  notes: 'You can still change your orders until the turn resolves. It asks again if your home is about to fall.',
  audience: 'private',
  async run({ ready = true, turn: asked }, context) {
    const was = await requireUnderWay(context);
    const seated = requirePlayer(was, context);
    requireTurn(asked, was.campaign.turn);
    requireOrdersOpen(was);
    const warning = ready && !seated.ready && homeWarning(await loadOrderContext(context));
    return warning ? { reply: warning } : setReady(was, ready, context);
  },
});

export const readyAnyway = action({
  name: 'campaign ready-anyway',
  description: 'Be ready, though your home is about to fall',
  options: { stamp },
  audience: 'private',
  async run({ stamp }, context) {
    await loadOrderContext(context, stamp);
    return setReady(await requireUnderWay(context), true, context);
  },
});

/** A `/campaign resolve` that comes this soon after someone else moved the campaign on may have been meant for what went before. */
const JUST_OPENED = MINUTE;

/** Changes with the campaign, its turn, a rollback, and the start of live battles. */
function stageOf({ id, attempt, campaign }: StartedCampaign): string {
  return `${id}.${attempt}.${campaign.turn}.${campaign.midTurn ? 'battles' : 'orders'}`;
}

function askToResolve(record: StartedCampaign): Reply {
  const { turn, midTurn } = record.campaign;
  const [text, label] = midTurn
    ? [`**The battles of turn ${turn} have only just begun**\nHand them all to the captains?`, 'Hand them over']
    : [`**Turn ${turn} has only just opened**\nResolve it too, with whatever orders it has?`, `Resolve turn ${turn}`];
  return { text, buttons: [{ label, style: 'danger', action: 'campaign force', options: { turn: stageOf(record) } }] };
}

async function requireResolvable(context: Context): Promise<StartedCampaign> {
  const record = await requireUnderWay(context);
  requireGmOrReferee(record, context, 'resolve a turn early');
  return record;
}

async function resolveNow(was: StartedCampaign, context: Context): Promise<Outcome> {
  const { turn, midTurn } = was.campaign;
  const everyone = was.players.map(({ seat }) => seat);
  const campaign = midTurn ? handOver(was.campaign, everyone) : was.campaign;
  const what = midTurn ? `handed the battles of turn ${turn} to the captains` : `resolved turn ${turn}`;
  return {
    ...(await playTurn(withClock({ ...was, campaign }, { idle: 0 }), context)),
    reply: { text: `**${mention(context.player.id)} ${what}**` },
  };
}

export const resolve = action({
  name: 'campaign resolve',
  description: 'Resolve the turn now, whoever is not ready',
  options: { turn: onlyTurn },
  examples: ['/campaign resolve'],
  notes:
    'For a GM. While the turn waits on live battles, it hands all that are left to the captains. It asks first if someone else or a deadline has only just begun those battles, or opened the turn and you gave no `turn`.',
  async run({ turn: asked }, context) {
    const was = await requireResolvable(context);
    requireTurn(asked, was.campaign.turn);
    const { opened } = was.clock;
    const overtaken = opened && opened.by !== context.player.id && context.now - opened.at < JUST_OPENED;
    // A turn's number does not tell its orders from its battles.
    const unsure = asked === undefined || was.campaign.midTurn;
    return overtaken && unsure ? { reply: askToResolve(was), audience: 'private' } : resolveNow(was, context);
  },
});

export const confirmResolve = action({
  name: 'campaign force',
  description: 'Confirm that the turn is to be resolved',
  options: { turn: text('The campaign, its attempt, the turn and its stage') },
  async run({ turn: asked }, context) {
    const was = await requireResolvable(context);
    if (asked === stageOf(was)) return resolveNow(was, context);
    throw new Refusal('The campaign has moved on since you were asked.', '/campaign status shows where it stands.');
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
    const { midTurn } = record.campaign;
    // Who is fighting is a secret, so the reply then speaks of every other player alike.
    const others = (midTurn ? record.players : awaited(record)).filter(
      ({ user }) => user && user !== context.player.id,
    );
    const reached = others.filter(({ user = '', quiet }) => !quiet && wantsPings(context.tableReader.people, user));
    const optedOut = others.filter((each) => !reached.includes(each));
    if (others.length === 0)
      throw new Refusal('The campaign waits on nobody else.', '/campaign status shows where it stands.');
    if (reached.length === 0)
      throw new Refusal(
        `Nobody can be nudged: ${pingsOff(optedOut)}`,
        'Ask them yourself, or have a GM run /campaign resolve.',
      );
    const text = lines(
      midTurn ? '**Sending a DM to any other player whom a battle waits on**' : `**Nudged ${playerNames(reached)}**`,
      optedOut.length > 0 && `Not nudged: ${pingsOff(optedOut)}`,
      midTurn && 'If a DM is refused, the channel is told, but not whose it was.',
      `The next nudge is allowed ${momentText(now + NUDGE_GAP)}.`,
    );
    const notices = midTurn
      ? battleDms(
          record,
          reached.filter(({ asked }) => asked),
        )
      : [withoutPing(turnNotice('A nudge', record), context.player.id)];
    return { reply: { text }, notices, campaign: { record } };
  },
});
