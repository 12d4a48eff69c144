import { choice } from '../../src/dispatch/options.js';
import { formatHex } from '../../src/rules/warpwar/hex.js';
import { orderAlly, orderBreak } from '../../src/rules/warpwar/orders/diplomacy.js';
import { lines } from '../../src/wording/text.js';
import { sideName } from '../../src/wording/warpwar/names.js';
import { newOrderButtons, orderAction } from './desk.js';
import { rivalOption, seatNamed } from './rivals.js';

export const alliance = orderAction({
  name: 'order alliance',
  description: 'Offer a player an alliance, or break one',
  options: {
    action: choice('An offer needs your ships to share a hex with theirs', ['offer', 'break']),
    player: rivalOption('With whom, by colour'),
  },
  examples: ['/order alliance action:offer player:blue', '/order alliance action:break player:green'],
  notes:
    'Two players ally when both offer in the same turn, or when their captains hold a truce under `/order standing diplomacy:ally`. Computer players never ally.',
  give({ action, player }, orderContext) {
    const to = seatNamed(orderContext.view, player);
    const [name, buttons] = [sideName(to), newOrderButtons(orderContext)];
    if (action === 'break') {
      const text = lines(
        `**Breaking the alliance with ${name}**`,
        'It ends before anything else is done this turn, so your ships will fight theirs in any hex that they share.',
        `${name} is not told until the turn resolves.`,
      );
      return { ...orderBreak(orderContext.view, { to }), reply: { text, buttons } };
    }
    const { plans, hex } = orderAlly(orderContext.view, { to });
    const text = lines(
      `**Offering ${name} an alliance**`,
      `It is made before ships move, if ${name} offers one this turn too. They hear nothing until then, so tell them.`,
      `Without it, ships that stay together at ${formatHex(hex)} will fight.`,
    );
    return { plans, reply: { text, buttons } };
  },
});
