import { type LongTask, runToEnd } from '../../core/long-task.js';
import { Refusal, tried } from '../../core/refusal.js';
import type { Hex } from '../hex.js';
import { isExploring, type Plans, type Rally } from '../plans.js';
import type { CampaignShip } from '../ship.js';
import type { View } from '../view.js';
import { projectAssets, projectOrders, yardAt } from './apply.js';
import { courseOf, orderMove } from './course.js';
import { orderExplore } from './explore.js';

function rallyFor({ rallies = [] }: Plans, hex: Hex): Rally | undefined {
  return rallies.find(({ world }) => world === hex) ?? rallies.find(({ world }) => world === undefined);
}

/** The plans with a ship that is being built sent to its world's rally point. One that cannot go stays. */
export function sendToRally(view: View, { number, hex }: CampaignShip): Plans {
  const to = rallyFor(view.plans, hex)?.to;
  if (to === undefined) return view.plans;
  const sent = tried(() =>
    to === 'explore'
      ? runToEnd(orderExplore(view, [number]))
      : orderMove(view, { ships: [number], to: [to], stars: 'go-on' }),
  );
  return sent instanceof Refusal ? view.plans : sent.plans;
}

/**
 * Sets the rally point of one world, or of them all, and with no `to` clears it. `sent` are the ships being built
 * there that had no course, and now have.
 */
export function* orderRally(
  view: View,
  { world, to }: Partial<Rally>,
): LongTask<{ plans: Plans; sent: CampaignShip[] }> {
  if (world !== undefined) yardAt(projectAssets(view), world);
  const { rallies: old = [], ...rest } = view.plans;
  const kept = world === undefined ? [] : old.filter((rally) => rally.world !== world);
  const rallies = to === undefined ? kept : [...kept, world === undefined ? { to } : { world, to }];
  let plans: Plans = rallies.length > 0 ? { ...rest, rallies } : rest;
  const busy = ({ number }: CampaignShip): boolean => !!courseOf(plans, number) || isExploring(plans, number);
  const built = new Set(plans.orders.flatMap((order) => (order.type === 'build' ? order.ship : [])));
  const waiting = projectOrders(view).ships.filter(
    (ship) => to !== undefined && built.has(ship.number) && ship.hex === (world ?? ship.hex) && !busy(ship),
  );
  for (const ship of waiting) {
    yield;
    plans = sendToRally({ ...view, plans }, ship);
  }
  return { plans, sent: waiting.filter(busy) };
}

/** The plans without the rally points of worlds that are lost. */
export function withoutLostRallies({ plans: { rallies = [], ...rest }, worlds }: View): Plans {
  const kept = rallies.filter(({ world }) => world === undefined || worlds.some(({ hex }) => hex === world));
  return kept.length > 0 ? { ...rest, rallies: kept } : rest;
}
