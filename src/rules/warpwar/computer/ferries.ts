import { groupBy } from '../grouping.js';
import type { Hex } from '../hex.js';
import type { Course, CourseStep } from '../plans.js';
import type { CampaignShip } from '../ship.js';
import type { View } from '../view.js';
import type { Outlook } from './outlook.js';
import { roleOf } from './roles.js';
import { legOf, pathfinder } from './space.js';

/** Gives a carrier its part in landing systemships, if it has one. */
export type Ferry = (carrier: CampaignShip) => Course | undefined;

function garrisonsAt({ ships }: View, base: Hex): CampaignShip[] {
  return ships.filter((ship) => roleOf(ship) === 'garrison' && ship.hex === base && ship.aboard === undefined);
}

/** Under the supply option carriers fetch garrisons from the base. Otherwise they only put down what they have. */
export function ferry(view: View, { space, base, landings, besiegers }: Outlook): Ferry {
  const carried = view.ships.filter(({ aboard }) => aboard !== undefined);
  const holds = groupBy(carried, ({ aboard }) => aboard);
  const waiting = view.rules.supply ? garrisonsAt(view, base) : [];
  const open = new Set(landings);
  const toLanding = pathfinder(space, landings);
  const toBase = pathfinder(space, [base]);
  let toFetch = view.rules.supply && !besiegers.has(base) ? landings.size - carried.length : 0;

  const delivery = (from: Hex, cargo: CampaignShip, points: number): CourseStep[] => {
    const way = toLanding(from);
    if (!open.delete(way.at(-1) ?? from)) return [];
    return way.length < points ? [...way, { unload: cargo.number }] : legOf(space, way, points);
  };

  return ({ number, hex, now }) => {
    const course = (steps: CourseStep[]): Course => ({ ship: number, steps, stars: 'go-on' });
    const held = holds.get(number) ?? [];
    const loaded = hex === base ? waiting.splice(0, Math.max(0, Math.min(now.racks - held.length, now.pd))) : [];
    const [cargo] = [...held, ...loaded];
    toFetch -= loaded.length;
    if (cargo) {
      const steps = [...loaded.map((ship) => ({ load: ship.number })), ...delivery(hex, cargo, now.pd - loaded.length)];
      return steps.length > 0 ? course(steps) : undefined;
    }
    if (toFetch <= 0 || now.racks === 0) return undefined;
    toFetch -= now.racks;
    return course(legOf(space, toBase(hex), now.pd));
  };
}
