import { MY_ORDERS } from '../../../src/campaign/notices.js';
import { detailed, flag, integer, optional, picked, text } from '../../../src/command/options.js';
import type { Suggestion } from '../../../src/command/reply.js';
import { Refusal, tried } from '../../../src/rules/core/refusal.js';
import { foldName, matching } from '../../../src/rules/core/spelling.js';
import { parseValue, yesOrNo } from '../../../src/rules/core/values.js';
import {
  formatCondition,
  formatDesign,
  MOST_BEAMS,
  parseDesign,
  parseRatings,
  TOP_RATING,
} from '../../../src/rules/warpwar/design.js';
import { formatHex } from '../../../src/rules/warpwar/hex.js';
import { lossesOf, projectOrders, repairCost, scrapValue } from '../../../src/rules/warpwar/orders/apply.js';
import { courseOf } from '../../../src/rules/warpwar/orders/course.js';
import { parseHex, shipNamed } from '../../../src/rules/warpwar/orders/naming.js';
import { sendToRally } from '../../../src/rules/warpwar/orders/rally.js';
import { orderResearchShare, standingResearchBp } from '../../../src/rules/warpwar/orders/research-share.js';
import {
  designNamed,
  findDesign,
  forgetDesign,
  MOST_DESIGNS,
  readDesign,
  saveDesign,
} from '../../../src/rules/warpwar/orders/saved-designs.js';
import {
  orderBuild,
  orderRepair,
  orderResearch,
  orderScrap,
  repairable,
  scrappable,
  yardsOf,
} from '../../../src/rules/warpwar/orders/spending.js';
import { MOST_ORDERS, MOST_SHIPS } from '../../../src/rules/warpwar/plans.js';
import { costOf, type Ratings } from '../../../src/rules/warpwar/ship.js';
import type { World } from '../../../src/rules/warpwar/state.js';
import { dotted, lines, nameOf } from '../../../src/wording/shared/text.js';
import { courseText } from '../../../src/wording/warpwar/courses.js';
import { shortList } from '../../../src/wording/warpwar/names.js';
import {
  dependentLines,
  dependentsNote,
  designWarnings,
  kindName,
  researchText,
} from '../../../src/wording/warpwar/orders.js';
import { chosenYard, MOST_SUGGESTIONS, onlyShip, suggestingShips, withoutDetail, worldOption } from './choices.js';
import {
  newOrderButtons,
  type OrderContext,
  type OrderResult,
  orderAction,
  suggesting,
  withEveryShip,
} from './context.js';

const EARLIER_OFFERED = 10;

/** Those that a campaign's options forbid are not offered. */
export const WARPSHIPS = [
  ['PD5', 'scout'],
  ['PD5 B3 S2 T1 M3', 'all-rounder'],
  ['PD5 SR2', 'carrier'],
  ['PD5 T2 M6', 'missile raider'],
  ['PD8 B4 S3', 'cruiser'],
  ['PD10 B3 B2 S4', 'twin-beam cruiser'],
  ['PD5 S1 L2 F4', 'fighter carrier'],
] as const;

export const SYSTEMSHIPS = [
  ['PD1', 'garrison'],
  ['PD1 T1 M6', 'missile boat'],
  ['PD5 B3 S2', 'guard'],
  ['PD7 B1 B1 B1 S2', 'fighter screen'],
] as const;

function priceText(design: Ratings, warp: boolean, yard: World | undefined): string {
  const cost = costOf(design, warp);
  if (!yard) return `${cost} BP`;
  const left = yard.stock - cost;
  return `${cost} BP, ${left < 0 ? `${-left} short` : `leaves ${left}`} at ${formatHex(yard.hex)}`;
}

/** Prices what is typed so far, and then offers the designs that it could be the start of. */
const suggestDesigns = suggesting((text, view, options) => {
  const typed = withoutDetail(text).trim();
  const warp = !parseValue(yesOrNo, options.systemship ?? '');
  const [yards, named] = [yardsOf(view), tried(() => parseHex(view, withoutDetail(options.world)))];
  const yard = yards.find(({ hex }) => hex === named) ?? yards[0];
  const read = (design: string): Ratings | Refusal => tried(() => parseDesign(design, view.rules, warp));
  const offer = (design: Ratings, note: string | false): Suggestion =>
    detailed(formatDesign(design), dotted(priceText(design, warp, yard), note));

  const ships = projectOrders(view).ships.filter((ship) => ship.warp === warp);
  const earlier = [...new Map(ships.map((ship) => [formatDesign(ship.built), ship])).values()]
    .toSorted((a, b) => b.number - a.number)
    .slice(0, EARLIER_OFFERED);
  const known = [
    ...earlier.map(({ built, name }) => offer(built, `like ${name}`)),
    ...(warp ? WARPSHIPS : SYSTEMSHIPS).flatMap(([text, role]) => {
      const design = read(text);
      return design instanceof Refusal ? [] : offer(design, role);
    }),
  ];
  const saved = matching(typed, view.plans.designs ?? [], ({ name }) => name).map((each) => {
    const price = priceText(each.design, options.systemship ? warp : each.warp, yard);
    return detailed(each.name, dotted(formatDesign(each.design), !each.warp && 'systemship', price));
  });
  const offers = [...saved, ...matching(typed, known, ({ label }) => label.replace(/ · .* · /, ' '))];

  // A last system that has no number yet is left out of the price.
  const design = read(typed.replace(/(?<=\d)[\s,]*[a-z]+[\s=]*$/i, ''));
  if (!(design instanceof Refusal)) {
    offers.unshift(offer(design, warp && design.racks === 0 && `${costOf(design, false)} as a systemship`));
  } else if (offers.length === 0 && typed) offers.push(detailed(typed, design.reason));
  return offers
    .filter(({ value }, index) => offers.findIndex((other) => other.value === value) === index)
    .slice(0, MOST_SUGGESTIONS);
});

