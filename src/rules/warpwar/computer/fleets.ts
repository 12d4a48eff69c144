import type { Hex } from '../hex.js';
import type { Course } from '../plans.js';
import type { CampaignShip } from '../ship.js';
import { inEachHex, strengthOf } from './designs.js';
import { type Explorer, type KnownMap, legOf, pathfinder, type Search, search, wayOut } from './navigation.js';
import type { Outlook, Target } from './outlook.js';

/** How many hexes round it a lesser fleet or a scout looks over for a target. */
export const WITHIN_REACH = 200;
/** In turns. While no stronghold is known, the main fleet goes looking for one rather than travel further than this. */
const WORTH_A_DETOUR = 2;

/** The least share of the strength needed with which a fleet will try to save its base. */
const FORLORN_HOPE = 0.4;

/** The warships in one hex, which keep together. */
interface Fleet {
  hex: Hex;
  ships: CampaignShip[];
  strength: number;
  speed: number;
}

function fleetsOf(warships: readonly CampaignShip[]): Fleet[] {
  return [...inEachHex(warships)]
    .map(([hex, ships]) => {
      const speed = Math.min(...ships.map(({ now }) => now.pd));
      return { hex, ships, strength: strengthOf(ships), speed };
    })
    .sort((a, b) => b.strength - a.strength);
}

interface Prospect {
  target: Target;
  turns: number;
}

/** The targets that a fleet is strong enough for, the best first. */
function prospects(fleet: Fleet, around: Search, targets: ReadonlyMap<Hex, Target>): Prospect[] {
  const appeal = ({ target, turns }: Prospect): number => target.worth / (turns + 1);
  return [...around]
    .flatMap(([hex, { steps }]) => {
      const target = targets.get(hex);
      return target && target.needs <= fleet.strength ? [{ target, turns: Math.ceil(steps / fleet.speed) }] : [];
    })
    .sort((a, b) => appeal(b) - appeal(a));
}

/** With nothing that it can beat, it waits at a home world for new ships. */
function mainWay(fleet: Fleet, { space, yards }: Outlook, open: Map<Hex, Target>, explore: Explorer): Hex[] {
  const around = search(space, [fleet.hex]);
  const [best] = prospects(fleet, around, open);
  const strongholdKnown = [...open.values()].some(({ stronghold }) => stronghold);
  if (!strongholdKnown && (best?.turns ?? Number.POSITIVE_INFINITY) > WORTH_A_DETOUR) {
    const way = explore(fleet.hex, fleet.speed);
    if (way.length > 0) return way;
  }
  if (!best) {
    const homes = new Set(yards.filter(({ home }) => home).map(({ hex }) => hex));
    return wayOut(around, [...around.keys()].find((hex) => homes.has(hex)) ?? fleet.hex);
  }
  open.delete(best.target.hex);
  return wayOut(around, best.target.hex);
}

function raid(fleet: Fleet, space: KnownMap, open: Map<Hex, Target>): Hex[] | undefined {
  const around = search(space, [fleet.hex], WITHIN_REACH);
  const near = prospects(fleet, around, open).find(({ turns }) => turns <= 1);
  if (!near) return undefined;
  open.delete(near.target.hex);
  return wayOut(around, near.target.hex);
}

/**
 * The strongest fleet takes the best target on the map. The rest take one that is a move away, or else join it. All that
 * can reach a besieged base in time, with some chance, go there instead. Targets are struck from `open` as they are given out.
 */
export function fleetCourses(
  warships: CampaignShip[],
  outlook: Outlook,
  open: Map<Hex, Target>,
  explore: Explorer,
): Course[] {
  const { space, base, besiegers, targets } = outlook;
  const enough = (targets.get(base)?.needs ?? 0) * FORLORN_HOPE;
  const toBase = pathfinder(space, [base]);
  const relief = (fleet: Fleet): Hex[] | undefined => {
    const way = besiegers.has(base) && fleet.strength >= enough ? toBase(fleet.hex) : undefined;
    return way && way.length <= fleet.speed ? way : undefined;
  };
  const coursesOf = ({ ships }: Fleet, steps: Hex[]): Course[] =>
    ships.map(({ number }) => ({ ship: number, steps, stars: 'go-on' }));

  const [main, ...rest] = fleetsOf(warships);
  if (!main) return [];
  const mainLeg = legOf(space, relief(main) ?? mainWay(main, outlook, open, explore), main.speed);
  const toMain = pathfinder(space, [mainLeg.at(-1) ?? main.hex]);
  return [
    ...coursesOf(main, mainLeg),
    ...rest.flatMap((fleet) => {
      const way = relief(fleet) ?? raid(fleet, space, open) ?? toMain(fleet.hex);
      return coursesOf(fleet, legOf(space, way, fleet.speed));
    }),
  ];
}
