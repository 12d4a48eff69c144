import { type Button, callWith, MOST_CHOICES, type Select, type SelectChoice } from '../../../src/command/reply.js';
import { groupBy } from '../../../src/rules/core/group-by.js';
import { Refusal, tried } from '../../../src/rules/core/refusal.js';
import { routesTo } from '../../../src/rules/warpwar/chart.js';
import { fightingDesign, needsRepair, scoutPrice } from '../../../src/rules/warpwar/computer/designs.js';
import {
  destinationsOf,
  everyIdle,
  type Fleet,
  fleetOf,
  fleetsOf,
  isScattered,
} from '../../../src/rules/warpwar/decisions.js';
import { checkDesign, formatCondition, formatDesign, parseRatings } from '../../../src/rules/warpwar/design.js';
import { distance, formatHex, type Hex } from '../../../src/rules/warpwar/hex.js';
import { lossesOf, repairCost } from '../../../src/rules/warpwar/orders/apply.js';
import { cargoAtEnd, looseCargo } from '../../../src/rules/warpwar/orders/carry.js';
import { courseOf, endOf } from '../../../src/rules/warpwar/orders/course.js';
import { meetingsWith } from '../../../src/rules/warpwar/orders/diplomacy.js';
import { repairable, researchProgress, richestYards } from '../../../src/rules/warpwar/orders/spending.js';
import { isExploring, isGivenAway, type SavedDesign } from '../../../src/rules/warpwar/plans.js';
import type { Seat } from '../../../src/rules/warpwar/seats.js';
import { type CampaignShip, costOf, GENERATOR_COST } from '../../../src/rules/warpwar/ship.js';
import type { World } from '../../../src/rules/warpwar/state.js';
import type { View } from '../../../src/rules/warpwar/view.js';
import { capitalised, dotted } from '../../../src/wording/shared/text.js';
import { arrivalText } from '../../../src/wording/warpwar/courses.js';
import { fleetText, placeText, shipsText, taskText } from '../../../src/wording/warpwar/decisions.js';
import { shortList, sideName } from '../../../src/wording/warpwar/names.js';
import { rallyText } from '../../../src/wording/warpwar/orders.js';
import { SYSTEMSHIPS, WARPSHIPS } from '../order/spending.js';

// The selects under a player's decisions. Every `ahead` here is a view from `projectOrders`.

const PLACES_OFFERED = 7;
const REPAIRS_OFFERED = 4;
const PICK_UPS_OFFERED = 3;
export const SHARES = [0, 10, 25, 50, 75, 100];
/** The least that makes an armed ship, and the most that keeps its ratings within bounds. */
const FITTINGS = { least: 3, most: 150 };

/** `warships` and `scouts` are all that are idle. `fleet 7` is ship 7 with those that share its hex and task, which a control has no room to list. */
export function keyOf(fleet: Fleet): string {
  const { ships, armed } = fleet;
  if (isScattered(fleet)) return armed ? 'warships' : 'scouts';
  return `${ships.length > 1 ? 'fleet' : 'ship'} ${ships[0]?.number}`;
}

export function fleetWith(ahead: View, key: string): Fleet | undefined {
  const [kind, number] = key.split(' ');
  if (kind === 'warships' || kind === 'scouts') return everyIdle(fleetsOf(ahead), kind === 'warships');
  const ship = ahead.ships.find((each) => each.number === Number(number));
  if (kind === 'ship') return ship && fleetOf(ahead, ship);
  return kind === 'fleet' ? fleetsOf(ahead).find(({ ships }) => ship && ships.includes(ship)) : undefined;
}

/** The worlds that can pay for a scout, the richest first. */
export function stockedWorlds(ahead: View): World[] {
  return richestYards(ahead).filter(({ stock }) => stock >= scoutPrice(ahead.rules));
}

