import type { LongTask } from '../../core/long-task.js';
import type { Dice } from '../../dice/dice.js';
import { projectOrders } from '../orders/apply.js';
import { NO_PLANS, type Plans, type Standing, withOrder } from '../plans.js';
import { type Campaign, withEmpire } from '../state.js';
import type { DiceStreams } from '../task.js';
import { type View, viewOf } from '../view.js';
import { assess } from './assessment.js';
import { coursesFor } from './courses.js';
import { roleOf, type ShipRole } from './designs.js';
import { siegesAfter } from './sieges.js';
import { spend } from './spending.js';

/** Scouts run away. A guard has only to outlast its besiegers, so it does not slow down to hit them. */
const STANDINGS: { [Role in ShipRole]?: Partial<Standing> } = {
  scout: { stance: 'cautious', retreat: 0 },
  guard: { stance: 'cautious' },
};

/** Whatever a person had ordered is cancelled, and their alliances are ended, since a computer player never allies. */
function blankPlans({ plans: { nextShip, nextOrder, sieges }, allies }: View): Plans {
  const blank: Plans = { ...NO_PLANS, nextShip, nextOrder, sieges };
  return allies.reduce((plans, to) => withOrder({ plans }, { type: 'break', to }), blank);
}

/** A computer player's whole plans for a turn. It needs nothing but its view, so it can take up any seat. */
export function planTurn(seen: View, dice: Dice): Plans {
  const view = { ...seen, plans: blankPlans(seen) };
  const assessment = assess(view);
  const plans = spend(view, assessment, dice);
  const ahead = projectOrders({ ...view, plans });
  const courses = coursesFor(ahead, assessment, dice);
  return {
    ...plans,
    courses,
    sieges: siegesAfter(ahead, courses),
    exceptions: ahead.ships.flatMap((ship) => {
      const standing = STANDINGS[roleOf(ship)];
      return standing ? { ship: ship.number, standing } : [];
    }),
  };
}

/** Writes the plans of every computer player. A turn that has already moved its ships is left as it is. */
export function* planComputers(campaign: Campaign, streams: DiceStreams): LongTask<Campaign> {
  if (campaign.midTurn) return campaign;
  let planned = campaign;
  for (const { seat } of campaign.empires.filter(({ computer }) => computer)) {
    planned = withEmpire(planned, seat, { plans: planTurn(viewOf(campaign, seat), streams(`computer:${seat}`)) });
    yield;
  }
  return planned;
}
