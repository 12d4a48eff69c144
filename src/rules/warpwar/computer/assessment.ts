import type { Contact } from '../chart.js';
import { type Hex, hexAt } from '../hex.js';
import { isYard } from '../orders/apply.js';
import { DEFENCE } from '../seats.js';
import { GENERATOR_COST } from '../ship.js';
import type { World } from '../state.js';
import { suppliedFrom } from '../turn/economy.js';
import type { View } from '../view.js';
import { warshipPrice } from './designs.js';
import { type KnownMap, knownMapOf, unchartedOf } from './navigation.js';
import { failedSieges } from './sieges.js';

/** A home defence is worth 18 BP on average, and 33 at most. */
const AGAINST_DEFENCE = 26;
/** How much stronger than the enemy a fleet wants to be. */
const MARGIN = 1.2;
/** After this many turns, warpships are taken to have moved on. */
const STALE = 4;
const WORTH = { world: 1, besieged: 2, stronghold: 8 };

/** A star to take, or to relieve. */
export interface Target {
  hex: Hex;
  /** The strength to go with: 0 where nobody is expected. */
  needs: number;
  worth: number;
  /** A home world, or a world guarded like one. */
  stronghold: boolean;
}

/** Only numbers are ever seen, so others' ships are taken to be like one's own, and to grow while unwatched. */
function strengthAgainst(view: View, { side, warpships, systemships, seen }: Contact): number {
  if (side === DEFENCE) return 0;
  const age = Math.max(0, view.turn - 1 - seen);
  const ships = systemships + (age > STALE ? 0 : warpships);
  return ships * (warshipPrice(view) - GENERATOR_COST) * (MARGIN + Math.sqrt(age) / 10);
}

/** How many enemy ships are at each of the player's own worlds. */
function besiegersOf({ worlds, chart, turn }: View): Map<Hex, number> {
  const own = new Set(worlds.map(({ hex }) => hex));
  const besiegers = new Map<Hex, number>();
  for (const { hex, warpships, systemships, seen } of chart.contacts) {
    if (own.has(hex) && seen >= turn - 1) besiegers.set(hex, (besiegers.get(hex) ?? 0) + warpships + systemships);
  }
  return besiegers;
}

/** `pays` says whether an unowned star would yield anything. */
function targetsOf(
  view: View,
  { besiegers, failed }: Pick<Assessment, 'besiegers' | 'failed'>,
  pays: (hex: Hex) => boolean,
): Map<Hex, Target> {
  const own = new Set(view.worlds.map(({ hex }) => hex));
  const needed = new Map<Hex, number>();
  const garrison = view.rules.supply ? 1 : 0;
  const guarded = new Set<Hex>();
  for (const contact of view.chart.contacts) {
    needed.set(contact.hex, (needed.get(contact.hex) ?? 0) + strengthAgainst(view, contact));
    if (contact.side !== DEFENCE && contact.systemships > garrison) guarded.add(contact.hex);
  }
  const stars = view.chart.stars.filter(({ hex, owned }) => (own.has(hex) ? besiegers.has(hex) : owned || pays(hex)));
  return new Map(
    stars.map(({ hex, defended, home }) => {
      const stronghold = home === true || guarded.has(hex);
      const worth = stronghold ? WORTH.stronghold : own.has(hex) ? WORTH.besieged : WORTH.world;
      const expected = (needed.get(hex) ?? 0) + (defended ? AGAINST_DEFENCE : 0);
      const needs = Math.max(expected, failed.get(hex) ?? 0);
      return [hex, { hex, needs, worth, stronghold }];
    }),
  );
}

/** What a computer player makes of its view, before it decides anything. */
export interface Assessment {
  map: KnownMap;
  /** Its own home, or else the best place that it has left. */
  base: Hex;
  /** The worlds that can build and repair in peace. */
  yards: World[];
  uncharted: Set<Hex>;
  targets: Map<Hex, Target>;
  besiegers: Map<Hex, number>;
  /** The strength without which ships leave a star that has held out. */
  failed: Map<Hex, number>;
  /** The stars that want a systemship landed on them. */
  landings: Set<Hex>;
}

export function assess(view: View): Assessment {
  const { seat, worlds, ships, rules, chart, grid } = view;
  const homes = worlds.filter(({ home }) => home !== undefined);
  const base = (homes.find(({ home }) => home === seat) ?? homes[0] ?? worlds[0] ?? ships[0])?.hex ?? hexAt(1, 1);
  const besiegers = besiegersOf(view);
  const failed = failedSieges(view);
  const depots = rules.supply ? homes.map(({ hex }) => hex) : [];
  const supplied = new Set(depots.flatMap((hex) => [...suppliedFrom(hex, grid, chart.warplines)]));
  const targets = targetsOf(view, { besiegers, failed }, (hex) => !rules.supply || supplied.has(hex));
  const manned = new Set(ships.filter(({ warp, aboard }) => !warp && aboard === undefined).map(({ hex }) => hex));
  const paying = rules.supply ? chart.stars.filter(({ hex }) => supplied.has(hex) && !depots.includes(hex)) : worlds;
  const landings = paying.map(({ hex }) => hex).filter((hex) => !manned.has(hex) && !targets.get(hex)?.needs);
  return {
    map: knownMapOf(view),
    base,
    yards: worlds.filter((world) => isYard(rules, world) && !besiegers.has(world.hex)),
    uncharted: unchartedOf(view),
    targets,
    besiegers,
    failed,
    landings: new Set(landings),
  };
}
