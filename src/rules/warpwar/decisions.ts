import { groupBy } from '../core/group-by.js';
import { sum } from '../dice/dice.js';
import { type Contact, isExplored, routesTo } from './chart.js';
import { roleOf, strengthOf } from './computer/designs.js';
import { distance, type Hex, hexAt } from './hex.js';
import { arrivalOf, courseOf, endOf, whyImmobile } from './orders/course.js';
import { isExploring, type Plans } from './plans.js';
import { DEFENCE } from './seats.js';
import { type CampaignShip, costOf, GENERATOR_COST } from './ship.js';
import type { World } from './state.js';
import type { View } from './view.js';

// What is left for a player to decide this turn. Every `ahead` here is a view from `projectOrders`.

/** Other players' ships, wherever they were last seen. */
export function enemiesOf({ chart, allies }: Pick<View, 'chart' | 'allies'>): Contact[] {
  return chart.contacts.filter(({ side }) => side !== DEFENCE && !allies.includes(side));
}

/** A world with enemies at it, who take it if they stay for this turn. */
export interface Threat {
  world: World;
  enemies: Contact[];
  /** The armed ships that this turn's orders leave there or bring there. */
  defenders: CampaignShip[];
}

/** Undefined for a ship that is still under way when the turn ends. */
function stopOf(ahead: View, ship: CampaignShip): Hex | undefined {
  const course = courseOf(ahead.plans, ship.number);
  if (!course) return ship.hex;
  return arrivalOf(ahead, ship, course) === ahead.turn ? endOf(ship.hex, course.steps) : undefined;
}

/** The undefended come first, and then homes. */
export function threatsOf(ahead: View): Threat[] {
  const enemiesAt = groupBy(enemiesOf(ahead), ({ hex }) => hex);
  const armed = ahead.ships.filter((ship) => ship.aboard === undefined && strengthOf([ship]) > 0);
  const armedAt = groupBy(armed, (ship) => stopOf(ahead, ship));
  const rank = ({ world, defenders }: Threat): number => (defenders.length > 0 ? 2 : 0) + (world.home ? 0 : 1);
  return ahead.worlds
    .map((world) => ({ world, enemies: enemiesAt.get(world.hex) ?? [], defenders: armedAt.get(world.hex) ?? [] }))
    .filter(({ enemies }) => enemies.length > 0)
    .sort((a, b) => rank(a) - rank(b) || b.world.yield - a.world.yield);
}

/** Under the siege rule, besiegers worth more BP than this take the world as soon as they beat its defenders. */
export function holdsAgainst({ rules }: View, { defenders }: Threat): number | undefined {
  return rules.siegeOdds && rules.siegeOdds * sum(defenders.map(({ now, warp }) => costOf(now, warp)));
}

/** Whether it has no defenders, or so few that even the cheapest ships in the besiegers' number could take it. */
export function isFalling(ahead: View, threat: Threat): boolean {
  const least = sum(threat.enemies.map(({ warpships, systemships }) => warpships * (GENERATOR_COST + 1) + systemships));
  return threat.defenders.length === 0 || least > (holdsAgainst(ahead, threat) ?? least);
}

/** The warships that could be at a world this turn, but for those that defend one as important, or guard a home. */
export function reliefFor(ahead: View, { hex, home }: World): CampaignShip[] {
  const needed = threatsOf(ahead).filter(({ world }) => world.hex === hex || world.home || !home);
  const homes = new Set(ahead.worlds.flatMap((world) => (world.home && !home ? world.hex : [])));
  const guards = ahead.ships.filter((ship) => homes.has(ship.hex) && taskOf(ahead, ship) === 'guarding');
  const taken = new Set([...needed.flatMap(({ defenders }) => defenders), ...guards]);
  const free = ahead.ships.filter((ship) => !whyImmobile(ahead, ship) && strengthOf([ship]) > 0 && !taken.has(ship));
  const routeFrom = routesTo(ahead, hex);
  return [...groupBy(free, (ship) => ship.hex)].flatMap(([from, ships]) => {
    const steps = routeFrom(from).length;
    return ships.filter(({ now }) => now.pd >= steps);
  });
}

/** A number is where a course ends. */
export type Task = 'idle' | 'exploring' | 'claiming' | 'guarding' | Hex;

/** Warships or scouts that share a hex and a task. */
export interface Fleet {
  ships: CampaignShip[];
  hex: Hex;
  task: Task;
  armed: boolean;
}

