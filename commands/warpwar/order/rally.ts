import { MY_ORDERS } from '../../../src/campaign/notices.js';
import { detailed, picked } from '../../../src/command/options.js';
import { runYielding } from '../../../src/command/run-yielding.js';
import { foldName } from '../../../src/rules/core/spelling.js';
import { formatHex } from '../../../src/rules/warpwar/hex.js';
import { parseHex } from '../../../src/rules/warpwar/orders/naming.js';
import { orderRally } from '../../../src/rules/warpwar/orders/rally.js';
import { lines, nameOf } from '../../../src/wording/shared/text.js';
import { shortList } from '../../../src/wording/warpwar/names.js';
import { rallyText } from '../../../src/wording/warpwar/orders.js';
import { suggestingFrom, worldOption } from './choices.js';
import { orderAction } from './context.js';
import { EXPLORE, starOffers } from './courses.js';

const suggestPoints = suggestingFrom((view) => [
  EXPLORE,
  ...(view.plans.rallies ? [detailed('none', 'clear the rally point')] : []),
  ...starOffers(view),
]);

export const rally = orderAction({
  name: 'order rally',
  description: 'Say where new warpships go',
  options: {
    to: picked('A hex, home, explore, or none', suggestPoints),
    world: worldOption('The world that builds them; by default every world'),
  },
  examples: ['/order rally to:0506', '/order rally to:explore world:home', '/order rally to:none'],
  notes:
    'Each warpship gets its course as you build it, and passes new stars on the way. `/order move` changes it. A world that is its own rally point keeps its ships.',
  async give({ to: typed, world: where }, { view, offer }) {
    const word = foldName(typed);
    const world = where === undefined ? undefined : parseHex(view, where);
    const to = word === 'none' ? undefined : word === EXPLORE.value ? 'explore' : parseHex(view, typed);
    const { plans, sent } = await runYielding(orderRally(view, { world, to }));
    const place = world === undefined ? undefined : formatHex(world);
    const general = plans.rallies?.find((each) => each.world === undefined);
    if (to === undefined) {
      const text = lines(
        place ? `**${place} has no rally point of its own**` : '**You have no rally points**',
        general && `${rallyText(general)}.`,
      );
      return { plans, reply: { text, buttons: [MY_ORDERS] } };
    }
    const text = lines(
      `**${rallyText({ world, to })}**`,
      sent.length > 0 && `That starts with ${shortList(sent.map(nameOf))}.`,
      !place && view.plans.rallies?.some((each) => each.world) && 'It replaces each world’s own rally point.',
    );
    const clear = offer('Clear it', 'order rally', { to: 'none', world: place });
    return { plans, reply: { text, buttons: [clear, MY_ORDERS] } };
  },
});
