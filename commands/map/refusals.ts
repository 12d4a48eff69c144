import { type Context, RefusalWith } from '../../src/command/action.js';
import type { Game } from '../../src/rules/core/game.js';
import { Refusal } from '../../src/rules/core/refusal.js';
import { NearMiss } from '../../src/rules/map/hex-names.js';
import type { BattleMap } from '../../src/rules/map/state.js';

export function requireMap({ map }: Game): BattleMap {
  if (map) return map;
  throw new RefusalWith(new Refusal('This table has no map.', '/map start lines the ships up on one.'), [
    { label: 'Start a map', action: 'map start', options: {}, once: true },
  ]);
}

/** What `parse` gives. A near miss is refused with a button that puts the nearest thing in `option`. */
export function parsedOrOffered<Value>(option: string, again: Context['again'], parse: () => Value): Value {
  try {
    return parse();
  } catch (error) {
    if (!(error instanceof NearMiss)) throw error;
    throw new RefusalWith(error, [again(`Use ${error.nearest}`, { [option]: error.nearest })]);
  }
}