function taskOf({ plans, chart, worlds, allies }: View, { number, hex }: CampaignShip): Task {
  if (isExploring(plans, number)) return 'exploring';
  const course = courseOf(plans, number);
  if (course) return endOf(hex, course.steps);
  if (plans.guards?.some((guard) => guard.ship === number && guard.hex === hex)) return 'guarding';
  if (worlds.some((world) => world.hex === hex))
    return enemiesOf({ chart, allies }).some((enemy) => enemy.hex === hex) ? 'guarding' : 'idle';
  // A chart does not say whose a star is, and an ally's cannot be taken.
  return chart.stars.some((star) => star.hex === hex && !(star.owned && allies.length > 0)) ? 'claiming' : 'idle';
}

export function fleetOf(ahead: View, ship: CampaignShip): Fleet {
  return { ships: [ship], hex: ship.hex, task: taskOf(ahead, ship), armed: roleOf(ship) === 'warship' };
}

/** Every ship that can move. The idle come first, and of those the ones with the newest ship. */
export function fleetsOf(ahead: View): Fleet[] {
  const alone = ahead.ships
    .filter((ship) => !whyImmobile(ahead, ship))
    .toSorted((a, b) => b.number - a.number)
    .map((ship) => fleetOf(ahead, ship));
  return [...groupBy(alone, ({ hex, task, armed }) => `${hex} ${task} ${armed}`).values()]
    .flatMap((alike) => (alike[0] ? { ...alike[0], ships: alike.flatMap(({ ships }) => ships).reverse() } : []))
    .sort((a, b) => Number(b.task === 'idle') - Number(a.task === 'idle') || Number(b.armed) - Number(a.armed));
}

/** The idle warships, or the idle scouts, wherever they are. */
export function everyIdle(fleets: readonly Fleet[], armed: boolean): Fleet | undefined {
  const idle = fleets.filter((fleet) => fleet.task === 'idle' && fleet.armed === armed);
  return idle[0] && { ...idle[0], ships: idle.flatMap(({ ships }) => ships) };
}

export function isScattered({ ships, hex }: Fleet): boolean {
  return ships.some((ship) => ship.hex !== hex);
}

/** `guarding` says whether these ships are now on guard where they are. Ships that have gone or left are forgotten. */
export function withGuards(ahead: View, plans: Plans, ships: readonly CampaignShip[], guarding: boolean): Plans {
  const others = new Map(ahead.ships.map(({ number, hex }) => [number, hex]));
  for (const { number } of ships) others.delete(number);
  const kept = (plans.guards ?? []).filter(({ ship, hex }) => others.get(ship) === hex);
  return { ...plans, guards: [...kept, ...(guarding ? ships.map(({ number, hex }) => ({ ship: number, hex })) : [])] };
}

/** The middle of the map and of each quarter, where no ship of the player's has been. */
function unexploredOf({ grid, chart }: View): { hex: Hex }[] {
  const at = (across: number, down: number): Hex =>
    hexAt(Math.ceil(grid.columns * across), Math.ceil(grid.rows * down));
  return [at(0.5, 0.5), at(0.25, 0.25), at(0.75, 0.25), at(0.25, 0.75), at(0.75, 0.75)]
    .filter((hex) => !isExplored(grid, chart, hex))
    .map((hex) => ({ hex }));
}

/** Where a ship at `from` could be sent, each kind nearest first. Homes and besieged worlds lead the player's own. */
export function destinationsOf(view: View, from: Hex): Record<'attack' | 'claim' | 'own' | 'unexplored', Hex[]> {
  const known = new Set([...view.chart.stars, ...view.worlds].map(({ hex }) => hex));
  const own = new Set(view.worlds.map(({ hex }) => hex));
  const nearest = (places: readonly { hex: Hex }[]): Hex[] =>
    [...new Set(places.map(({ hex }) => hex))].sort((a, b) => distance(from, a) - distance(from, b));
  const attack = nearest([...enemiesOf(view), ...view.chart.stars.filter(({ owned }) => owned)]);
  const pressing = new Set([...view.worlds.filter(({ home }) => home), ...enemiesOf(view)].map(({ hex }) => hex));
  return {
    attack: attack.filter((hex) => !own.has(hex)),
    claim: nearest(view.chart.stars).filter((hex) => !own.has(hex) && !attack.includes(hex)),
    own: nearest(view.worlds).sort((a, b) => Number(pressing.has(b)) - Number(pressing.has(a))),
    unexplored: nearest(unexploredOf(view)).filter((hex) => !known.has(hex) && !attack.includes(hex)),
  };
}