export const build = orderAction({
  name: 'order build',
  description: 'Build a ship at one of your worlds',
  options: {
    design: picked('Its ratings, such as PD5 B3 S2 T1 M3, or a saved design', suggestDesigns),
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
    const { view, offer } = orderContext;
    const { design, warp } = readDesign(view, typed, systemship);
    const cost = costOf(design, warp);
    const world = chosenYard(orderContext, where, cost);
    const { plans: building, ship, stock } = orderBuild(view, { design, warp, world, name });
    const plans = sendToRally({ ...view, plans: building }, ship);
    const course = courseOf(plans, ship.number);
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
        ...designWarnings(design),
        course
          ? `Rally: ${courseText(projectOrders({ ...view, plans }), ship, course)}`
          : warp
            ? '-# It can move this turn, with `/order move`.'
            : '-# A carrier can pick it up this turn, with `/order carry`.',
      ),
      buttons: [...(stock >= cost ? [another] : []), ...newOrderButtons(orderContext, course !== undefined)],
    };
    return { plans, reply };
  },
});

const suggestSaved = suggesting((typed, { plans: { designs = [] } }) => {
  const name = withoutDetail(typed).trim();
  const saved = matching(name, designs, (each) => each.name).map((each) =>
    detailed(each.name, formatDesign(each.design)),
  );
  const fresh = name !== '' && !designs.some((each) => foldName(each.name) === foldName(name));
  return [...saved, ...(fresh ? [detailed(name, 'a new design')] : [])].slice(0, MOST_SUGGESTIONS);
});

export const design = orderAction({
  name: 'order design',
  description: 'Save a design, to build it by name',
  options: {
    name: picked('What to call it', suggestSaved),
    design: optional(picked('Its ratings, or none to delete it; leave out to see it', suggestDesigns)),
    systemship: optional(flag('It has no warp generator')),
  },
  examples: ['/order design name:Raider design:PD5 T2 M6'],
  notes: `\`/order build\` then takes the name as its \`design\`. Only you see your designs, and you can save ${MOST_DESIGNS}.`,
  give({ name, design: typed, systemship }, { view, offer }) {
    if (typed !== undefined && foldName(typed) === 'none') {
      const old = designNamed(view.plans, name);
      const text = lines(`**${nameOf(old)} is deleted**`, `It was \`${formatDesign(old.design)}\`.`);
      return { plans: forgetDesign(view.plans, name), reply: { text, buttons: [MY_ORDERS] } };
    }
    const old = typed === undefined ? designNamed(view.plans, name) : findDesign(view.plans, name);
    const changes = typed !== undefined || systemship !== undefined;
    const { plans, saved } =
      old && !changes
        ? { plans: view.plans, saved: old }
        : saveDesign(view.plans, { name, ...readDesign(view, typed ?? name, systemship) });
    const text = lines(
      `**${nameOf(saved)}${changes ? ' is saved' : ''}**`,
      `A ${kindName(saved)}, \`${formatDesign(saved.design)}\`, for ${costOf(saved.design, saved.warp)} BP.`,
      changes && old && `It was a ${kindName(old)}, \`${formatDesign(old.design)}\`.`,
      ...designWarnings(saved.design),
    );
    const buttons = [
      offer('Build one', 'order build', { design: saved.name }),
      offer('Delete', 'order design', { name: saved.name, design: 'none' }),
    ];
    return { plans, reply: { text, buttons } };
  },
});

const suggestParts = suggesting((text, view, options) => {
  const typed = withoutDetail(text).trim();
  const ship = options.ship
    ? tried(() => shipNamed(view, withoutDetail(options.ship)))
    : repairable(projectOrders(view))[0];
  if (!ship || ship instanceof Refusal) return [];
  const order = tried(() => orderRepair(view, { ship: ship.number, adds: typed ? parseRatings(typed) : undefined }));
  if (order instanceof Refusal) return typed ? [detailed(typed, order.reason)] : [];
  return [
    detailed(typed || formatDesign(order.adds), `${order.bp} BP, leaves ${order.stock} at ${formatHex(ship.hex)}`),
  ];
});

