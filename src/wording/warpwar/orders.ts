import { formatDesign } from '../../rules/warpwar/design.js';
import { formatHex } from '../../rules/warpwar/hex.js';
import type { Fallout } from '../../rules/warpwar/orders/cancel.js';
import { repairCost } from '../../rules/warpwar/orders/damage.js';
import { researchProgress } from '../../rules/warpwar/orders/research.js';
import { scrapValue } from '../../rules/warpwar/orders/works.js';
import type { Order } from '../../rules/warpwar/plans.js';
import { type CampaignShip, costOf, type Ratings } from '../../rules/warpwar/ship.js';
import type { View } from '../../rules/warpwar/view.js';
import { capitalised, lines, plain, sentences } from '../text.js';
import { errandText, shipName } from './courses.js';
import { sideName } from './names.js';

const FALLOUT_SHOWN = 10;

export function kindName({ warp }: Pick<CampaignShip, 'warp'>): string {
  return warp ? 'warpship' : 'systemship';
}

/** Plain text, so that it serves as a suggestion too. `view` needs every ship that an order names. */
export function orderText(view: View, order: Order): string {
  switch (order.type) {
    case 'build':
      return `Build ${order.name} at ${formatHex(order.world)}: ${kindName(order)} ${formatDesign(order.design)}, ${costOf(order.design, order.warp)} BP`;
    case 'repair':
      return `Repair ${shipName(view, order.ship)}: add ${formatDesign(order.adds)}, ${repairCost(order.adds)} BP`;
    case 'research':
      return `Research at ${formatHex(order.world)}: ${order.bp} BP`;
    case 'scrap': {
      const ship = view.ships.find(({ number }) => number === order.ship);
      return `Scrap ${shipName(view, order.ship)}${ship ? ` at ${formatHex(ship.hex)} for ${scrapValue(ship)} BP` : ''}`;
    }
    case 'give-ship':
      return `Give ${shipName(view, order.ship)} to ${sideName(order.to)}`;
    case 'give-world':
      return `Give the world at ${formatHex(order.world)} to ${sideName(order.to)}`;
    case 'give-tech':
      return `Give tech level ${order.level} to ${sideName(order.to)}`;
    case 'ally':
      return `Offer ${sideName(order.to)} an alliance`;
    case 'break':
      return `Break the alliance with ${sideName(order.to)}`;
  }
}

/** Plain text. */
export function falloutLines(view: View, { orders, courses, errands, exceptions }: Fallout): string[] {
  const all = [
    ...orders.map((order) => `Order ${order.id} (${orderText(view, order)})`),
    ...courses.map(({ ship }) => `The course of ${shipName(view, ship)}`),
    ...errands.map(({ ship, errand }) => `${capitalised(errandText(view, errand))}, by ${shipName(view, ship)}`),
    ...exceptions.map((ship) => `The standing orders of ${shipName(view, ship)}`),
  ];
  const more = all.length > FALLOUT_SHOWN ? [`${all.length - FALLOUT_SHOWN} more`] : [];
  return [...all.slice(0, FALLOUT_SHOWN), ...more];
}

/** Markdown, from `falloutLines`. */
export function falloutNote(heading: string, lost: readonly string[]): string | false {
  return lost.length > 0 && lines(heading, ...lost.map((line) => `- ${plain(line)}`));
}

/** `ahead` counts this turn's research: see `foresee`. */
export function researchText(ahead: View): string {
  const { level, paid, cost } = researchProgress(ahead);
  const due = level - 1 - ahead.tech;
  return sentences(
    due === 0 && `You are at tech ${ahead.tech}.`,
    due === 1 && `You reach tech ${level - 1} at the end of this turn.`,
    due > 1 && `You rise a level a turn, to tech ${level - 1} at the end of turn ${ahead.turn + due - 1}.`,
    `Tech ${level} has ${paid} of its ${cost} BP.`,
  );
}

/** What is legal in a design, but is likely to be a slip. */
export function designDoubts({ pd, beams, screen, tubes, missiles, fighters, launchTubes }: Ratings): string[] {
  return [
    missiles > 0 && tubes === 0 && 'It has missiles, but no tube to fire them.',
    tubes > 0 && missiles === 0 && 'It has tubes, but no missiles, and a resupply cannot add any.',
    fighters > 0 && launchTubes === 0 && 'It has fighters, but no launch tube.',
    Math.max(screen, tubes, ...beams) > pd && `PD${pd} cannot fully power its largest system.`,
  ].flatMap((doubt) => (doubt ? `⚠ ${doubt}` : []));
}
