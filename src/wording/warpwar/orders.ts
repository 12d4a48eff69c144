import { formatDesign } from '../../rules/warpwar/design.js';
import { formatHex } from '../../rules/warpwar/hex.js';
import { repairCost, scrapValue } from '../../rules/warpwar/orders/apply.js';
import type { Dependents } from '../../rules/warpwar/orders/cancel.js';
import { courseOf, whyImmobile } from '../../rules/warpwar/orders/course.js';
import { isStandingResearch, standingResearchBp } from '../../rules/warpwar/orders/research-share.js';
import { researchProgress, richestYards } from '../../rules/warpwar/orders/spending.js';
import { isExploring, type Order, type Rally } from '../../rules/warpwar/plans.js';
import { type CampaignShip, costOf, type Ratings } from '../../rules/warpwar/ship.js';
import type { View } from '../../rules/warpwar/view.js';
import { capitalised, lines, nameOf, plain, sentences } from '../shared/text.js';
import { cargoStepText, courseLine, explorerLine } from './courses.js';
import { shipName, sideName } from './names.js';
import { standingText } from './standing.js';

const DEPENDENTS_SHOWN = 10;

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
export function dependentLines(view: View, { orders, courses, cargoSteps, exceptions }: Dependents): string[] {
  const all = [
    ...orders.map((order) => `Order ${order.id} (${orderText(view, order)})`),
    ...courses.map(({ ship }) => `The course of ${shipName(view, ship)}`),
    ...cargoSteps.map(
      ({ ship, cargoStep }) => `${capitalised(cargoStepText(view, cargoStep))}, by ${shipName(view, ship)}`,
    ),
    ...exceptions.map((ship) => `The standing orders of ${shipName(view, ship)}`),
  ];
  const more = all.length > DEPENDENTS_SHOWN ? [`${all.length - DEPENDENTS_SHOWN} more`] : [];
  return [...all.slice(0, DEPENDENTS_SHOWN), ...more];
}

/** Markdown, from `dependentLines`. */
export function dependentsNote(heading: string, lost: readonly string[]): string | false {
  return lost.length > 0 && lines(heading, ...lost.map((line) => `- ${plain(line)}`));
}

/** `ahead` counts this turn's research: see `projectOrders`. */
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

export function rallyText({ world, to }: Pick<Rally, 'world'> & { to: Rally['to'] | undefined }): string {
  const ships = `New warpships${world === undefined ? '' : ` from ${formatHex(world)}`}`;
  if (to === undefined) return `${ships} wait for orders`;
  if (to === 'explore') return `${ships} explore`;
  return to === world ? `${ships} stay there` : `${ships} go to ${formatHex(to)}`;
}

/** What is legal in a design, but is likely to be a slip. */
export function designWarnings({ pd, beams, screen, tubes, missiles, fighters, launchTubes }: Ratings): string[] {
  return [
    missiles > 0 && tubes === 0 && 'It has missiles, but no tube to fire them.',
    tubes > 0 && missiles === 0 && 'It has tubes, but no missiles, and a resupply cannot add any.',
    fighters > 0 && launchTubes === 0 && 'It has fighters, but no launch tube.',
    Math.max(screen, tubes, ...beams) > pd && `PD${pd} cannot fully power its largest system.`,
  ].flatMap((doubt) => (doubt ? `⚠ ${doubt}` : []));
}

const STOCKS_A_LINE = 12;
const IDLE_A_LINE = 8;
const RALLIES_A_LINE = 4;

/** `cancel.order` is what `/order cancel` takes. */
interface OrderListEntry {
  line: string;
  cancel?: { label: string; order: string };
}

/** A list that may be long, in lines that can be paged. */
function listed(heading: string, items: readonly string[], perLine: number): OrderListEntry[] {
  return Array.from({ length: Math.ceil(items.length / perLine) }, (_, row) => ({
    line: `**${heading}** ${items.slice(row * perLine, (row + 1) * perLine).join(' · ')}`,
  }));
}

/** `/order list`, a line at a time. `ahead` is from `projectOrders`, and `every` still has the ships being scrapped. */
export function orderListEntries(ahead: View, every: View): OrderListEntry[] {
  const { orders, standing, exceptions, rallies = [], designs = [], researchShare } = ahead.plans;
  const stocks = richestYards(ahead).map(({ hex, stock }) => `${stock} at ${formatHex(hex)}`);
  const idle = ahead.ships
    .filter((ship) => !whyImmobile(ahead, ship) && !courseOf(ahead.plans, ship.number))
    .filter(({ number }) => !isExploring(ahead.plans, number))
    .map((ship) => `${nameOf(ship)} at ${formatHex(ship.hex)}`);
  const courses = ahead.ships.flatMap((ship) => {
    const course = courseOf(ahead.plans, ship.number);
    if (!course && !isExploring(ahead.plans, ship.number)) return [];
    const line = course ? courseLine(ahead, ship, course) : explorerLine(ahead, ship);
    return { line, cancel: { label: `${ship.name}’s course`, order: `#${ship.number}` } };
  });
  const entry = (order: Order): OrderListEntry => ({
    line: `- **${order.id}** ${plain(orderText(every, order))}`,
    cancel: { label: `${order.id}`, order: `${order.id}` },
  });
  const share = !!researchShare && `${researchShare}% of your income, ${standingResearchBp(ahead.plans)} BP this turn.`;
  return [
    ...listed('BP left', stocks, STOCKS_A_LINE),
    ...listed('Idle', idle, IDLE_A_LINE),
    ...orders.filter((order) => !isStandingResearch(order)).map(entry),
    ...courses,
    { line: sentences('**Research**', share, researchText(ahead)) },
    ...orders.filter(isStandingResearch).map(entry),
    ...listed('Rally', rallies.map(rallyText), RALLIES_A_LINE),
    ...listed('Designs', designs.map(nameOf), IDLE_A_LINE),
    { line: `**Standing orders** ${standingText(standing)}` },
    ...exceptions.map(({ ship, standing }) => ({
      line: `- ${plain(shipName(every, ship))}: ${standingText(standing)}`,
    })),
  ];
}