export const repair = orderAction({
  name: 'order repair',
  description: 'Repair a ship, and resupply its missiles and fighters, at one of your worlds',
  options: {
    ship: optional(
      picked(
        'The ship; by default the only one that can be repaired',
        suggestingShips(repairable, (ship) => `${formatCondition(ship)} · ${repairCost(lossesOf(ship))} BP`),
      ),
    ),
    parts: optional(picked('What to add, such as PD2 M3; by default all that the stock pays for', suggestParts)),
    bp: optional(integer('The most to spend', 1, 10_000)),
  },
  examples: ['/order repair'],
  notes:
    'It costs build prices, and goes up to the ratings that the ship was built with. Short of BP, it mends in the order PD, B, S, T, M, SR, L, F. The ship can still move this turn.',
  give({ ship: named, parts, bp: most }, orderContext) {
    const { view } = orderContext;
    const none = new Refusal(
      'None of your ships is in for repair.',
      `A ship is repaired or resupplied if it starts the turn at a ${view.rules.supply ? 'home ' : ''}world of yours.`,
    );
    const { number } = named ? shipNamed(view, named) : onlyShip(orderContext, repairable(projectOrders(view)), none);
    const order = orderRepair(view, { ship: number, adds: parts ? parseRatings(parts) : undefined, bp: most });
    const { plans, ship, adds, bp, stock } = order;
    const rest = repairCost(lossesOf(ship));
    const text = lines(
      `**Repairing ${nameOf(ship)} for ${bp} BP**`,
      `It gains \`${formatDesign(adds)}\`, to stand at \`${formatCondition(ship)}\`. ${formatHex(ship.hex)} has ${stock} BP left.`,
      rest > 0 && `The rest would cost ${rest} BP.`,
    );
    return { plans, reply: { text, buttons: newOrderButtons(orderContext) } };
  },
});

function shareResearch({ view, offer }: OrderContext, share: number): OrderResult {
  const { plans } = orderResearchShare(view, share);
  const text = lines(
    share > 0
      ? `**${share}% of your income goes into research each turn**`
      : '**No income goes into research by itself**',
    share > 0 && `That is ${standingResearchBp(plans)} BP this turn.`,
    researchText(projectOrders({ ...view, plans })),
  );
  const stop = share > 0 ? [offer('Stop it', 'order research', { share: '0' })] : [];
  return { plans, reply: { text, buttons: [...stop, MY_ORDERS] } };
}

export const research = orderAction({
  name: 'order research',
  description: 'Pay toward your next tech level',
  options: {
    bp: optional(integer('How much; by default what the next level needs, as far as the stock goes', 1, 100_000)),
    world: worldOption('The world that pays; by default the only one that can'),
    share: optional(integer('The percentage of every world’s yield to spend each turn, until changed', 0, 100)),
  },
  examples: ['/order research world:home', '/order research bp:4 world:0506', '/order research share:25'],
  notes:
    'Level n costs 10 × n BP, in any instalments from any worlds. You rise at most one level a turn, and what is paid beyond it is kept. A ship keeps the level that you held as its turn of building opened. A `share` starts this turn, is set aside before you spend, and is ended by 0.',
  give({ bp: wanted, world: where, share }, orderContext) {
    if (share !== undefined) {
      if (wanted === undefined && where === undefined) return shareResearch(orderContext, share);
      throw new Refusal('A share is of every world’s yield, so it takes no bp or world.', 'Give share by itself.');
    }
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

export const scrap = orderAction({
  name: 'order scrap',
  description: 'Scrap a ship at a friendly world, for a quarter of its value',
  options: {
    ship: picked(
      'The ship',
      suggestingShips(scrappable, (ship) => `${formatCondition(ship)} · gives ${scrapValue(ship)} BP`),
    ),
  },
  examples: ['/order scrap ship:Scout'],
  notes:
    'The BP, rounded down, go to the world’s stock, and can be spent this turn. At an ally’s world they go to the ally.',
  give({ ship: named }, orderContext) {
    const { view } = orderContext;
    const { plans, ship, bp, stock, dependents } = orderScrap(view, { ship: shipNamed(view, named).number });
    const cargo = view.ships.filter(({ aboard }) => aboard === ship.number).map(nameOf);
    const [lost, hex] = [dependentLines(withEveryShip(view), dependents), formatHex(ship.hex)];
    const text = lines(
      `**Scrapping ${nameOf(ship)} for ${bp} BP**`,
      stock === undefined
        ? `⚠ ${hex} is not yours. If it is an ally’s, the ally gets the BP. If not, the ship is kept.`
        : `${hex} has ${stock} BP to spend.`,
      cargo.length > 0 && `${shortList(cargo)} will be left at ${hex}.`,
      dependentsNote('That also cancels:', lost),
    );
    return { plans, reply: { text, buttons: newOrderButtons(orderContext) } };
  },
});