/** The largest fighting ship that a stock pays for. */
export function largestDesign({ rules }: View, { stock }: World, warp: boolean): SavedDesign | undefined {
  const bp = Math.min(stock - (warp ? GENERATOR_COST : 0), FITTINGS.most);
  if (bp < FITTINGS.least) return undefined;
  return {
    name: `the largest ${warp ? 'warship' : 'guard'}`,
    warp,
    design: fightingDesign(bp, rules, { roll: () => 1 }),
  };
}

/** Discord refuses a select in which two choices have one value. */
function distinct(choices: readonly SelectChoice[]): SelectChoice[] {
  return choices
    .filter(({ value }, at) => choices.findIndex((other) => other.value === value) === at)
    .slice(0, MOST_CHOICES);
}

/** Where the first carrier with cargo could drop some, and what the first with a free rack could pick up. */
function cargoChoices(ahead: View, fleet: Fleet): SelectChoice[] {
  const carriers = fleet.ships
    .filter(({ now }) => now.racks > 0)
    .map((ship) => ({ ship, cargo: cargoAtEnd(ahead, ship) }));
  const endFor = ({ number, hex }: CampaignShip): Hex =>
    isExploring(ahead.plans, number) ? hex : endOf(hex, courseOf(ahead.plans, number)?.steps ?? []);
  const drops = (ship: CampaignShip, load: CampaignShip): SelectChoice[] => {
    const guarded = new Set(looseCargo(ahead).map(({ hex }) => hex));
    const { own, claim } = destinationsOf(ahead, endFor(ship));
    const here = ahead.chart.stars.flatMap(({ hex }) => (hex === endFor(ship) ? hex : []));
    return [...new Set([...here, ...own.filter((hex) => !guarded.has(hex)), ...claim, ...own])]
      .filter((hex) => load.aboard !== undefined || hex !== load.hex)
      .slice(0, PLACES_OFFERED)
      .map((hex) => ({
        label: `Drop ${load.name} at ${formatHex(hex)}`,
        value: `unload ${ship.number} ${load.number} ${formatHex(hex)}`,
        description: capitalised(placeText(ahead, hex)),
      }));
  };
  const pickUps = (ship: CampaignShip): SelectChoice[] =>
    looseCargo(ahead)
      .filter(({ number }) => !isGivenAway(ahead.plans, number))
      .sort((a, b) => distance(endFor(ship), a.hex) - distance(endFor(ship), b.hex) || b.number - a.number)
      .slice(0, PICK_UPS_OFFERED)
      .map((load) => ({
        label: `Pick up ${load.name} at ${formatHex(load.hex)}`,
        value: `load ${ship.number} ${load.number}`,
        description: dotted(formatCondition(load), fleet.ships.length > 1 && `with ${ship.name}`),
      }));
  const laden = carriers.find(({ cargo }) => cargo.length > 0);
  const roomy = carriers.find(({ ship, cargo }) => cargo.length < ship.now.racks);
  return [...(laden?.cargo[0] ? drops(laden.ship, laden.cargo[0]) : []), ...(roomy ? pickUps(roomy.ship) : [])];
}

export function sendSelect(ahead: View, stamp: string, fleet: Fleet): Select {
  const starts = [...groupBy(fleet.ships, ({ hex }) => hex)];
  const turnsTo = (hex: Hex): number[] => {
    const routeFrom = routesTo(ahead, hex);
    return starts.map(([from, ships]) => routeFrom(from).length / Math.min(...ships.map(({ now }) => now.pd)));
  };
  const offers = (verb: string, hexes: readonly Hex[]): SelectChoice[] =>
    hexes
      .filter((hex) => hex !== fleet.hex || isScattered(fleet))
      .slice(0, PLACES_OFFERED)
      .map((hex) => ({
        label: `${verb} ${formatHex(hex)}, arriving ${arrivalText(ahead, ahead.turn + Math.ceil(Math.max(...turnsTo(hex))) - 1)}`,
        value: formatHex(hex),
        description: capitalised(placeText(ahead, hex)),
      }));
  const explore = { label: 'Explore', value: 'explore', description: 'Seek new stars, and claim the free ones' };
  const stay = { label: 'Stay', value: 'hold', description: 'On guard, until you send other orders' };
  const { attack, claim, own, unexplored } = destinationsOf(ahead, fleet.hex);
  const yards = (fleet.ships.some(needsRepair) ? richestYards(ahead) : [])
    .map(({ hex }) => hex)
    .sort((a, b) => distance(fleet.hex, a) - distance(fleet.hex, b));
  const places = fleet.armed
    ? [...offers('Attack', attack), ...offers('Claim', claim), ...offers('Defend', own)]
    : [...offers('Claim', claim), ...offers('Go to', own), ...offers('Go to', attack)];
  return {
    placeholder: `Send ${fleetText(fleet)}…`,
    choices: distinct([
      ...offers('Repair at', yards.slice(0, 1)),
      ...cargoChoices(ahead, fleet),
      explore,
      stay,
      ...places,
      ...offers('Go to', unexplored),
    ]),
    option: 'to',
    ...callWith('campaign send', { stamp, ships: keyOf(fleet) }),
  };
}

