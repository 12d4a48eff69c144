import { type Hex, hexAt } from '../hex.js';
import { isYard } from '../orders/holdings.js';
import type { World } from '../state.js';
import { suppliedFrom } from '../turn/supply.js';
import type { View } from '../view.js';
import { unchartedOf } from './explore.js';
import { type KnownMap, knownMapOf } from './space.js';
import { besiegersOf, type Target, targetsOf } from './targets.js';

/** What a computer player makes of its view, before it decides anything. */
export interface Outlook {
  space: KnownMap;
  /** Its own home, or else the best place that it has left. */
  base: Hex;
  /** The worlds that can build and repair in peace. */
  yards: World[];
  uncharted: Set<Hex>;
  targets: Map<Hex, Target>;
  besiegers: Map<Hex, number>;
  /** The stars that want a systemship landed on them. */
  landings: Set<Hex>;
}

export function outlookOf(view: View): Outlook {
  const { seat, worlds, ships, rules, chart, grid } = view;
  const homes = worlds.filter(({ home }) => home !== undefined);
  const base = (homes.find(({ home }) => home === seat) ?? homes[0] ?? worlds[0] ?? ships[0])?.hex ?? hexAt(1, 1);
  const besiegers = besiegersOf(view);
  const depots = rules.supply ? homes.map(({ hex }) => hex) : [];
  const supplied = new Set(depots.flatMap((hex) => [...suppliedFrom(hex, grid, chart.warplines)]));
  const targets = targetsOf(view, besiegers, (hex) => !rules.supply || supplied.has(hex));
  const manned = new Set(ships.filter(({ warp, aboard }) => !warp && aboard === undefined).map(({ hex }) => hex));
  const paying = rules.supply ? chart.stars.filter(({ hex }) => supplied.has(hex) && !depots.includes(hex)) : worlds;
  const landings = paying.map(({ hex }) => hex).filter((hex) => !manned.has(hex) && !targets.get(hex)?.needs);
  return {
    space: knownMapOf(view),
    base,
    yards: worlds.filter((world) => isYard(rules, world) && !besiegers.has(world.hex)),
    uncharted: unchartedOf(view),
    targets,
    besiegers,
    landings: new Set(landings),
  };
}
