import { type Hex, hexAt, neighbours } from '../hex.js';
import type { View } from '../view.js';
import { unchartedOf } from './explore.js';
import { type Space, spaceOf } from './space.js';
import { besiegersOf, type Target, targetsOf } from './targets.js';

const SUPPLY_GAPS = 3;

/** What a computer player makes of its view, before it decides anything. */
export interface Outlook {
  space: Space;
  /** Its own home, or else the best place that it has left. */
  base: Hex;
  uncharted: Set<Hex>;
  targets: Map<Hex, Target>;
  besiegers: Map<Hex, number>;
  /** The stars that want a systemship landed on them. */
  landings: Set<Hex>;
}

function inSupply({ grid, warplines }: Space, home: Hex): Set<Hex> {
  const reached = new Set([home]);
  for (let gaps = 0; ; gaps++) {
    for (const hex of reached) for (const end of warplines.get(hex) ?? []) reached.add(end);
    if (gaps === SUPPLY_GAPS) return reached;
    for (const hex of [...reached]) for (const next of neighbours(grid, hex)) reached.add(next);
  }
}

export function outlookOf(view: View): Outlook {
  const { seat, worlds, ships, rules, chart } = view;
  const space = spaceOf(view);
  const home = worlds.find((world) => world.home === seat);
  const base = (home ?? worlds[0] ?? ships[0])?.hex ?? hexAt(1, 1);
  const supplied = rules.supply && home ? inSupply(space, home.hex) : new Set<Hex>();
  const targets = targetsOf(view, (hex) => !rules.supply || supplied.has(hex));
  const manned = new Set(ships.filter(({ warp, aboard }) => !warp && aboard === undefined).map(({ hex }) => hex));
  const paying = rules.supply ? chart.stars.filter(({ hex }) => supplied.has(hex) && hex !== base) : worlds;
  const landings = paying.map(({ hex }) => hex).filter((hex) => !manned.has(hex) && !targets.get(hex)?.needs);
  return {
    space,
    base,
    uncharted: unchartedOf(view),
    targets,
    besiegers: besiegersOf(view),
    landings: new Set(landings),
  };
}