function designsFor(ahead: View, world: World): SavedDesign[] {
  const stock = (designs: readonly (readonly [string, string])[], warp: boolean): SavedDesign[] =>
    designs.map(([text, role]) => ({
      name: `${/^[aeiou]/.test(role) ? 'an' : 'a'} ${role}`,
      warp,
      design: parseRatings(text),
    }));
  return [
    ...(ahead.plans.designs ?? []),
    ...[largestDesign(ahead, world, true) ?? []].flat(),
    ...stock(WARPSHIPS, true),
    ...[largestDesign(ahead, world, false) ?? []].flat(),
    ...stock(SYSTEMSHIPS, false),
  ].filter(
    ({ design, warp }) =>
      costOf(design, warp) <= world.stock && !(tried(() => checkDesign(design, ahead.rules, warp)) instanceof Refusal),
  );
}

export function spendSelect(ahead: View, stamp: string, world: World): Select {
  const { hex, stock } = world;
  const { level, paid, cost } = researchProgress(ahead);
  const repairs = repairable(ahead)
    .filter((ship) => ship.hex === hex)
    .slice(0, REPAIRS_OFFERED)
    .map((ship) => ({
      label: `Repair ${ship.name}: ${Math.min(stock, repairCost(lossesOf(ship)))} BP`,
      value: `repair ${ship.number}`,
      description: formatCondition(ship),
    }));
  const research = {
    label: `Research: ${Math.min(stock, cost - paid)} BP`,
    value: 'research',
    description: `Tech ${level} has ${paid} of its ${cost} BP`,
  };
  const builds = designsFor(ahead, world).map(({ name, warp, design }) => ({
    label: `Build ${name}: ${costOf(design, warp)} BP`,
    value: `${warp ? 'warpship' : 'systemship'} ${formatDesign(design)}`,
    description: dotted(formatDesign(design), !warp && 'a systemship, which cannot move by itself'),
  }));
  return {
    placeholder: `Spend the ${stock} BP at ${formatHex(hex)}…`,
    choices: [...distinct([...repairs, ...builds]).slice(0, MOST_CHOICES - 1), research],
    option: 'on',
    ...callWith('campaign spend', { stamp, world: hex }),
  };
}

/** The items after the one at `at`, and then those before it, so that picking the last of a long list leads on to the rest. */
function following<Item>(items: readonly Item[], at: number): Item[] {
  return [...items.slice(at + 1), ...items.slice(0, Math.max(0, at))];
}

