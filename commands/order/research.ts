import { integer, optional } from '../../src/dispatch/options.js';
import { formatHex } from '../../src/rules/warpwar/hex.js';
import { projectOrders } from '../../src/rules/warpwar/orders/foresee.js';
import { orderResearch } from '../../src/rules/warpwar/orders/research.js';
import { lines } from '../../src/wording/text.js';
import { researchText } from '../../src/wording/warpwar/orders.js';
import { chosenYard, worldOption } from './choices.js';
import { newOrderButtons, orderAction } from './desk.js';

export const research = orderAction({
  name: 'order research',
  description: 'Pay toward your next tech level',
  options: {
    bp: optional(integer('How much; by default what the next level needs, as far as the stock goes', 1, 100_000)),
    world: worldOption('The world that pays; by default the only one that can'),
  },
  examples: ['/order research world:home', '/order research bp:4 world:0506'],
  notes:
    'Level n costs 10 × n BP, in any instalments from any worlds. You rise at most one level a turn, and what is paid beyond it is kept. A ship keeps the level that you held as its turn of building opened.',
  give({ bp: wanted, world: where }, orderContext) {
    const world = chosenYard(orderContext, where, wanted ?? 1);
    const { plans, bp, stock } = orderResearch(orderContext.view, { world, bp: wanted });
    const text = lines(
      `**Paying ${bp} BP into research**`,
      researchText(projectOrders({ ...orderContext.view, plans })),
      `${formatHex(world)} has ${stock} BP left.`,
    );
    return { plans, reply: { text, buttons: newOrderButtons(orderContext) } };
  },
});
