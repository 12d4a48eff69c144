import { type Context, type Outcome, RefusalWith } from '../../src/dispatch/action.js';
import type { Suggest } from '../../src/dispatch/options.js';
import type { Reply, Suggestion } from '../../src/dispatch/reply.js';
import type { Typed } from '../../src/dispatch/request.js';
import { Refusal } from '../../src/rules/refusal.js';
import type { Plans } from '../../src/rules/warpwar/plans.js';
import { withEmpire } from '../../src/rules/warpwar/state.js';
import { type View, viewOf } from '../../src/rules/warpwar/view.js';
import { type StartedCampaign, withClock } from '../../src/table/campaign/record.js';
import { MY_BATTLES } from './buttons.js';
import { type CampaignRequest, requirePlayer, requireUnderWay } from './lookup.js';
import { playTurn } from './referee.js';

// `/order` reaches the campaign through this file alone, and so sees one view and writes one player's plans.

export interface OrderResult {
  plans: Plans;
  reply: Reply;
  /** For sealed orders: the reply once every round that could be fought has been. The turn may have ended by then. */
  after?(view: View): Reply;
}

export async function viewFor(request: CampaignRequest): Promise<View> {
  const record = await requireUnderWay(request);
  return viewOf(record.campaign, requirePlayer(record, request).seat);
}

export function suggesting(suggest: (typed: string, view: View, options: Typed) => Suggestion[]): Suggest {
  return async (typed, context) => suggest(typed, await viewFor(context), context.options);
}

export function requireOrdersOpen({ campaign: { turn, midTurn } }: StartedCampaign): void {
  if (!midTurn) return;
  const refusal = new Refusal(
    `Turn ${turn} is being fought, so its orders are closed.`,
    'Your report comes once its battles are over. /order battle shows any that wait on you.',
  );
  throw new RefusalWith(refusal, [MY_BATTLES]);
}

/** With `during: 'any'`, the order can be given while the turn waits on live battles too. */
export async function giveOrder(
  context: Context,
  give: (view: View) => OrderResult,
  during: 'orders' | 'any' = 'orders',
): Promise<Outcome> {
  const was = await requireUnderWay(context);
  const { seat } = requirePlayer(was, context);
  if (during === 'orders') requireOrdersOpen(was);
  const { plans, reply, after } = give(viewOf(was.campaign, seat));
  const record = withClock({ ...was, campaign: withEmpire(was.campaign, seat, { plans }) }, { idle: 0 });
  if (!record.campaign.midTurn) return { reply, campaign: { record } };
  const { campaign, notices } = await playTurn(record, context);
  return {
    reply: after?.(viewOf(campaign.record.campaign, seat)) ?? reply,
    // Whoever ends a live battle was fighting in it, which is a secret.
    notices: notices.map((notice) => ({ ...notice, unsigned: true })),
    campaign,
  };
}
