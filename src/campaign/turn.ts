import type { Context } from '../command/action.js';
import type { Notice } from '../command/reply.js';
import { runYielding } from '../command/run-yielding.js';
import { DiceStream } from '../fairness/dice-stream.js';
import type { LongTask } from '../rules/core/long-task.js';
import { handOver } from '../rules/warpwar/battle/fight.js';
import { planComputers } from '../rules/warpwar/computer/index.js';
import { mapDataOf, wholeMapData } from '../rules/warpwar/map-data.js';
import type { Campaign } from '../rules/warpwar/state.js';
import type { DiceStreams } from '../rules/warpwar/task.js';
import type { TurnNews } from '../rules/warpwar/turn/report.js';
import { resolveTurn } from '../rules/warpwar/turn/resolve.js';
import { viewOf } from '../rules/warpwar/view.js';
import { reportText } from '../wording/warpwar/report.js';
import { battleDeadline, dueAt, turnDeadline } from './deadlines.js';
import { battleDms, battlesNotice, endNotice, turnNotice, withoutPing } from './notices.js';
import { awaited, noteAwaited } from './players.js';
import { type StartedCampaign, withClock } from './record.js';
import type { CampaignChange, TurnReports } from './store.js';

/** The reports of the turn that has just ended, each worded from its player's view. */
export function* buildReports(campaign: Campaign, turnNews: readonly TurnNews[]): LongTask<TurnReports> {
  const reports: TurnReports['reports'] = [];
  for (const { seat, news, battles } of turnNews) {
    yield;
    const view = viewOf(campaign, seat);
    reports.push({ seat, dispatch: reportText(view, news, battles), atlas: mapDataOf(view) });
  }
  return { turn: campaign.turn - 1, reports, survey: wholeMapData(campaign) };
}

/** An abandoned campaign would otherwise play itself, and ping its players, for ever. */
const IDLE_TURNS = 5;

/** An `Outcome` without its reply. */
export interface TurnResult {
  campaign: CampaignChange & { record: StartedCampaign };
  notices: Notice[];
}

/** The record with everyone free to give orders for `campaign`'s turn. */
export function reopened(
  record: StartedCampaign,
  campaign: Campaign,
  now: number,
  by: string | undefined,
): StartedCampaign {
  const players = record.players.map((player) => ({ ...player, ready: false, rollback: false, asked: undefined }));
  const pausedAt = record.clock.pausedAt === undefined ? undefined : now;
  return withClock({ ...record, campaign, players }, { since: now, warned: false, pausedAt, opened: { at: now, by } });
}

/** Plays the turn, or as much of it as can be played before a live battle needs orders. */
export async function playTurn(
  was: StartedCampaign,
  { now, campaignStore, player }: Context,
  cause: 'request' | 'deadline' = 'request',
): Promise<TurnResult> {
  const by = cause === 'request' ? player.id : undefined;
  const { campaign: opening, secret, attempt } = was;
  const { turn, midTurn } = opening;
  const id = `turn:${turn}:${attempt}`;
  const own = new DiceStream(secret, id);
  const streams: DiceStreams = (name) => (name === undefined ? own : new DiceStream(secret, `${id}:${name}`));
  const planned = await runYielding(planComputers(opening, streams));
  const { campaign, reports } = await runYielding(resolveTurn(planned, streams));
  const before = midTurn ? undefined : opening;
  const draw = own.drawn.length > 0 ? { turn, attempt, id, dice: own.drawn } : undefined;

  if (!reports) {
    const players = was.players.map((each) => (midTurn ? each : { ...each, rollback: false }));
    const fighting = withClock({ ...was, players, campaign }, midTurn ? {} : { opened: { at: now, by } });
    const { record, newly } = noteAwaited(fighting, now);
    const others = newly.filter(({ user }) => !midTurn || user !== by);
    const notices = [...(midTurn ? [] : [battlesNotice(record)]), ...battleDms(record, others)];
    return { campaign: { record, before, draw }, notices };
  }

  const idle = was.clock.idle >= IDLE_TURNS && was.clock.pausedAt === undefined;
  const record = withClock(reopened(was, campaign, now, by), idle ? { pausedAt: now } : {});
  const notice = campaign.verdict
    ? await endNotice(record, campaign.verdict, campaignStore, draw)
    : turnNotice(`Turn ${turn} is done`, record, idle && `${IDLE_TURNS} deadlines have passed since anyone played.`);
  return {
    campaign: { record, before, draw, turnReports: await runYielding(buildReports(campaign, reports)) },
    // To leave out whoever ended a live battle would show that they were in it.
    notices: [midTurn ? notice : withoutPing(notice, by)],
  };
}

/** Plays on if a change has left the campaign waiting on nobody. */
export async function playIfReady(record: StartedCampaign, context: Context): Promise<TurnResult> {
  const due = record.campaign.midTurn || (record.clock.pausedAt === undefined && awaited(record).length === 0);
  return due ? playTurn(record, context) : { campaign: { record }, notices: [] };
}

/** Does whatever is due: gives the warning, plays the turn, or hands late players' battles to their captains. */
export async function enforceDeadline(was: StartedCampaign, context: Context): Promise<TurnResult | undefined> {
  const { now } = context;
  if ((dueAt(was) ?? Infinity) > now) return undefined;
  const due = turnDeadline(was);
  if (due === undefined) {
    const late = was.players.flatMap((player) => ((battleDeadline(was, player) ?? Infinity) <= now ? player.seat : []));
    return playTurn({ ...was, campaign: handOver(was.campaign, late) }, context, 'deadline');
  }
  if (due <= now) return playTurn(withClock(was, { idle: was.clock.idle + 1 }), context, 'deadline');
  const record = withClock(was, { warned: true });
  return {
    notices: awaited(record).length > 0 ? [turnNotice('The deadline is near', record)] : [],
    campaign: { record },
  };
}
