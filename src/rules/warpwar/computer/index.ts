import type { Dice } from '../../dice/dice.js';
import { withOrder } from '../orders/book.js';
import { projectOrders } from '../orders/foresee.js';
import { NO_PLANS, type Plans } from '../plans.js';
import type { View } from '../view.js';
import { coursesFor } from './moves.js';
import { outlookOf } from './outlook.js';
import { roleOf } from './roles.js';
import { spend } from './spending.js';

const RUN_AWAY = { stance: 'cautious', retreat: 0 } as const;

/** Whatever a person had ordered is cancelled, and their alliances are ended, since a computer player never allies. */
function cleanSlate({ plans: { nextShip, nextOrder }, allies }: View): Plans {
  const blank: Plans = { ...NO_PLANS, nextShip, nextOrder };
  return allies.reduce((plans, to) => withOrder({ plans }, { type: 'break', to }), blank);
}

/** A computer player's whole plans for a turn. It remembers nothing but its view, so it can take up any seat. */
export function planTurn(seen: View, dice: Dice): Plans {
  const view = { ...seen, plans: cleanSlate(seen) };
  const outlook = outlookOf(view);
  const plans = spend(view, outlook, dice);
  const ahead = projectOrders({ ...view, plans });
  const scouts = ahead.ships.filter((ship) => roleOf(ship) === 'scout');
  return {
    ...plans,
    courses: coursesFor(ahead, outlook, dice),
    exceptions: scouts.map(({ number }) => ({ ship: number, standing: RUN_AWAY })),
  };
}