/** Chooses the ships or the world that the other selects are for. */
export function focusSelect(ahead: View, fleets: readonly Fleet[], fleet?: Fleet, world?: World): Select {
  const at =
    fleet && isScattered(fleet)
      ? -1
      : fleets.findIndex(({ ships }) => ships.some(({ number }) => number === fleet?.ships[0]?.number));
  const together = fleets[at]?.ships ?? [];
  const lone = fleet?.ships.length === 1 ? together.findIndex(({ number }) => number === fleet.ships[0]?.number) : -1;
  const parts = together.length > 1 ? following(together, lone).map((ship) => fleetOf(ahead, ship)) : [];
  const warships = everyIdle(fleets, true);
  const all = warships && isScattered(warships) && !(fleet && isScattered(fleet)) ? [warships] : [];
  const fleetChoices = [...all, ...parts.slice(0, PLACES_OFFERED), ...following(fleets, at)].map((each) => ({
    label: `${fleetText(each)}, ${taskText(each)}`,
    value: keyOf(each),
    description: shortList(each.ships.map(formatCondition), 3),
  }));
  const yards = richestYards(ahead).filter(({ stock }) => stock > 0);
  const worldChoices = following(
    yards,
    yards.findIndex(({ hex }) => hex === world?.hex),
  ).map(({ hex, stock }) => ({
    label: `${stock} BP at ${formatHex(hex)}`,
    value: `world ${hex}`,
    description: capitalised(placeText(ahead, hex)),
  }));
  const room = MOST_CHOICES - Math.min(worldChoices.length, PLACES_OFFERED);
  return {
    placeholder: 'Choose other ships, or another world…',
    choices: distinct([...fleetChoices.slice(0, room), ...worldChoices]),
    option: 'on',
    ...callWith('campaign focus', {}),
  };
}

/** For each of `partners` whose ships share a hex with the player's, and who has no offer yet. */
export function allyButtons(view: View, stamp: string, partners: readonly Seat[]): Button[] {
  const offered = view.plans.orders.flatMap((order) => (order.type === 'ally' ? order.to : []));
  return partners
    .filter((player) => !offered.includes(player) && meetingsWith(view, player).length > 0)
    .map((player) => ({ label: `Ally with ${sideName(player)}`, ...callWith('campaign ally', { stamp, player }) }));
}

/** The research share, diplomacy and the rally point, which hold until they are changed. */
export function everyTurnSelect(ahead: View, stamp: string, partners: readonly Seat[]): Select {
  const { researchShare = 0, rallies = [], standing } = ahead.plans;
  const diplomacy =
    standing.diplomacy === 'ally'
      ? [{ label: 'Stop offering alliances', value: 'diplomacy no' }]
      : partners.length > 0 && [
          {
            label: 'Offer an alliance to players I meet',
            value: 'diplomacy ally',
            description: 'Your captains hold their fire for the first round',
          },
        ];
  const rally = rallies.find(({ world }) => world === undefined)?.to;
  const home = ahead.worlds.find((world) => world.home)?.hex ?? ahead.worlds[0]?.hex ?? 101;
  const { attack, own } = destinationsOf(ahead, home);
  const points: (typeof rally)[] = [undefined, 'explore', ...attack.slice(0, PLACES_OFFERED), ...own];
  return {
    placeholder: `Every turn: research ${researchShare}%, ${rallyText({ to: rally }).toLowerCase()}…`,
    choices: distinct([
      ...SHARES.filter((share) => share !== researchShare).map((share) => ({
        label: share === 0 ? 'Stop research' : `Research with ${share}% of every yield`,
        value: `research ${share}`,
      })),
      ...(diplomacy || []),
      ...points
        .filter((to) => to !== rally)
        .map((to) => ({
          label: rallyText({ to }),
          value: `rally ${to ?? 'none'}`,
          description: typeof to === 'number' ? capitalised(placeText(ahead, to)) : undefined,
        })),
    ]),
    option: 'set',
    ...callWith('campaign every-turn', { stamp }),
  };
}

export function exploreButtons(stamp: string, fleets: readonly Fleet[]): Button[] {
  const scouts = everyIdle(fleets, false)?.ships ?? [];
  const call = callWith('campaign send', { stamp, ships: 'scouts', to: 'explore' });
  return scouts.length > 0 ? [{ label: `Explore with ${shipsText(scouts)}`, ...call }] : [];
}

/** The damaged ships at worlds that have BP left. */
export function shipsToRepair(ahead: View): CampaignShip[] {
  const stocked = new Set(ahead.worlds.flatMap(({ hex, stock }) => (stock > 0 ? hex : [])));
  return repairable(ahead).filter(({ hex }) => stocked.has(hex));
}
