import type { Hex } from '../hex.js';
import { isYard } from '../orders/holdings.js';
import { doWorks } from '../orders/works.js';
import { friendly } from '../seats.js';
import { viewOf } from '../view.js';
import type { LongTask } from '../work.js';
import { type Draft, worldsByHex } from './draft.js';

/** Each player's building, repairs, scrapping and research. What an ally scraps arrives too late to spend this turn. */
export function* doAllWorks(draft: Draft): LongTask<void> {
  const salvage = new Map<Hex, number>();
  for (const empire of draft.empires) {
    const { seat } = empire;
    const allies = draft.worlds.filter(
      ({ owner }) => owner && owner !== seat && friendly(draft.alliances, seat, owner),
    );
    const yards = allies.filter((world) => isYard(draft.rules, world));
    const done = doWorks(viewOf(draft, seat), new Set(yards.map(({ hex }) => hex)));
    draft.worlds = [...draft.worlds.filter(({ owner }) => owner !== seat), ...done.worlds.map((each) => ({ ...each }))];
    draft.ships = [...draft.ships.filter(({ owner }) => owner !== seat), ...done.ships.map((each) => ({ ...each }))];
    draft.news = [...draft.news, ...done.news];
    empire.research += done.research;
    for (const { hex, bp } of done.salvage) salvage.set(hex, (salvage.get(hex) ?? 0) + bp);
    yield;
  }
  const worlds = worldsByHex(draft);
  for (const [hex, bp] of [...salvage].sort(([one], [other]) => one - other)) {
    const world = worlds.get(hex);
    if (!world?.owner) continue;
    world.stock += bp;
    draft.news.push({ seat: world.owner, type: 'salvage', hex, bp });
  }
}
