import type { Context } from '../../src/dispatch/action.js';
import { runYielding } from '../../src/dispatch/pace.js';
import type { Notice } from '../../src/dispatch/reply.js';
import { planComputers } from '../../src/rules/warpwar/computer/seats.js';
import type { Campaign } from '../../src/rules/warpwar/state.js';
import { resolveTurn } from '../../src/rules/warpwar/turn/resolve.js';
import type { Streams } from '../../src/rules/warpwar/work.js';
import type { CampaignChange } from '../../src/table/campaign/cabinet.js';
import { type StartedCampaign, withClock } from '../../src/table/campaign/record.js';
import { DiceStream } from '../../src/table/dice-stream.js';
import { awaited, withAsked } from './awaited.js';
import { buildReports } from './filing.js';
import { battleDms, battlesNotice, endNotice, turnNotice } from './notices.js';

/** An abandoned campaign would otherwise play itself, and ping its players, for ever. */
const IDLE_TURNS = 5;

/** An outcome but for its reply. */
export interface TurnResult {
  campaign: CampaignChange & { record: StartedCampaign };
  notices: Notice[];
}

/** The record with everyone free to give orders for `campaign`'s turn. */
export function reopened(record: StartedCampaign, campaign: Campaign, now: number): StartedCampaign {
  const players = record.players.map((player) => ({ ...player, ready: false, rollback: false, asked: undefined }));
  const pausedAt = record.clock.pausedAt === undefined ? undefined : now;
  return withClock({ ...record, campaign, players }, { since: now, warned: false, pausedAt });
}

/** Plays the turn, or as much of it as can be played before a live battle needs orders. */
export async function playTurn(was: StartedCampaign, { now, campaignStore, player }: Context): Promise<TurnResult> {
  const { campaign: opening, secret, attempt } = was;
  const { turn, midTurn } = opening;
  const id = `turn:${turn}:${attempt}`;
  const own = new DiceStream(secret, id);
  const streams: Streams = (name) => (name === undefined ? own : new DiceStream(secret, `${id}:${name}`));
  const planned = await runYielding(planComputers(opening, streams));
  const { campaign, reports } = await runYielding(resolveTurn(planned, streams));
  const before = midTurn ? undefined : opening;
  const draw = own.drawn.length > 0 ? { turn, attempt, id, dice: own.drawn } : undefined;

  if (!reports) {
    const players = was.players.map((each) => (midTurn ? each : { ...each, rollback: false }));
    const { record, newly } = withAsked({ ...was, players, campaign }, now);
    const others = newly.filter(({ user }) => !midTurn || user !== player.id);
    const notices = [...(midTurn ? [] : [battlesNotice(record)]), ...battleDms(record, others)];
    return { campaign: { record, before, draw }, notices };
  }

  const idle = was.clock.idle >= IDLE_TURNS && was.clock.pausedAt === undefined;
  const record = withClock(reopened(was, campaign, now), idle ? { pausedAt: now } : {});
  const notice = campaign.verdict
    ? await endNotice(record, campaign.verdict, campaignStore, draw)
    : turnNotice(`Turn ${turn} is done`, record, idle && `${IDLE_TURNS} deadlines have passed since anyone played.`);
  return {
    campaign: { record, before, draw, turnReports: await runYielding(buildReports(campaign, reports)) },
    notices: [notice],
  };
}

/** Plays on if a change has left the campaign waiting on nobody. */
export async function playIfReady(record: StartedCampaign, context: Context): Promise<TurnResult> {
  const due = record.campaign.midTurn || (record.clock.pausedAt === undefined && awaited(record).length === 0);
  return due ? playTurn(record, context) : { campaign: { record }, notices: [] };
}
