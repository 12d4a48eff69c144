import { routeBetween } from '../../src/rules/warpwar/chart.js';
import { parseDesign } from '../../src/rules/warpwar/design.js';
import { projectOrders } from '../../src/rules/warpwar/orders/apply.js';
import { orderBuild } from '../../src/rules/warpwar/orders/spending.js';
import { type Course, DEFAULT_STANDING } from '../../src/rules/warpwar/plans.js';
import { costOf } from '../../src/rules/warpwar/ship.js';
import { viewOf } from '../../src/rules/warpwar/view.js';
import type { Strategy } from './game.js';

/** A home pays for one of 20 BP every other turn. The dearest is the most that can be built and arrive by turn 8. */
export const RUSH_DESIGNS = [
  'PD4 B1',
  'PD6 B3 S1',
  'PD5 T2 M6',
  'PD7 B5 S3',
  'PD8 B7',
  'PD7 B4 S4',
  'PD6 B3 S6',
  'PD13 B2',
  'PD10 B5',
  'PD7 T4 M12',
  'PD6 T3 M18',
  'PD7 B3 S2 T2 M3',
  'PD14 B4 S2',
  'PD14 B6 S5',
  'PD12 B8 S5',
  'PD9 T7 M27',
  'PD17 B10 S8',
  'PD19 B9 S7',
  'PD21 B8 S6',
  'PD13 T10 M36',
  'PD22 B13 S10',
  'PD27 B16 S12',
  'PD19 T15 M63',
  'PD38 B15 S12',
  'PD45 B17 S13',
  'PD42 B25 S18',
  'PD30 T25 M90',
];

/** Builds the design whenever its home can pay, and sends each ship straight to the enemy's home to fight to the end. */
export function rush(typed: string): Strategy {
  return (campaign, seat) => {
    const view = viewOf(campaign, seat);
    const design = parseDesign(typed, view.rules, true);
    const home = view.worlds.find((world) => world.home === seat);
    const target = campaign.worlds.find((world) => world.home && world.home !== seat);
    if (!home || !target) return view.plans;
    let { plans } = view;
    for (let count = Math.floor(home.stock / costOf(design, true)); count > 0; count--) {
      plans = orderBuild({ ...view, plans }, { world: home.hex, design, warp: true }).plans;
    }
    const courses = projectOrders({ ...view, plans })
      .ships.filter(({ hex }) => hex !== target.hex)
      .map(({ number, hex }): Course => ({ ship: number, steps: routeBetween(view, hex, target.hex), stars: 'go-on' }));
    return { ...plans, courses, standing: { ...DEFAULT_STANDING, retreat: 100 } };
  };
}
