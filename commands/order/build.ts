import { flag, optional, picked, text } from '../../src/dispatch/options.js';
import { formatDesign, MOST_BEAMS, parseDesign, TOP_RATING } from '../../src/rules/warpwar/design.js';
import { formatHex } from '../../src/rules/warpwar/hex.js';
import { MOST_ORDERS, MOST_SHIPS } from '../../src/rules/warpwar/orders/book.js';
import { orderBuild } from '../../src/rules/warpwar/orders/build.js';
import { costOf } from '../../src/rules/warpwar/ship.js';
import { lines, nameOf } from '../../src/wording/text.js';
import { designDoubts, kindName } from '../../src/wording/warpwar/orders.js';
import { chosenYard, worldOption } from './choices.js';
import { suggestDesigns } from './designs.js';
import { newOrderButtons, orderAction } from './desk.js';

export const build = orderAction({
  name: 'order build',
  description: 'Build a ship at one of your worlds',
  options: {
    design: picked('Its ratings, such as PD5 B3 S2 T1 M3', suggestDesigns),
    world: worldOption('Where to build it; by default the only world that can pay'),
    name: optional(text('Its name, which only you see')),
    systemship: optional(flag('Build it with no warp generator: 5 BP less, but it travels only in a rack')),
  },
  examples: ['/order build design:PD5 B3 S2 T1 M3', '/order build design:PD1 T1 M6 world:0506 systemship:yes'],
  notes: lines(
    '1 BP buys a point of power/drive (PD), beam (B) or screen (S), a tube (T), a systemship rack (SR) or three missiles (M). A warp generator costs 5.',
    'With their options on, a fighter (F) or launch tube (L) costs 1, and each beam after the first 1 more.',
    `A rating goes up to ${TOP_RATING}, a ship to ${MOST_BEAMS} beams, and a player to ${MOST_SHIPS} ships and ${MOST_ORDERS} orders a turn.`,
  ),
  give({ design: typed, world: where, name, systemship }, orderContext) {
    const [{ view, offer }, warp] = [orderContext, !systemship];
    const design = parseDesign(typed, view.rules, warp);
    const cost = costOf(design, warp);
    const world = chosenYard(orderContext, where, cost);
    const { plans, ship, stock } = orderBuild(view, { design, warp, world, name });
    const another = offer('Build another', 'order build', {
      stamp: `${orderContext.stamp}.${plans.nextOrder}`,
      design: formatDesign(design),
      world: formatHex(world),
      systemship: warp ? '' : 'yes',
    });
    const reply = {
      text: lines(
        `**Building ${nameOf(ship)} for ${cost} BP**`,
        `A tech ${ship.tech} ${kindName(ship)}, \`${formatDesign(design)}\`. ${formatHex(world)} has ${stock} BP left.`,
        ...designDoubts(design),
        warp
          ? '-# It can move this turn, with `/order move`.'
          : '-# A carrier can pick it up this turn, with `/order carry`.',
      ),
      buttons: [...(stock >= cost ? [another] : []), ...newOrderButtons(orderContext)],
    };
    return { plans, reply };
  },
});
